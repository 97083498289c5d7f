//! Core statements.

use minics_syntax::Span;

use super::{Expr, Label, VariableId};
use crate::symbols::Type;

#[derive(Clone, Debug)]
pub(crate) enum Stmt {
    /// A sequence point: what follows comes from this source, or from none.
    Mark(Option<Span>),
    Expr(Expr),
    /// A scope, which jumps may enter and leave. A variable that no block lists lives for the whole
    /// method.
    Block {
        variables: Vec<VariableId>,
        statements: Vec<Stmt>,
    },
    Label(Label),
    Goto(Label),
    /// Jumps if the `bool` condition equals `when`.
    Branch {
        condition: Expr,
        when: bool,
        target: Label,
    },
    /// IL's `switch` on an `int`: falls through if the value is not an index of `targets`.
    Switch {
        value: Expr,
        targets: Vec<Label>,
    },
    Return(Option<Expr>),
    Rethrow,
    /// `finally` also covers the catches.
    Try {
        body: Vec<Stmt>,
        catches: Vec<Catch>,
        finally: Option<Vec<Stmt>>,
    },
}

#[derive(Clone, Debug)]
pub(crate) struct Catch {
    /// `object` to catch everything. It may be a type parameter, in which case storing the variable
    /// needs `unbox.any`.
    pub ty: Type,
    /// Receives the exception before the filter runs.
    pub variable: Option<VariableId>,
    /// Evaluated only for an exception of type `ty`: the emitter adds that test.
    pub filter: Option<Expr>,
    pub body: Vec<Stmt>,
}
