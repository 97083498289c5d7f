//! Conversions that only the type hierarchy decides.

use super::{Symbols, Type, TypeDefKind, TypeKind, Variance};

/// Variance can ask ever larger questions (`class C<T> : IIn<IIn<C<C<T>>>>`), so the search has a
/// depth.
const MAXIMUM_DEPTH: u32 = 24;

impl Symbols<'_> {
    /// Whether an identity, implicit reference, boxing or type parameter conversion leads from
    /// `from` to `to`, variance included. The boxing of a nullable's underlying type is not
    /// considered.
    pub fn is_subtype(&self, from: Type, to: Type) -> bool {
        self.is_subtype_within(from, to, MAXIMUM_DEPTH)
    }

    /// An identity or implicit reference conversion.
    pub fn is_reference_subtype(&self, from: Type, to: Type) -> bool {
        from == to || self.is_reference_type(from) && self.is_subtype(from, to)
    }

    fn is_subtype_within(&self, from: Type, to: Type, depth: u32) -> bool {
        if from == to || to == Type::OBJECT {
            return true;
        }
        let Some(depth) = depth.checked_sub(1) else { return false };
        let by_reference = |from, to| {
            from == to || self.is_reference_type(from) && self.is_subtype_within(from, to, depth)
        };
        let (def, targets) = match (self.kind(from), self.kind(to)) {
            (TypeKind::Parameter(parameter), _) => {
                let constraints = self.constraints(parameter);
                return constraints.value_type && to == Type::VALUE_TYPE
                    || constraints
                        .types
                        .iter()
                        .any(|&bound| self.is_subtype_within(bound, to, depth));
            }
            (
                TypeKind::Array { element, rank },
                TypeKind::Array { element: target, rank: target_rank },
            ) => {
                return rank == target_rank && by_reference(element, target);
            }
            (_, TypeKind::Named { def, arguments }) => (def, arguments),
            _ => return false,
        };
        let varies_to_target = |candidate: Type| {
            let mut pairs = self[def]
                .type_parameters
                .iter()
                .zip(self.type_arguments(candidate).iter().zip(targets));
            self.definition(candidate) == Some(def)
                && pairs.all(|(&parameter, (&from, &to))| match self[parameter].variance {
                    Variance::In => by_reference(to, from),
                    Variance::Invariant => from == to,
                    Variance::Out => by_reference(from, to),
                })
        };
        match self[def].kind {
            TypeDefKind::Interface => {
                let array_covariance = |&interface: &Type| match (self.kind(from), targets) {
                    (TypeKind::Array { element, .. }, &[target]) => {
                        self.definition(interface) == Some(def) && by_reference(element, target)
                    }
                    _ => false,
                };
                varies_to_target(from)
                    || self
                        .interfaces_near(from, to)
                        .iter()
                        .any(|i| varies_to_target(*i) || array_covariance(i))
            }
            TypeDefKind::Delegate => varies_to_target(from),
            _ => self.derives_from(from, to),
        }
    }
}
