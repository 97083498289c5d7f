//! Overload resolution that passes over the methods which the arguments' types rule out.

use std::cell::Cell;

use super::{Callable, Candidate, Failure, Request, resolve};
use crate::bind::Binder;
use crate::bound::{CallArgument, ExprId, ExprKind};
use crate::symbols::{MethodRef, Overloads, Type};

/// Runs `attempt` with leave to pass methods over. A failure is explained by every candidate, so
/// one that passed any over is run again without.
pub(in crate::bind) fn with_shortlists<T, E>(
    request: Request,
    mut attempt: impl FnMut(Request) -> Result<T, E>,
) -> Result<T, E> {
    let is_partial = Cell::new(false);
    match attempt(Request { is_partial: Some(&is_partial), ..request }) {
        Err(_) if is_partial.get() => attempt(request),
        result => result,
    }
}

pub(in crate::bind) fn resolve_methods(
    b: &mut Binder,
    methods: &Overloads,
    arguments: &[CallArgument],
    request: Request,
) -> Result<Candidate, Failure> {
    let shortlist = shortlist(b, methods, arguments, request);
    let candidates = shortlist.as_deref().unwrap_or(methods);
    resolve(b, candidates.iter().copied().map(Callable::Method), arguments, request)
}

/// `None` if every method is to be tried.
pub(in crate::bind) fn shortlist(
    b: &Binder,
    methods: &Overloads,
    arguments: &[CallArgument],
    request: Request,
) -> Option<Vec<MethodRef>> {
    let is_partial = request.is_partial?;
    let positional = arguments.iter().take_while(|argument| argument.name.is_none());
    let types = positional.map(|argument| deciding_type(b, argument.value));
    let shortlist = methods.shortlist(b.symbols, types)?;
    is_partial.set(true);
    Some(shortlist)
}

/// The type of a value, if that alone decides which of the program's types it converts to.
pub(in crate::bind) fn deciding_type(b: &Binder, value: ExprId) -> Option<Type> {
    let value = &b[value];
    let is_form = matches!(value.kind, ExprKind::Unconverted(_) | ExprKind::Interpolation(_));
    // Zero converts to any enum.
    let is_number = value.constant.is_some() && value.ty.is_numeric();
    (!is_form && !is_number).then_some(value.ty)
}
