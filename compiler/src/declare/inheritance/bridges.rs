//! The runtime matches an interface's method only with a virtual method of exactly its name and
//! signature, and a static one only within the implementing type. Any other implementation is
//! reached through a bridge:
//!
//!     class Sorted : List<int>, ISortable { }    =>    void ISortable.Sort() => this.Sort();

use crate::symbols::{
    Accessibility, BodyKind, Flags, MethodDef, MethodRef, Origin, ParameterDef, Substitution,
    Symbols, Type, TypeDefId,
};

pub(super) fn is_needed(
    symbols: &Symbols,
    ty: Type,
    offered: MethodRef,
    required: MethodRef,
) -> bool {
    let method = &symbols[offered.def];
    let is_inherited = offered.owner != ty;
    let modifiers = |method: MethodRef| {
        symbols[method.def].parameters.iter().map(|&parameter| &symbols[parameter].modifiers)
    };
    let is_fixed = matches!(method.origin, Origin::Imported { .. })
        && !method.is_virtual()
        && !method.implements_interface.get();
    // When a class lists an interface again, the runtime keeps the base's mapping for what the
    // class does not declare. Roslyn leaves it so if that mapping could lead to the offered method.
    let inherits = |class: Type| {
        symbols
            .base_type(class)
            .is_some_and(|base| symbols.all_interfaces(base).contains(&required.owner))
    };
    let is_out_of_reach = || {
        let mut overridden =
            std::iter::successors(Some(offered), |&method| symbols.overridden_method(method));
        let is_mapped = |class: Type| lists(symbols, class, required.owner) || !inherits(class);
        !(method.flags.contains(Flags::OVERRIDE)
            && overridden.any(|method| is_mapped(method.owner)))
    };
    is_inherited && (method.is_static() || is_fixed || inherits(ty) && is_out_of_reach())
        || method.name != symbols[required.def].name
        || modifiers(offered).ne(modifiers(required))
}

/// Whether a class's own list of interfaces brings this one.
pub(super) fn lists(symbols: &Symbols, class: Type, interface: Type) -> bool {
    let listed =
        symbols.definition(class).into_iter().flat_map(|def| &symbols.bases(def).interfaces);
    let mut listed = listed.map(|&listed| symbols.through(class, listed));
    listed.any(|listed| listed == interface || symbols.all_interfaces(listed).contains(&interface))
}

pub(super) fn add(symbols: &Symbols, owner: TypeDefId, offered: MethodRef, required: MethodRef) {
    let model = &symbols[required.def];
    let outer = Substitution::of_type(symbols, required.owner);
    let (type_parameters, substitution) =
        symbols.copy_type_parameters(&model.type_parameters, true, 0, outer);
    let parameters = model.parameters.iter().map(|&parameter| &symbols[parameter]).map(|model| {
        let plain = ParameterDef::new(&model.name, substitution.apply(symbols, model.ty));
        symbols.new_parameter(ParameterDef {
            ref_kind: model.ref_kind,
            modifiers: model.modifiers.clone(),
            ..plain
        })
    });
    let name = symbols.explicit_implementation_name(required.owner, &model.name);
    symbols.add_method(MethodDef {
        accessibility: Accessibility::Private,
        flags: model.flags & Flags::STATIC | Flags::IMPLICIT | Flags::EXPLICIT_IMPLEMENTATION,
        body: BodyKind::Forward(
            offered.with_arguments(symbols, &symbols.parameter_types(&type_parameters)),
        ),
        type_parameters,
        return_ref: model.return_ref,
        return_modifiers: model.return_modifiers.clone(),
        implements: vec![required].into(),
        implements_interface: (!model.is_static()).into(),
        ..MethodDef::new(
            name,
            owner,
            parameters.collect(),
            substitution.apply(symbols, model.return_type),
        )
    });
}
