//! Base types, interfaces and constraints, and the classification of types that follows from them.

use elsa::FrozenMap;
use rustc_hash::FxBuildHasher;

use super::{
    Accessibility, Bases, Constraints, Flags, Member, Origin, Special, Symbols, Type, TypeDefId, TypeDefKind, TypeKind,
    TypeParameterId,
};
use crate::{declare, import};

pub(super) type InterfaceSets = FrozenMap<u32, Box<[Type]>, FxBuildHasher>;

const NO_BASES: &Bases = &Bases { class: None, interfaces: Vec::new() };
const NO_CONSTRAINTS: &Constraints = &Constraints {
    reference_type: false,
    value_type: false,
    unmanaged: false,
    constructor: false,
    allows_ref_struct: false,
    types: Vec::new(),
};

impl Symbols<'_> {
    /// The base list of a definition. Cycles have been cut. A synthesized type must have its `bases` set.
    pub fn bases(&self, def: TypeDefId) -> &Bases {
        let definition = &self[def];
        if definition.bases.get().is_none() {
            match definition.origin {
                Origin::Source => declare::resolve_bases(self, def),
                Origin::Imported { .. } => import::resolve_bases(self, def),
                Origin::Synthesized | Origin::Missing => {}
            }
        }
        definition.bases.get().unwrap_or(NO_BASES)
    }

    pub fn constraints(&self, parameter: TypeParameterId) -> &Constraints {
        let definition = &self[parameter];
        if matches!(definition.origin, Origin::Imported { .. }) && definition.constraints.get().is_none() {
            import::resolve_constraints(self, parameter);
        }
        definition.constraints.get().unwrap_or(NO_CONSTRAINTS)
    }

    /// The direct base class: `Array` for an array, the effective base class for a type parameter, and none for
    /// `object` or an interface.
    pub fn base_type(&self, ty: Type) -> Option<Type> {
        match self.kind(ty) {
            TypeKind::Named { def, .. } => self.bases(def).class.map(|base| self.through(ty, base)),
            TypeKind::Array { .. } => Some(Type::ARRAY),
            TypeKind::Parameter(parameter) => Some(self.effective_base_class(parameter)),
            TypeKind::ByRef(_) | TypeKind::Null | TypeKind::Error | TypeKind::Unsupported => None,
        }
    }

    /// `ty` itself, then each of its base classes.
    pub fn base_classes(&self, ty: Type) -> impl Iterator<Item = Type> {
        std::iter::successors(Some(ty), |&ty| self.base_type(ty))
    }

    /// Whether `base` is `ty` or one of its base classes.
    pub fn derives_from(&self, ty: Type, base: Type) -> bool {
        self.base_classes(ty).any(|class| class == base)
    }

    /// Whether `base` is `def`, one of its base classes or, for an interface, one of its base interfaces,
    /// whatever the type arguments.
    pub fn def_derives_from(&self, def: TypeDefId, base: TypeDefId) -> bool {
        let is_base = |ty: Type| self.definition(ty) == Some(base);
        let ty = self.instance_type(def);
        self.base_classes(ty).any(is_base)
            || self.is_interface(ty) && self.all_interfaces(ty).iter().any(|&i| is_base(i))
    }

    fn effective_base_class(&self, parameter: TypeParameterId) -> Type {
        let constraints = self.constraints(parameter);
        let mut best = if constraints.value_type { Type::VALUE_TYPE } else { Type::OBJECT };
        for &ty in constraints.types.iter().filter(|&&ty| !self.is_interface(ty)) {
            let is_class =
                |&class: &Type| matches!(self.def_kind(class), Some(TypeDefKind::Class | TypeDefKind::Delegate));
            if let Some(class) = self.base_classes(ty).find(is_class).filter(|&class| self.derives_from(class, best)) {
                best = class;
            }
        }
        best
    }

    /// Every interface that `ty` implements or extends, but not `ty` itself; each comes before its own bases.
    /// A vector has `IList<T>` and its relatives, and a type parameter those of its constraints.
    pub fn all_interfaces(&self, ty: Type) -> &[Type] {
        if let Some(known) = self.interface_sets.get(&ty.exact_key()) {
            return known;
        }
        let direct: Vec<Type> = match self.kind(ty) {
            TypeKind::Named { def, .. } if ty != self.instance_type(def) => {
                let mut all = Vec::new();
                for &interface in self.all_interfaces(self.instance_type(def)) {
                    let interface = self.through(ty, interface);
                    if !all.contains(&interface) {
                        all.push(interface);
                    }
                }
                return self.interface_sets.insert(ty.exact_key(), all.into());
            }
            TypeKind::Named { def, .. } => self.bases(def).interfaces.iter().map(|&i| self.through(ty, i)).collect(),
            TypeKind::Array { element, rank: 1 } => ["IList", "IReadOnlyList"]
                .iter()
                .filter_map(|name| self.well_known_type("System.Collections.Generic", name, &[element]))
                .collect(),
            TypeKind::Parameter(parameter) => self.constraints(parameter).types.clone(),
            _ => Vec::new(),
        };
        let mut reversed: Vec<Type> = Vec::new();
        for source in direct.into_iter().chain(self.base_type(ty)).rev() {
            let own = self.is_interface(source).then_some(source);
            for interface in self.all_interfaces(source).iter().rev().copied().chain(own) {
                if !reversed.contains(&interface) {
                    reversed.push(interface);
                }
            }
        }
        reversed.reverse();
        self.interface_sets.insert(ty.exact_key(), reversed.into())
    }

    /// Whether `ty` is constrained to `other`, directly or through other type parameters.
    pub fn depends_on(&self, ty: Type, other: Type) -> bool {
        self.as_type_parameter(ty).is_some_and(|parameter| {
            self.constraints(parameter).types.iter().any(|&bound| bound == other || self.depends_on(bound, other))
        })
    }

    pub fn def_kind(&self, ty: Type) -> Option<TypeDefKind> {
        self.definition(ty).map(|def| self[def].kind)
    }

    /// The flags of a named type's definition.
    pub fn type_flags(&self, ty: Type) -> Flags {
        self.definition(ty).map_or(Flags::empty(), |def| self[def].flags)
    }

    pub fn is_interface(&self, ty: Type) -> bool {
        self.def_kind(ty) == Some(TypeDefKind::Interface)
    }

    pub fn is_enum(&self, ty: Type) -> bool {
        self.def_kind(ty) == Some(TypeDefKind::Enum)
    }

    pub fn is_delegate(&self, ty: Type) -> bool {
        self.def_kind(ty) == Some(TypeDefKind::Delegate)
    }

    /// A `ref struct`, or a type parameter that allows one.
    pub fn is_ref_struct(&self, ty: Type) -> bool {
        self.type_flags(ty).contains(Flags::REF_STRUCT)
            || self.as_type_parameter(ty).is_some_and(|parameter| self.constraints(parameter).allows_ref_struct)
    }

    /// Known to be a value type. An unconstrained type parameter is neither this nor a reference type.
    pub fn is_value_type(&self, ty: Type) -> bool {
        match self.kind(ty) {
            TypeKind::Named { def, .. } => self[def].is_value_type() && ty != Type::VOID,
            TypeKind::Parameter(parameter) => {
                let constraints = self.constraints(parameter);
                constraints.value_type || constraints.types.iter().any(|&bound| self.is_value_type(bound))
            }
            _ => false,
        }
    }

    /// Known to be a reference type. The type of `null` is not.
    pub fn is_reference_type(&self, ty: Type) -> bool {
        match self.kind(ty) {
            TypeKind::Named { def, .. } => !self[def].is_value_type(),
            TypeKind::Array { .. } => true,
            TypeKind::Parameter(parameter) => {
                self.constraints(parameter).reference_type
                    || !matches!(
                        self.effective_base_class(parameter).special(),
                        Special::Object | Special::ValueType | Special::Enum
                    )
            }
            _ => false,
        }
    }

    /// `None` unless `ty` is an enum.
    pub fn enum_underlying(&self, ty: Type) -> Option<Type> {
        let def = self.definition(ty).filter(|&def| self[def].kind == TypeDefKind::Enum)?;
        match self.declared_members(def, "value__").first() {
            Some(&Member::Field(field)) => Some(self[field].ty),
            _ => Some(Type::INT32),
        }
    }

    /// `def`, then each type around it.
    pub fn enclosing_types(&self, def: TypeDefId) -> impl Iterator<Item = TypeDefId> {
        std::iter::successors(Some(def), |&def| self[def].outer)
    }

    /// Whether another assembly can see the type.
    pub fn is_exported(&self, def: TypeDefId) -> bool {
        use Accessibility as A;
        self.enclosing_types(def)
            .all(|def| matches!(self[def].accessibility, A::Public | A::Protected | A::ProtectedInternal))
    }

    /// The constructed type around a nested one.
    pub fn outer_type(&self, ty: Type) -> Option<Type> {
        let outer = self[self.definition(ty)?].outer?;
        Some(self.named(outer, self.type_arguments(ty).get(..self[outer].type_parameters.len())?))
    }

    /// Whether code inside `within` may name the member. `through` is the type of the receiver of an instance
    /// member, which protected access also depends on.
    pub fn is_accessible(&self, member: Member, within: Option<TypeDefId>, through: Option<Type>) -> bool {
        let header = self.header(member);
        let is_ours = !matches!(header.origin, Origin::Imported { .. });
        let around = || within.into_iter().flat_map(|def| self.enclosing_types(def));
        let is_inside = || around().any(|def| Some(def) == header.owner);
        let needs_receiver = !header.flags.contains(Flags::STATIC) && !matches!(member, Member::Type(_));
        let is_heir = || {
            let Some(owner) = header.owner else { return false };
            let receiver_fits = |heir: TypeDefId| {
                through.filter(|_| needs_receiver).is_none_or(|ty| {
                    let mut bases = self.base_classes(ty).chain(self.all_interfaces(ty).iter().copied());
                    bases.any(|base| self.definition(base) == Some(heir))
                })
            };
            let inherits = |heir: TypeDefId| match self[owner].kind {
                TypeDefKind::Interface => {
                    let interfaces = self.all_interfaces(self.instance_type(heir));
                    interfaces.iter().any(|&interface| self.definition(interface) == Some(owner))
                }
                _ => self.base_classes(self.instance_type(heir)).any(|base| self.definition(base) == Some(owner)),
            };
            is_inside() || around().any(|heir| inherits(heir) && receiver_fits(heir))
        };
        match header.accessibility {
            Accessibility::Public => true,
            Accessibility::Internal => is_ours,
            Accessibility::ProtectedInternal => is_ours || is_heir(),
            Accessibility::Protected => is_heir(),
            Accessibility::PrivateProtected => is_ours && is_heir(),
            Accessibility::Private => is_inside(),
        }
    }
}
