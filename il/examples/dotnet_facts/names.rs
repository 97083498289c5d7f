//! How the tables spell types.

use std::collections::BTreeMap;

use minics_il::{Access, Assembly, Handle, Primitive, Token, TypeDefId, TypeSig};

pub fn is_visible(access: Access) -> bool {
    matches!(access, Access::Public | Access::Family | Access::FamilyOrAssembly)
}

pub fn visible_types(assembly: &Assembly<'_>) -> impl Iterator<Item = TypeDefId> {
    assembly.ids().filter(|&id| {
        let mut around = std::iter::successors(Some(id), |&id| assembly.enclosing_type(id));
        around.all(|id| is_visible(assembly.type_def(id).flags.access()))
    })
}

/// The namespace of a `TypeDef` or a `TypeRef`, and its name with those of the enclosing types, as
/// in `Outer+Inner`.
pub fn full_name<'a>(assembly: &Assembly<'a>, token: Token) -> (&'a str, String) {
    let outer = match token.handle() {
        Handle::TypeDef(id) => assembly.enclosing_type(id).map(TypeDefId::token),
        Handle::TypeRef(id) => {
            Some(assembly.type_ref(id).scope).filter(|scope| scope.table() == token.table())
        }
        _ => None,
    };
    let own = assembly.type_name(token);
    match outer.map(|outer| full_name(assembly, outer)) {
        Some((namespace, outer)) => (namespace, format!("{outer}+{}", own.name)),
        None => (own.namespace, own.name.to_owned()),
    }
}

pub struct Names {
    /// How many namespaces have a visible type of each name.
    counts: BTreeMap<String, usize>,
}

impl Names {
    pub fn new(assemblies: &[Assembly<'_>]) -> Self {
        let mut counts = BTreeMap::new();
        for assembly in assemblies {
            for id in visible_types(assembly) {
                *counts.entry(full_name(assembly, id.token()).1).or_default() += 1;
            }
        }
        Names { counts }
    }

    /// `None` if the type is not visible.
    fn word(&self, namespace: &str, name: &str) -> Option<String> {
        let is_unique = *self.counts.get(name)? == 1;
        Some(if is_unique { name.to_owned() } else { format!("{namespace}.{name}") })
    }

    pub fn spell_token(&self, assembly: &Assembly<'_>, token: Token) -> Option<String> {
        if let Some(id) = token.id() {
            return self.spell(assembly, &TypeSig::decode(assembly.type_spec(id).signature).ok()?);
        }
        let (namespace, name) = full_name(assembly, token);
        self.word(namespace, &name)
    }

    /// `None` if a pointer, or a type that is not visible, is part of it.
    pub fn spell(&self, assembly: &Assembly<'_>, ty: &TypeSig) -> Option<String> {
        match ty {
            TypeSig::Primitive(Primitive::TypedByRef) => None,
            TypeSig::Primitive(primitive) => self.word("System", primitive.name()),
            TypeSig::Named { token, arguments, .. } => {
                let mut words = vec![self.spell_token(assembly, *token)?];
                for argument in arguments {
                    words.push(self.spell(assembly, argument)?);
                }
                Some(words.join(" "))
            }
            TypeSig::TypeParam(number) => Some(format!("!{number}")),
            TypeSig::MethodParam(number) => Some(format!("!!{number}")),
            TypeSig::SzArray(element) => Some(format!("[] {}", self.spell(assembly, element)?)),
            TypeSig::Array { element, rank } => Some(format!(
                "[{}] {}",
                ",".repeat(*rank as usize - 1),
                self.spell(assembly, element)?
            )),
            TypeSig::ByRef(inner) | TypeSig::Modified { inner, .. } => self.spell(assembly, inner),
            TypeSig::Pointer(_) | TypeSig::Pinned(_) | TypeSig::FunctionPointer(_) => None,
        }
    }
}
