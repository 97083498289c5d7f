//! Statements.

mod foreach;
mod loops;
mod protected;

pub(super) use foreach::spread;

use super::build::{jump_unless, store, zero};
use super::expressions::{self, address, effect, value};
use super::lowerer::Lowerer;
use super::patterns;
use crate::bound::{ExprId, LocalId, LocalKind, StmtId, StmtKind};
use crate::lowered::{Expr, ExprKind, Pending, Stmt};
use crate::symbols::Type;

pub(super) fn statement(l: &mut Lowerer, id: StmtId, out: &mut Vec<Stmt>) {
    let (start, first_temporary) = (out.len(), l.b.temporaries.len());
    l.b.span = Some(l.body[id].span);
    let repeats =
        matches!(l.body[id].kind, StmtKind::Loop(_) | StmtKind::Foreach(_) | StmtKind::Switch(_));
    l.repeaters += usize::from(repeats);
    translate(l, id, out);
    l.repeaters -= usize::from(repeats);
    if l.b.temporaries.len() > first_temporary {
        let (variables, statements) =
            (l.b.temporaries.split_off(first_temporary), out.split_off(start));
        out.push(Stmt::Block { variables, statements });
    }
}

/// A statement whose locals, even if it is a block, go in the current scope.
pub(super) fn contents(l: &mut Lowerer, id: StmtId, out: &mut Vec<Stmt>) {
    match &l.body[id].kind {
        StmtKind::Block(statements) => {
            statements.iter().for_each(|&inner| statement(l, inner, out))
        }
        _ => statement(l, id, out),
    }
}

/// A statement in a scope of its own.
fn embedded(l: &mut Lowerer, id: StmtId) -> Stmt {
    l.block(|l, out| contents(l, id, out))
}

fn translate(l: &mut Lowerer, id: StmtId, out: &mut Vec<Stmt>) {
    let body = l.body;
    let span = body[id].span;
    let mark = Stmt::Mark(Some(span));
    match &body[id].kind {
        StmtKind::Block(_) => out.push(embedded(l, id)),
        StmtKind::Expression(expr) => out.extend([mark, effect(l, *expr)]),
        StmtKind::Local { local, value } => {
            out.extend(declare(l, *local, *value).into_iter().flat_map(|s| [mark.clone(), s]))
        }
        StmtKind::LocalFunction(function) => l.lower_function(*function),
        StmtKind::Label(label) => out.push(Stmt::Label(l.label(*label))),
        StmtKind::Goto(label) => out.extend([mark, Stmt::Goto(l.label(*label))]),
        StmtKind::If { condition, then, otherwise } => {
            choose(l, *condition, *then, *otherwise, out)
        }
        StmtKind::Loop(repeat) => loops::repeat(l, repeat, out),
        StmtKind::Foreach(each) => {
            foreach::each(l, each, out, |l, out| out.push(embedded(l, each.body)))
        }
        StmtKind::Switch(switch) => patterns::switch_statement(l, switch, out),
        StmtKind::Return(result) => {
            out.push(mark);
            leave(l, *result, out);
        }
        StmtKind::Throw(Some(exception)) => {
            out.extend([mark, Stmt::Expr(expressions::throw(l, *exception, Type::VOID).at(span))])
        }
        StmtKind::Throw(None) => out.extend([mark, Stmt::Rethrow]),
        StmtKind::YieldReturn(item) => {
            let pending = ExprKind::Pending(Pending::Yield(Box::new(value(l, *item))));
            out.extend([mark, Stmt::Expr(Expr::new(pending, Type::VOID))]);
        }
        StmtKind::YieldBreak => out.extend([mark, Stmt::Return(None)]),
        StmtKind::Try { body, catches, finally } => {
            out.push(protected::attempt(l, *body, catches, *finally))
        }
        StmtKind::Using { local, value, body, dispose } => {
            protected::using(l, *local, *value, body, *dispose, out)
        }
        StmtKind::Lock { operand, body } => protected::lock(l, *operand, *body, out),
    }
}

fn declare(l: &mut Lowerer, id: LocalId, initial: Option<ExprId>) -> Option<Stmt> {
    let local = &l.body[id];
    if matches!(local.kind, LocalKind::Constant(_)) {
        return None;
    }
    let variable = l.local(id);
    let initial = match initial {
        Some(initial) if local.ref_kind.is_by_ref() => {
            address(l, initial, local.ref_kind.is_readonly())
        }
        Some(initial) => value(l, initial),
        // This shows that no earlier value has to cross a suspension.
        None if l.shape.is_resumable() && l.symbols.is_ref_struct(local.ty) => zero(local.ty),
        None => return None,
    };
    Some(store(l.b.load(variable), initial))
}

fn choose(
    l: &mut Lowerer,
    condition: ExprId,
    then: StmtId,
    otherwise: Option<StmtId>,
    out: &mut Vec<Stmt>,
) {
    let skip = l.b.label();
    out.extend([
        Stmt::Mark(Some(l.body[condition].span)),
        jump_unless(value(l, condition), skip),
        embedded(l, then),
    ]);
    let Some(otherwise) = otherwise else { return out.push(Stmt::Label(skip)) };
    let end = l.b.label();
    out.extend([Stmt::Goto(end), Stmt::Label(skip), embedded(l, otherwise), Stmt::Label(end)]);
}

fn leave(l: &mut Lowerer, result: Option<ExprId>, out: &mut Vec<Stmt>) {
    let ref_kind = l.body[l.function].return_ref_kind;
    let Some(result) = result else { return out.push(Stmt::Return(None)) };
    let result = if ref_kind.is_by_ref() {
        address(l, result, ref_kind.is_readonly())
    } else {
        value(l, result)
    };
    if result.ty == Type::VOID {
        out.extend([Stmt::Expr(result), Stmt::Return(None)]);
    } else {
        out.push(Stmt::Return(Some(result)));
    }
}
