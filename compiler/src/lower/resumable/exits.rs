//! Making every way out of the body a jump to one label, so that later steps need only deal with
//! jumps.
//!
//!     return x;          =>    result = x; goto exit;
//!     yield return x;    =>    yield return x; if (disposing) goto exit;

use crate::lower::build::{block, jump_if, store};
use crate::lowered::{Expr, ExprKind, Label, Pending, Stmt, Visitor};

pub(super) struct Exits {
    pub exit: Label,
    pub result: Option<Expr>,
    pub disposing: Option<Expr>,
}

impl Visitor for Exits {
    fn expr(&mut self, _: &mut Expr) {}

    fn stmt(&mut self, stmt: &mut Stmt) {
        match (&mut *stmt, &self.disposing) {
            (Stmt::Return(value), _) => {
                let keep = value.take().map(|value| match &self.result {
                    Some(result) => store(result.clone(), value),
                    None => Stmt::Expr(value),
                });
                *stmt = block(keep.into_iter().chain([Stmt::Goto(self.exit)]).collect());
            }
            (
                Stmt::Expr(suspension @ Expr { kind: ExprKind::Pending(Pending::Yield(_)), .. }),
                Some(disposing),
            ) => {
                *stmt = block(vec![
                    Stmt::Expr(suspension.take()),
                    jump_if(disposing.clone(), self.exit),
                ]);
            }
            _ => stmt.walk(self),
        }
    }
}
