//! What sort of type a type is.

use super::{
    Flags, Member, MethodDef, MethodKind, Origin, RECORD_CLONE, Special, Symbols, Type, TypeDefId,
    TypeDefKind, TypeKind,
};

/// A generic struct can hold an ever larger construction of itself, so the search for references
/// has a depth.
const MAXIMUM_DEPTH: usize = 24;

impl Symbols<'_> {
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
            || self
                .as_type_parameter(ty)
                .is_some_and(|parameter| self.constraints(parameter).allows_ref_struct)
    }

    /// Known to be a value type. An unconstrained type parameter is neither this nor a reference
    /// type.
    pub fn is_value_type(&self, ty: Type) -> bool {
        match self.kind(ty) {
            TypeKind::Named { def, .. } => self[def].is_value_type() && ty != Type::VOID,
            TypeKind::Parameter(parameter) => {
                let constraints = self.constraints(parameter);
                constraints.value_type
                    || constraints.types.iter().any(|&bound| self.is_value_type(bound))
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
                if around.contains(&(def, ty)) || around.len() > MAXIMUM_DEPTH {
                    return true;
                }
                around.push((def, ty));
                let fields = self.instance_fields(def);
                let hides_fields = matches!(self[def].origin, Origin::Imported { .. });
                let mut parts = fields.iter().map(|&field| self.through(ty, self[field].ty));
                let is_unmanaged = !fields.iter().any(|&field| self[field].ref_kind.is_by_ref())
                    && parts.all(|part| self.is_unmanaged_inside(part, around))
                    && !(hides_fields
                        && arguments
                            .iter()
                            .any(|&argument| !self.is_unmanaged_inside(argument, around)));
                around.pop();
                is_unmanaged
            }
            TypeKind::Error | TypeKind::Unsupported => true,
            _ => false,
        }
    }

    /// Whether `ty` is a record class, from source or imported.
    pub fn is_record_class(&self, ty: Type) -> bool {
        self.def_kind(ty) == Some(TypeDefKind::Class)
            && (self.type_flags(ty).contains(Flags::RECORD)
                || !self.members_named(ty, RECORD_CLONE).is_empty())
    }

    /// A record's copy constructor runs no field initializers.
    pub fn is_copy_constructor(&self, method: &MethodDef) -> bool {
        let own = self.instance_type(method.owner);
        method.kind == MethodKind::Constructor
            && matches!(method.parameters[..], [only] if self[only].ty == own && !self[only].ref_kind.is_by_ref())
            && self.is_record_class(own)
    }
}
