//! Calls that the language makes by name, with no syntax of their own: `Add`, `GetEnumerator`,
//! `Select` and the like.

use minics_syntax::Span;

use super::invocation::{call_choice, call_group, invoke, resolve_group};
use super::lookup::{Query, lookup};
use super::members;
use super::names::Name;
use super::overloads::{CallSite, Callee, Request};
use super::{Access, Binder, check_access, expressions, to_natural_type};
use crate::bound::{CallArgument, ExprId, ExprKind, GroupReceiver, MethodGroup, Unconverted};
use crate::symbols::{MethodRef, Overloads, Type};

/// `receiver.name<type_arguments>(arguments)`, with extension methods. Reports its faults at
/// `span`.
pub(super) fn call_member(
    b: &mut Binder,
    receiver: ExprId,
    name: &str,
    type_arguments: &[Type],
    arguments: &[CallArgument],
    span: Span,
) -> ExprId {
    let receiver = to_natural_type(b, receiver);
    call_by_name(b, GroupReceiver::Value(receiver), name, type_arguments, arguments, span)
}

/// `Type.name<type_arguments>(arguments)`.
pub(super) fn call_static(
    b: &mut Binder,
    ty: Type,
    name: &str,
    type_arguments: &[Type],
    arguments: &[CallArgument],
    span: Span,
) -> ExprId {
    call_by_name(b, GroupReceiver::Type(ty), name, type_arguments, arguments, span)
}

fn call_by_name(
    b: &mut Binder,
    receiver: GroupReceiver,
    name: &str,
    type_arguments: &[Type],
    arguments: &[CallArgument],
    span: Span,
) -> ExprId {
    let meaning = members::member_of(b, receiver, Name::implied(name, span, true), span);
    let callee = expressions::as_value(b, meaning, span);
    match &b[callee].kind {
        ExprKind::Unconverted(Unconverted::MethodGroup(group)) => {
            let group = MethodGroup {
                type_arguments: type_arguments.to_vec(),
                ..MethodGroup::clone(group)
            };
            call_group(b, &group, span, arguments, span)
        }
        _ => {
            let callee = check_access(b, callee, Access::Read);
            invoke(b, callee, arguments, span)
        }
    }
}

/// A call for the patterns of `foreach`, `await`, `Deconstruct` and the like: `None`, and no
/// report, unless a method applies.
pub(super) fn try_call_member(
    b: &mut Binder,
    receiver: ExprId,
    name: &str,
    arguments: &[CallArgument],
    extensions: bool,
    span: Span,
) -> Option<ExprId> {
    let methods = instance_methods(b, b[receiver].natural_type()?, name);
    try_call_among(b, receiver, name, methods, arguments, extensions, span)
}

/// As `try_call_member`, for a pattern that passes over methods with optional parameters.
pub(super) fn try_call_parameterless(
    b: &mut Binder,
    receiver: ExprId,
    name: &str,
    span: Span,
) -> Option<ExprId> {
    let mut methods = instance_methods(b, b[receiver].natural_type()?, name);
    methods.retain(|method| b.symbols[method.def].parameters.is_empty());
    try_call_among(b, receiver, name, methods, &[], false, span)
}

fn instance_methods(b: &Binder, ty: Type, name: &str) -> Vec<MethodRef> {
    let found = lookup(b, ty, Query { is_invoked: true, ..Query::named(name, ty) }).members;
    found
        .into_iter()
        .filter_map(|member| member.as_method())
        .filter(|it| !b.symbols[it.def].is_static())
        .collect()
}

/// As `try_call_member`, with these for the receiver's own methods.
pub(super) fn try_call_among(
    b: &mut Binder,
    receiver: ExprId,
    name: &str,
    methods: Vec<MethodRef>,
    arguments: &[CallArgument],
    extensions: bool,
    span: Span,
) -> Option<ExprId> {
    let group = MethodGroup {
        receiver: GroupReceiver::Value(receiver),
        name: name.to_owned(),
        name_span: span,
        type_arguments: Vec::new(),
        methods: Overloads::new(methods),
    };
    let choice = resolve_group(b, &group, arguments, Request::default(), extensions).ok()?;
    Some(call_choice(
        b,
        &group,
        span,
        choice,
        CallSite { callee: Callee::Method(name), arguments, name_span: span, span },
    ))
}
