//! The symbols of local functions, which the binder asks for as it enters each block.

use minics_syntax::{MethodDecl, Modifiers};

use super::modifiers;
use super::signatures::{check_state_machine, declare_parameters, resolve_result};
use super::type_parameters::{self, Generic};
use crate::diagnostics::Diagnostics;
use crate::diagnostics::codes::{declarations as codes, unsupported};
use crate::symbols::{
    Accessibility, BodyKind, Flags, MethodDef, MethodId, MethodKind, Origin, Scope, Symbols,
    TypeDef, TypeDefKind,
};

/// A local function is a method that no type lists. Its flags are those written, so it is `STATIC`
/// only if declared so. Its body, default values and attributes are the caller's to bind, in the
/// scope returned.
pub(crate) fn declare_local_function(
    symbols: &Symbols,
    scope: &Scope,
    syntax: &MethodDecl,
    diagnostics: &mut Diagnostics,
) -> (MethodId, Scope) {
    let (name, allowed) = (syntax.name, Modifiers::STATIC | Modifiers::ASYNC | Modifiers::EXTERN);
    let flags = modifiers::read(syntax.modifiers, allowed, name.span, diagnostics).flags;
    if flags.contains(Flags::EXTERN) {
        diagnostics.push(unsupported(name.span, "P/Invoke and other `extern` functions"));
    } else if syntax.body.is_none() {
        diagnostics.push(codes::local_function_without_body(name.span, name.text));
    }
    if let Some(receiver) = syntax.parameters.first().filter(|first| first.is_this) {
        diagnostics.push(
            codes::extension_outside_static_class(name.span)
                .with_related(receiver.span, "`this` makes it one"),
        );
    }
    let owner =
        scope.ty.unwrap_or_else(|| symbols.new_type(TypeDef::new("Program", TypeDefKind::Class)));
    let outer = [symbols[owner].type_parameters.as_slice(), &scope.method_parameters].concat();
    let generic = Generic {
        name: name.text,
        is_method: true,
        may_vary: false,
        first_index: 0,
        outer: &outer,
    };
    let type_parameters =
        type_parameters::declare(symbols, &syntax.type_parameters, generic, diagnostics);
    let inner = scope.with_type_parameters(&type_parameters);
    // Its own constraints are not known until they are all resolved, so they cannot be checked on
    // the way.
    let was_complete = symbols.resolution.is_complete.replace(false);
    type_parameters::resolve_method_constraints(
        symbols,
        &inner,
        &type_parameters,
        &syntax.constraints,
        diagnostics,
    );
    symbols.resolution.is_complete.set(was_complete);
    let (return_type, return_ref) =
        resolve_result(symbols, &inner, syntax.return_type, name.span, diagnostics);
    let method = MethodDef {
        kind: MethodKind::LocalFunction,
        accessibility: Accessibility::Private,
        flags,
        type_parameters,
        return_ref,
        body: BodyKind::Source,
        origin: Origin::Source,
        span: Some(name.span),
        ..MethodDef::new(
            name.text,
            owner,
            declare_parameters(symbols, &inner, &syntax.parameters, false, diagnostics),
            return_type,
        )
    };
    check_state_machine(symbols, &method, syntax.is_iterator, diagnostics);
    (symbols.new_method(method), inner)
}
