//! `while`, `do` and `for`.
//!
//!     for (; c; step) body    =>    goto test; top: body; continue: step; test: if (c) goto top; break:
//!
//! A condition that declares variables comes first instead, in a scope that is entered on each
//! round.

use super::{embedded, statement};
use crate::bound::{ExprId, Loop};
use crate::lower::build::{boolean, jump_if, jump_unless};
use crate::lower::expressions::value;
use crate::lower::lowerer::Lowerer;
use crate::lowered::{Expr, Stmt};

pub(super) fn repeat(l: &mut Lowerer, source: &Loop, out: &mut Vec<Stmt>) {
    let (top, end) = (l.b.label(), l.label(source.break_label));
    let mark = Stmt::Mark(source.condition.map(|condition| l.body[condition].span));
    let mut enters_at = None;
    let round = l.block(|l, out| {
        let early = source.tests_first.then(|| condition(l, source.condition));
        if let Some(early) = early.as_ref().filter(|_| l.scope_has_locals()) {
            out.extend([mark, jump_unless(early.clone(), end)]);
            body(l, source, out);
            return out.push(Stmt::Goto(top));
        }
        body(l, source, out);
        enters_at = source.condition.filter(|_| source.tests_first).map(|_| l.b.label());
        out.extend(enters_at.map(Stmt::Label));
        out.extend([mark, jump_if(early.unwrap_or_else(|| condition(l, source.condition)), top)]);
    });
    out.extend(enters_at.map(Stmt::Goto));
    out.extend([Stmt::Label(top), round, Stmt::Label(end)]);
}

fn condition(l: &mut Lowerer, condition: Option<ExprId>) -> Expr {
    condition.map_or_else(|| boolean(true), |condition| value(l, condition))
}

fn body(l: &mut Lowerer, source: &Loop, out: &mut Vec<Stmt>) {
    out.extend([embedded(l, source.body), Stmt::Label(l.label(source.continue_label))]);
    out.push(l.block(|l, out| source.step.iter().for_each(|&step| statement(l, step, out))));
}
