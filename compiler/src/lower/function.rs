//! A method, a lambda or a local function in core code that may still hold `Pending` nodes.

use minics_syntax::Span;

use super::context::Context;
use super::{resumable, spill};
use crate::lowered::{Method, Stmt, VariableId};
use crate::symbols::{MethodId, RefKind, Type};

pub(super) struct Function {
    /// A lambda has none.
    pub def: Option<MethodId>,
    pub parent: Option<u32>,
    /// Without `this`.
    pub parameters: Vec<(VariableId, RefKind)>,
    pub return_type: Type,
    pub return_ref: RefKind,
    /// The variables of the outermost scope.
    pub variables: Vec<VariableId>,
    pub body: Vec<Stmt>,
    pub shape: Shape,
    pub span: Span,
}

/// What must still be done to a function once it is a method of its own.
#[derive(Clone, Copy, Default)]
pub(super) struct Shape {
    pub is_async: bool,
    /// What an iterator yields.
    pub element: Option<Type>,
    /// Some expression holds a loop or a `try`.
    pub has_nested_statements: bool,
}

impl Shape {
    pub fn is_resumable(self) -> bool {
        self.is_async || self.element.is_some()
    }
}

/// Takes a method with no nested functions left in it the rest of the way.
pub(super) fn complete(context: &Context, mut method: Method, shape: Shape) {
    if shape.is_async || shape.has_nested_statements {
        method = spill::spill(context, method);
    }
    if shape.is_resumable() {
        resumable::rewrite(context, method, shape)
    } else {
        context.add(method)
    }
}
