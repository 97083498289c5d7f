//! Expressions whose meaning depends on the type that they are converted to. None is left in a
//! finished body.

use std::rc::Rc;

use minics_syntax::{self as syntax, Span};

use super::{ExprId, LocalId, SpreadSource, StmtId, SwitchArm};
use crate::symbols::{Overloads, RefKind, Type};

/// The parts that will be converted are themselves still unconverted. Where the expression has a
/// natural type, that is its `ty`.
#[derive(Clone, Debug)]
pub(crate) enum Unconverted {
    Null,
    Default,
    /// `throw operand`, with the operand converted already.
    Throw(ExprId),
    /// `out var x` or `out _`, which take the parameter's type.
    OutVariable(Option<LocalId>),
    /// The index is into the binder's table of lambdas.
    Lambda(usize),
    MethodGroup(Rc<MethodGroup>),
    /// `new(arguments) { initializer }`; the initializer is still only in the syntax.
    New {
        syntax: syntax::ExprId,
        arguments: Rc<[CallArgument]>,
    },
    /// `names` has an entry for each element.
    Tuple {
        elements: Vec<ExprId>,
        names: Vec<Option<String>>,
    },
    Conditional {
        condition: ExprId,
        when_true: ExprId,
        when_false: ExprId,
    },
    Switch {
        operand: ExprId,
        arms: Vec<SwitchArm>,
        keyword: Span,
    },
    Collection(Rc<[UnconvertedElement]>),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum UnconvertedElement {
    Item(ExprId),
    /// As `CollectionElement::Spread`, with `item` the loop's variable.
    Spread {
        source: SpreadSource,
        each: StmtId,
        item: ExprId,
    },
}

#[derive(Clone, Debug)]
pub(crate) struct MethodGroup {
    pub receiver: GroupReceiver,
    pub name: String,
    pub name_span: Span,
    pub type_arguments: Vec<Type>,
    /// The accessible ones, those of derived types first. Extension methods are looked for later,
    /// if need be.
    pub methods: Rc<Overloads>,
}

/// What a member was reached through.
#[derive(Clone, Copy, Debug)]
pub(crate) enum GroupReceiver {
    /// A simple name: `this`, if the member turns out to need it.
    Implicit,
    Value(ExprId),
    Type(Type),
    /// A name that is both a value and that value's type, as in `Color Color`.
    ValueOrType(ExprId),
}

/// An argument as it was written, before overload resolution.
#[derive(Clone, Debug)]
pub(crate) struct CallArgument {
    pub value: ExprId,
    pub ref_kind: RefKind,
    pub name: Option<(Rc<str>, Span)>,
}

impl From<ExprId> for CallArgument {
    fn from(value: ExprId) -> Self {
        CallArgument { value, ref_kind: RefKind::None, name: None }
    }
}
