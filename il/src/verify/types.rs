//! What the verifier knows of types, across the references that it is given.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use crate::error::{Result, ensure};
use crate::tables::*;
use crate::{Assembly, Primitive, Token, TypeFlags, TypeSig};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Class,
    Interface,
    Struct,
    Enum(Primitive),
    /// No reference defines it.
    Unknown,
}

/// A definition in the assembly (0) or in a reference (from 1).
type Definition = (usize, TypeDefId);

pub(super) struct Types<'t> {
    pub assembly: &'t Assembly<'t>,
    references: &'t [Assembly<'t>],
    resolved: RefCell<FxHashMap<(usize, Token), Option<Definition>>>,
}

/// The type arguments that stand for `!n` and `!!n`. A parameter with no argument stands for
/// itself.
#[derive(Clone, Copy, Default)]
pub(super) struct Arguments<'a> {
    pub of_type: &'a [TypeSig],
    pub of_method: &'a [TypeSig],
}

/// Chains of bases that pass through several assemblies may form a cycle that none of them shows.
const MAX_BASES: usize = 1000;

impl<'t> Types<'t> {
    pub fn new(assembly: &'t Assembly<'t>, references: &'t [Assembly<'t>]) -> Self {
        Types { assembly, references, resolved: RefCell::default() }
    }

    fn assembly_at(&self, index: usize) -> &'t Assembly<'t> {
        index.checked_sub(1).map_or(self.assembly, |index| &self.references[index])
    }

    fn resolve(&self, from: usize, token: Token) -> Option<Definition> {
        if let Some(&found) = self.resolved.borrow().get(&(from, token)) {
            return found;
        }
        let assembly = self.assembly_at(from);
        let found = match token.handle() {
            Handle::TypeDef(id) => Some((from, id)),
            Handle::TypeRef(id) => {
                let TypeRef { scope, namespace, name } = assembly.type_ref(id);
                if scope.table() == Some(Table::TypeRef) {
                    let (index, outer) = self.resolve(from, scope)?;
                    self.assembly_at(index).find_nested_type(outer, name).map(|id| (index, id))
                } else {
                    (1..)
                        .zip(self.references)
                        .find_map(|(index, other)| Some((index, other.find_type(namespace, name)?)))
                }
            }
            Handle::TypeSpec(id) => match TypeSig::decode(assembly.type_spec(id).signature) {
                Ok(TypeSig::Named { token, .. }) => self.resolve(from, token),
                _ => None,
            },
            _ => None,
        };
        self.resolved.borrow_mut().insert((from, token), found);
        found
    }

    pub fn kind(&self, token: Token) -> Kind {
        let Some((index, id)) = self.resolve(0, token) else { return Kind::Unknown };
        let assembly = self.assembly_at(index);
        let row = assembly.type_def(id);
        let base = assembly.type_name(row.extends);
        match assembly.enum_underlying_type(id) {
            Some(underlying) => Kind::Enum(underlying),
            None if row.flags.contains(TypeFlags::INTERFACE) => Kind::Interface,
            None if base.is("System", "ValueType")
                && !assembly.type_name(id.token()).is("System", "Enum") =>
            {
                Kind::Struct
            }
            None => Kind::Class,
        }
    }

    /// Whether the class `base` is `class` or one of its bases, whatever their type arguments;
    /// `None` if unknown.
    pub fn derives_from(&self, class: Token, base: Token) -> Option<bool> {
        let base = self.resolve(0, base)?;
        let mut class = self.resolve(0, class)?;
        for _ in 0..MAX_BASES {
            let extends = self.assembly_at(class.0).type_def(class.1).extends;
            if class == base || extends.is_nil() {
                return Some(class == base);
            }
            match self.resolve(class.0, extends) {
                Some(next) => class = next,
                // No class of another assembly derives from one of ours.
                None => return (base.0 == 0).then_some(false),
            }
        }
        None
    }

    /// A signature must say `valuetype` of exactly the value types.
    pub fn check(&self, ty: &TypeSig) -> Result<()> {
        ty.try_for_each_part(&mut |part| {
            if let TypeSig::Named { token, is_value_type, .. } = part {
                let agrees = match self.kind(*token) {
                    Kind::Class | Kind::Interface => !is_value_type,
                    Kind::Struct | Kind::Enum(_) => *is_value_type,
                    Kind::Unknown => true,
                };
                ensure!(
                    agrees,
                    "a signature is wrong about whether {} is a value type",
                    self.assembly.display_token(*token)
                );
            }
            Ok(())
        })
    }

    /// The type that a `TypeDef`, a `TypeRef` or a `TypeSpec` names. An unknown type is taken for a
    /// value type, since nothing is assumed about those.
    pub fn of_token(&self, token: Token) -> Result<TypeSig> {
        let ty = match token.id() {
            Some(id) => TypeSig::decode(self.assembly.type_spec(id).signature)?,
            None => {
                let is_value_type = !matches!(self.kind(token), Kind::Class | Kind::Interface);
                TypeSig::Named { token, is_value_type, arguments: Vec::new() }
            }
        };
        self.check(&ty)?;
        Ok(self.normal(&ty, Arguments::default()))
    }

    /// The one way to write a type: arguments in place of parameters, no modifiers, and `int32` for
    /// `System.Int32`.
    pub fn normal(&self, ty: &TypeSig, given: Arguments<'_>) -> TypeSig {
        let part = |inner: &TypeSig| Box::new(self.normal(inner, given));
        match ty {
            TypeSig::Named { token, is_value_type, arguments } => {
                let name = self.assembly.type_name(*token);
                match Primitive::from_name(name.name)
                    .filter(|_| name.namespace == "System" && self.may_be_core(*token))
                {
                    Some(primitive) => TypeSig::Primitive(primitive),
                    None => {
                        let arguments =
                            arguments.iter().map(|argument| self.normal(argument, given)).collect();
                        TypeSig::Named { token: *token, is_value_type: *is_value_type, arguments }
                    }
                }
            }
            TypeSig::TypeParam(number) => given.of_type.get(*number as usize).unwrap_or(ty).clone(),
            TypeSig::MethodParam(number) => {
                given.of_method.get(*number as usize).unwrap_or(ty).clone()
            }
            TypeSig::SzArray(element) => TypeSig::SzArray(part(element)),
            TypeSig::Array { element, rank } => {
                TypeSig::Array { element: part(element), rank: *rank }
            }
            TypeSig::ByRef(target) => TypeSig::ByRef(part(target)),
            TypeSig::Pointer(_) | TypeSig::FunctionPointer(_) => TypeSig::Primitive(Primitive::I),
            TypeSig::Modified { inner, .. } | TypeSig::Pinned(inner) => self.normal(inner, given),
            TypeSig::Primitive(_) => ty.clone(),
        }
    }

    /// A program may define a `System.Int32` of its own, which is then nothing special.
    fn may_be_core(&self, token: Token) -> bool {
        token.table() == Some(Table::TypeRef) || self.assembly.row_count(Table::AssemblyRef) == 0
    }

    /// The primitive that a type is stored as, without its sign.
    pub fn storage(&self, ty: &TypeSig) -> Option<Primitive> {
        let primitive = match ty {
            TypeSig::Primitive(primitive) => *primitive,
            TypeSig::Named { token, .. } => match self.kind(*token) {
                Kind::Enum(underlying) => underlying,
                _ => return None,
            },
            _ => return None,
        };
        Some(match primitive {
            Primitive::Bool | Primitive::U1 => Primitive::I1,
            Primitive::Char | Primitive::U2 => Primitive::I2,
            Primitive::U4 => Primitive::I4,
            Primitive::U8 => Primitive::I8,
            Primitive::U => Primitive::I,
            other => other,
        })
    }
}
