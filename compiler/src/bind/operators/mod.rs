//! Operators, with constant folding.

use minics_syntax as syntax;

use super::Binder;
use crate::bound::ExprId;
use crate::diagnostics::codes;

pub(super) fn bind_unary(b: &mut Binder, id: syntax::ExprId) -> ExprId {
    b.fail(codes::unsupported(b.tree[id].span, "this expression"), &[])
}

pub(super) fn bind_binary(b: &mut Binder, id: syntax::ExprId) -> ExprId {
    b.fail(codes::unsupported(b.tree[id].span, "this expression"), &[])
}

pub(super) fn bind_compound_assignment(b: &mut Binder, id: syntax::ExprId) -> ExprId {
    b.fail(codes::unsupported(b.tree[id].span, "this expression"), &[])
}

pub(super) fn bind_conditional(b: &mut Binder, id: syntax::ExprId) -> ExprId {
    b.fail(codes::unsupported(b.tree[id].span, "this expression"), &[])
}

pub(super) fn bind_as(b: &mut Binder, id: syntax::ExprId) -> ExprId {
    b.fail(codes::unsupported(b.tree[id].span, "this expression"), &[])
}
