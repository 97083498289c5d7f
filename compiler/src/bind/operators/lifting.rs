//! Operators on nullable values (C# standard, "Lifted operators").

use minics_syntax::{BinaryOperator as Op, Span};

use super::binary::logical;
use super::unary::not;
use crate::bind::Binder;
use crate::bound::{BinaryOperator, Conversion, ExprId, ExprKind};
use crate::diagnostics::codes;
use crate::symbols::Type;

pub(in crate::bind) fn has_value(b: &mut Binder, nullable: ExprId) -> ExprId {
    call_on(b, nullable, "get_HasValue")
}

pub(in crate::bind) fn value_or_default(b: &mut Binder, nullable: ExprId) -> ExprId {
    call_on(b, nullable, "GetValueOrDefault")
}

fn call_on(b: &mut Binder, nullable: ExprId, name: &str) -> ExprId {
    let span = b[nullable].span;
    match b.symbols.find_method(b[nullable].ty, name, &[]) {
        Some(method) => b.call(Some(nullable), method, &[], span),
        None => b.fail(
            codes::unsupported(span, format_args!("this without `Nullable<T>.{name}`")),
            &[nullable],
        ),
    }
}

/// `apply` to the operands' values if all have one; otherwise null, or false for a comparison.
pub(super) fn lift(
    b: &mut Binder,
    operands: &[ExprId],
    is_comparison: bool,
    span: Span,
    apply: impl FnOnce(&mut Binder, &[ExprId]) -> ExprId,
) -> ExprId {
    let (mut named, mut values) = (Vec::new(), Vec::new());
    for &operand in operands {
        let underlying = b.symbols.nullable_underlying(b[operand].ty).unwrap_or(Type::ERROR);
        let (placeholder, value) = b.placeholder(underlying, b[operand].span);
        named.push((placeholder, operand));
        values.push(value);
    }
    let mut value = apply(b, &values);
    if !is_comparison {
        value = b.step(value, Conversion::Wrap, b.symbols.nullable(b[value].ty));
    }
    b.add(ExprKind::Lifted { operands: named, value }, b[value].ty, span)
}

/// Two nulls are equal, and a null equals nothing else.
pub(super) fn lift_equality(
    b: &mut Binder,
    operator: Op,
    operands: [ExprId; 2],
    span: Span,
    apply: impl FnOnce(&mut Binder, &[ExprId]) -> ExprId,
) -> ExprId {
    evaluated_once(b, operands, span, |b, [left, right]| {
        let [first, second, third, fourth] =
            [left, right, left, right].map(|operand| has_value(b, operand));
        let condition = logical(b, BinaryOperator::And, first, second);
        let values = [left, right].map(|operand| value_or_default(b, operand));
        let when_true = apply(b, &values);
        let when_false = logical(
            b,
            if operator == Op::Equal { BinaryOperator::Equal } else { BinaryOperator::NotEqual },
            third,
            fourth,
        );
        b.add(
            ExprKind::Conditional { condition, when_true, when_false, is_ref: false },
            Type::BOOLEAN,
            span,
        )
    })
}

/// `&` and `|` on `bool?`, where one operand can settle the result though the other is null.
pub(super) fn three_valued(
    b: &mut Binder,
    operator: Op,
    operands: [ExprId; 2],
    span: Span,
) -> ExprId {
    evaluated_once(b, operands, span, |b, [left, right]| {
        let (left_true, right_true, left_known) =
            (value_or_default(b, left), value_or_default(b, right), has_value(b, left));
        let either = logical(b, BinaryOperator::Or, right_true, left_known);
        let neither = not(b, either);
        // Holds when the left is no lower than the right in the order false, null, true.
        let condition = logical(b, BinaryOperator::Or, left_true, neither);
        let (when_true, when_false) =
            if operator == Op::And { (right, left) } else { (left, right) };
        b.add(
            ExprKind::Conditional { condition, when_true, when_false, is_ref: false },
            b[left].ty,
            span,
        )
    })
}

fn evaluated_once<const N: usize>(
    b: &mut Binder,
    values: [ExprId; N],
    span: Span,
    body: impl FnOnce(&mut Binder, [ExprId; N]) -> ExprId,
) -> ExprId {
    let named = values.map(|value| b.placeholder(b[value].ty, b[value].span));
    let body = body(b, named.map(|(_, read)| read));
    named.iter().zip(values).rev().fold(body, |body, (&(placeholder, _), value)| {
        b.add(ExprKind::Let { placeholder, value, by_ref: false, body }, b[body].ty, span)
    })
}
