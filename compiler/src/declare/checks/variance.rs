//! An `out` type parameter may only come out of an interface or a delegate, and an `in` one only go
//! in (C# standard, "Variance safety").

use minics_syntax::{MemberDecl, Span};

use crate::diagnostics::Diagnostics;
use crate::diagnostics::codes::declarations as codes;
use crate::resolve;
use crate::symbols::{
    Flags, Member, Symbols, Type, TypeDefId, TypeDefKind, TypeKind, TypeParameterId, Variance,
};

/// The first type parameter in `ty` that cannot be used where values flow as `position` says.
fn unsafe_parameter(symbols: &Symbols, ty: Type, position: Variance) -> Option<TypeParameterId> {
    match symbols.kind(ty) {
        TypeKind::Parameter(id) => {
            (![Variance::Invariant, position].contains(&symbols[id].variance)).then_some(id)
        }
        TypeKind::Array { element, .. } => unsafe_parameter(symbols, element, position),
        TypeKind::Named { def, arguments } => {
            symbols[def].type_parameters.iter().zip(arguments).find_map(
                |(&parameter, &argument)| {
                    let inner = match (symbols[parameter].variance, position) {
                        (Variance::Invariant, _) | (_, Variance::Invariant) => Variance::Invariant,
                        (declared, position) if declared == position => Variance::Out,
                        _ => Variance::In,
                    };
                    unsafe_parameter(symbols, argument, inner)
                },
            )
        }
        _ => None,
    }
}

pub(super) fn check(symbols: &Symbols, def: TypeDefId, diagnostics: &mut Diagnostics) {
    if symbols[def]
        .type_parameters
        .iter()
        .all(|&parameter| symbols[parameter].variance == Variance::Invariant)
    {
        return;
    }
    for member in symbols.members(def) {
        if let Member::Type(nested) = member
            && !matches!(symbols[nested].kind, TypeDefKind::Interface | TypeDefKind::Delegate)
        {
            diagnostics.push(codes::type_in_variant_interface(symbols[nested].span));
        }
    }
    let written = type_spans(symbols, def);
    let type_at =
        |name: Option<Span>| written.iter().find(|pair| Some(pair.0) == name).map(|pair| pair.1);
    let mut require = |ty: Type, position: Variance, span: Option<Span>| {
        if let Some(parameter) =
            unsafe_parameter(symbols, ty, position).map(|parameter| &symbols[parameter])
        {
            let (keyword, role) = if parameter.variance == Variance::Out {
                ("out", "output")
            } else {
                ("in", "input")
            };
            diagnostics.push(
                codes::variance_unsafe(span, &parameter.name, keyword, role)
                    .with_related(parameter.span, "declared here"),
            );
        }
    };
    for (base, span) in resolve::declared_bases(symbols, def).interfaces {
        require(base, Variance::Out, Some(span));
    }
    for member in symbols.members(def) {
        let Member::Method(id) = member else { continue };
        let method = &symbols[id];
        if method.is_static() && !method.is_virtual()
            || method.flags.contains(Flags::EXPLICIT_IMPLEMENTATION)
        {
            continue;
        }

        let span = type_at(symbols.header(method.associated.get().copied().unwrap_or(member)).span)
            .or(method.span);
        require(
            method.return_type,
            if method.return_ref.is_by_ref() { Variance::Invariant } else { Variance::Out },
            span,
        );
        for parameter in method.parameters.iter().map(|&parameter| &symbols[parameter]) {
            require(
                parameter.ty,
                if parameter.ref_kind.is_by_ref() { Variance::Invariant } else { Variance::In },
                type_at(parameter.span).or(span),
            );
        }
        for &parameter in &method.type_parameters {
            for &bound in &symbols.constraints(parameter).types {
                require(bound, Variance::In, symbols[parameter].span);
            }
        }
    }
}

/// The span of the name of each member and parameter, with that of its type.
fn type_spans(symbols: &Symbols, def: TypeDefId) -> Vec<(Span, Span)> {
    let mut typed = Vec::new();
    for part in symbols.declarations.parts(def).iter().map(|part| part.syntax) {
        let mut parameters: Vec<_> = part.parameters.iter().flatten().collect();
        typed.push((part.name, part.return_type.map(|result| result.ty)));
        for member in &part.members {
            match member {
                MemberDecl::Method(method) => {
                    typed.push((method.name, method.return_type.map(|result| result.ty)));
                    parameters.extend(&method.parameters);
                }
                MemberDecl::Property(property) => {
                    typed.push((property.name, Some(property.ty)));
                    parameters.extend(&property.parameters);
                }
                _ => {}
            }
        }
        typed.extend(parameters.iter().map(|parameter| (parameter.name, parameter.ty)));
    }
    typed
        .into_iter()
        .filter_map(|(name, ty)| Some((name.span, symbols.declarations.tree[ty?].span)))
        .collect()
}
