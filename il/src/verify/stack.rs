//! The types of values on the stack (ECMA-335 III.1.8.1.2), and which may stand for which.

use std::rc::Rc;

use super::types::{Kind, Types};
use crate::print::Names;
use crate::{Primitive, TypeSig};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Slot {
    Int32,
    Int64,
    Native,
    Float,
    /// `None` for null, and where the class is not tracked: a box, or a meeting of two classes.
    Object(Option<Rc<TypeSig>>),
    /// A managed pointer. `None` where pointers to two types meet.
    Pointer(Option<Rc<TypeSig>>),
    /// A struct or a type parameter.
    Value(Rc<TypeSig>),
    /// Of a type that no reference defines, which could be an enum as well as a struct.
    Unknown,
}

impl Slot {
    pub const REFERENCE: Slot = Slot::Object(None);

    /// `ty` must be in normal form.
    pub fn of(types: &Types<'_>, ty: &TypeSig) -> Slot {
        match (types.storage(ty), ty) {
            (Some(Primitive::I1 | Primitive::I2 | Primitive::I4), _) => Slot::Int32,
            (Some(Primitive::I8), _) => Slot::Int64,
            (Some(Primitive::I), _) => Slot::Native,
            (Some(Primitive::R4 | Primitive::R8), _) => Slot::Float,
            (Some(Primitive::String | Primitive::Object), _)
            | (
                _,
                TypeSig::SzArray(_)
                | TypeSig::Array { .. }
                | TypeSig::Named { is_value_type: false, .. },
            ) => Slot::Object(Some(Rc::new(ty.clone()))),
            (_, TypeSig::ByRef(target)) => Slot::pointer_to(target),
            (_, TypeSig::Named { token, .. }) if types.kind(*token) == Kind::Unknown => {
                Slot::Unknown
            }
            _ => Slot::Value(Rc::new(ty.clone())),
        }
    }

    pub fn pointer_to(ty: &TypeSig) -> Slot {
        Slot::Pointer(Some(Rc::new(ty.clone())))
    }

    pub fn is_integer(&self) -> bool {
        matches!(self, Slot::Int32 | Slot::Int64 | Slot::Native | Slot::Unknown)
    }

    pub fn is_number(&self) -> bool {
        self.is_integer() || *self == Slot::Float
    }

    pub fn is_reference(&self) -> bool {
        matches!(self, Slot::Object(_) | Slot::Unknown)
    }

    /// Whether this value may be stored where `wanted` is declared.
    pub fn fits(&self, wanted: &Slot, types: &Types<'_>) -> bool {
        match (self, wanted) {
            (Slot::Unknown, _) | (_, Slot::Unknown) => true,
            (Slot::Object(Some(class)), Slot::Object(Some(wanted))) => {
                may_be_instance(types, class, wanted)
            }
            (Slot::Pointer(Some(target)), Slot::Pointer(Some(wanted))) => {
                same_storage(types, target, wanted)
            }
            (Slot::Object(_), Slot::Object(_))
            | (Slot::Pointer(_) | Slot::Native, Slot::Pointer(_)) => true,
            // Roslyn passes a boxed `T` for a `T` that is constrained to be a class.
            (Slot::Object(None), Slot::Value(wanted)) => {
                matches!(**wanted, TypeSig::TypeParam(_) | TypeSig::MethodParam(_))
            }
            (Slot::Int32 | Slot::Pointer(_), Slot::Native) | (Slot::Native, Slot::Int32) => true,
            _ => self == wanted,
        }
    }

    /// The type where two paths meet, if there is one. Each change makes it less specific, so the
    /// analysis ends.
    pub fn merge(&self, other: &Slot) -> Option<Slot> {
        match (self, other) {
            _ if self == other => Some(self.clone()),
            (Slot::Unknown, _) | (_, Slot::Unknown) => Some(Slot::Unknown),
            (Slot::Object(_), Slot::Object(_)) => Some(Slot::REFERENCE),
            (Slot::Pointer(_), Slot::Pointer(_) | Slot::Native)
            | (Slot::Native, Slot::Pointer(_)) => Some(Slot::Pointer(None)),
            (Slot::Int32, Slot::Native) | (Slot::Native, Slot::Int32) => Some(Slot::Native),
            _ => None,
        }
    }

    pub fn describe(&self, names: &Names<'_>) -> String {
        match self {
            Slot::Int32 => "int32".to_owned(),
            Slot::Int64 => "int64".to_owned(),
            Slot::Native => "native int".to_owned(),
            Slot::Float => "a float".to_owned(),
            Slot::Object(None) => "a reference".to_owned(),
            Slot::Pointer(None) => "a managed pointer".to_owned(),
            Slot::Object(Some(ty)) | Slot::Value(ty) => names.ty(ty),
            Slot::Pointer(Some(ty)) => names.ty(ty) + "&",
            Slot::Unknown => "a value".to_owned(),
        }
    }
}

/// Whether memory that holds one type may be read or written as the other.
pub(super) fn same_storage(types: &Types<'_>, a: &TypeSig, b: &TypeSig) -> bool {
    a == b
        || match (Slot::of(types, a), Slot::of(types, b)) {
            (Slot::Unknown, _) | (_, Slot::Unknown) | (Slot::Object(_), Slot::Object(_)) => true,
            _ => types.storage(a).is_some() && types.storage(a) == types.storage(b),
        }
}

/// False only where the classes certainly do not fit. Interfaces and type arguments are not
/// compared.
fn may_be_instance(types: &Types<'_>, class: &TypeSig, wanted: &TypeSig) -> bool {
    match (class, wanted) {
        _ if class == wanted => true,
        (_, TypeSig::Primitive(Primitive::Object)) => true,
        (_, TypeSig::Named { token, .. }) if types.kind(*token) != Kind::Class => true,
        (TypeSig::Named { token, .. }, TypeSig::Named { token: base, .. }) => {
            types.derives_from(*token, *base) != Some(false)
        }
        (TypeSig::SzArray(_) | TypeSig::Array { .. }, TypeSig::Named { token, .. }) => {
            types.assembly.type_name(*token).is("System", "Array")
        }
        (TypeSig::SzArray(_), TypeSig::SzArray(_)) => true,
        (TypeSig::Array { rank, .. }, TypeSig::Array { rank: wanted, .. }) => rank == wanted,
        _ => false,
    }
}
