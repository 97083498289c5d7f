//! Candidates that were rejected only because a type of the library lacks an interface that it has
//! on .NET.

use super::{Callable, Rejection};
use crate::bind::Binder;
use crate::bound::CallArgument;
use crate::diagnostics::Diagnostic;
use crate::resolve;

/// The error for such a candidate. Roslyn may have chosen it, so no other may be chosen in its
/// place.
pub(super) fn explain(
    b: &Binder,
    arguments: &[CallArgument],
    rejected: &[(Callable, Rejection)],
) -> Option<Diagnostic> {
    let symbols = b.symbols;
    let span = b[arguments.first()?.value].span;
    rejected.iter().find_map(|(callable, rejection)| match rejection {
        Rejection::BadArguments(candidate) => {
            let (argument, matched) =
                arguments.iter().zip(&candidate.matches).find(|it| it.1.conversion.is_none())?;
            resolve::lacked_interface(
                symbols,
                b[argument.value].ty,
                matched.ty,
                b[argument.value].span,
            )
        }
        Rejection::Constraint(method) => resolve::method_constraint_error(symbols, *method, span)
            .filter(Diagnostic::is_about_minics),
        Rejection::Inference => {
            let mut pairs = arguments.iter().zip(&callable.signature(symbols).parameters);
            pairs.find_map(|(argument, parameter)| {
                let value = &b[argument.value];
                let interface = symbols
                    .definition(parameter.ty)
                    .filter(|_| symbols.is_interface(parameter.ty))?;
                let found = symbols.lacked_interfaces(value.ty, interface).pop()?;
                resolve::lacked_interface(symbols, value.ty, found, value.span)
            })
        }
        _ => None,
    })
}
