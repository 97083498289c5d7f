//! Statements.

use super::{ExprId, Ident, MethodDecl, PatternId, RefKind, StmtId, TypeSyntaxId};
use crate::Span;

#[derive(Clone, Debug)]
pub enum StmtKind<'a> {
    /// `;`
    Empty,
    Block(Vec<StmtId>),
    Expression(ExprId),
    Local(LocalDeclaration<'a>),
    LocalFunction(Box<MethodDecl<'a>>),
    Labeled {
        label: Ident<'a>,
        body: StmtId,
    },
    If {
        condition: ExprId,
        then: StmtId,
        otherwise: Option<StmtId>,
    },
    Switch {
        operand: ExprId,
        sections: Vec<SwitchSection>,
    },
    While {
        condition: ExprId,
        body: StmtId,
    },
    Do {
        body: StmtId,
        condition: ExprId,
    },
    /// `initializers` is one `Local` statement, or any number of `Expression` statements.
    For {
        initializers: Vec<StmtId>,
        condition: Option<ExprId>,
        iterators: Vec<ExprId>,
        body: StmtId,
    },
    Foreach {
        is_await: bool,
        variable: ForeachVariable<'a>,
        collection: ExprId,
        body: StmtId,
    },
    Break,
    Continue,
    Goto(Ident<'a>),
    GotoCase(ExprId),
    GotoDefault,
    Return(Option<ExprId>),
    Throw(Option<ExprId>),
    YieldReturn(ExprId),
    YieldBreak,
    Try {
        body: StmtId,
        catches: Vec<CatchClause<'a>>,
        finally: Option<StmtId>,
    },
    Checked {
        checked: bool,
        body: StmtId,
    },
    Lock {
        operand: ExprId,
        body: StmtId,
    },
    Using {
        is_await: bool,
        resource: UsingResource<'a>,
        body: StmtId,
    },
    /// An `unsafe` block or a `fixed` statement.
    Unsafe,
}

#[derive(Clone, Debug)]
pub struct LocalDeclaration<'a> {
    pub kind: LocalKind,
    pub scoped: bool,
    /// `None`, `Ref` or `RefReadonly`.
    pub ref_kind: RefKind,
    pub ty: TypeSyntaxId,
    pub declarators: Vec<Declarator<'a>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LocalKind {
    Variable,
    Const,
    /// `using var x = ..;`
    Using,
    AwaitUsing,
}

#[derive(Clone, Copy, Debug)]
pub struct Declarator<'a> {
    pub name: Ident<'a>,
    pub initializer: Option<ExprId>,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum ForeachVariable<'a> {
    Single {
        ref_kind: RefKind,
        ty: TypeSyntaxId,
        name: Ident<'a>,
    },
    /// A `Declaration` or a `Tuple` of them.
    Deconstruction(ExprId),
}

#[derive(Clone, Debug)]
pub enum UsingResource<'a> {
    Declaration(LocalDeclaration<'a>),
    Expression(ExprId),
}

#[derive(Clone, Debug)]
pub struct SwitchSection {
    pub labels: Vec<SwitchLabel>,
    pub statements: Vec<StmtId>,
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
pub struct SwitchLabel {
    /// `None` for `default:`.
    pub pattern: Option<PatternId>,
    pub guard: Option<ExprId>,
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
pub struct CatchClause<'a> {
    pub ty: Option<TypeSyntaxId>,
    pub name: Option<Ident<'a>>,
    pub filter: Option<ExprId>,
    pub body: StmtId,
    pub span: Span,
}
