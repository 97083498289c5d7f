//! How far a reference, or a value that holds references, may travel (C# standard, "Safe context
//! constraint").
//!
//! Each question is answered with a [`Limit`], which also remembers why, so that the fault can be
//! put in words.

use minics_syntax::Span;
use rustc_hash::FxHashMap;

use super::scoped;
use crate::bound::{
    Argument, Body, Child, Collection, CollectionElement, Conversion, ExprId, ExprKind, FunctionId,
    LocalId, LocalKind, PlaceholderId,
};
use crate::diagnostics::Diagnostic;
use crate::diagnostics::codes::flow as codes;
use crate::symbols::{Flags, MethodKind, MethodRef, ParameterId, RefKind, Symbols, Type};

/// A greater scope is a narrower one. Each block inside a function adds one to `FUNCTION`.
pub(super) type Scope = u32;
pub(super) const CALLER: Scope = 0;
pub(super) const RETURN_ONLY: Scope = 1;
pub(super) const FUNCTION: Scope = 2;

/// The widest scope that something may reach, and the faults to report if it goes further.
#[derive(Default)]
pub(super) struct Limit {
    pub scope: Scope,
    pub faults: Vec<Diagnostic>,
    /// What replaces the first fault if it would outlive only a block, and not the function.
    pub fault_inside_function: Option<Diagnostic>,
}

impl Limit {
    fn new(scope: Scope, fault: impl FnOnce() -> Diagnostic) -> Limit {
        Limit {
            scope,
            faults: if scope == CALLER { Vec::new() } else { vec![fault()] },
            fault_inside_function: None,
        }
    }

    fn narrowest(self, other: Limit) -> Limit {
        if other.scope > self.scope { other } else { self }
    }
}

/// The scope of a reference to a variable, and of the value in it.
#[derive(Clone, Copy, Default)]
pub(super) struct Scopes {
    pub reference: Scope,
    pub value: Scope,
}

/// A method, an accessor or a constructor with what is passed to it.
#[derive(Clone, Copy)]
pub(super) struct Invocation<'e> {
    pub method: MethodRef,
    pub receiver: Option<ExprId>,
    pub arguments: &'e [Argument],
    pub span: Span,
}

/// What is asked of a call that returns by reference.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Wanted {
    Value,
    Reference { of_member: bool },
}

pub(super) struct Escape<'e> {
    pub symbols: &'e Symbols<'e>,
    pub body: &'e Body,
    pub function: FunctionId,
    /// The scope of the block being checked.
    pub block: Scope,
    pub locals: FxHashMap<LocalId, Scopes>,
    /// What each placeholder stands for.
    pub placeholders: FxHashMap<PlaceholderId, ExprId>,
    /// The placeholders of objects that have an initializer.
    pub under_construction: Vec<PlaceholderId>,
}

impl<'e> Escape<'e> {
    pub fn invocation(&self, id: ExprId) -> Option<Invocation<'e>> {
        let span = self.body[id].span;
        match &self.body[id].kind {
            ExprKind::Call(call) => Some(Invocation {
                method: call.method,
                receiver: call.receiver,
                arguments: &call.arguments,
                span,
            }),
            ExprKind::Property(access) => Some(Invocation {
                method: access.getter?,
                receiver: access.receiver,
                arguments: &access.arguments,
                span,
            }),
            ExprKind::New { constructor, arguments } => {
                Some(Invocation { method: *constructor, receiver: None, arguments, span })
            }
            _ => None,
        }
    }

    /// The limit on a reference to the variable `id`. `of_member` is for when a field of it is
    /// wanted.
    pub fn reference(&self, id: ExprId, of_member: bool) -> Limit {
        let expr = &self.body[id];
        match expr.kind {
            ExprKind::Local(local) | ExprKind::Declaration(local) => {
                self.local_reference(local, expr.span, of_member)
            }
            ExprKind::This if self.symbols.is_value_type(expr.ty) => {
                let scope = if scoped::exposes_this(self.symbols, self.body.method()) {
                    RETURN_ONLY
                } else {
                    FUNCTION
                };
                Limit::new(scope, || codes::this_not_returnable(expr.span))
            }
            ExprKind::Field { receiver: Some(receiver), field }
                if self.symbols[field.def].ref_kind.is_by_ref() =>
            {
                self.value(receiver)
            }
            ExprKind::Field { receiver: Some(receiver), .. }
                if self.symbols.is_value_type(self.body[receiver].ty) =>
            {
                let mut limit = self.reference(receiver, true);
                if matches!(self.body[receiver].kind, ExprKind::This) {
                    limit.faults.iter_mut().for_each(|fault| fault.span = Some(expr.span));
                }
                limit
            }
            ExprKind::Field { .. } | ExprKind::ArrayElement { .. } | ExprKind::Error(_) => {
                Limit::default()
            }
            ExprKind::Conditional { when_true, when_false, is_ref: true, .. } => self
                .reference(when_true, of_member)
                .narrowest(self.reference(when_false, of_member)),
            ExprKind::Assign { target, is_ref: true, .. } => self.reference(target, of_member),
            ExprKind::Let { body: inner, .. } => self.reference(inner, of_member),
            ExprKind::ImplicitIndexer(ref indexer) => self.reference(indexer.access, of_member),
            ExprKind::Placeholder(placeholder) if self.placeholders.contains_key(&placeholder) => {
                self.reference(self.placeholders[&placeholder], of_member)
            }
            _ => match self
                .invocation(id)
                .filter(|call| self.symbols[call.method.def].return_ref.is_by_ref())
            {
                Some(call) => self.result(call, Wanted::Reference { of_member }),
                None => Limit::new(self.block, || codes::value_not_returnable(expr.span)),
            },
        }
    }

    fn local_reference(&self, id: LocalId, span: Span, of_member: bool) -> Limit {
        let (local, scope) =
            (&self.body[id], self.locals.get(&id).map_or(self.block, |scopes| scopes.reference));
        let name = &local.name;
        let is_parameter = matches!(local.kind, LocalKind::Parameter(_));
        let limit =
            Limit::new(scope, || match (is_parameter, local.ref_kind.is_by_ref(), of_member) {
                (true, true, false) if scope == RETURN_ONLY => {
                    codes::parameter_escapes_only_by_return(span, name)
                }
                (true, true, true) if scope == RETURN_ONLY => {
                    codes::parameter_member_escapes_only_by_return(span, name)
                }
                (true, true, false) => codes::scoped_parameter_escapes(span, name),
                (true, true, true) => codes::scoped_parameter_member_escapes(span, name),
                (true, false, false) => codes::parameter_not_returnable(span, name),
                (true, false, true) => codes::parameter_member_not_returnable(span, name),
                (false, true, false) => codes::ref_local_not_returnable(span, name),
                (false, true, true) => codes::ref_local_member_not_returnable(span, name),
                (false, false, false) => codes::local_not_returnable(span, name),
                (false, false, true) => codes::local_member_not_returnable(span, name),
            });
        Limit {
            fault_inside_function: (scope > FUNCTION).then(|| codes::variable_escapes(span, name)),
            ..limit
        }
    }

    /// The limit on the value of `id`. Only a ref struct has one.
    pub fn value(&self, id: ExprId) -> Limit {
        let expr = &self.body[id];
        if !self.symbols.is_ref_struct(expr.ty) {
            return Limit::default();
        }
        let narrowest = |parts: &mut dyn Iterator<Item = ExprId>| {
            parts.map(|part| self.value(part)).fold(Limit::default(), Limit::narrowest)
        };
        match &expr.kind {
            ExprKind::Local(local) | ExprKind::Declaration(local) => {
                let scope = self.locals.get(local).map_or(CALLER, |scopes| scopes.value);
                Limit::new(scope, || codes::variable_escapes(expr.span, &self.body[*local].name))
            }
            ExprKind::This if self.symbols[self.body.method()].kind == MethodKind::Constructor => {
                Limit::new(RETURN_ONLY, || codes::variable_escapes(expr.span, "this"))
            }
            ExprKind::StackAlloc { .. } => Limit::new(FUNCTION, || {
                codes::stack_allocation_escapes(expr.span, self.symbols.display(expr.ty))
            }),
            ExprKind::Placeholder(placeholder) => {
                narrowest(&mut self.placeholders.get(placeholder).copied().into_iter())
            }
            &ExprKind::Convert { operand, conversion: Conversion::InlineArray, .. } => {
                self.reference(operand, false)
            }
            &ExprKind::Field { receiver: Some(inner), .. }
            | &ExprKind::CompoundAssign { target: inner, yields_old: true, .. }
            | &ExprKind::Conditional { when_true: inner, is_ref: true, .. }
            | &ExprKind::Convert { operand: inner, .. }
            | &ExprKind::Assign { value: inner, .. }
            | &ExprKind::CompoundAssign { value: inner, .. }
            | &ExprKind::Let { body: inner, .. }
            | &ExprKind::Sequence { value: inner, .. } => self.value(inner),
            ExprKind::ImplicitIndexer(indexer) => self.value(indexer.access),
            &ExprKind::Conditional { when_true, when_false, .. } => {
                narrowest(&mut [when_true, when_false].into_iter())
            }
            ExprKind::Switch { arms, .. } => narrowest(&mut arms.iter().map(|arm| arm.value)),
            ExprKind::Initialize { object, placeholder, steps, braces } => {
                let stored = steps.iter().map(|&step| self.stored_in(*placeholder, step, *braces));
                stored.fold(self.value(*object), Limit::narrowest)
            }
            ExprKind::Collection(collection) => {
                let Some((placeholder, _)) = collection.target else { return Limit::default() };
                let added = collection.elements.iter().map(|element| {
                    let (CollectionElement::Item(add)
                    | CollectionElement::Spread { item: add, .. }) = *element;
                    self.stored_in(placeholder, add, expr.span).scope
                });
                let scope = added.max().unwrap_or(CALLER);
                Limit::new(scope, || {
                    codes::collection_escapes(expr.span, self.symbols.display(expr.ty))
                })
            }
            _ => {
                self.invocation(id).map(|call| self.result(call, Wanted::Value)).unwrap_or_default()
            }
        }
    }

    /// The object under construction that `member` is a part of.
    pub fn initialized_object(&self, member: ExprId) -> Option<PlaceholderId> {
        let receiver = match &self.body[member].kind {
            ExprKind::Field { receiver, .. } => (*receiver)?,
            ExprKind::Property(access) => access.receiver?,
            ExprKind::Call(call) => call.receiver?,
            _ => return None,
        };
        match self.body[receiver].kind {
            ExprKind::Placeholder(object) => {
                self.under_construction.contains(&object).then_some(object)
            }
            _ => self.initialized_object(receiver),
        }
    }

    /// The narrowest of what a step of an initializer may store in the new `object`.
    fn stored_in(&self, object: PlaceholderId, step: ExprId, span: Span) -> Limit {
        let is_part = |member: ExprId| self.initialized_object(member) == Some(object);
        match self.body[step].kind {
            ExprKind::Assign { target, value, is_ref } if is_part(target) => {
                let stored = if is_ref { self.reference(value, false) } else { self.value(value) };
                let indices = self
                    .invocation(target)
                    .map_or(CALLER, |call| self.inputs(call, CALLER).0.scope);
                Limit::new(stored.scope.max(indices), || codes::initializer_escapes(span))
            }
            _ if let Some(call) = self.invocation(step).filter(|_| is_part(step)) => {
                let (limit, parameter) = self.inputs(call, CALLER);
                if self.can_change_receiver(call) {
                    self.blame(limit, call, parameter, false)
                } else {
                    Limit::default()
                }
            }
            ExprKind::Binary { .. } | ExprKind::Sequence { .. } | ExprKind::Let { .. } => {
                let mut limit = Limit::default();
                self.body[step].kind.for_each_child(|child| {
                    if let Child::Expr(inner) = child {
                        limit = std::mem::take(&mut limit)
                            .narrowest(self.stored_in(object, inner, span));
                    }
                });
                limit
            }
            _ => Limit::default(),
        }
    }

    /// A result may refer to whatever its callee was free to return.
    fn result(&self, call: Invocation, wanted: Wanted) -> Limit {
        let signature = self.symbols.signature(call.method);
        if let [only] = call.arguments
            && let ExprKind::Collection(collection) = &self.body[only.value].kind
            && collection.is_for_span
            && !self.is_static_data(collection, signature.return_type)
        {
            let ty = || self.symbols.display(signature.return_type);
            return Limit::new(self.block, || codes::collection_escapes(call.span, ty()));
        }
        let (limit, parameter) = if signature.return_ref.is_by_ref()
            && self.symbols.is_ref_struct(signature.return_type)
        {
            self.passed_through(call, wanted)
        } else {
            self.inputs(call, RETURN_ONLY)
        };
        // A conversion between spans or from a collection expression is the language's, not a call
        // that the user wrote.
        let def = &self.symbols[call.method.def];
        let is_implied = matches!(call.arguments, [only] if self.body[only.value].span == call.span)
            && (def.kind != MethodKind::Operator || def.span.is_none());
        let is_span_conversion = def.name == "op_Implicit" && def.span.is_none();
        if is_implied || is_span_conversion {
            return limit;
        }
        self.blame(limit, call, parameter, matches!(wanted, Wanted::Reference { of_member: true }))
    }

    fn blame(
        &self,
        mut limit: Limit,
        call: Invocation,
        parameter: Option<ParameterId>,
        of_member: bool,
    ) -> Limit {
        if let Some(parameter) = parameter {
            let report =
                if of_member { codes::result_member_escapes } else { codes::result_escapes };
            limit.faults.push(report(
                call.span,
                self.symbols.display_method(call.method),
                &self.symbols[parameter].name,
            ));
        }
        limit
    }

    /// A `ReadOnlySpan<T>` of primitive constants lies in the assembly.
    fn is_static_data(&self, collection: &Collection, span: Type) -> bool {
        let element = self
            .symbols
            .enum_underlying(collection.element_type)
            .unwrap_or(collection.element_type);
        let is_primitive = element.keyword().is_some()
            && ![Type::OBJECT, Type::STRING, Type::DECIMAL, Type::INTPTR, Type::UINTPTR]
                .contains(&element);
        let is_constant = |element: &CollectionElement| match *element {
            CollectionElement::Item(item) => self.body[item].constant.is_some(),
            CollectionElement::Spread { .. } => false,
        };
        is_primitive
            && self.symbols.arguments_of(span, "System", "ReadOnlySpan").is_some()
            && collection.elements.iter().all(is_constant)
    }

    /// A reference to a ref struct can only be one that the callee was given, since no field can
    /// hold one.
    fn passed_through(&self, call: Invocation, wanted: Wanted) -> (Limit, Option<ParameterId>) {
        let limit_of = |variable: ExprId| match wanted {
            Wanted::Value => self.value(variable),
            Wanted::Reference { .. } => self.reference(variable, false),
        };
        let is_ref_struct = |&variable: &ExprId| self.symbols.is_ref_struct(self.body[variable].ty);
        let may_be_receiver =
            wanted == Wanted::Value || scoped::exposes_this(self.symbols, call.method.def);
        let receiver = call.receiver.filter(|_| may_be_receiver).filter(is_ref_struct);
        let mut narrowest = (receiver.map(limit_of).unwrap_or_default(), None);
        for argument in call
            .arguments
            .iter()
            .filter(|given| given.ref_kind.is_by_ref() && is_ref_struct(&given.value))
        {
            let parameter = self.symbols[call.method.def].parameters[argument.parameter as usize];
            let may_be_returned =
                scoped::of_parameter(self.symbols, parameter).reference <= RETURN_ONLY;
            let limit = if may_be_returned || wanted == Wanted::Value {
                limit_of(argument.value)
            } else {
                Limit::default()
            };
            if limit.scope > narrowest.0.scope {
                narrowest = (limit, Some(parameter));
            }
        }
        narrowest
    }

    /// The narrowest of the inputs that the callee may let out as far as `reach`, and its
    /// parameter.
    pub fn inputs(&self, call: Invocation, reach: Scope) -> (Limit, Option<ParameterId>) {
        let method = &self.symbols[call.method.def];
        let receiver = call.receiver.filter(|_| method.kind != MethodKind::Constructor);
        let mut narrowest =
            (receiver.map(|receiver| self.value(receiver)).unwrap_or_default(), None);
        if let Some(receiver) = receiver.filter(|&receiver| {
            reach == RETURN_ONLY && !self.symbols.is_reference_type(self.body[receiver].ty)
        }) && scoped::exposes_this(self.symbols, call.method.def)
        {
            narrowest.0 = narrowest.0.narrowest(self.reference(receiver, false));
        }
        for argument in call.arguments {
            let Some(&parameter) = method.parameters.get(argument.parameter as usize) else {
                continue;
            };
            let allowed = scoped::of_parameter(self.symbols, parameter);
            let value = (allowed.value <= reach && argument.ref_kind != RefKind::Out)
                .then(|| self.value(argument.value));
            let reference =
                (allowed.reference <= reach).then(|| self.reference(argument.value, false));
            for limit in value.into_iter().chain(reference) {
                if limit.scope > narrowest.0.scope {
                    narrowest = (limit, Some(parameter));
                }
            }
        }
        narrowest
    }

    /// Whether the callee can store into its receiver.
    pub fn can_change_receiver(&self, call: Invocation) -> bool {
        let method = &self.symbols[call.method.def];
        !(method.flags | self.symbols[method.owner].flags).contains(Flags::READONLY)
    }
}
