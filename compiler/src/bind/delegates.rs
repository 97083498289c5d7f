//! The natural delegate type for a signature: a `Func` or an `Action` if one fits, and otherwise
//! one made for it.

use std::cell::OnceCell;

use super::{Binder, defaults};
use crate::symbols::{
    Accessibility, Bases, BodyKind, Flags, MethodDef, MethodKind, Parameter, ParameterDef, RefKind,
    SharedType, Signature, Substitution, Symbols, Type, TypeDef, TypeDefId, TypeDefKind, TypeKind,
    TypeParameterDef, TypeParameterId,
};

pub(super) fn signature<'s>(symbols: &'s Symbols, delegate: Type) -> Option<&'s Signature> {
    Some(symbols.signature(symbols.delegate_invoke(delegate)?))
}

pub(super) fn for_signature(b: &mut Binder, wanted: &Signature) -> Option<Type> {
    let symbols = b.symbols;
    let parameters =
        wanted.parameters.iter().map(|&parameter| with_known_default(b, parameter)).collect();
    let wanted = &Signature { parameters, ..*wanted };
    let result = Some(wanted.return_type).filter(|&ty| ty != Type::VOID);
    let types: Vec<Type> =
        wanted.parameters.iter().map(|parameter| parameter.ty).chain(result).collect();
    if types.iter().any(|&ty| symbols.contains_error(ty)) {
        return Some(Type::ERROR);
    }
    let is_plain = |parameter: &Parameter| {
        let def = &symbols[parameter.def];
        parameter.ref_kind == RefKind::None && !def.is_optional && !def.is_params && !def.is_scoped
    };
    if wanted.return_ref == RefKind::None
        && wanted.parameters.iter().all(is_plain)
        && let Some(standard) = symbols.well_known_type(
            "System",
            if result.is_some() { "Func" } else { "Action" },
            &types,
        )
    {
        return Some(standard);
    }
    let mut tuples = Substitution::default();
    let mut general = wanted.clone();
    let slots = general.parameters.iter_mut().map(|parameter| &mut parameter.ty);
    let mut free: Vec<TypeParameterId> = Vec::new();
    for ty in slots.chain([&mut general.return_type]) {
        *ty = without_tuples(symbols, *ty, &mut tuples);
        symbols.any_part(*ty, &mut |part| {
            free.extend(
                symbols.as_type_parameter(part).filter(|parameter| !free.contains(parameter)),
            );
            false
        });
    }
    let arguments = tuples.apply_all(symbols, &symbols.parameter_types(&free));
    let shared = SharedType::delegate(symbols, &general, &free);
    let def = symbols.shared_type(shared, |name| synthesize(symbols, name, &free, &general));
    Some(symbols.named(def, &arguments))
}

/// `ty` with a new type parameter in place of each tuple, which `tuples` then maps back. As type
/// arguments, tuples keep their element names, and signatures that differ only in those have one
/// delegate type.
fn without_tuples(symbols: &Symbols, ty: Type, tuples: &mut Substitution) -> Type {
    if symbols.tuple_elements(ty).is_some() {
        let parameter = symbols.new_type_parameter(TypeParameterDef::new("T", false, 0));
        *tuples = std::mem::take(tuples).and(&[parameter], &[ty]);
        return symbols.parameter_type(parameter);
    }
    match symbols.kind(ty) {
        TypeKind::Named { def, arguments } => {
            let general = arguments.iter().map(|&it| without_tuples(symbols, it, tuples));
            symbols.named(def, &general.collect::<Vec<_>>())
        }
        TypeKind::Array { element, rank } => {
            symbols.array(without_tuples(symbols, element, tuples), rank)
        }
        _ => ty,
    }
}

/// The parameter as the delegate has it: optional if it has a default value, however that is
/// written.
fn with_known_default(b: &mut Binder, parameter: Parameter) -> Parameter {
    let symbols = b.symbols;
    if !defaults::is_optional(symbols, parameter) {
        return parameter;
    }
    let value = defaults::declared_value(b, parameter);
    let is_optional = value.is_some();
    let default = value.map_or_else(OnceCell::new, OnceCell::from);
    let def = symbols.new_parameter(ParameterDef {
        is_optional,
        default,
        ..symbols[parameter.def].clone()
    });
    Parameter { def, ..parameter }
}

fn synthesize(
    symbols: &Symbols,
    name: String,
    free: &[TypeParameterId],
    wanted: &Signature,
) -> TypeDefId {
    let copy = |(index, _)| {
        symbols.new_type_parameter(TypeParameterDef::new(format!("T{}", index + 1), false, index))
    };
    let type_parameters: Vec<TypeParameterId> = free.iter().enumerate().map(copy).collect();
    let substitution = Substitution::new(free, &symbols.parameter_types(&type_parameters));
    let def = symbols.add_type(TypeDef {
        flags: Flags::SEALED,
        arity: type_parameters.len(),
        type_parameters,
        bases: OnceCell::from(Bases {
            class: Some(Type::MULTICAST_DELEGATE),
            interfaces: Vec::new(),
        }),
        ..TypeDef::new(name, TypeDefKind::Delegate)
    });
    let member = |name: &str, parameters: Vec<ParameterDef>, result: Type| {
        let parameters =
            parameters.into_iter().map(|parameter| symbols.new_parameter(parameter)).collect();
        MethodDef {
            accessibility: Accessibility::Public,
            body: BodyKind::Runtime,
            ..MethodDef::new(name, def, parameters, result)
        }
    };
    let target =
        vec![ParameterDef::new("object", Type::OBJECT), ParameterDef::new("method", Type::INTPTR)];
    symbols.add_method(MethodDef {
        kind: MethodKind::Constructor,
        ..member(".ctor", target, Type::VOID)
    });
    let parameters = wanted.parameters.iter().zip(1..).map(|(parameter, number)| {
        let original = &symbols[parameter.def];
        let name =
            if wanted.parameters.len() == 1 { "arg".to_owned() } else { format!("arg{number}") };
        ParameterDef {
            ref_kind: parameter.ref_kind,
            is_params: original.is_params,
            is_scoped: original.is_scoped,
            is_optional: original.is_optional,
            default: original.default.clone(),
            ..ParameterDef::new(name, substitution.apply(symbols, parameter.ty))
        }
    });
    let invoke =
        member("Invoke", parameters.collect(), substitution.apply(symbols, wanted.return_type));
    symbols.add_method(MethodDef {
        flags: Flags::VIRTUAL,
        return_ref: wanted.return_ref,
        ..invoke
    });
    def
}
