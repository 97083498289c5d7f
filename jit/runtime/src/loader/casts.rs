//! Which objects are instances of which types (ECMA-335 I.8.7).

use minics_il::GenericParamFlags;

use super::vtable::VTable;
use super::{Type, TypeKind, hierarchy};
use crate::abi;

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
    /// This selector's value in the object's table is [`abi::CAST_YES`]. If it is absent, ask
    /// [`crate::Helper::Cast`].
    Table(u32),
}

impl CastTest {
    pub(super) fn of(ty: Type) -> CastTest {
        if ty == ty.loader().object() {
            CastTest::Always
        } else if ty.is_exact() && ty.nullable_argument().is_none() {
            CastTest::Exact
        } else if let Some(offset) =
            VTable::display_offset(ty).filter(|_| ty.kind() == TypeKind::Class && !is_variant(ty))
        {
            CastTest::Display { offset }
        } else {
            CastTest::Table(ty.loader().new_selector())
        }
    }
}

/// Whether an object with this vtable is an instance of `target`, if that takes no loading.
#[inline]
pub fn recall(from: &VTable, target: Type) -> Option<bool> {
    match *target.0.cast_test.get()? {
        CastTest::Always => Some(true),
        CastTest::Exact => Some(from.ty == target),
        CastTest::Display { offset } => Some(from.ancestor_at(offset) == target.vtable()),
        CastTest::Table(selector) => from.table.get(selector).map(|value| value == abi::CAST_YES),
    }
}

/// Whether an object of type `from` is an instance of `target`. Afterwards [`recall`] knows.
pub fn test(from: Type, target: Type) -> bool {
    let vtable = from.runtime_data();
    let cast_test = target.cast_test();
    recall(vtable, target).unwrap_or_else(|| {
        let is_instance = is_assignable(from, target);
        if let CastTest::Table(selector) = cast_test {
            let value = if is_instance { abi::CAST_YES } else { abi::CAST_NO };
            vtable.table.set(from.loader(), selector, value);
        }
        is_instance
    })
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
        (_, TypeKind::Interface) if !is_variant(target) => from.implements(target),
        (_, TypeKind::Interface) => {
            std::iter::once(from).chain(from.interfaces()).any(|ty| varies(ty, target, depth))
        }
        (TypeKind::Interface, _) => target == target.loader().object(),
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
        *self.0.cast_test.get_or(|| CastTest::of(self))
    }
}
