//! The core language: what is left of C# after lowering, and all that the emitter knows.
//!
//! It is IL as a tree. Every choice of instruction has been made: addresses, boxing, temporaries
//! and the kind of each call are explicit, and a managed pointer has a `ByRef` type. The emitter is
//! left to
//! - pick opcodes from operand types, reading an enum as its underlying type;
//! - turn a jump or a `Return` that exits a protected region into `leave`;
//! - drop unreachable code, and end a `void` method with `ret`;
//! - discard the value of a `Stmt::Expr`, and not compute the value of an `Assign` that nothing
//!   uses.

mod expression;
mod statement;
mod walk;

use minics_syntax::Span;

pub(crate) use expression::*;
pub(crate) use statement::*;
pub(crate) use walk::*;

use crate::symbols::{MethodId, Type};

/// An index into [`Method::variables`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct VariableId(pub u32);

/// Unique in its method, and below [`Method::label_count`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Label(pub u32);

#[derive(Clone, Debug)]
pub(crate) struct Variable {
    /// `ByRef` for a `ref` local or parameter, and for `this` in a struct.
    pub ty: Type,
    /// `None` for a temporary.
    pub name: Option<String>,
}

/// The code of one method.
#[derive(Debug)]
pub(crate) struct Method {
    pub def: MethodId,
    /// The arguments, `this` first, and then the locals.
    pub variables: Vec<Variable>,
    pub argument_count: u32,
    pub label_count: u32,
    pub body: Vec<Stmt>,
    /// For the `MoveNext` of a state machine, the method that the user wrote.
    pub kickoff: Option<MethodId>,
    /// Where to report that the method is too large.
    pub span: Option<Span>,
}
