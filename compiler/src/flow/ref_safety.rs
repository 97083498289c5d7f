//! Checks that no reference outlives its variable: at each `return`, assignment and call.

use super::escape::{CALLER, Escape, FUNCTION, Invocation, Limit, RETURN_ONLY, Scope, Scopes};
use super::scoped;
use crate::bound::{
    Argument, Body, Child, CollectionElement, Expr, ExprId, ExprKind, FunctionId, LocalId,
    PatternId, PatternKind, Read, StmtId, StmtKind,
};
use crate::diagnostics::Diagnostics;
use crate::diagnostics::codes::flow as codes;
use crate::symbols::{MethodKind, MethodRef, RefKind, Symbols};

struct Checker<'e, 'd> {
    escape: Escape<'e>,
    diagnostics: &'d mut Diagnostics,
}

pub(super) fn check(symbols: &Symbols, body: &Body, diagnostics: &mut Diagnostics) {
    let concerns_references = |expr: &Expr| match expr.kind {
        ExprKind::Assign { is_ref: true, .. } => true,
        ExprKind::Lambda(_) | ExprKind::NewDelegate { .. } => symbols
            .delegate_invoke(expr.ty)
            .is_some_and(|invoke| scoped::has_holders(symbols, symbols.signature(invoke))),
        _ => symbols.is_ref_struct(expr.ty),
    };
    let has_references = body.functions.iter().any(|function| function.return_ref_kind.is_by_ref())
        || body.exprs.iter().any(concerns_references);
    if has_references {
        let (locals, placeholders, under_construction) = Default::default();
        let escape = Escape {
            symbols,
            body,
            function: FunctionId::METHOD,
            block: RETURN_ONLY,
            locals,
            placeholders,
            under_construction,
        };
        Checker { escape, diagnostics }.function(FunctionId::METHOD);
    }
}

impl Checker<'_, '_> {
    fn require(&mut self, mut limit: Limit, scope: Scope) {
        if limit.scope <= scope {
            return;
        }
        if let Some(fault) = limit.fault_inside_function.filter(|_| scope >= FUNCTION) {
            limit.faults[0] = fault;
        }
        limit.faults.into_iter().for_each(|fault| self.diagnostics.push(fault));
    }

    fn function(&mut self, id: FunctionId) {
        let (function, symbols) = (&self.escape.body[id], self.escape.symbols);
        for (index, &parameter) in function.parameters.iter().enumerate() {
            let local = &self.escape.body[parameter];
            let scopes =
                match function.method.and_then(|method| symbols[method].parameters.get(index)) {
                    Some(&declared) => scoped::of_parameter(symbols, declared),
                    None => scoped::of_lambda_parameter(local),
                };
            self.escape.locals.insert(parameter, scopes);
        }
        let outer = (self.escape.function, self.escape.block);
        (self.escape.function, self.escape.block) = (id, FUNCTION - 1);
        function.body.into_iter().for_each(|block| self.statement(block));
        (self.escape.function, self.escape.block) = outer;
    }

    /// A local may go as far as what it starts with, unless it is `scoped`.
    fn declare(&mut self, id: LocalId, initial: Option<ExprId>) {
        let (local, escape) = (&self.escape.body[id], &self.escape);
        let is_ref = local.ref_kind.is_by_ref();
        let reference = initial
            .filter(|_| is_ref && !local.is_scoped)
            .map_or(escape.block, |initial| escape.reference(initial, false).scope);
        let value = if local.is_scoped && !is_ref {
            escape.block
        } else {
            initial.map_or(CALLER, |initial| escape.value(initial).scope)
        };
        self.escape.locals.insert(id, Scopes { reference, value });
    }

    fn statement(&mut self, id: StmtId) {
        let body = self.escape.body;
        match &body[id].kind {
            StmtKind::Block(statements) => {
                self.in_block(|this| this.statements(statements.iter().copied()))
            }
            &StmtKind::Local { local, value } => {
                self.expressions(value);
                self.declare(local, value);
            }
            StmtKind::LocalFunction(function) => self.function(*function),
            &StmtKind::Return(Some(value)) => {
                self.expression(value);
                if body[self.escape.function].return_ref_kind.is_by_ref() {
                    self.require(self.escape.reference(value, false), RETURN_ONLY);
                } else {
                    self.require(self.escape.value(value), RETURN_ONLY);
                }
            }
            &StmtKind::Expression(value)
            | &StmtKind::YieldReturn(value)
            | &StmtKind::Throw(Some(value)) => self.expression(value),
            &StmtKind::If { condition, then, otherwise } => {
                self.expression(condition);
                self.statements([then].into_iter().chain(otherwise));
            }
            StmtKind::Loop(parts) => self.in_block(|this| {
                this.expressions(parts.condition);
                this.statements([parts.body].into_iter().chain(parts.step.iter().copied()));
            }),
            StmtKind::Foreach(parts) => self.in_block(|this| {
                this.expression(parts.start);
                this.escape.placeholders.insert(parts.source, parts.start);
                this.statements([parts.declare, parts.body]);
            }),
            StmtKind::Switch(parts) => {
                self.expression(parts.operand);
                for section in &parts.sections {
                    for case in &section.cases {
                        case.pattern
                            .into_iter()
                            .for_each(|pattern| self.pattern(pattern, Some(parts.operand)));
                        self.expressions(case.guard);
                    }
                    self.statements(section.statements.iter().copied());
                }
            }
            StmtKind::Try { body, catches, finally } => {
                self.statement(*body);
                for catch in catches {
                    self.in_block(|this| {
                        catch.local.into_iter().for_each(|local| this.declare(local, None));
                        this.expressions(catch.filter);
                        this.statement(catch.body);
                    });
                }
                self.statements(*finally);
            }
            StmtKind::Using { local, value, body, .. } => {
                self.expression(*value);
                self.declare(*local, Some(*value));
                self.statements(body.iter().copied());
            }
            &StmtKind::Lock { operand, body } => {
                self.expression(operand);
                self.statement(body);
            }
            StmtKind::Label(_)
            | StmtKind::Goto(_)
            | StmtKind::Return(None)
            | StmtKind::Throw(None)
            | StmtKind::YieldBreak => {}
        }
    }

    fn in_block(&mut self, check: impl FnOnce(&mut Self)) {
        self.escape.block += 1;
        check(self);
        self.escape.block -= 1;
    }

    fn statements(&mut self, ids: impl IntoIterator<Item = StmtId>) {
        ids.into_iter().for_each(|id| self.statement(id));
    }

    fn expressions(&mut self, ids: impl IntoIterator<Item = ExprId>) {
        ids.into_iter().for_each(|id| self.expression(id));
    }

    fn pattern(&mut self, id: PatternId, operand: Option<ExprId>) {
        let pattern = &self.escape.body[id];
        self.escape.placeholders.extend(operand.map(|operand| (pattern.input, operand)));
        match &pattern.kind {
            &PatternKind::Read(Read::Value { result, value, .. }) => {
                self.escape.placeholders.insert(result, value);
            }
            &PatternKind::Read(Read::Call { call, .. }) => self.expression(call),
            &PatternKind::Declare { local, value } => self.declare(local, Some(value)),
            PatternKind::Not(inner) => self.pattern(*inner, None),
            PatternKind::All(parts) | PatternKind::Any(parts) => {
                parts.iter().for_each(|&part| self.pattern(part, None))
            }
            PatternKind::Error | PatternKind::Test(_) => {}
        }
    }

    fn expression(&mut self, id: ExprId) {
        self.operands(id);
        let body = self.escape.body;
        match &body[id].kind {
            &ExprKind::Assign { target, value, is_ref: true } => self.rebind(target, value, id),
            &ExprKind::Assign { target, value, .. }
            | &ExprKind::CompoundAssign { target, value, .. } => self.store(target, value),
            ExprKind::Deconstruct(parts) => {
                parts.assignments.iter().for_each(|&(target, value)| self.store(target, value))
            }
            &ExprKind::Conditional { when_true, when_false, is_ref: true, .. } => {
                self.branches_must_match([when_true, when_false], id)
            }
            &ExprKind::Lambda(function) => {
                let parameters = body[function].parameters.iter().map(|&local| &body[local]);
                let offered = parameters
                    .map(|local| (local.name.as_str(), scoped::of_lambda_parameter(local)));
                self.delegate(id, &offered.collect::<Vec<_>>());
            }
            &ExprKind::NewDelegate { receiver, method, .. } => {
                self.method_as_delegate(id, receiver, method)
            }
            _ if self.escape.initialized_object(id).is_some() => {}
            _ => self
                .escape
                .invocation(id)
                .into_iter()
                .for_each(|call| self.arguments_must_match(call)),
        }
    }

    fn operands(&mut self, id: ExprId) {
        let kind = &self.escape.body[id].kind;
        let mut operand = None;
        match kind {
            &ExprKind::Let { placeholder, value, .. }
            | &ExprKind::CompoundAssign { placeholder, target: value, .. } => {
                self.escape.placeholders.insert(placeholder, value);
            }
            // What an initializer stores narrows the new object, rather than having to outlive it.
            ExprKind::Initialize { placeholder, .. } => {
                self.escape.under_construction.push(*placeholder)
            }
            ExprKind::Collection(collection) => {
                self.escape.under_construction.extend(collection.target.map(|target| target.0));
                for element in &collection.elements {
                    if let CollectionElement::Spread { source, .. } = element {
                        self.escape.placeholders.insert(source.placeholder, source.value);
                    }
                }
            }
            &ExprKind::Declaration(local) => self.declare(local, None),
            ExprKind::ImplicitIndexer(indexer) => {
                self.escape.placeholders.insert(indexer.receiver_placeholder, indexer.receiver);
            }
            ExprKind::Deconstruct(parts) => {
                self.escape.placeholders.extend(
                    parts
                        .steps
                        .iter()
                        .filter_map(|&(placeholder, value)| Some((placeholder?, value))),
                );
            }
            ExprKind::IsPattern { operand: tested, .. }
            | ExprKind::Switch { operand: tested, .. } => operand = Some(*tested),
            _ => {}
        }
        kind.for_each_child(|child| match child {
            // The getter of a property that is only assigned is not called.
            Child::Expr(inner)
                if matches!(*kind, ExprKind::Assign { target, .. } if target == inner)
                    && self.setter(inner).is_some() =>
            {
                self.operands(inner)
            }
            Child::Expr(inner) => self.expression(inner),
            Child::Pattern(pattern) => self.pattern(pattern, operand),
            Child::Stmt(statement) => self.statement(statement),
            Child::Function(function) => self.function(function),
        });
    }

    fn method_as_delegate(
        &mut self,
        delegate: ExprId,
        receiver: Option<ExprId>,
        method: MethodRef,
    ) {
        let symbols = self.escape.symbols;
        let def = &symbols[method.def];
        let is_closed = receiver.is_some() && def.is_static();
        let parameters = def.parameters.iter().skip(is_closed.into());
        let offered =
            parameters.map(|&id| (symbols[id].name.as_str(), scoped::of_parameter(symbols, id)));
        self.delegate(delegate, &offered.collect::<Vec<_>>());
    }

    fn delegate(&mut self, id: ExprId, offered: &[(&str, Scopes)]) {
        let (expr, symbols) = (&self.escape.body[id], self.escape.symbols);
        if let Some(invoke) = symbols.delegate_invoke(expr.ty) {
            scoped::check_delegate(symbols, invoke, offered, expr.span, self.diagnostics);
        }
    }

    /// Either variable may be assigned through the conditional, so neither may hold what the other
    /// must not.
    fn branches_must_match(&mut self, branches: [ExprId; 2], conditional: ExprId) {
        let [first, second] = branches.map(|branch| self.escape.value(branch));
        if first.scope != second.scope {
            let wider = first.scope.min(second.scope);
            self.require(first, wider);
            self.require(second, wider);
            self.diagnostics
                .push(codes::branches_differ_in_scope(self.escape.body[conditional].span));
        }
    }

    fn setter(&self, target: ExprId) -> Option<MethodRef> {
        if let ExprKind::Property(access) = &self.escape.body[target].kind {
            access.setter
        } else {
            None
        }
    }

    fn store(&mut self, target: ExprId, value: ExprId) {
        let body = self.escape.body;
        match &body[target].kind {
            &ExprKind::Declaration(local) => self.declare(local, Some(value)),
            ExprKind::Discard => {}
            _ if self.escape.initialized_object(target).is_some() => {}
            ExprKind::Property(access) if let Some(method) = access.setter => {
                let mut arguments = access.arguments.clone();
                arguments.push(Argument {
                    value,
                    parameter: arguments.len() as u32,
                    ref_kind: RefKind::None,
                });
                let span = body[target].span;
                self.arguments_must_match(Invocation {
                    method,
                    receiver: access.receiver,
                    arguments: &arguments,
                    span,
                });
            }
            _ => self.require(self.escape.value(value), self.escape.value(target).scope),
        }
    }

    fn rebind(&mut self, target: ExprId, value: ExprId, assignment: ExprId) {
        let body = self.escape.body;
        if self.escape.initialized_object(target).is_some()
            || matches!(body[target].kind, ExprKind::Declaration(_))
        {
            return self.store(target, value);
        }
        let name = match body[target].kind {
            ExprKind::Local(local) => &body[local].name,
            ExprKind::Field { field, .. } => &self.escape.symbols[field.def].name,
            _ => "this reference",
        };
        let (scope, span) = (self.escape.reference(value, false).scope, body[assignment].span);
        if scope > self.escape.reference(target, false).scope {
            let report = if scope == RETURN_ONLY {
                codes::return_only_reference
            } else {
                codes::narrower_reference
            };
            self.diagnostics.push(report(span, name));
        } else if self.escape.value(target).scope > self.escape.value(value).scope {
            self.diagnostics.push(codes::wider_value(span, name));
        }
        self.store(target, value);
    }

    /// A callee can store any of its inputs in a ref struct that it is given by reference.
    fn arguments_must_match(&mut self, call: Invocation) {
        let (body, symbols) = (self.escape.body, self.escape.symbols);
        let by_ref = call
            .arguments
            .iter()
            .filter(|argument| matches!(argument.ref_kind, RefKind::Ref | RefKind::Out));
        // What one constructor leaves in `this` for another is its result.
        let is_chained = symbols[call.method.def].kind == MethodKind::Constructor;
        let passed_as = if is_chained { RefKind::Out } else { RefKind::Ref };
        let receiver =
            call.receiver.filter(|_| is_chained || self.escape.can_change_receiver(call));
        let receiver = receiver.map(|receiver| (receiver, passed_as));
        for (output, ref_kind) in
            receiver.into_iter().chain(by_ref.map(|argument| (argument.value, argument.ref_kind)))
        {
            if !symbols.is_ref_struct(body[output].ty) {
                continue;
            }
            let (mut limit, parameter) = self
                .escape
                .inputs(call, if ref_kind == RefKind::Out { RETURN_ONLY } else { CALLER });
            match body[output].kind {
                ExprKind::Declaration(local) if body[local].is_scoped => {}
                ExprKind::Declaration(local) => {
                    self.escape
                        .locals
                        .insert(local, Scopes { reference: self.escape.block, value: limit.scope });
                }
                ExprKind::Placeholder(element) if ref_kind == RefKind::Out => {
                    let whole =
                        call.receiver.or(call.arguments.first().map(|extended| extended.value));
                    self.escape.placeholders.extend(
                        whole.filter(|&whole| whole != output).map(|whole| (element, whole)),
                    )
                }
                ExprKind::Discard => {}
                _ => {
                    let name = parameter.map_or("this", |parameter| &symbols[parameter].name);
                    limit.faults.push(codes::arguments_escape(
                        call.span,
                        symbols.display_method(call.method),
                        name,
                    ));
                    self.require(limit, self.escape.value(output).scope);
                }
            }
        }
    }
}
