//! The parts of expressions that stand for several calls: what `bind::forms` makes.

use super::{ExprId, PlaceholderId, StmtId};
use crate::symbols::Type;

/// An interpolated string of type `string`.
#[derive(Clone, Debug)]
pub(crate) struct Interpolation {
    pub parts: Vec<InterpolationPart>,
    /// For strings that were joined by `+`, the index of the first part of each but the first.
    pub joints: Vec<usize>,
}

#[derive(Clone, Debug)]
pub(crate) enum InterpolationPart {
    /// A string constant.
    Text(ExprId),
    /// The value has its own type. The alignment is an `int` constant and the format a string
    /// constant.
    Hole { value: ExprId, alignment: Option<ExprId>, format: Option<ExprId> },
}

/// `x[^1]` or `x[a..b]` on a type with a length and an `int` indexer or a slicing method.
#[derive(Clone, Debug)]
pub(crate) struct ImplicitIndexer {
    /// Evaluated once; the placeholder is the same variable.
    pub receiver: ExprId,
    pub receiver_placeholder: PlaceholderId,
    /// Each is evaluated once, in order, and may use the placeholders before it.
    pub operands: Vec<(PlaceholderId, ExprId)>,
    /// The element or the slice, in terms of the placeholders. It is what an assignment writes to.
    pub access: ExprId,
}

/// `(a, (b, c)) = value`.
#[derive(Clone, Debug)]
pub(crate) struct Deconstruction {
    /// Evaluated in order, after the operands of every target. Each value is kept in its
    /// placeholder. A step with no placeholder is a call of `Deconstruct`, whose `out` arguments
    /// are placeholders, as variables.
    pub steps: Vec<(Option<PlaceholderId>, ExprId)>,
    /// Each innermost target, from left to right, and its value, in terms of the placeholders.
    pub assignments: Vec<(ExprId, ExprId)>,
    /// The tuple that the whole yields, in terms of the placeholders; `None` where nothing can use
    /// it.
    pub result: Option<ExprId>,
}

/// The elements of a collection expression, gathered into a new array or a new `List<T>`, as its
/// type says, or added to `target`. If its type is an interface, that is a read-only view of an
/// array. Spans, other interfaces and builders are conversions of, or calls on, one of those.
#[derive(Clone, Debug)]
pub(crate) struct Collection {
    pub element_type: Type,
    /// For a type with `Add` methods, the new empty collection and its placeholder; each element is
    /// then a call of `Add`.
    pub target: Option<(PlaceholderId, ExprId)>,
    pub elements: Vec<CollectionElement>,
    /// The array is only the storage of a span, which the language takes to be on the stack.
    pub is_for_span: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum CollectionElement {
    Item(ExprId),
    /// `..source`: a `foreach` statement whose body is empty, and whose variable `item` is in terms
    /// of.
    Spread {
        source: SpreadSource,
        each: StmtId,
        item: ExprId,
    },
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct SpreadSource {
    /// Evaluated once. The loop and the count are in terms of the placeholder.
    pub value: ExprId,
    pub placeholder: PlaceholderId,
    /// Its `Length` or `Count`, if it has one.
    pub count: Option<ExprId>,
}

#[derive(Clone, Debug)]
pub(crate) struct Await {
    /// The operand's `GetAwaiter()`. The placeholder is the variable that holds it.
    pub get_awaiter: ExprId,
    pub awaiter: PlaceholderId,
    pub is_completed: ExprId,
    pub get_result: ExprId,
}
