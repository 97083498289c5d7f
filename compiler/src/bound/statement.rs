//! Bound statements.

use minics_syntax::Span;

use super::{ExprId, StmtId};

#[derive(Clone, Debug)]
pub(crate) struct Stmt {
    pub kind: StmtKind,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub(crate) enum StmtKind {
    Block(Vec<StmtId>),
    Expression(ExprId),
}
