//! Iterators and asynchronous functions, as state machines (C# standard, "Iterators" and "Async
//! functions").
//!
//!     a; yield return x; b;    =>    switch (state) { case 1: goto resume; }
//!                                    a; current = x; state = 1; return true;
//!                                    resume: state = -1; b;
//!
//! The method that the user wrote only makes the machine. Variables that are live across a
//! suspension become its fields. Disposing a suspended iterator resumes it with a flag set, on
//! which it leaves through its `finally` blocks.

mod async_iterator;
mod async_method;
mod dispatch;
mod exits;
mod handlers;
mod hoist;
mod iterator;
mod liveness;
mod machine;

use super::context::Context;
use super::function::Shape;
use crate::lowered::{Expr, ExprKind, Method, Pending, Stmt, Visitor};

/// States from zero up are the points at which to resume.
const RUNNING: i32 = -1;
const FINISHED: i32 = -2;
/// An enumerable that has not been asked for an enumerator, and so can still serve as one.
const UNCLAIMED: i32 = -3;

pub(super) fn rewrite(context: &Context, method: Method, shape: Shape) {
    match (shape.is_async, shape.element.is_some()) {
        (true, true) => async_iterator::rewrite(context, method),
        (true, false) => async_method::rewrite(context, method),
        (false, _) => iterator::rewrite(context, method),
    }
}

/// Whether there is an `await` anywhere in the statements.
fn awaits(statements: &mut Vec<Stmt>) -> bool {
    struct Search(bool);

    impl Visitor for Search {
        /// After spilling, a suspension is a statement of its own.
        fn expr(&mut self, expr: &mut Expr) {
            self.0 |= matches!(expr.kind, ExprKind::Pending(Pending::Suspend(_)));
        }
    }

    let mut search = Search(false);
    search.stmts(statements);
    search.0
}
