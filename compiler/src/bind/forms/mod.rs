//! Expressions that stand for several calls.

use minics_syntax as syntax;

use super::Binder;
use crate::bound::{ExprId, UnconvertedElement};
use crate::diagnostics::codes;
use crate::symbols::Type;

pub(super) fn bind_interpolated(b: &mut Binder, id: syntax::ExprId) -> ExprId {
    b.fail(codes::unsupported(b.tree[id].span, "this expression"), &[])
}

pub(super) fn bind_tuple(b: &mut Binder, id: syntax::ExprId) -> ExprId {
    b.fail(codes::unsupported(b.tree[id].span, "this expression"), &[])
}

pub(super) fn bind_deconstruction(b: &mut Binder, id: syntax::ExprId) -> ExprId {
    b.fail(codes::unsupported(b.tree[id].span, "this expression"), &[])
}

pub(super) fn bind_from_end(b: &mut Binder, id: syntax::ExprId) -> ExprId {
    b.fail(codes::unsupported(b.tree[id].span, "this expression"), &[])
}

pub(super) fn bind_range(b: &mut Binder, id: syntax::ExprId) -> ExprId {
    b.fail(codes::unsupported(b.tree[id].span, "this expression"), &[])
}

pub(super) fn bind_anonymous_object(b: &mut Binder, id: syntax::ExprId) -> ExprId {
    b.fail(codes::unsupported(b.tree[id].span, "this expression"), &[])
}

pub(super) fn bind_query(b: &mut Binder, id: syntax::ExprId) -> ExprId {
    b.fail(codes::unsupported(b.tree[id].span, "this expression"), &[])
}

pub(super) fn bind_collection(b: &mut Binder, id: syntax::ExprId) -> ExprId {
    b.fail(codes::unsupported(b.tree[id].span, "this expression"), &[])
}

pub(super) fn bind_with(b: &mut Binder, id: syntax::ExprId) -> ExprId {
    b.fail(codes::unsupported(b.tree[id].span, "this expression"), &[])
}

pub(super) fn bind_await(b: &mut Binder, id: syntax::ExprId) -> ExprId {
    b.fail(codes::unsupported(b.tree[id].span, "this expression"), &[])
}

/// `receiver[index]` for an `Index` or a `Range`, on an array or on a type with no indexer that takes one.
/// `None`, and no report, if the receiver lacks the pattern.
pub(super) fn bind_implicit_indexer(
    _: &mut Binder,
    _receiver: ExprId,
    _index: ExprId,
    _: syntax::Span,
) -> Option<ExprId> {
    None
}

/// The element type, if a collection expression can make a `target`. A `params` parameter's comes from here too.
pub(super) fn collection_element_type(b: &mut Binder, target: Type) -> Option<Type> {
    b.symbols.element_type(target)
}

/// Makes a `target` from the elements, converting each, and reports what stands in the way.
pub(super) fn convert_collection(
    b: &mut Binder,
    _elements: &[UnconvertedElement],
    _target: Type,
    span: syntax::Span,
) -> ExprId {
    b.fail(codes::unsupported(span, "collection expressions"), &[])
}

/// Converts an interpolated string to `FormattableString` or `IFormattable`.
pub(super) fn convert_interpolation(b: &mut Binder, expr: ExprId, _target: Type) -> ExprId {
    b.fail(codes::unsupported(b[expr].span, "this conversion"), &[])
}
