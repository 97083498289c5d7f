//! The two states that a condition leaves: one for when it is true, and one for when it is false.

use super::expressions::{assign_local, value};
use super::{Flow, State};
use crate::bound::{
    BinaryOperator, Body, Conversion, ExprId, ExprKind, PatternId, PatternKind, Test, UnaryOperator,
};
use crate::symbols::{Constant, Type};

pub(super) fn bind_pattern(flow: &mut Flow, pattern: PatternId) {
    flow.body
        .pattern_variables(pattern)
        .into_iter()
        .for_each(|(local, _)| assign_local(flow, local));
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
        (&ExprKind::Convert { operand, conversion: Conversion::Identity, .. }, _) => {
            condition(flow, operand)
        }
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
            &ExprKind::Binary {
                operator: operator @ (BinaryOperator::Equal | BinaryOperator::NotEqual),
                left,
                right,
            },
            _,
        ) => equality(flow, left, right, operator == BinaryOperator::Equal),
        (ExprKind::Call(call), _)
            if call.method.owner == Type::STRING
                || flow.symbols.nullable_underlying(call.method.owner).is_some() =>
        {
            match (flow.symbols[call.method.def].name.as_str(), call.receiver, &call.arguments[..])
            {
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
        (&ExprKind::IsType { operand, .. }, _) => {
            let informed = nullable_value(flow, operand);
            branch(flow, informed, true)
        }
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
    while let Some(operand) = converted(flow, id) {
        id = operand;
    }
    flow.when_not_null.take().filter(|(access, _)| *access == id).map(|(_, state)| state)
}

/// The operand of a conversion that turns null into nothing but null.
fn converted(flow: &Flow, id: ExprId) -> Option<ExprId> {
    match &flow.body[id].kind {
        ExprKind::Convert { operand, .. } => Some(*operand),
        ExprKind::Lifted { operands, value } if is_conversion(flow, *value) => Some(operands[0].1),
        _ => None,
    }
}

/// Whether it does nothing but convert a placeholder.
fn is_conversion(flow: &Flow, id: ExprId) -> bool {
    match &flow.body[id].kind {
        ExprKind::Placeholder(_) => true,
        ExprKind::Convert { operand, .. } => is_conversion(flow, *operand),
        ExprKind::Call(call) => {
            matches!(
                flow.symbols[call.method.def].name.as_str(),
                "op_Implicit" | "op_Explicit" | "op_CheckedExplicit"
            )
        }
        _ => false,
    }
}

/// Whether the value is null, if its form says.
fn is_null(body: &Body, id: ExprId) -> Option<bool> {
    match (&body[id].constant, &body[id].kind) {
        (Some(constant), _) => Some(*constant == Constant::Null),
        (None, ExprKind::Convert { conversion: Conversion::Wrap, .. }) => Some(false),
        _ => None,
    }
}

/// `b == true`, `a?.b == 1` and `a?.b != null` each say more on one branch.
fn equality(flow: &mut Flow, left: ExprId, right: ExprId, is_equal: bool) -> State {
    for (operand, other) in [(left, right), (right, left)] {
        if let Some(Constant::Boolean(truth)) = flow.body[other].constant {
            return if truth == is_equal {
                condition(flow, operand)
            } else {
                negated(flow, operand)
            };
        }
    }
    let mut left_informed = nullable_value(flow, left);
    let right_informed = nullable_value(flow, right);
    if let Some(informed) = &mut left_informed {
        informed.include(&flow.state);
    }
    let left_informed = left_informed.zip(is_null(flow.body, right));
    match left_informed.or(right_informed.zip(is_null(flow.body, left))) {
        Some((informed, is_null)) => branch(flow, Some(informed), is_null != is_equal),
        None => flow.state.clone(),
    }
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

/// The operands of a lifted `==` or `!=`, which the binder spells as two `Let`s around a
/// conditional.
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
    let mut when_false = match required_truth(flow.body, pattern)
        .filter(|_| flow.body[operand].ty == Type::BOOLEAN)
    {
        Some(true) => condition(flow, operand),
        Some(false) => negated(flow, operand),
        None => {
            let informed = nullable_value(flow, operand);
            branch(flow, informed, !matches_null(flow.body, pattern))
        }
    };
    bind_pattern(flow, pattern);
    if always_matches(flow.body, pattern) {
        when_false = when_false.vacuous();
    }
    if is_negated { std::mem::replace(&mut flow.state, when_false) } else { when_false }
}

/// The one `bool` that the pattern matches, if it tests nothing else.
fn required_truth(body: &Body, pattern: PatternId) -> Option<bool> {
    match &body[pattern].kind {
        PatternKind::Test(Test::Equals(constant)) => constant.as_bool(),
        PatternKind::Not(inner) => required_truth(body, *inner).map(|truth| !truth),
        PatternKind::All(parts) => {
            let mut tests = parts.iter().filter(|&&part| !always_matches(body, part));
            tests
                .next()
                .filter(|_| tests.next().is_none())
                .and_then(|&only| required_truth(body, only))
        }
        _ => None,
    }
}

/// A test of a part of the input always follows one that the input is not null, so that failing
/// them all is right.
fn matches_null(body: &Body, pattern: PatternId) -> bool {
    match &body[pattern].kind {
        PatternKind::Test(_) => false,
        PatternKind::Not(inner) => !matches_null(body, *inner),
        PatternKind::All(parts) => parts.iter().all(|&part| matches_null(body, part)),
        PatternKind::Any(parts) => parts.iter().any(|&part| matches_null(body, part)),
        PatternKind::Read(_) | PatternKind::Declare { .. } | PatternKind::Error => true,
    }
}

fn always_matches(body: &Body, pattern: PatternId) -> bool {
    match &body[pattern].kind {
        PatternKind::Read(_) | PatternKind::Declare { .. } | PatternKind::Error => true,
        PatternKind::All(parts) => parts.iter().all(|&part| always_matches(body, part)),
        _ => false,
    }
}
