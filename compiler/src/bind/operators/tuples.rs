//! `==` and `!=` on tuples (C# standard, "Tuple equality operators").
//!
//!     (a, b) == t    =>    x = a; y = b; u = t; x == u.Item1 && y == u.Item2
//!
//! Every element is evaluated before any is compared.

use minics_syntax::{BinaryOperator as Op, Span};

use super::binary::{binary, logical};
use super::candidates::is_equality;
use super::unary::not;
use super::user_defined::truth_test;
use super::{lifting, settled};
use crate::bind::{
    Binder, abandon, bind_member_value, classify_implicit, convert, to_boolean, to_natural_type,
};
use crate::bound::{BinaryOperator, ExprId, ExprKind, PlaceholderId, Unconverted};
use crate::diagnostics::codes::operators as faults;
use crate::symbols::Type;

type Temporaries = Vec<(PlaceholderId, ExprId)>;

/// `None` unless both operands are tuples.
pub(super) fn equality(
    b: &mut Binder,
    operator: Op,
    left: ExprId,
    right: ExprId,
    span: Span,
) -> Option<ExprId> {
    if !is_equality(operator) {
        return None;
    }
    let (left_length, right_length) = (length(b, left)?, length(b, right)?);
    if left_length != right_length {
        b.report(faults::tuple_lengths_differ(span, left_length, right_length));
        return Some(abandon(b, span, &[left, right]));
    }
    if [left, right].iter().any(|&operand| b.symbols.nullable_underlying(b[operand].ty).is_some()) {
        return Some(lifted(b, operator, left, right, span));
    }
    let mut temporaries = Temporaries::new();
    let [lefts, rights] = [left, right].map(|operand| {
        let evaluated = evaluate(b, operand, &mut temporaries);
        elements(b, evaluated, left_length)
    });
    let join = if operator == Op::Equal {
        BinaryOperator::ConditionalAnd
    } else {
        BinaryOperator::ConditionalOr
    };
    let mut result = None;
    for (left, right) in lefts.into_iter().zip(rights) {
        let compared = binary(b, operator, left, right, span);
        // As in `&&`, a result that is no `bool` is asked whether it is false.
        let asks_false =
            operator == Op::Equal && classify_implicit(b, compared, Type::BOOLEAN).is_none();
        let test = match asks_false.then(|| truth_test(b, false, compared)).flatten() {
            Some(is_false) => not(b, is_false),
            None => to_boolean(b, compared),
        };
        result = Some(result.map_or(test, |earlier| logical(b, join, earlier, test)));
    }
    let wrap = |body, (placeholder, value)| {
        b.add(ExprKind::Let { placeholder, value, by_ref: false, body }, Type::BOOLEAN, span)
    };
    Some(temporaries.into_iter().rev().fold(result?, wrap))
}

fn lifted(b: &mut Binder, operator: Op, left: ExprId, right: ExprId, span: Span) -> ExprId {
    let operands = [(left, right), (right, left)].map(|(operand, other)| {
        let ty = b[operand].natural_type().unwrap_or(b[other].ty);
        convert(b, operand, b.symbols.nullable(b.symbols.without_nullable(ty)))
    });
    if operands.iter().any(|&operand| b.is_error(operand)) {
        return b.error(span, &operands);
    }
    lifting::lift_equality(b, operator, operands, span, |b, values| {
        binary(b, operator, values[0], values[1], span)
    })
}

fn length(b: &Binder, operand: ExprId) -> Option<usize> {
    match &b[operand].kind {
        ExprKind::Unconverted(Unconverted::Tuple { elements, .. }) => Some(elements.len()),
        _ => b
            .symbols
            .tuple_elements(b.symbols.without_nullable(b[operand].ty))
            .map(|elements| elements.len())
            .filter(|&length| length > 1),
    }
}

/// The same value with its effects moved to `temporaries`. A literal stays one, so that its
/// elements convert one by one.
fn evaluate(b: &mut Binder, operand: ExprId, temporaries: &mut Temporaries) -> ExprId {
    let (ty, span) = (b[operand].ty, b[operand].span);
    if let ExprKind::Unconverted(Unconverted::Tuple { elements, names }) = b[operand].kind.clone() {
        let elements =
            elements.into_iter().map(|element| evaluate(b, element, temporaries)).collect();
        return b.add(ExprKind::Unconverted(Unconverted::Tuple { elements, names }), ty, span);
    }
    let operand = settled(b, operand);
    if b[operand].ty == Type::NULL || b[operand].constant.is_some() {
        return operand;
    }
    let value = to_natural_type(b, operand);
    let (placeholder, read) = b.placeholder(b[value].ty, span);
    temporaries.push((placeholder, value));
    read
}

fn elements(b: &mut Binder, tuple: ExprId, length: usize) -> Vec<ExprId> {
    match &b[tuple].kind {
        ExprKind::Unconverted(Unconverted::Tuple { elements, .. }) => elements.clone(),
        _ => (1..=length)
            .map(|position| bind_member_value(b, tuple, &format!("Item{position}"), b[tuple].span))
            .collect(),
    }
}
