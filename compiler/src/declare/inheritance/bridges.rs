//! The runtime matches an interface's method only with a virtual method of exactly its name and signature, and a
//! static one only within the implementing type. Any other implementation is reached through a bridge:
//!
//!     class Sorted : List<int>, ISortable { }    =>    void ISortable.Sort() => this.Sort();

use crate::symbols::{
    Accessibility, BodyKind, Flags, MethodDef, MethodRef, Origin, ParameterDef, Substitution, Symbols, Type, TypeDefId,
};

pub(super) fn is_needed(symbols: &Symbols, ty: Type, offered: MethodRef, required: MethodRef) -> bool {
    let method = &symbols[offered.def];
    let is_inherited = offered.owner != ty;
    let modifiers =
        |method: MethodRef| symbols[method.def].parameters.iter().map(|&parameter| &symbols[parameter].modifiers);
    let is_fixed =
        matches!(method.origin, Origin::Imported { .. }) && !method.is_virtual() && !method.implements_interface.get();
    // When a class lists an interface again, the runtime keeps the base's mapping for what the class does not declare.
    let is_relisted =
        || symbols.base_type(ty).is_some_and(|base| symbols.all_interfaces(base).contains(&required.owner));
    // Roslyn leaves it to that mapping if the method, or one that it overrides, could be what the base mapped.
    let could_be_mapped = |method: MethodRef| {
        let brings = |ty: Type| symbols.all_interfaces(ty).contains(&required.owner);
        let listed = symbols.definition(method.owner).map_or(&[][..], |def| &symbols.bases(def).interfaces);
        let mut listed = listed.iter().map(|&interface| symbols.through(method.owner, interface));
        listed.any(|interface| interface == required.owner || brings(interface))
    };
    let is_left_to_base = || {
        method.flags.contains(Flags::OVERRIDE)
            && std::iter::successors(Some(offered), |&method| symbols.overridden_method(method)).any(could_be_mapped)
    };
    is_inherited && (method.is_static() || is_fixed || is_relisted() && !is_left_to_base())
        || method.name != symbols[required.def].name
        || modifiers(offered).ne(modifiers(required))
}

pub(super) fn add(symbols: &Symbols, owner: TypeDefId, offered: MethodRef, required: MethodRef) {
    let model = &symbols[required.def];
    let outer = Substitution::of_type(symbols, required.owner);
    let (type_parameters, substitution) = symbols.copy_type_parameters(&model.type_parameters, true, 0, outer);
    let parameters = model.parameters.iter().map(|&parameter| &symbols[parameter]).map(|model| {
        let plain = ParameterDef::new(&model.name, substitution.apply(symbols, model.ty));
        symbols.new_parameter(ParameterDef { ref_kind: model.ref_kind, modifiers: model.modifiers.clone(), ..plain })
    });
    let name = symbols.explicit_implementation_name(required.owner, &model.name);
    symbols.add_method(MethodDef {
        accessibility: Accessibility::Private,
        flags: model.flags & Flags::STATIC | Flags::IMPLICIT | Flags::EXPLICIT_IMPLEMENTATION,
        body: BodyKind::Forward(offered.with_arguments(symbols, &symbols.parameter_types(&type_parameters))),
        type_parameters,
        return_ref: model.return_ref,
        return_modifiers: model.return_modifiers.clone(),
        implements: vec![required].into(),
        implements_interface: (!model.is_static()).into(),
        ..MethodDef::new(name, owner, parameters.collect(), substitution.apply(symbols, model.return_type))
    });
}
