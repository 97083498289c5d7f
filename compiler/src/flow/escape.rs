//! How far a reference, or a value that holds references, may travel (C# standard, "Safe context constraint").
//!
//! Each question is answered with a [`Limit`], which also remembers why, so that the fault can be put in words.

use minics_syntax::Span;
use rustc_hash::FxHashMap;

use crate::bound::{
    Argument, Body, CollectionElement, Conversion, ExprId, ExprKind, FunctionId, LocalId, LocalKind, PlaceholderId,
};
use crate::diagnostics::Diagnostic;
use crate::diagnostics::codes::flow as codes;
use crate::symbols::{Flags, Member, MethodId, MethodKind, MethodRef, ParameterId, RefKind, Symbol, Symbols};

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
}

impl Limit {
    fn new(scope: Scope, fault: impl FnOnce() -> Diagnostic) -> Limit {
        Limit { scope, faults: if scope == CALLER { Vec::new() } else { vec![fault()] } }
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
            ExprKind::Call(call) => {
                Some(Invocation { method: call.method, receiver: call.receiver, arguments: &call.arguments, span })
            }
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

    fn is_unscoped(&self, symbol: Symbol) -> bool {
        self.symbols.has_attribute(symbol, "System.Diagnostics.CodeAnalysis", "UnscopedRefAttribute")
    }

    /// Whether a struct's member may return a reference to `this`.
    fn exposes_this(&self, method: MethodId) -> bool {
        let property = self.symbols[method].associated.get().and_then(|&member| match member {
            Member::Property(property) => Some(Symbol::Property(property)),
            _ => None,
        });
        self.is_unscoped(Symbol::Method(method)) || property.is_some_and(|property| self.is_unscoped(property))
    }

    /// What the callee may do with a reference to this parameter, and with its value.
    pub fn parameter_scopes(&self, id: ParameterId) -> Scopes {
        let def = &self.symbols[id];
        let is_scoped = def.is_scoped || def.is_params && !self.is_unscoped(Symbol::Parameter(id));
        match def.ref_kind {
            RefKind::None => Scopes { reference: FUNCTION, value: if is_scoped { FUNCTION } else { CALLER } },
            RefKind::Out if self.is_unscoped(Symbol::Parameter(id)) => {
                Scopes { reference: RETURN_ONLY, value: RETURN_ONLY }
            }
            RefKind::Out => Scopes { reference: FUNCTION, value: RETURN_ONLY },
            _ if is_scoped => Scopes { reference: FUNCTION, value: CALLER },
            _ if self.is_unscoped(Symbol::Parameter(id)) => Scopes::default(),
            _ => Scopes { reference: RETURN_ONLY, value: CALLER },
        }
    }

    /// The limit on a reference to the variable `id`. `of_member` is for when a field of it is wanted.
    pub fn reference(&self, id: ExprId, of_member: bool) -> Limit {
        let expr = &self.body[id];
        match expr.kind {
            ExprKind::Local(local) | ExprKind::Declaration(local) => self.local_reference(local, expr.span, of_member),
            ExprKind::This if self.symbols.is_value_type(expr.ty) => {
                let scope = if self.exposes_this(self.body.method()) { RETURN_ONLY } else { FUNCTION };
                Limit::new(scope, || codes::this_not_returnable(expr.span))
            }
            ExprKind::Field { receiver: Some(receiver), field } if self.symbols[field.def].ref_kind.is_by_ref() => {
                self.value(receiver)
            }
            ExprKind::Field { receiver: Some(receiver), .. } if self.symbols.is_value_type(self.body[receiver].ty) => {
                let mut limit = self.reference(receiver, true);
                if matches!(self.body[receiver].kind, ExprKind::This) {
                    limit.faults.iter_mut().for_each(|fault| fault.span = Some(expr.span));
                }
                limit
            }
            ExprKind::Field { .. } | ExprKind::ArrayElement { .. } | ExprKind::Error(_) => Limit::default(),
            ExprKind::Conditional { when_true, when_false, is_ref: true, .. } => {
                self.reference(when_true, of_member).narrowest(self.reference(when_false, of_member))
            }
            ExprKind::Assign { target, is_ref: true, .. } => self.reference(target, of_member),
            ExprKind::ImplicitIndexer(ref indexer) => self.reference(indexer.access, of_member),
            ExprKind::Placeholder(placeholder) if self.placeholders.contains_key(&placeholder) => {
                self.reference(self.placeholders[&placeholder], of_member)
            }
            _ => match self.invocation(id).filter(|call| self.symbols[call.method.def].return_ref.is_by_ref()) {
                Some(call) => self.result(call),
                None => Limit::new(self.block, || codes::value_not_returnable(expr.span)),
            },
        }
    }

    fn local_reference(&self, id: LocalId, span: Span, of_member: bool) -> Limit {
        let (local, scope) = (&self.body[id], self.locals.get(&id).map_or(self.block, |scopes| scopes.reference));
        let name = &local.name;
        Limit::new(scope, || {
            match (matches!(local.kind, LocalKind::Parameter(_)), local.ref_kind.is_by_ref(), of_member) {
                (true, true, _) if scope == RETURN_ONLY => codes::parameter_escapes_only_by_return(span, name),
                (true, true, _) => codes::scoped_parameter_escapes(span, name),
                (true, false, false) => codes::parameter_not_returnable(span, name),
                (true, false, true) => codes::parameter_member_not_returnable(span, name),
                (false, true, false) => codes::ref_local_not_returnable(span, name),
                (false, true, true) => codes::ref_local_member_not_returnable(span, name),
                (false, false, false) => codes::local_not_returnable(span, name),
                (false, false, true) => codes::local_member_not_returnable(span, name),
            }
        })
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
            ExprKind::StackAlloc { .. } => {
                Limit::new(FUNCTION, || codes::stack_allocation_escapes(expr.span, self.symbols.display(expr.ty)))
            }
            ExprKind::Placeholder(placeholder) => {
                narrowest(&mut self.placeholders.get(placeholder).copied().into_iter())
            }
            &ExprKind::Convert { operand, conversion: Conversion::InlineArray, .. } => self.reference(operand, false),
            &ExprKind::Field { receiver: Some(inner), .. }
            | &ExprKind::Convert { operand: inner, .. }
            | &ExprKind::Assign { value: inner, .. }
            | &ExprKind::CompoundAssign { value: inner, .. }
            | &ExprKind::Let { body: inner, .. }
            | &ExprKind::Sequence { value: inner, .. } => self.value(inner),
            ExprKind::ImplicitIndexer(indexer) => self.value(indexer.access),
            &ExprKind::Conditional { when_true, when_false, .. } => narrowest(&mut [when_true, when_false].into_iter()),
            ExprKind::Switch { arms, .. } => narrowest(&mut arms.iter().map(|arm| arm.value)),
            ExprKind::Initialize { object, steps, .. } => {
                steps.iter().fold(self.value(*object), |limit, &step| match self.body[step].kind {
                    ExprKind::Assign { value, is_ref: true, .. } => limit.narrowest(self.reference(value, false)),
                    _ => limit.narrowest(self.value(step)),
                })
            }
            _ => self.invocation(id).map(|call| self.result(call)).unwrap_or_default(),
        }
    }

    /// A result may refer to whatever its callee was free to return.
    fn result(&self, call: Invocation) -> Limit {
        if let [only] = call.arguments
            && self.symbols[call.method.def].kind == MethodKind::Operator
            && self.symbols[call.method.def].span.is_none()
            && let ExprKind::Collection(collection) = &self.body[only.value].kind
            && collection.elements.iter().any(|element| !self.is_constant_item(element))
        {
            return Limit::new(self.block, || {
                codes::collection_escapes(
                    call.span,
                    self.symbols.display(self.symbols.signature(call.method).return_type),
                )
            });
        }
        let (mut limit, parameter) = self.inputs(call, RETURN_ONLY);
        // A conversion between spans is the language's, not a call that the user wrote.
        let is_conversion =
            self.symbols[call.method.def].name == "op_Implicit" && self.symbols[call.method.def].span.is_none();
        if let Some(parameter) = parameter.filter(|_| limit.scope != CALLER && !is_conversion) {
            limit.faults.push(codes::result_escapes(
                call.span,
                self.symbols.display_method(call.method),
                &self.symbols[parameter].name,
            ));
        }
        limit
    }

    fn is_constant_item(&self, element: &CollectionElement) -> bool {
        matches!(element, CollectionElement::Item(item) if self.body[*item].constant.is_some())
    }

    /// The narrowest of the inputs that the callee may let out as far as `reach`, and its parameter.
    pub fn inputs(&self, call: Invocation, reach: Scope) -> (Limit, Option<ParameterId>) {
        let method = &self.symbols[call.method.def];
        let mut narrowest = (call.receiver.map(|receiver| self.value(receiver)).unwrap_or_default(), None);
        if let Some(receiver) =
            call.receiver.filter(|&receiver| reach == RETURN_ONLY && self.symbols.is_value_type(self.body[receiver].ty))
            && self.exposes_this(call.method.def)
        {
            narrowest.0 = narrowest.0.narrowest(self.reference(receiver, false));
        }
        for argument in call.arguments {
            let Some(&parameter) = method.parameters.get(argument.parameter as usize) else { continue };
            let allowed = self.parameter_scopes(parameter);
            let value =
                (allowed.value <= reach && argument.ref_kind != RefKind::Out).then(|| self.value(argument.value));
            let reference = (allowed.reference <= reach).then(|| self.reference(argument.value, false));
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
