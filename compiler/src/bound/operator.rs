//! The operators that IL has, or nearly has.
//!
//! The binder spells out the rest: a user-defined, `decimal` or delegate operator and string
//! equality are `Call`s, a lifted operator is `Lifted`, and an enum operator converts its operands
//! to a primitive type and its result back.

/// The operand's type, which is that of the result, is `int` or wider, a floating-point type or
/// `bool`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum UnaryOperator {
    Plus,
    Negate,
    NegateChecked,
    Not,
    Complement,
}

/// The operands have one type, which is `int` or wider, a floating-point type or `bool`, unless a
/// variant says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BinaryOperator {
    Add,
    AddChecked,
    Subtract,
    SubtractChecked,
    Multiply,
    MultiplyChecked,
    Divide,
    Remainder,
    /// The count of a shift is an `int` that has not been masked.
    ShiftLeft,
    ShiftRight,
    ShiftRightUnsigned,
    And,
    Or,
    Xor,
    /// Also compares two references, of any types.
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    ConditionalAnd,
    ConditionalOr,
    /// String concatenation. An operand keeps its own type, and stands for its `ToString()`, or ""
    /// if it is null.
    Concatenate,
}
