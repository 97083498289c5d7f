//! A type's bases and interfaces.

use super::error::LoadResult;
use super::{loader, overrides};
use crate::{Runtime, Type, TypeKind};

/// A chain of bases or a list of interfaces that is longer than this is taken to be endless.
const MAXIMUM_SUPERTYPES: usize = 10_000;

impl Type {
    pub(super) fn try_base(self) -> LoadResult<Option<Type>> {
        let find = || match self.kind() {
            TypeKind::Array { .. } => loader().core_type("System", "Array", &[]).map(Some),
            _ if self.is_parameter() => Ok(Some(Runtime::current().object())),
            _ if self.0.row.extends.is_nil() => Ok(None),
            _ => self.context().ty(self.0.row.extends).map(Some),
        };
        self.0.base.get_or_init(find).clone()
    }

    pub fn base(self) -> Option<Type> {
        self.try_base().ok().flatten()
    }

    /// This type, then each base.
    pub(super) fn and_bases(self) -> impl Iterator<Item = Type> {
        std::iter::successors(Some(self), |ty| ty.base()).take(MAXIMUM_SUPERTYPES)
    }

    /// The interfaces that it lists, and theirs. Those that cannot be loaded cannot be asked for,
    /// and are left out.
    pub(super) fn declared_interfaces(self) -> &'static [Type] {
        self.0.interfaces.get_or_init(|| {
            let mut found =
                indexmap::IndexSet::<Type, rustc_hash::FxBuildHasher>::from_iter([self]);
            for next in 0..MAXIMUM_SUPERTYPES {
                let Some(&ty) = found.get_index(next) else { break };
                found.extend(ty.listed_interfaces());
            }
            found.into_iter().skip(1).collect()
        })
    }

    /// The interfaces of it and its bases, with repeats.
    pub(crate) fn interfaces(self) -> impl Iterator<Item = Type> {
        let of_vector = overrides::vector_methods(self).map_or(&[][..], Type::declared_interfaces);
        self.and_bases().flat_map(Type::declared_interfaces).chain(of_vector).copied()
    }

    /// Its interfaces in the order of `Type.GetInterfaces`: a base's come first, and each is
    /// followed by its own.
    pub(crate) fn interfaces_as_reflected(self) -> indexmap::IndexSet<Type> {
        let mut pending: Vec<Type> =
            overrides::vector_methods(self).into_iter().chain(self.and_bases()).collect();
        let mut found = indexmap::IndexSet::new();
        while let Some(ty) = pending.pop().filter(|_| found.len() < MAXIMUM_SUPERTYPES) {
            if ty == self || !ty.is_interface() || found.insert(ty) {
                let first = pending.len();
                pending.extend(
                    ty.listed_interfaces()
                        .filter(|&listed| listed != self && listed.is_interface()),
                );
                pending[first..].reverse();
            }
        }
        found
    }

    pub(super) fn listed_interfaces(self) -> impl Iterator<Item = Type> {
        let tokens = self
            .definition()
            .into_iter()
            .flat_map(|(module, id)| module.assembly().interfaces_of(id));
        tokens.filter_map(move |token| self.context().ty(token).ok())
    }
}
