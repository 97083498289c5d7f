//! Patterns and the variables that they declare.

use super::{BinaryOperator, ExprId, Ident, PatternId, TypeSyntaxId};
use crate::Span;

#[derive(Clone, Debug)]
pub enum PatternKind<'a> {
    /// `_`
    Discard,
    /// An expression that cannot be a type. A missing pattern is a `Missing` expression.
    Constant(ExprId),
    /// A dotted name such as `Color.Red` or `Shape`, in both readings: only lookup can tell which
    /// is meant.
    ConstantOrType {
        constant: ExprId,
        ty: TypeSyntaxId,
    },
    /// `T` or `T x`.
    Type {
        ty: TypeSyntaxId,
        designation: Option<Designation<'a>>,
    },
    Var(Designation<'a>),
    /// `T (a, b) { P: p } x`, with at least one of the two lists.
    Recursive {
        ty: Option<TypeSyntaxId>,
        positional: Option<Vec<Subpattern<'a>>>,
        properties: Option<Vec<Subpattern<'a>>>,
        designation: Option<Designation<'a>>,
    },
    List {
        elements: Vec<PatternId>,
        designation: Option<Designation<'a>>,
    },
    /// `..` or `.. pattern`.
    Slice(Option<PatternId>),
    Relational {
        operator: BinaryOperator,
        value: ExprId,
    },
    Parenthesized(PatternId),
    Not(PatternId),
    And(PatternId, PatternId),
    Or(PatternId, PatternId),
}

#[derive(Clone, Debug)]
pub struct Subpattern<'a> {
    /// `A.B: pattern` has two names; a bare pattern has none.
    pub path: Vec<Ident<'a>>,
    pub pattern: PatternId,
}

#[derive(Clone, Debug)]
pub enum Designation<'a> {
    Single(Ident<'a>),
    Discard(Span),
    Tuple(Vec<Designation<'a>>, Span),
}

impl Designation<'_> {
    pub fn span(&self) -> Span {
        match self {
            Designation::Single(name) => name.span,
            Designation::Discard(span) | Designation::Tuple(_, span) => *span,
        }
    }
}
