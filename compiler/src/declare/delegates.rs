//! The members of a delegate type, which the runtime implements.

use minics_syntax::TypeDecl;

use super::declarer::{Declarer, Site};
use super::{attributes, constructors, signatures};
use crate::symbols::{
    Accessibility, BodyKind, Flags, MethodDef, Origin, ParameterDef, Symbol, Type,
};

pub(super) fn declare_members<'a>(
    declarer: &mut Declarer<'_, 'a>,
    site: &Site,
    syntax: &'a TypeDecl<'a>,
) {
    let (symbols, span, list) =
        (declarer.symbols, syntax.name.span, syntax.parameters.as_deref().unwrap_or_default());
    let target = [("object", Type::OBJECT), ("method", Type::INTPTR)]
        .map(|(name, ty)| symbols.new_parameter(ParameterDef::new(name, ty)));
    symbols.add_method(MethodDef {
        body: BodyKind::Runtime,
        ..constructors::instance_constructor(symbols, site.owner, target.to_vec())
    });

    let (return_type, return_ref) = signatures::resolve_result(
        symbols,
        &site.scope,
        syntax.return_type,
        span,
        declarer.diagnostics,
    );
    let parameters =
        signatures::declare_parameters(symbols, &site.scope, list, true, declarer.diagnostics);
    declarer.record_parameters(&site.scope, list, &parameters);
    let invoke = symbols.add_method(MethodDef {
        accessibility: Accessibility::Public,
        flags: Flags::VIRTUAL | Flags::IMPLICIT,
        return_ref,
        return_modifiers: signatures::readonly_modifier(symbols, return_ref),
        body: BodyKind::Runtime,
        origin: Origin::Source,
        span: Some(span),
        ..MethodDef::new("Invoke", site.owner, parameters, return_type)
    });
    let targets = [("type", Symbol::Type(site.owner)), ("return", Symbol::Return(invoke))];
    attributes::apply(declarer, &site.scope, &syntax.attributes, &targets);
}
