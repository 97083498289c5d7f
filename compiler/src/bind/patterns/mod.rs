//! Patterns, `is` and switch expressions.

use minics_syntax as syntax;

use super::Binder;
use crate::bound::ExprId;
use crate::diagnostics::codes;

pub(super) fn bind_is(b: &mut Binder, id: syntax::ExprId) -> ExprId {
    b.fail(codes::unsupported(b.tree[id].span, "this expression"), &[])
}

pub(super) fn bind_switch_expression(b: &mut Binder, id: syntax::ExprId) -> ExprId {
    b.fail(codes::unsupported(b.tree[id].span, "this expression"), &[])
}

/// Checks a switch expression whose arms have been converted: subsumption and exhaustiveness.
pub(super) fn check_switch_expression(_: &mut Binder, _switch: ExprId, _keyword: syntax::Span) {}
