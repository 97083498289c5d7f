//! Checks that no reference outlives its variable: at each `return`, assignment and call.

use super::escape::{CALLER, Escape, FUNCTION, Invocation, Limit, RETURN_ONLY, Scope, Scopes};
use crate::bound::{
    Body, Child, ExprId, ExprKind, FunctionId, LocalId, PatternId, PatternKind, Read, StmtId, StmtKind,
};
use crate::diagnostics::Diagnostics;
use crate::diagnostics::codes::flow as codes;
use crate::symbols::{RefKind, Symbols};

struct Checker<'e, 'd> {
    escape: Escape<'e>,
    diagnostics: &'d mut Diagnostics,
}

pub(super) fn check(symbols: &Symbols, body: &Body, diagnostics: &mut Diagnostics) {
    let has_references = body.functions.iter().any(|function| function.return_ref_kind.is_by_ref())
        || body
            .exprs
            .iter()
            .any(|expr| matches!(expr.kind, ExprKind::Assign { is_ref: true, .. }) || symbols.is_ref_struct(expr.ty));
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
    fn require(&mut self, limit: Limit, scope: Scope) {
        if limit.scope > scope {
            limit.faults.into_iter().for_each(|fault| self.diagnostics.push(fault));
        }
    }

    fn function(&mut self, id: FunctionId) {
        let (function, symbols) = (&self.escape.body[id], self.escape.symbols);
        for (index, &parameter) in function.parameters.iter().enumerate() {
            let local = &self.escape.body[parameter];
            let scopes = match function.method.and_then(|method| symbols[method].parameters.get(index)) {
                Some(&declared) => self.escape.parameter_scopes(declared),
                None => {
                    let is_returnable =
                        local.ref_kind.is_by_ref() && local.ref_kind != RefKind::Out && !local.is_scoped;
                    let is_confined = local.is_scoped && !local.ref_kind.is_by_ref();
                    Scopes {
                        reference: if is_returnable { RETURN_ONLY } else { FUNCTION },
                        value: if is_confined { FUNCTION } else { CALLER },
                    }
                }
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
                self.escape.block += 1;
                statements.iter().for_each(|&inner| self.statement(inner));
                self.escape.block -= 1;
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
            &StmtKind::Expression(value) | &StmtKind::YieldReturn(value) | &StmtKind::Throw(Some(value)) => {
                self.expression(value)
            }
            &StmtKind::If { condition, then, otherwise } => {
                self.expression(condition);
                self.statements([then].into_iter().chain(otherwise));
            }
            StmtKind::Loop(parts) => {
                self.expressions(parts.condition);
                self.statements([parts.body].into_iter().chain(parts.step.iter().copied()));
            }
            StmtKind::Foreach(parts) => {
                self.expression(parts.start);
                self.escape.placeholders.insert(parts.source, parts.start);
                self.statements([parts.declare, parts.body]);
            }
            StmtKind::Switch(parts) => {
                self.expression(parts.operand);
                for section in &parts.sections {
                    for case in &section.cases {
                        case.pattern.into_iter().for_each(|pattern| self.pattern(pattern, Some(parts.operand)));
                        self.expressions(case.guard);
                    }
                    self.statements(section.statements.iter().copied());
                }
            }
            StmtKind::Try { body, catches, finally } => {
                self.expressions(catches.iter().filter_map(|catch| catch.filter));
                self.statements([*body].into_iter().chain(catches.iter().map(|catch| catch.body)).chain(*finally));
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
        let kind = &self.escape.body[id].kind;
        let mut operand = None;
        match kind {
            &ExprKind::Let { placeholder, value, .. }
            | &ExprKind::CompoundAssign { placeholder, target: value, .. } => {
                self.escape.placeholders.insert(placeholder, value);
            }
            // What an initializer stores narrows the new object, rather than having to outlive it.
            ExprKind::Initialize { placeholder, .. } => self.escape.under_construction.push(*placeholder),
            ExprKind::ImplicitIndexer(indexer) => {
                self.escape.placeholders.insert(indexer.receiver_placeholder, indexer.receiver);
            }
            ExprKind::Deconstruct(parts) => {
                self.escape
                    .placeholders
                    .extend(parts.steps.iter().filter_map(|&(placeholder, value)| Some((placeholder?, value))));
            }
            ExprKind::IsPattern { operand: tested, .. } | ExprKind::Switch { operand: tested, .. } => {
                operand = Some(*tested)
            }
            _ => {}
        }
        kind.for_each_child(|child| match child {
            Child::Expr(inner) => self.expression(inner),
            Child::Pattern(pattern) => self.pattern(pattern, operand),
            Child::Stmt(statement) => self.statement(statement),
            Child::Function(function) => self.function(function),
        });
        match kind {
            &ExprKind::Assign { target, value, is_ref: true } => self.rebind(target, value, id),
            &ExprKind::Assign { target, value, .. } | &ExprKind::CompoundAssign { target, value, .. } => {
                self.store(target, value)
            }
            ExprKind::Deconstruct(parts) => {
                parts.assignments.iter().for_each(|&(target, value)| self.store(target, value))
            }
            _ => self.escape.invocation(id).into_iter().for_each(|call| self.arguments_must_match(call)),
        }
    }

    fn is_initialized_member(&self, target: ExprId) -> bool {
        let receiver = match &self.escape.body[target].kind {
            ExprKind::Field { receiver, .. } => *receiver,
            ExprKind::Property(access) => access.receiver,
            _ => None,
        };
        receiver.is_some_and(|receiver| match self.escape.body[receiver].kind {
            ExprKind::Placeholder(object) => self.escape.under_construction.contains(&object),
            _ => false,
        })
    }

    fn store(&mut self, target: ExprId, value: ExprId) {
        match self.escape.body[target].kind {
            ExprKind::Declaration(local) => self.declare(local, Some(value)),
            ExprKind::Discard => {}
            _ if self.is_initialized_member(target) => {}
            _ => self.require(self.escape.value(value), self.escape.value(target).scope),
        }
    }

    fn rebind(&mut self, target: ExprId, value: ExprId, assignment: ExprId) {
        let body = self.escape.body;
        let scope = self.escape.reference(value, false).scope;
        if scope > self.escape.reference(target, false).scope && !self.is_initialized_member(target) {
            let name = match body[target].kind {
                ExprKind::Local(local) => &body[local].name,
                ExprKind::Field { field, .. } => &self.escape.symbols[field.def].name,
                _ => "this reference",
            };
            let span = body[assignment].span;
            self.diagnostics.push(if scope == RETURN_ONLY {
                codes::return_only_reference(span, name)
            } else {
                codes::narrower_reference(span, name)
            });
        }
        self.store(target, value);
    }

    /// A callee can store any of its inputs in a ref struct that it is given by reference.
    fn arguments_must_match(&mut self, call: Invocation) {
        let (body, symbols) = (self.escape.body, self.escape.symbols);
        let by_ref = call.arguments.iter().filter(|argument| matches!(argument.ref_kind, RefKind::Ref | RefKind::Out));
        let receiver =
            call.receiver.filter(|_| self.escape.can_change_receiver(call)).map(|receiver| (receiver, RefKind::Ref));
        for (output, ref_kind) in receiver.into_iter().chain(by_ref.map(|argument| (argument.value, argument.ref_kind)))
        {
            if !symbols.is_ref_struct(body[output].ty) {
                continue;
            }
            let (mut limit, parameter) =
                self.escape.inputs(call, if ref_kind == RefKind::Out { RETURN_ONLY } else { CALLER });
            match body[output].kind {
                ExprKind::Declaration(local) => {
                    self.escape.locals.insert(local, Scopes { reference: self.escape.block, value: limit.scope });
                }
                ExprKind::Placeholder(element) if ref_kind == RefKind::Out => {
                    self.escape.placeholders.extend(call.receiver.map(|whole| (element, whole)))
                }
                ExprKind::Discard => {}
                _ => {
                    let name = parameter.map_or("this", |parameter| &symbols[parameter].name);
                    limit.faults.push(codes::arguments_escape(call.span, symbols.display_method(call.method), name));
                    self.require(limit, self.escape.value(output).scope);
                }
            }
        }
    }
}
