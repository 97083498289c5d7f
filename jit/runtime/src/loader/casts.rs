//! Which objects are instances of which types (ECMA-335 I.8.7).

use minics_il::GenericParamFlags;

use super::vtable::VTable;
use super::{hierarchy, loader};
use crate::{Runtime, Type, TypeKind, abi};

/// Variance can ask ever larger questions. One that nests deeper than this is answered no.
const MAXIMUM_DEPTH: u32 = 100;

/// How code tests whether a non-null object is an instance of a type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CastTest {
    Always,
    /// The object's vtable is the type's.
    Exact,
    /// The `u32` at this offset in the object's vtable is the type's vtable.
    Display {
        offset: i32,
    },
    /// This entry of the object's table is [`abi::CAST_YES`]. If it is absent, ask
    /// [`crate::Helper::Cast`].
    Table(u32),
}

impl CastTest {
    pub(super) fn of(ty: Type) -> CastTest {
        if ty == Runtime::current().object() {
            CastTest::Always
        } else if ty.is_exact() && ty.nullable_argument().is_none() {
            CastTest::Exact
        } else if let Some(offset) =
            VTable::display_offset(ty).filter(|_| ty.kind() == TypeKind::Class && !is_variant(ty))
        {
            CastTest::Display { offset }
        } else {
            CastTest::Table(loader().new_selector())
        }
    }
}

/// Whether an object of type `from` is an instance of `target`, in constant time after the first
/// asking.
pub fn test(from: Type, target: Type) -> bool {
    let vtable = from.runtime_data();
    match target.cast_test() {
        CastTest::Always => true,
        CastTest::Exact => from == target,
        CastTest::Display { offset } => vtable.ancestor_at(offset) == target.vtable(),
        CastTest::Table(selector) => {
            if vtable.table_entry(selector) == 0 {
                let is_instance =
                    Runtime::current().on_service_stack(|| is_assignable(from, target));
                vtable.set_table_entry(
                    selector,
                    if is_instance { abi::CAST_YES } else { abi::CAST_NO },
                );
            }
            vtable.table_entry(selector) == abi::CAST_YES
        }
    }
}

pub fn is_assignable(from: Type, target: Type) -> bool {
    target.nullable_argument() == Some(from) || assignable(from, target, 0)
}

fn assignable(from: Type, target: Type, depth: u32) -> bool {
    if from == target {
        return true;
    }
    match (from.kind(), target.kind()) {
        _ if depth > MAXIMUM_DEPTH => false,
        (
            TypeKind::Array { element, rank },
            TypeKind::Array { element: wanted, rank: wanted_rank },
        ) => rank == wanted_rank && elements_agree(element, wanted, depth),
        (TypeKind::Array { element, .. }, TypeKind::Interface) if target.arguments().len() == 1 => {
            from.interfaces().any(|listed| listed.definition() == target.definition())
                && elements_agree(element, target.arguments()[0], depth)
        }
        (_, TypeKind::Interface) => {
            std::iter::once(from).chain(from.interfaces()).any(|ty| varies(ty, target, depth))
        }
        (TypeKind::Interface, _) => target == Runtime::current().object(),
        (_, TypeKind::Class) => from.and_bases().any(|ty| varies(ty, target, depth)),
        _ => false,
    }
}

fn elements_agree(from: Type, target: Type, depth: u32) -> bool {
    match (from.kind(), target.kind()) {
        (TypeKind::Primitive(from), TypeKind::Primitive(target)) => {
            from.signed_integer().unwrap_or(from) == target.signed_integer().unwrap_or(target)
        }
        _ => converts_by_reference(from, target, depth),
    }
}

fn converts_by_reference(from: Type, target: Type, depth: u32) -> bool {
    from == target || from.is_reference() && assignable(from, target, depth + 1)
}

pub fn converts_by_variance(from: Type, target: Type) -> bool {
    varies(from, target, 0)
}

fn varies(from: Type, target: Type, depth: u32) -> bool {
    let agrees = |((&from, &target), variance): ((&Type, &Type), GenericParamFlags)| {
        from == target
            || variance.contains(GenericParamFlags::COVARIANT)
                && converts_by_reference(from, target, depth)
            || variance.contains(GenericParamFlags::CONTRAVARIANT)
                && converts_by_reference(target, from, depth)
    };
    from == target
        || target.definition().is_some_and(|definition| from.definition() == Some(definition))
            && from
                .arguments()
                .iter()
                .zip(target.arguments())
                .zip(parameter_flags(target))
                .all(agrees)
}

fn parameter_flags(ty: Type) -> impl Iterator<Item = GenericParamFlags> {
    let assembly = ty.module().assembly();
    ty.definition()
        .into_iter()
        .flat_map(|(_, id)| assembly.generic_params_of(id))
        .map(|id| assembly.generic_param(id).flags)
}

/// Whether another instantiation of the same definition can convert to it.
pub fn is_variant(ty: Type) -> bool {
    let variance = GenericParamFlags::COVARIANT | GenericParamFlags::CONTRAVARIANT;
    ty.arguments()
        .iter()
        .zip(parameter_flags(ty))
        .any(|(argument, flags)| argument.is_reference() && flags.intersects(variance))
}

/// Whether a box of `from` can be unboxed as `target`: an enum and its underlying type stand in for
/// each other.
pub fn can_unbox(from: Type, target: Type) -> bool {
    from == target || matches!(from.kind(), TypeKind::Primitive(_)) && from.kind() == target.kind()
}

impl Type {
    /// Whether an object of this type (boxed, for a value type) passes `isinst` for the other.
    pub fn is_assignable_to(self, target: Type) -> bool {
        is_assignable(self, target)
    }

    /// Whether a variable of this type can hold no object of another type.
    pub fn is_exact(self) -> bool {
        match self.kind() {
            TypeKind::Array { element, .. } => match element.kind() {
                TypeKind::Primitive(primitive) => primitive.signed_integer().is_none(),
                _ => element.is_exact(),
            },
            TypeKind::Class => !is_variant(self) && (self.is_sealed() || hierarchy::is_leaf(self)),
            TypeKind::Interface => false,
            _ => true,
        }
    }

    pub fn cast_test(self) -> CastTest {
        *self.0.cast_test.get_or_init(|| CastTest::of(self))
    }
}
