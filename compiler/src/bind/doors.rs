//! The signatures that the sub-folders call, as `super::name`. Each is moving to the module of its algorithm.
#![allow(unused_variables)]

use minics_syntax::{self as syntax, Span};

use super::Binder;
use crate::bound::{CallArgument, ExprId, FunctionId, LocalId};
use crate::symbols::{Constant, MemberRef, MethodRef, Type};

/// A value, which may be unconverted or `void`. Reports a type, a namespace or a property with no getter.
pub(super) fn bind_operand(b: &mut Binder, syntax: syntax::ExprId) -> ExprId {
    unimplemented!()
}
/// `to_natural_type(bind_operand(..))`.
pub(super) fn bind_value(b: &mut Binder, syntax: syntax::ExprId) -> ExprId {
    unimplemented!()
}
/// `convert(bind_operand(..), ty)`. Also accepts an array initialiser.
pub(super) fn bind_to_type(b: &mut Binder, syntax: syntax::ExprId, ty: Type) -> ExprId {
    unimplemented!()
}
/// `to_boolean(bind_operand(..))`.
pub(super) fn bind_condition(b: &mut Binder, syntax: syntax::ExprId) -> ExprId {
    unimplemented!()
}
/// The value of `= syntax`, `return syntax` or `=> syntax` for a target of that type and `RefKind`:
/// checks that `ref` is written exactly if it is needed. `Type::NULL` stands for `var`, and reports CS0815 at `at`.
pub(super) fn bind_initializer(
    b: &mut Binder,
    syntax: syntax::ExprId,
    ty: Type,
    ref_kind: crate::symbols::RefKind,
    at: Span,
) -> ExprId {
    unimplemented!()
}
/// Binds and checks what is to be written to. It may be an `Event`, for `+=` and `-=`.
pub(super) fn bind_target(b: &mut Binder, syntax: syntax::ExprId, access: Access) -> ExprId {
    unimplemented!()
}
/// Checks a bound expression for that use. The result is what to use in its place: an error, or a backing field.
pub(super) fn check_access(b: &mut Binder, expr: ExprId, access: Access) -> ExprId {
    unimplemented!()
}
/// Whether it has an address; a readonly one counts.
pub(super) fn is_variable(b: &Binder, expr: ExprId) -> bool {
    unimplemented!()
}
/// `event += handler` or `-=`, with the handler unconverted.
pub(super) fn bind_event_assignment(
    b: &mut Binder,
    event: ExprId,
    is_add: bool,
    handler: ExprId,
    span: Span,
) -> ExprId {
    unimplemented!()
}
/// The type, if the expression names one and no value; otherwise `None`. Reports nothing.
pub(super) fn probe_type(b: &mut Binder, syntax: syntax::ExprId) -> Option<Type> {
    unimplemented!()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Access {
    Read,
    /// Also lets `_` be a discard.
    Assign,
    /// Read, then written; `Subscribe` also lets it be an event.
    Compound,
    Subscribe,
    Increment,
    Ref,
    Out,
    /// `in` or `ref readonly`.
    ReadonlyRef,
}

pub(super) fn bind_type(b: &mut Binder, syntax: syntax::TypeSyntaxId) -> Type {
    unimplemented!()
}
/// `None` for `var`.
pub(super) fn bind_type_or_var(b: &mut Binder, syntax: syntax::TypeSyntaxId) -> Option<Type> {
    unimplemented!()
}

/// How something converts. `bound::Conversion` has the steps that this is spelled out in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ConversionKind {
    Identity,
    Numeric,
    /// A constant that fits a narrower type, or zero to an enum.
    Constant,
    /// Explicit, to or from an enum.
    Enumeration,
    /// To or from `T?`.
    Nullable,
    Reference,
    Boxing,
    Unboxing,
    Tuple,
    Span,
    /// Of an unconverted form, or of an interpolated string to something other than `string`.
    Form,
    /// Of a lambda or a method group, through its natural delegate type.
    FunctionType,
    UserDefined {
        method: MethodRef,
        lifted: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Classified {
    pub kind: ConversionKind,
    pub is_implicit: bool,
}

/// The implicit conversion, if there is one. An error converts to anything, and anything to the error type.
pub(super) fn classify_implicit(b: &mut Binder, expr: ExprId, target: Type) -> Option<ConversionKind> {
    unimplemented!()
}
pub(super) fn classify_implicit_type(b: &Binder, source: Type, target: Type) -> Option<ConversionKind> {
    unimplemented!()
}
/// What a cast would do.
pub(super) fn classify_cast(b: &mut Binder, expr: ExprId, target: Type) -> Option<Classified> {
    unimplemented!()
}
/// The implicit or explicit conversion that is not user-defined: for `is`, `as` and patterns.
pub(super) fn classify_builtin(b: &Binder, source: Type, target: Type) -> Option<Classified> {
    unimplemented!()
}
/// Converts implicitly, folds constants, and reports if it cannot. The result has the target type or is an error.
pub(super) fn convert(b: &mut Binder, expr: ExprId, target: Type) -> ExprId {
    unimplemented!()
}
/// Converts as a cast would, in the current `checked` context.
pub(super) fn cast(b: &mut Binder, expr: ExprId, target: Type, span: Span) -> ExprId {
    unimplemented!()
}
/// Finishes an unconverted form that has no target, or reports that it needs one. `null` stays as it is.
pub(super) fn to_natural_type(b: &mut Binder, expr: ExprId) -> ExprId {
    unimplemented!()
}
/// By an implicit conversion or `operator true`.
pub(super) fn to_boolean(b: &mut Binder, expr: ExprId) -> ExprId {
    unimplemented!()
}
/// `default(T)`, a constant where the language says so.
pub(super) fn default_value(b: &mut Binder, ty: Type, span: Span) -> ExprId {
    unimplemented!()
}
/// C# standard, "Finding the best common type of a set of expressions".
pub(super) fn best_common_type(b: &mut Binder, exprs: &[ExprId]) -> Option<Type> {
    unimplemented!()
}
/// An error expression over operands that will never be converted: binds their lambdas, so that their own faults show.
pub(super) fn abandon(b: &mut Binder, span: Span, operands: &[ExprId]) -> ExprId {
    unimplemented!()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Best {
    One(usize),
    Ambiguous(usize, usize),
    None,
}

/// Overload resolution for operators: each candidate is a list of parameter types, one for each operand.
pub(super) fn best_signature(b: &mut Binder, candidates: &[impl AsRef<[Type]>], operands: &[ExprId]) -> Best {
    unimplemented!()
}

/// The accessible members of that name, inherited ones included, less the hidden ones and the overrides.
pub(super) fn lookup_members(b: &Binder, ty: Type, name: &str) -> Vec<MemberRef> {
    unimplemented!()
}
/// `receiver.name`, as a value that can be read. Reports CS1061 and the like.
pub(super) fn bind_member_value(b: &mut Binder, receiver: ExprId, name: &str, span: Span) -> ExprId {
    unimplemented!()
}
/// `receiver.name = `: a field or a property, checked as the target of an object initialiser or a `with`.
pub(super) fn bind_initializer_steps<'a>(
    b: &mut Binder<'a>,
    object: ExprId,
    initializer: &'a syntax::Initializer<'a>,
) -> Vec<ExprId> {
    unimplemented!()
}
/// `receiver[arguments]`, not yet checked for reading or writing. Reports its faults.
pub(super) fn bind_element_of(b: &mut Binder, receiver: ExprId, arguments: &[CallArgument], span: Span) -> ExprId {
    unimplemented!()
}
pub(super) fn bind_arguments<'a>(b: &mut Binder<'a>, arguments: &'a [syntax::Argument<'a>]) -> Vec<CallArgument> {
    unimplemented!()
}
/// `receiver.name<type_arguments>(arguments)`, with extension methods. Reports its faults at `span`.
pub(super) fn call_member(
    b: &mut Binder,
    receiver: ExprId,
    name: &str,
    type_arguments: &[Type],
    arguments: &[CallArgument],
    span: Span,
) -> ExprId {
    unimplemented!()
}
/// The same for the patterns of `foreach`, `await`, `Deconstruct`...: `None`, and no report, unless a method applies.
pub(super) fn try_call_member(
    b: &mut Binder,
    receiver: ExprId,
    name: &str,
    arguments: &[CallArgument],
    extensions: bool,
    span: Span,
) -> Option<ExprId> {
    unimplemented!()
}
/// `Type.name<type_arguments>(arguments)`.
pub(super) fn call_static(
    b: &mut Binder,
    ty: Type,
    name: &str,
    type_arguments: &[Type],
    arguments: &[CallArgument],
    span: Span,
) -> ExprId {
    unimplemented!()
}
/// `new ty(arguments)`.
pub(super) fn construct(b: &mut Binder, ty: Type, arguments: &[CallArgument], span: Span) -> ExprId {
    unimplemented!()
}

/// Declares a local function in the current scope, on entry to its block.
pub(super) fn declare_local_function<'a>(b: &mut Binder<'a>, syntax: &'a syntax::MethodDecl<'a>) -> FunctionId {
    unimplemented!()
}
/// Binds its body, where its statement is.
pub(super) fn bind_local_function<'a>(b: &mut Binder<'a>, function: FunctionId, syntax: &'a syntax::MethodDecl<'a>) {
    unimplemented!()
}

/// Runs in the scope of a query lambda's parameters, which no name finds until it declares them, and yields
/// the lambda's value, unconverted. It may run several times.
pub(super) type ClauseBody<'a> = std::rc::Rc<dyn Fn(&mut Binder<'a>, &[LocalId]) -> ExprId + 'a>;
/// An unconverted, implicitly typed lambda with parameters of these names.
pub(super) fn clause_lambda<'a>(
    b: &mut Binder<'a>,
    parameters: Vec<syntax::Ident<'a>>,
    body: ClauseBody<'a>,
    span: Span,
) -> ExprId {
    unimplemented!()
}
