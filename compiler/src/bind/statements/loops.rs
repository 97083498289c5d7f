//! `while`, `do` and `for`.

use minics_syntax::{self as syntax, Span};

use super::state::new_target;
use super::{bind_embedded, bind_expression_statement, blocks};
use crate::bind::{Binder, bind_condition};
use crate::bound::{LabelId, Loop, StmtId, StmtKind};

pub(super) fn bind_for(
    b: &mut Binder,
    initializers: &[syntax::StmtId],
    condition: Option<syntax::ExprId>,
    iterators: &[syntax::ExprId],
    body: syntax::StmtId,
    span: Span,
) -> StmtKind {
    b.in_scope(|b| {
        let mut statements = blocks::bind_list(b, initializers);
        let repeat = bind_loop(b, condition, true, iterators, body, span);
        statements.push(b.add_stmt(repeat, span));
        StmtKind::Block(statements)
    })
}

pub(super) fn bind_loop(
    b: &mut Binder,
    condition: Option<syntax::ExprId>,
    tests_first: bool,
    iterators: &[syntax::ExprId],
    body: syntax::StmtId,
    span: Span,
) -> StmtKind {
    b.in_scope(|b| {
        let first = condition.filter(|_| tests_first).map(|condition| bind_condition(b, condition));
        let (body, break_label, continue_label) = bind_loop_body(b, body, span);
        let condition = first.or_else(|| condition.map(|condition| bind_condition(b, condition)));
        let step = b.in_scope(|b| {
            iterators
                .iter()
                .map(|&step| bind_expression_statement(b, step, b.tree[step].span))
                .collect()
        });
        StmtKind::Loop(Box::new(Loop {
            condition,
            tests_first,
            body,
            step,
            break_label,
            continue_label,
        }))
    })
}

/// The body, and the targets of its `break` and its `continue`.
pub(super) fn bind_loop_body(
    b: &mut Binder,
    body: syntax::StmtId,
    span: Span,
) -> (StmtId, LabelId, LabelId) {
    let (exit, next) = (new_target(b, None, span), new_target(b, None, span));
    b.statements.breaks.push(exit);
    b.statements.continues.push(next);
    let body = bind_embedded(b, body);
    b.statements.breaks.pop();
    b.statements.continues.pop();
    (body, exit.label, next.label)
}
