//! Bound statements.
//!
//! A local belongs to the nearest `Block` around its declaration, and is fresh each time that block
//! is entered. One that a loop's condition or step, a `foreach` or a `catch` declares is fresh for
//! each round or clause.

use minics_syntax::Span;

use super::{ExprId, FunctionId, LabelId, LocalId, PatternId, PlaceholderId, StmtId};
use crate::symbols::Type;

#[derive(Clone, Debug)]
pub(crate) struct Stmt {
    pub kind: StmtKind,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub(crate) enum StmtKind {
    /// An empty statement is an empty block.
    Block(Vec<StmtId>),
    Expression(ExprId),
    /// The value of a `ref` local is the variable that it refers to. A constant has no storage.
    Local {
        local: LocalId,
        value: Option<ExprId>,
    },
    LocalFunction(FunctionId),
    /// Marks the place before the next statement.
    Label(LabelId),
    /// Also `break`, `continue` and `goto case`. It may leave protected regions.
    Goto(LabelId),
    If {
        condition: ExprId,
        then: StmtId,
        otherwise: Option<StmtId>,
    },
    Loop(Box<Loop>),
    Foreach(Box<Foreach>),
    Switch(Box<SwitchStatement>),
    /// In a function that returns by reference, the value is a variable. In an async one it is the
    /// task's result.
    Return(Option<ExprId>),
    /// With no operand, it throws again what the nearest `catch` caught.
    Throw(Option<ExprId>),
    YieldReturn(ExprId),
    YieldBreak,
    Try {
        body: StmtId,
        catches: Vec<Catch>,
        finally: Option<StmtId>,
    },
    /// `local = value; try { body } finally { dispose }`. The body is no scope of its own.
    Using {
        local: LocalId,
        value: ExprId,
        body: Vec<StmtId>,
        dispose: StmtId,
    },
    /// The operand is an `object`.
    Lock {
        operand: ExprId,
        body: StmtId,
    },
}

/// `while`, `do`, or `for` less its initialisers, which come before it in a block.
#[derive(Clone, Debug)]
pub(crate) struct Loop {
    pub condition: Option<ExprId>,
    /// False for `do`.
    pub tests_first: bool,
    pub body: StmtId,
    /// Follows `continue_label`.
    pub step: Vec<StmtId>,
    pub break_label: LabelId,
    pub continue_label: LabelId,
}

#[derive(Clone, Debug)]
pub(crate) struct Foreach {
    /// Evaluated once, into the variable `source`: the array, string or span, or the call of
    /// `GetEnumerator`.
    pub start: ExprId,
    pub source: PlaceholderId,
    pub walk: Walk,
    /// Begins each round: declares the loop's variables from the current element, in terms of the
    /// placeholders.
    pub declare: StmtId,
    pub body: StmtId,
    pub break_label: LabelId,
    pub continue_label: LabelId,
}

/// How a `foreach` moves on. Every index is an `int`.
#[derive(Clone, Debug)]
pub(crate) enum Walk {
    /// `for (index = 0; index < length; index++)`, with `length` in terms of `source`.
    Indexed { index: PlaceholderId, length: ExprId },
    /// Each dimension of an array of rank 2 or more, from its lower bound to its upper.
    Dimensions { indices: Vec<PlaceholderId> },
    /// `try { while (move_next) .. } finally { dispose }`
    Enumerator { move_next: ExprId, dispose: Option<StmtId> },
}

/// It stands alone in a `Block`, which is the scope of the sections' locals.
#[derive(Clone, Debug)]
pub(crate) struct SwitchStatement {
    pub operand: ExprId,
    pub sections: Vec<SwitchSection>,
    pub break_label: LabelId,
}

#[derive(Clone, Debug)]
pub(crate) struct SwitchSection {
    pub cases: Vec<SwitchCase>,
    /// Marks the first statement.
    pub label: LabelId,
    pub statements: Vec<StmtId>,
}

#[derive(Clone, Debug)]
pub(crate) struct SwitchCase {
    /// `None` for `default:`.
    pub pattern: Option<PatternId>,
    pub guard: Option<ExprId>,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub(crate) struct Catch {
    /// `object` for a clause that names no type.
    pub ty: Type,
    pub local: Option<LocalId>,
    pub filter: Option<ExprId>,
    pub body: StmtId,
    pub span: Span,
}
