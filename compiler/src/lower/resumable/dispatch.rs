//! Leaving at each suspension, and getting back to it.
//!
//! Nothing can jump into a `try`, so a jump goes to its start, where another takes over.
//! A `finally` does nothing when its `try` is left only to suspend.

use super::RUNNING;
use crate::lower::build::{Builder, block, int, jump_if, store};
use crate::lowered::{Binary, Expr, ExprKind, Label, Pending, Relation, Stmt, Visitor};

/// The code before and after the point of resumption. The first part must leave the method.
pub(super) type Suspension = (Vec<Stmt>, Vec<Stmt>);

pub(super) struct Dispatcher<'d, 'a, F> {
    pub b: &'d mut Builder<'a>,
    /// The machine's field, and a local copy that stays right even if another thread resumes the
    /// machine.
    pub state: [Expr; 2],
    /// For each state, where to go from the region being rewritten.
    pub targets: Vec<Label>,
    /// The states in which a `yield` waits.
    pub yields: Vec<usize>,
    pub suspend: F,
}

impl<'a, F: FnMut(&mut Builder<'a>, Pending) -> Suspension> Dispatcher<'_, 'a, F> {
    fn enter(&self, state: i32) -> Stmt {
        let [field, local] = self.state.clone();
        store(field, local.assign(int(state)))
    }

    fn suspension(&mut self, pending: Pending) -> Stmt {
        let (state, resume) = (self.targets.len(), self.b.label());
        self.targets.push(resume);
        let mut statements = Vec::new();
        let pending = match pending {
            Pending::Yield(value) => {
                self.yields.push(state);
                // The value may throw, and must do so while the machine is still running.
                Pending::Yield(Box::new(self.b.stable(*value, &mut statements)))
            }
            other => other,
        };
        let (leave, come_back) = (self.suspend)(self.b, pending);
        statements.push(self.enter(state as i32));
        statements.extend(leave);
        statements.extend([Stmt::Label(resume), self.enter(RUNNING)]);
        statements.extend(come_back);
        block(statements)
    }
}

impl<'a, F: FnMut(&mut Builder<'a>, Pending) -> Suspension> Visitor for Dispatcher<'_, 'a, F> {
    fn expr(&mut self, _: &mut Expr) {}

    fn stmt(&mut self, stmt: &mut Stmt) {
        let first = self.targets.len();
        stmt.walk(self);
        match stmt {
            Stmt::Expr(expr) if matches!(expr.kind, ExprKind::Pending(_)) => {
                if let ExprKind::Pending(pending) = expr.take().kind {
                    *stmt = self.suspension(pending);
                }
            }
            Stmt::Try { body, finally, .. } if self.targets.len() > first => {
                let (state, entry) = (&self.state[1], self.b.label());
                let value = state.clone().binary(Binary::Subtract, int(first as i32));
                body.insert(0, Stmt::Switch { value, targets: self.targets[first..].to_vec() });
                self.targets[first..].fill(entry);
                if let Some(finally) = finally {
                    let end = self.b.label();
                    finally.insert(
                        0,
                        jump_if(state.clone().compare(Relation::GreaterOrEqual, int(0)), end),
                    );
                    finally.push(Stmt::Label(end));
                }
                *stmt = block(vec![Stmt::Label(entry), std::mem::replace(stmt, Stmt::Rethrow)]);
            }
            _ => {}
        }
    }
}
