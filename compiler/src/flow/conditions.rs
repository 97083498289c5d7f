//! The two states that a condition leaves: one for when it is true, and one for when it is false.

use super::expressions::{assign_local, value};
use super::{Flow, State};
use crate::bound::{BinaryOperator, Body, Conversion, ExprId, ExprKind, PatternId, PatternKind, Test, UnaryOperator};
use crate::symbols::{Constant, Type};

pub(super) fn bind_pattern(flow: &mut Flow, pattern: PatternId) {
    flow.body.pattern_variables(pattern).into_iter().for_each(|(local, _)| assign_local(flow, local));
}

/// Goes on only where the guard, if there is one, holds.
pub(super) fn guard(flow: &mut Flow, test: Option<ExprId>) {
    if let Some(test) = test {
        statement_condition(flow, test);
    }
}

/// As `condition`, but a constant also makes one of the branches unreachable.
pub(super) fn statement_condition(flow: &mut Flow, id: ExprId) -> State {
    match flow.body[id].constant.as_ref().and_then(Constant::as_bool) {
        Some(true) => flow.state.cut_off(),
        Some(false) => flow.leave(),
        None => condition(flow, id),
    }
}

/// Leaves the state for when `id` is true, and returns the one for when it is false.
pub(super) fn condition(flow: &mut Flow, id: ExprId) -> State {
    let expr = &flow.body[id];
    match (&expr.kind, expr.constant.as_ref().and_then(Constant::as_bool)) {
        (_, Some(truth)) => branch(flow, Some(flow.state.vacuous()), !truth),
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
        (
            &ExprKind::Binary { operator: operator @ (BinaryOperator::Equal | BinaryOperator::NotEqual), left, right },
            _,
        ) => equality(flow, left, right, operator == BinaryOperator::Equal),
        (ExprKind::Call(call), _)
            if call.method.owner == Type::STRING || flow.symbols.nullable_underlying(call.method.owner).is_some() =>
        {
            match (flow.symbols[call.method.def].name.as_str(), call.receiver, &call.arguments[..]) {
                (name @ ("op_Equality" | "op_Inequality"), _, [left, right]) => {
                    equality(flow, left.value, right.value, name == "op_Equality")
                }
                ("get_HasValue", Some(nullable), _) => {
                    let informed = nullable_value(flow, nullable);
                    branch(flow, informed, true)
                }
                _ => {
                    value(flow, id);
                    flow.state.clone()
                }
            }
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
    let mut when_false = condition(flow, first);
    let first_true = std::mem::replace(&mut flow.state, other);
    when_false.join(&condition(flow, second));
    flow.state.join(&first_true);

    when_false
}

/// Walks a value and, if it is an `a?.b`, returns the state for when `a` was not null.
pub(super) fn nullable_value(flow: &mut Flow, mut id: ExprId) -> Option<State> {
    value(flow, id);
    while let ExprKind::Convert { operand, .. } = flow.body[id].kind {
        id = operand;
    }
    flow.when_not_null.take().filter(|(access, _)| *access == id).map(|(_, state)| state)
}

/// `b == true`, `a?.b == 1` and `a?.b != null` each say more on one branch.
fn equality(flow: &mut Flow, left: ExprId, right: ExprId, is_equal: bool) -> State {
    let (left, right) =
        if flow.body[unwrapped(flow.body, left)].constant.is_some() { (right, left) } else { (left, right) };
    let other = unwrapped(flow.body, right);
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

fn unwrapped(body: &Body, id: ExprId) -> ExprId {
    if let ExprKind::Convert { operand, conversion: Conversion::Wrap, .. } = body[id].kind { operand } else { id }
}

/// The pattern inside any `not`s and lists of one, and whether it is negated.
pub(super) fn core(body: &Body, pattern: PatternId) -> (PatternId, bool) {
    let (pattern, is_negated) = body.without_negation(pattern);
    match &body[pattern].kind {
        PatternKind::All(parts) if parts.len() == 1 => {
            let (inner, is_negated_again) = core(body, parts[0]);
            (inner, is_negated != is_negated_again)
        }
        _ => (pattern, is_negated),
    }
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
    let (pattern, is_negated) = core(flow.body, pattern);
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
