//! `await` (C# standard, "Await expressions").
//!
//!     await t    =>    a = t.GetAwaiter(); if (!a.IsCompleted) suspend a; a.GetResult()

use super::value;
use crate::bound::Await;
use crate::lower::build::{jump_if, sequence, store};
use crate::lower::lowerer::Lowerer;
use crate::lowered::{Expr, ExprKind, Pending, Stmt};
use crate::symbols::Type;

pub(super) fn wait(l: &mut Lowerer, wait: &Await) -> Expr {
    l.awaits += 1;
    let fresh = value(l, wait.get_awaiter);
    let (awaiter, completed) = (l.b.temporary_id(fresh.ty), l.b.label());
    l.bind(wait.awaiter, l.b.load(awaiter));
    let statements = vec![
        store(l.b.load(awaiter), fresh),
        jump_if(value(l, wait.is_completed), completed),
        Stmt::Expr(Expr::new(ExprKind::Pending(Pending::Suspend(awaiter)), Type::VOID)),
        Stmt::Label(completed),
        // After a suspension this is still the line that a stack trace should show.
        Stmt::Mark(l.b.span),
    ];
    sequence(statements, value(l, wait.get_result))
}
