//! Bound patterns: formulas over simple tests of placeholders.
//!
//!     Circle { Radius: > 0 } c    =>    All[Type(Circle), Read(p1 = (Circle)p0), Read(p2 = p1.Radius), p2 > 0, c = p1]
//!
//! The `input` of an outermost pattern stands for the operand. Within one `switch` or `is`, reads
//! of the same part of the operand have the same placeholder, so each needs doing only once.

use minics_syntax::Span;

use super::{BinaryOperator, Body, ExprId, LocalId, PatternId, PlaceholderId};
use crate::symbols::{Constant, Member, Type};

#[derive(Clone, Debug)]
pub(crate) struct Pattern {
    pub kind: PatternKind,
    pub input: PlaceholderId,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub(crate) enum PatternKind {
    /// Has been reported.
    Error,
    Test(Test),
    /// Always matches.
    Read(Read),
    /// Always matches. Declares the local. It is under no `Any`, and under no `Not` but the
    /// outermost ones of an `is`.
    Declare {
        local: LocalId,
        value: ExprId,
    },
    Not(PatternId),
    /// In order. With no parts, it matches anything.
    All(Vec<PatternId>),
    Any(Vec<PatternId>),
}

/// A question about a pattern's input, with no side effects.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Test {
    /// The input is a reference, a nullable value or of a type parameter.
    NotNull,
    /// The input is not null and has this type at run time. It may need boxing first.
    Type(Type),
    /// The input is a primitive, an enum, a `decimal`, a string that may be null, or a span of
    /// `char`. The constant is never null, and NaN equals NaN.
    Equals(Constant),
    /// `input operator constant`, for one of the four orderings.
    Compare(BinaryOperator, Constant),
}

#[derive(Clone, Debug)]
pub(crate) enum Read {
    /// Keeps the value in the placeholder.
    Value { result: PlaceholderId, value: ExprId, part: Part },
    /// A call of `Deconstruct` whose `out` arguments are the placeholders, as variables.
    Call { results: Vec<PlaceholderId>, call: ExprId, method: Member },
}

/// What is read from an input.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Part {
    As(Type),
    /// More than one for the late elements of a long tuple.
    Members(Vec<Member>),
    /// The `Length` or `Count` of a type that can be indexed.
    Length(Vec<Member>),
    Deconstructed(Member, usize),
    /// `length` holds that of the input.
    Element {
        index: usize,
        from_end: bool,
        length: PlaceholderId,
    },
    Slice {
        before: usize,
        after: usize,
        length: PlaceholderId,
    },
}

#[derive(Clone, Debug)]
pub(crate) struct SwitchArm {
    pub pattern: PatternId,
    pub guard: Option<ExprId>,
    pub value: ExprId,
}

impl Body {
    /// The locals that a pattern declares, each with its value.
    pub fn pattern_variables(&self, pattern: PatternId) -> Vec<(LocalId, ExprId)> {
        let (mut found, mut pending) = (Vec::new(), vec![pattern]);
        while let Some(pattern) = pending.pop() {
            match &self[pattern].kind {
                PatternKind::Declare { local, value } => found.push((*local, *value)),
                PatternKind::Not(inner) => pending.push(*inner),
                PatternKind::All(parts) | PatternKind::Any(parts) => {
                    pending.extend(parts.iter().rev())
                }
                PatternKind::Error | PatternKind::Test(_) | PatternKind::Read(_) => {}
            }
        }
        found
    }

    /// The pattern inside any outer `not`s, and whether their number is odd.
    pub fn without_negation(&self, mut pattern: PatternId) -> (PatternId, bool) {
        let mut negated = false;
        while let PatternKind::Not(inner) = self[pattern].kind {
            (pattern, negated) = (inner, !negated);
        }
        (pattern, negated)
    }
}
