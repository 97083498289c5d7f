//! Conversions that only the type hierarchy decides.

use super::{Origin, Symbols, Type, TypeDefId, TypeDefKind, TypeKind, Variance};

/// Variance can ask ever larger questions (`class C<T> : IIn<IIn<C<C<T>>>>`), so the search has a depth.
const MAXIMUM_DEPTH: u32 = 24;

impl Symbols<'_> {
    /// Whether an identity, implicit reference, boxing or type parameter conversion leads from `from` to `to`,
    /// variance included. The boxing of a nullable's underlying type is not considered.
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
        let by_reference =
            |from, to| from == to || self.is_reference_type(from) && self.is_subtype_within(from, to, depth);
        let (def, targets) = match (self.kind(from), self.kind(to)) {
            (TypeKind::Parameter(parameter), _) => {
                let constraints = self.constraints(parameter);
                return constraints.value_type && to == Type::VALUE_TYPE
                    || constraints.types.iter().any(|&bound| self.is_subtype_within(bound, to, depth));
            }
            (TypeKind::Array { element, rank }, TypeKind::Array { element: target, rank: target_rank }) => {
                return rank == target_rank && by_reference(element, target);
            }
            (_, TypeKind::Named { def, arguments }) => (def, arguments),
            _ => return false,
        };
        let varies_to_target = |candidate: Type| {
            let mut pairs = self[def].type_parameters.iter().zip(self.type_arguments(candidate).iter().zip(targets));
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
                    || self.all_interfaces(from).iter().any(|i| varies_to_target(*i) || array_covariance(i))
            }
            TypeDefKind::Delegate => varies_to_target(from),
            _ => self.derives_from(from, to),
        }
    }

    /// Whether it holds no references, at any depth.
    pub fn is_unmanaged(&self, ty: Type) -> bool {
        self.is_unmanaged_inside(ty, &mut Vec::new())
    }

    fn is_unmanaged_inside(&self, ty: Type, around: &mut Vec<(TypeDefId, Type)>) -> bool {
        match self.kind(ty) {
            _ if ty.is_numeric() || ty == Type::BOOLEAN || self.is_enum(ty) => true,
            TypeKind::Parameter(parameter) => self.constraints(parameter).unmanaged,
            TypeKind::Named { def, arguments } if self[def].kind == TypeDefKind::Struct => {
                // A struct that contains itself has been reported already.
                if around.contains(&(def, ty)) || around.len() > MAXIMUM_DEPTH as usize {
                    return true;
                }
                around.push((def, ty));
                let fields = self.instance_fields(def);
                let hides_fields = matches!(self[def].origin, Origin::Imported { .. });
                let mut parts = fields.iter().map(|&field| self.through(ty, self[field].ty));
                let is_unmanaged = !fields.iter().any(|&field| self[field].ref_kind.is_by_ref())
                    && parts.all(|part| self.is_unmanaged_inside(part, around))
                    && !(hides_fields && arguments.iter().any(|&argument| !self.is_unmanaged_inside(argument, around)));
                around.pop();
                is_unmanaged
            }
            TypeKind::Error | TypeKind::Unsupported => true,
            _ => false,
        }
    }
}
