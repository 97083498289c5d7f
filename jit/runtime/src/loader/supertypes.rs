//! A type's bases and interfaces.

use super::error::LoadResult;
use super::known::KnownType;
use super::{Type, TypeKind, overrides};

/// A chain of bases or a list of interfaces that is longer than this is taken to be endless.
const MAXIMUM_SUPERTYPES: usize = 10_000;

pub(super) type Interfaces = indexmap::IndexSet<Type, rustc_hash::FxBuildHasher>;

impl Type {
    pub(super) fn try_base(self) -> LoadResult<Option<Type>> {
        let find = || match self.kind() {
            TypeKind::Array { .. } => Ok(Some(self.loader().known_type(KnownType::Array))),
            _ if self.is_parameter() => Ok(Some(self.loader().object())),
            _ if self.0.row.extends.is_nil() => Ok(None),
            _ => self.context().ty(self.0.row.extends).map(Some),
        };
        self.0.base.get_or(find).clone()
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
    pub(super) fn declared_interfaces(self) -> &'static Interfaces {
        self.0.interfaces.get_or(|| {
            let mut found = Interfaces::from_iter([self]);
            for next in 0..MAXIMUM_SUPERTYPES {
                let Some(&ty) = found.get_index(next) else { break };
                found.extend(ty.listed_interfaces());
            }
            found.into_iter().skip(1).collect()
        })
    }

    /// The interfaces of it and its bases, with repeats.
    pub(crate) fn interfaces(self) -> impl Iterator<Item = Type> {
        self.interface_holders().flat_map(Type::declared_interfaces).copied()
    }

    /// Whether this very interface is among those.
    pub(super) fn implements(self, interface: Type) -> bool {
        self.interface_holders().any(|ty| ty.declared_interfaces().contains(&interface))
    }

    fn interface_holders(self) -> impl Iterator<Item = Type> {
        self.and_bases().chain(overrides::vector_methods(self))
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
