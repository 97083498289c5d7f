//! C# modifiers as metadata flags, with the attributes that are stored as flags (ECMA-335
//! II.21.2.1).

use minics_il::{
    Access, FieldFlags, GenericParamFlags, MethodFlags, MethodImplFlags, ParamFlags, TypeFlags,
};

use crate::symbols::{
    Accessibility, Attribute, AttributeValue, BodyKind, COMPILER_SERVICES, Constant, FieldId,
    Flags, INTEROP, Member, MethodId, MethodKind, Origin, ParameterId, RefKind, Symbol, Symbols,
    Type, TypeDefId, TypeDefKind, TypeParameterId, Variance,
};

/// Whether an attribute is stored as flags or in a table of its own, or is only for the compiler.
pub(super) fn is_pseudo_attribute(symbols: &Symbols, attribute: &Attribute) -> bool {
    let class = &symbols[symbols[attribute.constructor.def].owner];
    let Some(name) = class.name.strip_suffix("Attribute") else { return false };
    match symbols[class.namespace].full_name.as_str() {
        "System" => matches!(name, "Serializable" | "NonSerialized"),
        "System.Reflection" => matches!(name, "AssemblyVersion" | "AssemblyCulture"),
        COMPILER_SERVICES => matches!(name, "MethodImpl" | "IndexerName" | "SpecialName"),
        INTEROP => matches!(
            name,
            "StructLayout" | "FieldOffset" | "In" | "Out" | "Optional" | "DefaultParameterValue"
        ),
        _ => false,
    }
}

pub(super) fn written<'s>(
    symbols: &'s Symbols,
    symbol: Symbol,
    namespace: &str,
    name: &str,
) -> Option<&'s Attribute> {
    symbols
        .attributes(symbol)
        .iter()
        .find(|found| symbols.is_def(symbols[found.constructor.def].owner, namespace, name))
}

pub(super) fn integer(value: Option<&AttributeValue>) -> Option<i128> {
    value?.as_constant()?.as_integer()
}

fn access(accessibility: Accessibility) -> Access {
    match accessibility {
        Accessibility::Private => Access::Private,
        Accessibility::PrivateProtected => Access::FamilyAndAssembly,
        Accessibility::Protected => Access::Family,
        Accessibility::Internal => Access::Assembly,
        Accessibility::ProtectedInternal => Access::FamilyOrAssembly,
        Accessibility::Public => Access::Public,
    }
}

pub(super) fn of_type(symbols: &Symbols, id: TypeDefId, members: &[Member]) -> TypeFlags {
    let def = &symbols[id];
    let mut flags = TypeFlags::with_access(access(def.accessibility), def.outer.is_some());
    flags |= match def.kind {
        TypeDefKind::Interface => TypeFlags::INTERFACE | TypeFlags::ABSTRACT,
        TypeDefKind::Class if def.flags.contains(Flags::STATIC) => {
            TypeFlags::ABSTRACT | TypeFlags::SEALED
        }
        TypeDefKind::Class if def.flags.contains(Flags::ABSTRACT) => TypeFlags::ABSTRACT,
        TypeDefKind::Class if !def.flags.contains(Flags::SEALED) => TypeFlags::empty(),
        _ => TypeFlags::SEALED,
    };
    let layout = written(symbols, Symbol::Type(id), INTEROP, "StructLayoutAttribute");
    flags |= match layout.and_then(|layout| integer(layout.arguments.first())) {
        Some(0) => TypeFlags::SEQUENTIAL_LAYOUT,
        Some(2) => TypeFlags::EXPLICIT_LAYOUT,
        None if def.kind == TypeDefKind::Struct => TypeFlags::SEQUENTIAL_LAYOUT,
        _ => TypeFlags::empty(),
    };
    // Only a static constructor that the user wrote must run exactly at the first use of its type.
    let has_precise_initializer = members.iter().any(|&member| {
        let Member::Method(method) = member else { return false };
        let method = &symbols[method];
        method.kind == MethodKind::StaticConstructor
            && method.origin == Origin::Source
            && !method.flags.contains(Flags::IMPLICIT)
    });
    let can_have_initializer = !matches!(def.kind, TypeDefKind::Enum | TypeDefKind::Delegate);
    flags.set(TypeFlags::BEFORE_FIELD_INIT, can_have_initializer && !has_precise_initializer);
    flags.set(TypeFlags::SPECIAL_NAME, def.flags.contains(Flags::BLOCK_DESCRIPTION));
    flags.set(
        TypeFlags::SERIALIZABLE,
        written(symbols, Symbol::Type(id), "System", "SerializableAttribute").is_some(),
    );
    flags
}

pub(super) fn of_field(symbols: &Symbols, id: FieldId) -> FieldFlags {
    let def = &symbols[id];
    let mut flags = FieldFlags::with_access(access(def.accessibility));
    flags.set(FieldFlags::STATIC, def.is_static());
    flags.set(FieldFlags::INIT_ONLY, def.flags.contains(Flags::READONLY));
    if def.flags.contains(Flags::CONST) {
        // Metadata has no decimal constants.
        flags |= if def.ty == Type::DECIMAL {
            FieldFlags::INIT_ONLY
        } else {
            FieldFlags::LITERAL | FieldFlags::HAS_DEFAULT
        };
    }
    if symbols[def.owner].kind == TypeDefKind::Enum && !def.is_static() {
        flags |= FieldFlags::SPECIAL_NAME | FieldFlags::RT_SPECIAL_NAME;
    }
    flags.set(
        FieldFlags::NOT_SERIALIZED,
        written(symbols, Symbol::Field(id), "System", "NonSerializedAttribute").is_some(),
    );
    flags
}

pub(super) fn of_method(symbols: &Symbols, id: MethodId) -> MethodFlags {
    let def = &symbols[id];
    let mut flags = MethodFlags::with_access(access(def.accessibility)) | MethodFlags::HIDE_BY_SIG;
    flags.set(MethodFlags::STATIC, def.is_static());
    flags.set(MethodFlags::ABSTRACT, def.flags.contains(Flags::ABSTRACT));
    flags |= match def.kind {
        MethodKind::Constructor | MethodKind::StaticConstructor => {
            MethodFlags::SPECIAL_NAME | MethodFlags::RT_SPECIAL_NAME
        }
        _ if def.flags.contains(Flags::BLOCK_DESCRIPTION) => MethodFlags::SPECIAL_NAME,
        _ if def.extension.is_none() && (def.is_accessor() || def.kind == MethodKind::Operator) => {
            MethodFlags::SPECIAL_NAME
        }
        _ => MethodFlags::empty(),
    };
    flags |= slot(symbols, id);
    let is_internal =
        matches!(def.accessibility, Accessibility::Internal | Accessibility::PrivateProtected);
    let can_be_overridden =
        flags.contains(MethodFlags::VIRTUAL) && !flags.contains(MethodFlags::FINAL);
    flags.set(MethodFlags::STRICT, is_internal && can_be_overridden);
    flags
}

/// Whether a method is virtual, and whether it takes a new slot and ends its overriding.
fn slot(symbols: &Symbols, id: MethodId) -> MethodFlags {
    const NEW: MethodFlags = MethodFlags::VIRTUAL.union(MethodFlags::NEW_SLOT);
    let def = &symbols[id];
    let implements = def.implements_interface.get() || !def.implements.borrow().is_empty();
    let in_interface = symbols[def.owner].kind == TypeDefKind::Interface;
    let is_explicit = def.flags.contains(Flags::EXPLICIT_IMPLEMENTATION);
    if def.is_static() {
        let is_virtual = def.is_virtual() && (!is_explicit || def.flags.contains(Flags::ABSTRACT));
        return if is_virtual { MethodFlags::VIRTUAL } else { MethodFlags::empty() };
    }
    if def.kind == MethodKind::Destructor {
        return if symbols.bases(def.owner).class.is_some() { MethodFlags::VIRTUAL } else { NEW };
    }
    if def.flags.contains(Flags::OVERRIDE) {
        let slot = if def.is_covariant_override.get() { NEW } else { MethodFlags::VIRTUAL };
        return if def.flags.contains(Flags::SEALED) { slot | MethodFlags::FINAL } else { slot };
    }
    match () {
        _ if in_interface && is_explicit => MethodFlags::VIRTUAL | MethodFlags::FINAL,
        _ if def.is_virtual()
            || (def.body == BodyKind::Runtime && def.kind != MethodKind::Constructor) =>
        {
            NEW
        }
        _ if implements => NEW | MethodFlags::FINAL,
        _ => MethodFlags::empty(),
    }
}

pub(super) fn of_implementation(symbols: &Symbols, id: MethodId) -> MethodImplFlags {
    let attribute = written(symbols, Symbol::Method(id), COMPILER_SERVICES, "MethodImplAttribute");
    let options = attribute.and_then(|attribute| integer(attribute.arguments.first())).unwrap_or(0);
    let mut flags = MethodImplFlags::from_bits_retain(options as u16);
    flags.set(MethodImplFlags::RUNTIME, symbols[id].body == BodyKind::Runtime);
    flags
}

pub(super) fn of_parameter(symbols: &Symbols, id: ParameterId) -> ParamFlags {
    let def = &symbols[id];
    let has = |name: &str| written(symbols, Symbol::Parameter(id), INTEROP, name).is_some();
    let mut flags = ParamFlags::empty();
    flags.set(ParamFlags::IN, def.ref_kind.is_readonly() || has("InAttribute"));
    flags.set(ParamFlags::OUT, def.ref_kind == RefKind::Out || has("OutAttribute"));
    flags.set(ParamFlags::OPTIONAL, def.is_optional || has("OptionalAttribute"));
    flags.set(
        ParamFlags::HAS_DEFAULT,
        default_of(symbols, id).is_some_and(|value| value.ty() != Type::DECIMAL),
    );
    flags
}

pub(super) fn default_of<'s>(symbols: &'s Symbols, id: ParameterId) -> Option<&'s Constant> {
    let attribute =
        || written(symbols, Symbol::Parameter(id), INTEROP, "DefaultParameterValueAttribute");
    symbols[id].default.get().or_else(|| attribute()?.arguments.first()?.as_constant())
}

/// A class nested in an interface repeats its type parameters, but cannot be variant in them.
pub(super) fn of_type_parameter(
    symbols: &Symbols,
    id: TypeParameterId,
    can_vary: bool,
) -> GenericParamFlags {
    let constraints = symbols.constraints(id);
    let mut flags = match symbols[id].variance {
        Variance::Out if can_vary => GenericParamFlags::COVARIANT,
        Variance::In if can_vary => GenericParamFlags::CONTRAVARIANT,
        _ => GenericParamFlags::empty(),
    };
    flags.set(GenericParamFlags::REFERENCE_TYPE, constraints.reference_type);
    flags.set(GenericParamFlags::VALUE_TYPE, constraints.value_type);
    flags.set(
        GenericParamFlags::DEFAULT_CONSTRUCTOR,
        constraints.constructor || constraints.value_type,
    );
    flags.set(GenericParamFlags::ALLOW_BY_REF_LIKE, constraints.allows_ref_struct);
    flags
}
