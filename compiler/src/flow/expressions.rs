//! What expressions read and assign, and the two states that a condition leaves.

use std::ops::Range;

use minics_syntax::Span;

use super::jumps::{self, Destination};
use super::{Flow, State, functions, statements};
use crate::bound::{Arguments, BinaryOperator, Body, Child, CollectionElement, Conversion, ExprId, ExprKind, LocalId, PatternId};
use crate::bound::{PatternKind, Test, UnaryOperator};
use crate::diagnostics::codes::flow as codes;
use crate::symbols::{Constant, RefKind};

pub(super) fn assign_local(flow: &mut Flow, local: LocalId) {
    flow.state.assign(flow.slots.of(local));
}

/// Reports the first read of each variable that may have no value. `field` names the part that is read.
pub(super) fn read_slots(flow: &mut Flow, local: LocalId, slots: Range<u32>, field: Option<&str>, span: Span) {
    for slot in slots.clone() {
        if flow.state.is_assigned(slot) || flow.functions.defer_read(flow.body, local, slot) || flow.reported.contains(&slot) {
            continue;
        }
        flow.reported.extend(slots.clone());
        let declared = &flow.body[local];
        let fault = match field {
            Some(field) => codes::unassigned_field(span, field),
            None if declared.ref_kind == RefKind::Out => codes::unassigned_output(span, &declared.name),
            None => codes::unassigned_local(span, &declared.name),
        };
        let fault = fault.with_label("not assigned on every path that leads here");
        flow.diagnostics.push(fault.with_related(declared.span, "declared here").with_help("give it a value first"));
    }
}

pub(super) fn value(flow: &mut Flow, id: ExprId) {
    let expr = &flow.body[id];
    if expr.constant.is_some() {
        return;
    }
    match &expr.kind {
        &ExprKind::Local(local) => read_slots(flow, local, flow.slots.of(local), None, expr.span),
        &ExprKind::Declaration(local) => assign_local(flow, local),
        &ExprKind::Field { receiver, field } => match flow.slots.place(flow.symbols, flow.body, id) {
            Some(place) => read_slots(flow, place.local, place.slots, Some(&flow.symbols[field.def].name), expr.span),
            None => receiver.into_iter().for_each(|receiver| value(flow, receiver)),
        },
        ExprKind::Call(call) => {
            call.receiver.into_iter().for_each(|receiver| value(flow, receiver));
            arguments(flow, &call.arguments, |flow| functions::mention(flow, call.method, true, expr.span));
        }
        ExprKind::New { arguments: list, .. } => arguments(flow, list, |_| {}),
        &ExprKind::NewDelegate { receiver, method, .. } => {
            receiver.into_iter().for_each(|receiver| value(flow, receiver));
            functions::mention(flow, method, false, expr.span);
        }
        &ExprKind::OmittedCall(call) => sometimes(flow, call),
        &ExprKind::Assign { target, value: source, .. } => {
            target_operands(flow, target);
            value(flow, source);
            assign(flow, target);
        }
        &ExprKind::CoalesceAssign { target, value: source } => {
            value(flow, target);
            sometimes(flow, source);
        }
        ExprKind::Deconstruct(parts) => {
            parts.assignments.iter().for_each(|&(target, _)| target_operands(flow, target));
            parts.steps.iter().for_each(|&(_, step)| value(flow, step));
            parts.assignments.iter().for_each(|&(target, _)| assign(flow, target));
        }
        ExprKind::Binary { operator: BinaryOperator::ConditionalAnd | BinaryOperator::ConditionalOr, .. }
        | ExprKind::Conditional { .. }
        | ExprKind::Coalesce { .. }
        | ExprKind::IsPattern { .. }
        | ExprKind::Switch { .. } => {
            let when_false = condition(flow, id);
            flow.state.join(&when_false);
        }
        &ExprKind::ConditionalAccess { receiver, access, .. } => {
            value(flow, receiver);
            let when_null = flow.state.clone();
            let when_not_null = nullable_value(flow, access).unwrap_or_else(|| flow.state.clone());
            flow.when_not_null = Some((id, when_not_null));
            flow.state.join(&when_null);
        }
        &ExprKind::Throw(exception) => {
            value(flow, exception);
            flow.leave();
        }
        ExprKind::Await(wait) => {
            value(flow, wait.get_awaiter);
            jumps::jump(flow, Destination::Suspension);
        }
        ExprKind::Collection(collection) => {
            for element in &collection.elements {
                match *element {
                    CollectionElement::Item(item) => value(flow, item),
                    CollectionElement::Spread { each, .. } => statements::statement(flow, each),
                }
            }
        }
        // What could not be bound may have been meant to assign its operands, so they go unchecked.
        ExprKind::Error(operands) => operands.iter().for_each(|&operand| {
            target_operands(flow, operand);
            assign(flow, operand);
        }),
        kind => kind.for_each_child(|child| match child {
            Child::Expr(operand) => value(flow, operand),
            Child::Function(function) => functions::lambda(flow, function),
            Child::Pattern(_) | Child::Stmt(_) => {}
        }),
    }
}

/// Code that may not run: what it assigns does not count.
fn sometimes(flow: &mut Flow, id: ExprId) {
    let skipped = flow.state.clone();
    value(flow, id);
    flow.state = skipped;
}

fn arguments(flow: &mut Flow, list: &Arguments, call: impl FnOnce(&mut Flow)) {
    for argument in list {
        if argument.ref_kind == RefKind::Out { target_operands(flow, argument.value) } else { value(flow, argument.value) }
    }
    call(flow);
    list.iter().filter(|argument| argument.ref_kind == RefKind::Out).for_each(|argument| assign(flow, argument.value));
}

/// What is evaluated to find a variable that is about to be assigned.
fn target_operands(flow: &mut Flow, target: ExprId) {
    if flow.slots.place(flow.symbols, flow.body, target).is_none() {
        value(flow, target);
    }
}

fn assign(flow: &mut Flow, target: ExprId) {
    if let Some(place) = flow.slots.place(flow.symbols, flow.body, target) {
        flow.state.assign(place.slots);
    } else if let ExprKind::Unconverted(crate::bound::Unconverted::OutVariable(Some(local))) = flow.body[target].kind {
        assign_local(flow, local);
    }
}

pub(super) fn bind_pattern(flow: &mut Flow, pattern: PatternId) {
    flow.body.pattern_variables(pattern).into_iter().for_each(|(local, _)| assign_local(flow, local));
}

/// Goes on only where the guard, if there is one, holds.
pub(super) fn guard(flow: &mut Flow, test: Option<ExprId>) {
    if let Some(test) = test {
        condition(flow, test);
    }
}

/// Leaves the state for when `id` is true, and returns the one for when it is false.
pub(super) fn condition(flow: &mut Flow, id: ExprId) -> State {
    let expr = &flow.body[id];
    match (&expr.kind, expr.constant.as_ref().and_then(Constant::as_bool)) {
        (_, Some(true)) => flow.state.cut_off(),
        (_, Some(false)) => flow.leave(),
        (&ExprKind::Unary { operator: UnaryOperator::Not, operand }, _) => negated(flow, operand),
        (&ExprKind::Convert { operand, conversion: Conversion::Identity, .. }, _) => condition(flow, operand),
        (&ExprKind::Binary { operator: BinaryOperator::ConditionalAnd, left, right }, _) => {
            let mut when_false = condition(flow, left);
            when_false.join(&condition(flow, right));
            when_false
        }
        (&ExprKind::Binary { operator: BinaryOperator::ConditionalOr, left, right }, _) => {
            let left_true = negated(flow, left);
            let when_false = condition(flow, right);
            flow.state.join(&left_true);
            when_false
        }
        (&ExprKind::Binary { operator: operator @ (BinaryOperator::Equal | BinaryOperator::NotEqual), left, right }, _) => {
            equality(flow, left, right, operator == BinaryOperator::Equal)
        }
        (&ExprKind::Conditional { condition: test, when_true, when_false, .. }, _) => {
            let otherwise = condition(flow, test);
            either(flow, when_true, otherwise, when_false)
        }
        (&ExprKind::Coalesce { left, value: converted, right, .. }, _) => {
            let when_not_null = nullable_value(flow, left).unwrap_or_else(|| flow.state.clone());
            let when_null = std::mem::replace(&mut flow.state, when_not_null);
            either(flow, converted, when_null, right)
        }
        (&ExprKind::IsPattern { operand, pattern }, _) => is_pattern(flow, operand, pattern),
        (ExprKind::Switch { operand, arms }, _) => {
            value(flow, *operand);
            let start = flow.state.clone();
            let (mut when_true, mut when_false) = (start.vacuous(), start.vacuous());
            for arm in arms {
                flow.state = start.clone();
                bind_pattern(flow, arm.pattern);
                guard(flow, arm.guard);
                when_false.join(&condition(flow, arm.value));
                when_true.join(&flow.state);
            }
            flow.state = when_true;
            when_false
        }
        _ => match lifted_equality(flow.body, id) {
            Some((left, right, is_equal)) => equality(flow, left, right, is_equal),
            None => {
                value(flow, id);
                flow.state.clone()
            }
        },
    }
}

fn negated(flow: &mut Flow, id: ExprId) -> State {
    let when_false = condition(flow, id);
    std::mem::replace(&mut flow.state, when_false)
}

/// `first` from the current state, or `second` from `other`.
fn either(flow: &mut Flow, first: ExprId, other: State, second: ExprId) -> State {
    let before = flow.state.is_reachable || other.is_reachable;
    let mut when_false = condition(flow, first);
    let first_true = std::mem::replace(&mut flow.state, other);
    when_false.join(&condition(flow, second));
    flow.state.join(&first_true);
    // Only a constant condition makes a branch unreachable.
    (flow.state.is_reachable, when_false.is_reachable) = (before, before);
    when_false
}

/// Walks a value and, if it is an `a?.b`, returns the state for when `a` was not null.
fn nullable_value(flow: &mut Flow, mut id: ExprId) -> Option<State> {
    value(flow, id);
    while let ExprKind::Convert { operand, .. } = flow.body[id].kind {
        id = operand;
    }
    flow.when_not_null.take().filter(|(access, _)| *access == id).map(|(_, state)| state)
}

/// `b == true`, `a?.b == 1` and `a?.b != null` each say more on one branch.
fn equality(flow: &mut Flow, left: ExprId, right: ExprId, is_equal: bool) -> State {
    let mut other = right;
    while let ExprKind::Convert { operand, conversion: Conversion::Wrap, .. } = flow.body[other].kind {
        other = operand;
    }
    let (informed, holds_when_equal) = match &flow.body[other].constant {
        Some(Constant::Boolean(truth)) if other == right => {
            return if *truth == is_equal { condition(flow, left) } else { negated(flow, left) };
        }
        Some(constant) => (nullable_value(flow, left), *constant != Constant::Null),
        None => {
            [left, right].into_iter().for_each(|operand| value(flow, operand));
            (None, true)
        }
    };
    branch(flow, informed, holds_when_equal == is_equal)
}

/// Splits the state; one branch may know more.
fn branch(flow: &mut Flow, informed: Option<State>, is_true_branch: bool) -> State {
    let informed = informed.unwrap_or_else(|| flow.state.clone());
    if is_true_branch { std::mem::replace(&mut flow.state, informed) } else { informed }
}

/// The operands of a lifted `==` or `!=`, which the binder spells as two `Let`s around a conditional.
fn lifted_equality(body: &Body, id: ExprId) -> Option<(ExprId, ExprId, bool)> {
    let ExprKind::Let { value: left, body: inner, .. } = body[id].kind else { return None };
    let ExprKind::Let { value: right, body: inner, .. } = body[inner].kind else { return None };
    let ExprKind::Conditional { when_false, .. } = body[inner].kind else { return None };
    match body[when_false].kind {
        ExprKind::Binary { operator: BinaryOperator::Equal, .. } => Some((left, right, true)),
        ExprKind::Binary { operator: BinaryOperator::NotEqual, .. } => Some((left, right, false)),
        _ => None,
    }
}

fn is_pattern(flow: &mut Flow, operand: ExprId, pattern: PatternId) -> State {
    let (pattern, is_negated) = flow.body.without_negation(pattern);
    let mut when_false = if let PatternKind::Test(Test::Equals(Constant::Boolean(truth))) = flow.body[pattern].kind {
        if truth { condition(flow, operand) } else { negated(flow, operand) }
    } else {
        let informed = nullable_value(flow, operand);
        let informed = informed.filter(|_| refuses_null(flow.body, pattern));
        branch(flow, informed, true)
    };
    bind_pattern(flow, pattern);
    if always_matches(flow.body, pattern) {
        when_false = when_false.vacuous();
    }
    if is_negated { std::mem::replace(&mut flow.state, when_false) } else { when_false }
}

fn refuses_null(body: &Body, pattern: PatternId) -> bool {
    match &body[pattern].kind {
        PatternKind::Test(_) => true,
        PatternKind::All(parts) => parts.first().is_some_and(|&first| refuses_null(body, first)),
        PatternKind::Any(parts) => parts.iter().all(|&part| refuses_null(body, part)),
        _ => false,
    }
}

fn always_matches(body: &Body, pattern: PatternId) -> bool {
    match &body[pattern].kind {
        PatternKind::Read(_) | PatternKind::Declare { .. } | PatternKind::Error => true,
        PatternKind::All(parts) => parts.iter().all(|&part| always_matches(body, part)),
        _ => false,
    }
}
