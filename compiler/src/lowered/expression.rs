//! Core expressions. Operands are evaluated from left to right, in the order of the fields.

use minics_syntax::Span;

use super::{Stmt, VariableId};
use crate::symbols::{Constant, FieldRef, MethodRef, Type};

#[derive(Clone, Debug)]
pub(crate) struct Expr {
    pub kind: ExprKind,
    /// `Type::VOID` if it yields nothing.
    pub ty: Type,
    /// The source of a call or of an operation that can fault.
    pub span: Option<Span>,
}

/// The first four kinds are *places*: they can be read, assigned to and have their address taken.
#[derive(Clone, Debug)]
pub(crate) enum ExprKind {
    Variable(VariableId),
    /// The object is a reference or a pointer to a struct; when the field is only read, it may also
    /// be a struct. Reading or writing a volatile field needs the `volatile.` prefix.
    Field {
        object: Option<Box<Expr>>,
        field: FieldRef,
    },
    /// One index of type `int` or `nint` for a vector; one `int` a dimension otherwise.
    Element {
        array: Box<Expr>,
        indices: Vec<Expr>,
    },
    /// What a managed pointer points at.
    Deref(Box<Expr>),

    /// Never a `decimal`. The type may be an enum, or `nint` or `nuint`, which need a `conv` after
    /// the load.
    Constant(Constant),
    /// The zero of any type.
    Default,
    /// `ldtoken`: a `RuntimeTypeHandle`.
    TypeHandle(Type),
    /// The address of a place. `readonly` asks for no type check on an array element: the
    /// `readonly.` prefix.
    Address {
        place: Box<Expr>,
        readonly: bool,
    },
    /// Evaluates the operands of the place, then the value; stores; yields the value.
    Assign {
        place: Box<Expr>,
        value: Box<Expr>,
    },

    /// The receiver, if any, is the first argument: a reference, or a pointer to a value type.
    Call {
        method: MethodRef,
        dispatch: Dispatch,
        arguments: Vec<Expr>,
    },
    New {
        constructor: MethodRef,
        arguments: Vec<Expr>,
    },
    /// `newobj` of a delegate's constructor, with `target` (null for a static method) and the
    /// address of `method`: `ldftn`, `dup; ldvirtftn` or `constrained. ldftn`, as `dispatch` says.
    NewDelegate {
        constructor: MethodRef,
        target: Box<Expr>,
        method: MethodRef,
        dispatch: Dispatch,
    },
    /// One size of type `int` or `nint` for a vector; one `int` a dimension otherwise.
    NewArray(Vec<Expr>),
    /// A new vector with these elements.
    ArrayOf(Vec<Expr>),
    /// The length of a vector, as an `int`.
    Length(Box<Expr>),

    Unary {
        operator: Unary,
        operand: Box<Expr>,
    },
    /// Both operands have one type, which settles signedness, except that a shift's count is an
    /// `int`, already masked. `And`, `Or` and `Xor` also take `bool`s.
    Binary {
        operator: Binary,
        left: Box<Expr>,
        right: Box<Expr>,
    },
    /// Compares numbers, `bool`s or references as C# does: only `NotEqual` holds for a NaN.
    Compare {
        relation: Relation,
        left: Box<Expr>,
        right: Box<Expr>,
    },
    /// Converts the operand to the expression's type.
    Convert {
        conversion: Conversion,
        operand: Box<Expr>,
    },

    /// Each branch has the expression's type, which may be `void` or a pointer.
    /// `a && b` is `a ? b : false`, and `a || b` is `a ? true : b`.
    Conditional {
        condition: Box<Expr>,
        when_true: Box<Expr>,
        when_false: Box<Expr>,
    },
    /// The stack may hold other operands meanwhile, so the statements have no `Try`, `Return` or
    /// loop, and jump only forwards, to their own labels.
    Sequence {
        statements: Vec<Stmt>,
        value: Box<Expr>,
    },
    /// Stands for a value of any type.
    Throw(Box<Expr>),

    /// Never reaches the emitter.
    Pending(Pending),
}

/// What a later stage of lowering replaces.
#[derive(Clone, Debug)]
pub(crate) enum Pending {
    /// A delegate for the nested function with this index.
    Closure {
        function: u32,
        type_arguments: Vec<Type>,
    },
    /// A call of the nested function with this index.
    LocalCall {
        function: u32,
        type_arguments: Vec<Type>,
        arguments: Vec<Expr>,
    },
    /// Suspends until the awaiter in this variable has completed.
    Suspend(VariableId),
    Yield(Box<Expr>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dispatch {
    /// `call`.
    Direct,
    /// `callvirt`.
    Virtual,
    /// `constrained. callvirt`, or `constrained. call` for a static method.
    Constrained(Type),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unary {
    Negate,
    Complement,
    Not,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Binary {
    Add,
    AddChecked,
    Subtract,
    SubtractChecked,
    Multiply,
    MultiplyChecked,
    Divide,
    Remainder,
    And,
    Or,
    Xor,
    ShiftLeft,
    /// Arithmetic or logical, by the type.
    ShiftRight,
    ShiftRightUnsigned,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Relation {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Conversion {
    /// No instruction: only the static type changes.
    Retype,
    /// Between integral, floating-point, `char` and enum types.
    Numeric,
    NumericChecked,
    /// `box` of the operand's type.
    Box,
    /// `unbox.any`.
    Unbox,
    /// `castclass`.
    Cast,
    /// `isinst` of this type. The operand and the result are references.
    IsInstance(Type),
}
