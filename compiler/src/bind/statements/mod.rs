//! Statements.

use minics_syntax as syntax;

use super::Binder;
use crate::bound::{StmtId, StmtKind};

/// What surrounds the statement being bound, within one function.
#[derive(Default)]
pub(super) struct State {}

/// The body of the current function, as a block. Its parameters are in scope, and its `return_type`, `is_async`
/// and `iterator_element` are set. See `Binder::inferred_returns`: an expression body records its value there too,
/// even if that is `void`.
pub(super) fn bind_function_body(b: &mut Binder, _body: syntax::FunctionBody) -> StmtId {
    b.add_stmt(StmtKind::Block(Vec::new()), b.function().span)
}

/// The top-level statements, as a block.
pub(super) fn bind_top_level(b: &mut Binder, _statements: &[syntax::StmtId], span: syntax::Span) -> StmtId {
    b.add_stmt(StmtKind::Block(Vec::new()), span)
}

/// A block that returns `value`, which has the function's return type.
pub(super) fn returning(b: &mut Binder, value: crate::bound::ExprId) -> StmtId {
    b.add_stmt(StmtKind::Expression(value), b[value].span)
}

/// Whether control can reach the end of a lambda's block, which decides the delegates that it converts to.
pub(super) fn end_is_reachable(_: &Binder, _block: StmtId) -> bool {
    true
}
