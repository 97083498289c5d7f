//! Overload resolution that passes over the methods which the arguments' types rule out.

use std::cell::Cell;

use super::{Callable, Candidate, Failure, Request, applicability, priority, resolve};
use crate::bind::Binder;
use crate::bound::{CallArgument, ExprId, ExprKind};
use crate::symbols::{Flags, MANY_OVERLOADS, Member, MethodRef, Overloads, RefKind, Type};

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
    if let Some(exact) = exact_match(b, methods, arguments, request)
        && let Ok(found) = applicability::check(b, Callable::Method(exact), arguments, request)
    {
        return Ok(found);
    }
    let shortlist = shortlist(b, methods, arguments, request);
    let candidates = shortlist.as_deref().unwrap_or(methods);
    resolve(b, candidates.iter().copied().map(Callable::Method), arguments, request)
}

/// The only method whose parameters are the arguments' own types. No other can be better, unless
/// something but the arguments ranks them: their types, `static` or a priority.
fn exact_match(
    b: &Binder,
    methods: &Overloads,
    arguments: &[CallArgument],
    request: Request,
) -> Option<MethodRef> {
    let symbols = b.symbols;
    let is_plain = |argument: &CallArgument| {
        let kind = &b[argument.value].kind;
        argument.name.is_none()
            && argument.ref_kind == RefKind::None
            && !matches!(kind, ExprKind::Unconverted(_) | ExprKind::Interpolation(_))
            && !symbols.contains_error(b[argument.value].ty)
    };
    let is_worth_trying = (2..MANY_OVERLOADS).contains(&methods.len())
        && request.extension.is_none()
        && request.type_arguments.is_empty();
    if !is_worth_trying || !arguments.iter().all(is_plain) {
        return None;
    }
    let takes_as_many =
        |method: &MethodRef| symbols[method.def].parameters.len() == arguments.len();
    let is_exact = |method: &MethodRef| {
        let def = &symbols[method.def];
        let mut pairs = symbols.signature(*method).parameters.iter().zip(arguments);
        def.type_parameters.is_empty()
            && pairs.all(|(to, from)| to.ty == b[from.value].ty && to.ref_kind == RefKind::None)
    };
    let mut exact = methods.iter().copied().filter(takes_as_many).filter(is_exact);
    let found = exact.next()?;
    let is_peer = |method: &MethodRef| {
        let def = &symbols[method.def];
        method.owner == found.owner
            && def.is_static() == symbols[found.def].is_static()
            && !def.flags.contains(Flags::OVERRIDE)
            && priority(symbols, Member::Method(method.def)) == 0
    };
    (exact.next().is_none() && methods.iter().all(is_peer)).then_some(found)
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
