//! Questions about the members of a library that refers to no other.

use minics_il::{
    Access, Assembly, FieldId, Handle, MethodDefId, Result, Token, TypeDefId, TypeSig,
};

#[derive(Clone, Copy)]
pub struct Library<'a>(pub &'a Assembly<'a>);

fn is_visible(access: Access) -> bool {
    matches!(access, Access::Public | Access::Family | Access::FamilyOrAssembly)
}

impl Library<'_> {
    pub fn is_visible_type(self, id: TypeDefId) -> bool {
        let mut around = std::iter::successors(Some(id), |&id| self.0.enclosing_type(id));
        around.all(|id| is_visible(self.0.type_def(id).flags.access()))
    }

    pub fn is_visible_method(self, id: MethodDefId) -> bool {
        is_visible(self.0.method_def(id).flags.access())
            && self.is_visible_type(self.0.method_owner(id))
    }

    pub fn is_visible_field(self, id: FieldId) -> bool {
        is_visible(self.0.field(id).flags.access()) && self.is_visible_type(self.0.field_owner(id))
    }

    /// An attribute is read from metadata, by a compiler or a tool.
    pub fn only_carries_data(self, id: TypeDefId) -> bool {
        let mut bases =
            std::iter::successors(Some(id), |&id| self.definition(self.0.type_def(id).extends));
        bases.any(|id| self.0.type_name(id.into()).is("System", "Attribute"))
    }

    /// The type that a token names or instantiates.
    pub fn definition(self, token: Token) -> Option<TypeDefId> {
        match token.handle() {
            Handle::TypeDef(id) => Some(id),
            Handle::TypeSpec(id) => match TypeSig::decode(self.0.type_spec(id).signature).ok()? {
                TypeSig::Named { token, .. } => token.id(),
                _ => None,
            },
            _ => None,
        }
    }

    pub fn method(self, token: Token) -> Option<MethodDefId> {
        match token.handle() {
            Handle::MethodDef(id) => Some(id),
            Handle::MethodSpec(id) => self.method(self.0.method_spec(id).method),
            Handle::MemberRef(id) => {
                let wanted = self.0.member_ref(id);
                self.0.methods_of(self.definition(wanted.parent)?).find(|&method| {
                    let row = self.0.method_def(method);
                    row.name == wanted.name && row.signature == wanted.signature
                })
            }
            _ => None,
        }
    }

    pub fn field(self, token: Token) -> Option<FieldId> {
        match token.handle() {
            Handle::Field(id) => Some(id),
            Handle::MemberRef(id) => {
                let wanted = self.0.member_ref(id);
                self.0
                    .fields_of(self.definition(wanted.parent)?)
                    .find(|&field| self.0.field(field).name == wanted.name)
            }
            _ => None,
        }
    }

    pub fn type_name(self, id: TypeDefId) -> String {
        let own = self.0.type_name(id.into());
        let outer = self
            .0
            .enclosing_type(id)
            .map_or_else(|| own.namespace.to_owned(), |outer| self.type_name(outer));
        format!("{outer}.{}", own.name)
    }

    /// As in `System.GC.Collect(Int32, GCCollectionMode)`.
    pub fn method_name(self, id: MethodDefId) -> Result<String> {
        let parameters: Vec<String> =
            self.0.method_signature(id)?.parameters.iter().map(|ty| self.spell(ty)).collect();
        let owner = self.type_name(self.0.method_owner(id));
        Ok(format!("{owner}.{}({})", self.0.method_def(id).name, parameters.join(", ")))
    }

    fn spell(self, ty: &TypeSig) -> String {
        match ty.unmodified() {
            TypeSig::Primitive(primitive) => primitive.name().to_owned(),
            TypeSig::Named { token, .. } => self.0.type_name(*token).name.to_owned(),
            TypeSig::SzArray(element) => self.spell(element) + "[]",
            TypeSig::ByRef(target) => self.spell(target) + "&",
            _ => "T".to_owned(),
        }
    }
}
