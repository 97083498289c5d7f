//! Bound expressions.

use minics_syntax::Span;

use super::{
    Await, BinaryOperator, Collection, Conversion, Deconstruction, ExprId, FunctionId,
    ImplicitIndexer, Interpolation, LocalId, PatternId, PlaceholderId, SwitchArm, UnaryOperator,
    Unconverted,
};
use crate::symbols::{Constant, EventRef, FieldRef, MethodRef, PropertyRef, RefKind, Type};

#[derive(Clone, Debug)]
pub(crate) struct Expr {
    pub kind: ExprKind,
    /// `Type::NULL` for what has no type until it is converted: `null`, a lambda, a method group
    /// and the like.
    pub ty: Type,
    pub span: Span,
    /// The value of a constant expression, whatever its kind. Nothing beneath it needs evaluating.
    /// An enum's value is that of its underlying type.
    pub constant: Option<Constant>,
}

impl Expr {
    pub fn natural_type(&self) -> Option<Type> {
        (self.ty != Type::NULL).then_some(self.ty)
    }

    pub fn is_null_literal(&self) -> bool {
        matches!(self.kind, ExprKind::Unconverted(Unconverted::Null))
    }

    /// Whether it is a lambda or a method group that has not been converted.
    pub fn is_function(&self) -> bool {
        matches!(
            self.kind,
            ExprKind::Unconverted(Unconverted::Lambda(_) | Unconverted::MethodGroup(_))
        )
    }
}

#[derive(Clone, Debug)]
pub(crate) enum ExprKind {
    /// Has been reported. The children are kept so that flow analysis sees what they read and
    /// write.
    Error(Vec<ExprId>),
    Unconverted(Unconverted),

    /// The value is in `constant`.
    Literal,
    /// A `ReadOnlySpan<byte>`.
    Utf8String(Box<[u8]>),
    /// The zero of the expression's type.
    Default,
    TypeOf(Type),
    /// The constant name of something; the operand, if it is a value, counts as used but is not
    /// evaluated.
    NameOf(Option<ExprId>),

    Local(LocalId),
    /// The target of `out var x` or of `var x` in a deconstruction.
    Declaration(LocalId),
    /// `_` as the target of an assignment, a deconstruction or an `out` argument.
    Discard,
    /// In a struct this is a variable.
    This,
    /// `this` typed as the base class. A call on it is not virtual, and names the override to run.
    Base,
    /// Stands for a value that an enclosing node has evaluated once. It is a variable only where
    /// that node says so.
    Placeholder(PlaceholderId),
    /// Static if there is no receiver. A tuple's named or eighth element has been resolved to
    /// `ItemN` and `Rest`.
    Field {
        receiver: Option<ExprId>,
        field: FieldRef,
    },
    /// A property or an indexer: read, or written if it is the target of an assignment.
    Property(Box<PropertyAccess>),
    /// The indices are `int`, `uint`, `long` or `ulong`.
    ArrayElement {
        array: ExprId,
        indices: Vec<ExprId>,
    },
    ImplicitIndexer(Box<ImplicitIndexer>),
    /// Only ever the left of `+=` or `-=` while that is being bound: it ends as a `Call` of the
    /// accessor, and any other use of a field-like event ends as a `Field`.
    Event {
        receiver: Option<ExprId>,
        event: EventRef,
        constrained_to: Option<Type>,
    },

    /// Also a call of a local function, of a delegate's `Invoke`, of an extension method (a static
    /// call), and of a constructor by a constructor, with `This` or `Base` as the receiver.
    Call(Box<Call>),
    /// A call of a `[Conditional]` or unimplemented partial method: nothing in it is evaluated.
    OmittedCall(ExprId),
    /// `new C(...)`. `new S()` of a struct with no such constructor is `Default`.
    New {
        constructor: MethodRef,
        arguments: Arguments,
    },
    /// `new T()` for a type parameter.
    NewTypeParameter,
    /// `new T[sizes] { elements }`. With elements, which are in row-major order, the sizes are
    /// `int` constants.
    NewArray {
        sizes: Vec<ExprId>,
        elements: Option<Vec<ExprId>>,
    },
    /// A `Span<element>`.
    StackAlloc {
        element: Type,
        count: ExprId,
        elements: Option<Vec<ExprId>>,
    },
    /// An object or collection initialiser, or the changes of a `with`: stores `object` in a
    /// temporary, which the placeholder names as a variable, evaluates the steps for their effects,
    /// and yields the temporary.
    Initialize {
        object: ExprId,
        placeholder: PlaceholderId,
        steps: Vec<ExprId>,
        braces: Span,
    },
    /// A delegate, of the expression's type, for a lambda or an anonymous method.
    Lambda(FunctionId),
    /// A delegate for a method or a local function. A receiver of value type has been boxed;
    /// a static method with a receiver is an extension method closed over it.
    NewDelegate {
        receiver: Option<ExprId>,
        method: MethodRef,
        constrained_to: Option<Type>,
        /// Written with `new`, so it is an object of its own each time.
        is_fresh: bool,
    },

    /// One step of a conversion to the expression's type. `checked` matters only to numeric ones.
    Convert {
        operand: ExprId,
        conversion: Conversion,
        checked: bool,
    },
    Unary {
        operator: UnaryOperator,
        operand: ExprId,
    },
    Binary {
        operator: BinaryOperator,
        left: ExprId,
        right: ExprId,
    },
    /// `left ?? right`. `value` is the result when `left` is not null, in terms of the placeholder,
    /// which stands for `left`, unwrapped if that is a nullable value type.
    Coalesce {
        left: ExprId,
        placeholder: PlaceholderId,
        value: ExprId,
        right: ExprId,
    },
    Conditional {
        condition: ExprId,
        when_true: ExprId,
        when_false: ExprId,
        is_ref: bool,
    },
    /// `receiver?.access`: the placeholder in `access` is the receiver, unwrapped if it is a
    /// nullable value type. `access` has the expression's own type: `void`, or already made
    /// nullable.
    ConditionalAccess {
        receiver: ExprId,
        placeholder: PlaceholderId,
        access: ExprId,
    },
    /// `operand is T`. The operand has its own type, and may need boxing.
    IsType {
        operand: ExprId,
        target: Type,
    },
    /// `operand as T`. The operand has its own type, and may need boxing.
    As {
        operand: ExprId,
    },
    IsPattern {
        operand: ExprId,
        pattern: PatternId,
    },
    /// Throws `SwitchExpressionException` if no arm matches.
    Switch {
        operand: ExprId,
        arms: Vec<SwitchArm>,
    },
    Throw(ExprId),

    /// `is_ref` for `target = ref value`. A get-only auto-property has been replaced by its backing
    /// field.
    Assign {
        target: ExprId,
        value: ExprId,
        is_ref: bool,
    },
    /// `target op= x`, `++target` and `target++`: evaluates the target's operands once, reads it
    /// into the placeholder, and stores `value`, which has the target's type. Yields the new value
    /// or, if `yields_old`, the one that was read.
    CompoundAssign {
        target: ExprId,
        placeholder: PlaceholderId,
        value: ExprId,
        yields_old: bool,
    },
    /// `target ??= value`. For a target of type `T?`, the value and the expression may be of type
    /// `T`.
    CoalesceAssign {
        target: ExprId,
        value: ExprId,
    },
    Deconstruct(Box<Deconstruction>),

    /// Evaluates `value` once, then `body`, in which the placeholder stands for it. If `by_ref`,
    /// and the value is a variable of value type, the placeholder is that variable and not a copy.
    Let {
        placeholder: PlaceholderId,
        value: ExprId,
        by_ref: bool,
        body: ExprId,
    },
    /// Evaluates the effects in order, then the value.
    Sequence {
        effects: Vec<ExprId>,
        value: ExprId,
    },
    /// A lifted conversion or operator: evaluates every operand; if each has a value, yields
    /// `value`, in which the placeholders stand for the unwrapped operands, and otherwise null, or
    /// `false` if the expression is a `bool`. `value` has the expression's own type.
    Lifted {
        operands: Vec<(PlaceholderId, ExprId)>,
        value: ExprId,
    },

    /// A `ValueTuple` of any length, from its elements.
    Tuple(Vec<ExprId>),
    Interpolation(Box<Interpolation>),
    Collection(Box<Collection>),
    Await(Box<Await>),
}

#[derive(Clone, Debug)]
pub(crate) struct Call {
    /// Has its own type: a value type or a type parameter is not boxed, whatever declares the
    /// method.
    pub receiver: Option<ExprId>,
    /// Of a virtual method, the first declaration, unless the receiver is `Base` or a struct that
    /// overrides it. A covariant override counts as a first declaration.
    pub method: MethodRef,
    pub arguments: Arguments,
    /// The type parameter through which a static abstract member is reached.
    pub constrained_to: Option<Type>,
    /// Its first argument was written as the receiver.
    pub is_extension_call: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct PropertyAccess {
    pub receiver: Option<ExprId>,
    pub property: PropertyRef,
    /// The accessors to call, chosen as `Call::method` is, and looked for in overridden properties
    /// too. Those of an extension property are static, and take the extended value as their first
    /// argument.
    pub getter: Option<MethodRef>,
    pub setter: Option<MethodRef>,
    pub arguments: Arguments,
    pub constrained_to: Option<Type>,
}

/// One for each parameter, in the order of evaluation. Defaults are filled in and `params` are
/// packed.
pub(crate) type Arguments = Vec<Argument>;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Argument {
    pub value: ExprId,
    /// The index of its parameter, which named arguments make differ from its place in the list.
    pub parameter: u32,
    /// The parameter's. An argument for an `in` parameter that is no variable needs a temporary.
    pub ref_kind: RefKind,
}
