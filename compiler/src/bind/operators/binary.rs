//! Binary operators.

use minics_syntax::{self as syntax, BinaryOperator as Op, Span};

use super::candidates::{
    self, Meaning, Operator, Resolution, is_bitwise, is_comparison, is_equality, is_short_circuit,
    widened,
};
use super::folding::{self, Fault, Folded};
use super::lifting::{self, has_value};
use super::unary::not;
use super::{choice, lints, settled, tuples, user_defined};
use crate::bind::constants::join_texts;
use crate::bind::{
    Binder, abandon, bind_operand, cast, convert, forms, probe_type, to_natural_type,
};
use crate::bound::{BinaryOperator, Conversion, ExprId, ExprKind, Unconverted};
use crate::diagnostics::codes::{self, operators as faults};
use crate::symbols::{Constant, Type, binary_operator_name};

/// A chain such as `a + b + c` can be very long, so its left side is walked in a loop.
pub(in crate::bind) fn bind_binary(b: &mut Binder, id: syntax::ExprId) -> ExprId {
    let (mut chain, mut first) = (Vec::new(), id);
    while let syntax::ExprKind::Binary { operator, left, right } = b.tree[first].kind {
        chain.push((operator, right, b.tree[first].span));
        first = left;
    }
    if let (Some(&(Op::Subtract, _, span)), &syntax::ExprKind::Parenthesized(inner)) =
        (chain.last(), &b.tree[first].kind)
        && matches!(b.tree[inner].kind, syntax::ExprKind::Name(_))
        && let Some(ty) = probe_type(b, inner)
    {
        return b.fail(faults::cast_of_negative(span, b.symbols.display(ty)), &[]);
    }
    let mut left = bind_operand(b, first);
    // A run of constant strings is joined once, since joining each pair would take quadratic time.
    let mut run: Vec<ExprId> = Vec::new();
    let is_text =
        |b: &Binder, operand: ExprId| matches!(b[operand].constant, Some(Constant::String(_)));
    for (operator, right, span) in chain.into_iter().rev() {
        let right = bind_operand(b, right);
        if operator == Op::Add && is_text(b, left) && is_text(b, right) {
            run.push(right);
            continue;
        }
        let operand = joined(b, left, std::mem::take(&mut run), span);
        left = binary(b, operator, operand, right, span);
        if !b.is_error(left) {
            lints::check_self_comparison(b, operator, operand, right, span);
        }
    }
    joined(b, left, run, b.tree[id].span)
}

/// `first` with the constant strings after it, which start the expression at `whole`.
fn joined(b: &mut Binder, first: ExprId, rest: Vec<ExprId>, whole: Span) -> ExprId {
    let Some(&last) = rest.last() else { return first };
    let span = Span { end: b[last].span.end, ..whole };
    match join_texts(b, &[&[first], &rest[..]].concat(), span) {
        Some(text) => b.literal(text, span),
        None => b.error(span, &[]),
    }
}

/// The operands may be unconverted.
pub(in crate::bind) fn binary(
    b: &mut Binder,
    operator: Op,
    left: ExprId,
    right: ExprId,
    span: Span,
) -> ExprId {
    binary_spelt(b, operator, operator.text(), [left, right], span).0
}

/// Also says whether the operator is a predefined one. `spelling` is for messages.
pub(super) fn binary_spelt(
    b: &mut Binder,
    operator: Op,
    spelling: &str,
    operands: [ExprId; 2],
    span: Span,
) -> (ExprId, bool) {
    if operator == Op::Coalesce {
        return (choice::coalesce(b, operands[0], operands[1], span), false);
    }
    let Some(operands @ [left, right]) = typed_operands(b, operator, spelling, operands, span)
    else {
        return (abandon(b, span, &operands), false);
    };
    if let Some(special) = tuples::equality(b, operator, left, right, span)
        .or_else(|| joined_literals(b, operator, left, right, span))
    {
        return (special, false);
    }
    let resolution = match candidates::evident_binary(b, operator, left, right) {
        Some(found) => Resolution::Found(found),
        None if b[left].ty == Type::VOID || b[right].ty == Type::VOID => Resolution::None,
        None => match user_defined::resolve(
            b,
            binary_operator_name(operator),
            Some(operator),
            &operands,
        ) {
            Resolution::None => candidates::predefined_binary(b, operator, left, right),
            found => found,
        },
    };
    if let Resolution::Found(found) = resolution {
        lints::check_operands(b, operator, &found, operands, span);
        return (
            apply(b, operator, &found, operands, span),
            !matches!(found.meaning, Meaning::UserDefined { .. }),
        );
    }
    let other = null_test(b, operator, operands, span).or_else(|| {
        let extension = |b: &mut Binder, left: ExprId| {
            user_defined::extension(
                b,
                binary_operator_name(operator),
                Some(operator),
                &[left, right],
                span,
            )
        };
        if is_short_circuit(operator) {
            short_circuit(b, operator, left, span, extension)
        } else {
            extension(b, left)
        }
    });
    let result = other.unwrap_or_else(|| {
        let (l, r) = (b.describe(left), b.describe(right));
        let is_mixed = [left, right].iter().all(|&operand| b[operand].ty.is_numeric())
            && is_comparison(operator);
        let fault = match resolution {
            Resolution::Ambiguous if !is_mixed || b[left].ty.is_integral() => {
                faults::ambiguous_binary_operator(span, spelling, l, r)
            }
            _ => lints::advise(
                b,
                faults::no_binary_operator(span, spelling, l, r),
                operator,
                operands,
            ),
        };
        b.report(fault);
        abandon(b, span, &operands)
    });
    (result, false)
}

/// Gives `default` the other operand's type. `None` once a fault has been reported.
fn typed_operands(
    b: &mut Binder,
    operator: Op,
    spelling: &str,
    operands: [ExprId; 2],
    span: Span,
) -> Option<[ExprId; 2]> {
    // One with no type of its own is left to take the type of the operator's parameter.
    let mut operands = operands
        .map(|operand| if b[operand].ty == Type::NULL { operand } else { settled(b, operand) });
    if operands.iter().any(|&operand| b.is_error(operand)) {
        return None;
    }
    for (this, other) in [(0, 1), (1, 0)] {
        let fault = match (&b[operands[this]].kind, &b[operands[other]].kind) {
            (
                ExprKind::Unconverted(Unconverted::Default),
                ExprKind::Unconverted(Unconverted::Default),
            ) if is_equality(operator) => faults::ambiguous_default(span, spelling),
            (ExprKind::Unconverted(Unconverted::Default), _)
                if is_equality(operator) && b[operands[other]].ty != Type::NULL =>
            {
                operands[this] = convert(b, operands[this], b[operands[other]].ty);
                continue;
            }
            // Converting it says what is wrong with it, where overload resolution would say only
            // that nothing applies.
            (ExprKind::Unconverted(Unconverted::Lambda(_) | Unconverted::MethodGroup(_)), _)
                if matches!(operator, Op::Add | Op::Subtract)
                    && b.symbols.is_delegate(b[operands[other]].ty) =>
            {
                operands[this] = convert(b, operands[this], b[operands[other]].ty);
                continue;
            }
            (ExprKind::Unconverted(Unconverted::Default | Unconverted::New { .. }), _) => {
                faults::operand_without_type(span, spelling, b.describe(operands[this]))
            }
            _ => continue,
        };
        b.report(fault);
        return None;
    }
    operands.iter().all(|&operand| !b.is_error(operand)).then_some(operands)
}

/// A sum of `u8` strings is one such string, and so is a sum of interpolated strings.
fn joined_literals(
    b: &mut Binder,
    operator: Op,
    left: ExprId,
    right: ExprId,
    span: Span,
) -> Option<ExprId> {
    match (operator, &b[left].kind, &b[right].kind) {
        (Op::Add, ExprKind::Utf8String(first), ExprKind::Utf8String(second)) => {
            let joined = ExprKind::Utf8String([&first[..], second].concat().into());
            Some(b.add(joined, b[left].ty, span))
        }
        (Op::Add, ..) => forms::join_interpolations(b, left, right, span),
        _ => None,
    }
}

/// `x == null` for a nullable value, which needs no `==` of the underlying type, or for a type
/// parameter that allows ref structs, which has no conversion to `object`.
fn null_test(
    b: &mut Binder,
    operator: Op,
    [left, right]: [ExprId; 2],
    span: Span,
) -> Option<ExprId> {
    let value = if b[left].is_null_literal() {
        right
    } else {
        b[right].is_null_literal().then_some(left)?
    };
    let ty = Some(b[value].ty).filter(|_| is_equality(operator))?;
    let present = if b.symbols.nullable_underlying(ty).is_some() {
        has_value(b, value)
    } else if b.symbols.is_ref_struct(ty) && !b.symbols.is_value_type(ty) {
        let null = b.literal(Constant::Null, span);
        logical(b, BinaryOperator::NotEqual, value, null)
    } else {
        return None;
    };
    let result = if operator == Op::Equal { not(b, present) } else { present };
    b.body[result].span = span;
    Some(result)
}

fn apply(
    b: &mut Binder,
    operator: Op,
    found: &Operator,
    operands: [ExprId; 2],
    span: Span,
) -> ExprId {
    let cannot_be_boxed = |&operand: &ExprId| b.symbols.is_ref_struct(b[operand].ty);
    let is_user_defined = matches!(found.meaning, Meaning::UserDefined { .. });
    if (found.is_lifted || (!is_user_defined && operands.iter().any(cannot_be_boxed)))
        && let Some(test) = null_test(b, operator, operands, span)
    {
        return test;
    }
    let types = found.parameter_types(b.symbols);
    let operands = [0, 1].map(|index| match b[operands[index]].natural_type() {
        Some(_) if found.meaning == Meaning::String && types[index] == Type::OBJECT => {
            to_natural_type(b, operands[index])
        }
        _ => convert(b, operands[index], types[index]),
    });
    if operands.iter().any(|&operand| b.is_error(operand)) {
        return b.error(span, &operands);
    }
    if let (Meaning::UserDefined { method, .. }, true) = (found.meaning, is_short_circuit(operator))
    {
        let combine = |b: &mut Binder, left: ExprId| {
            (types[0] == types[1]).then(|| apply(b, Op::And, found, [left, operands[1]], span))
        };
        return short_circuit(b, operator, operands[0], span, combine).unwrap_or_else(|| {
            b.fail(
                faults::unsuitable_for_short_circuit(span, b.symbols.display_method(method)),
                &operands,
            )
        });
    }
    let plain = |b: &mut Binder, values: &[ExprId]| {
        apply_plain(b, operator, found, values[0], values[1], span)
    };
    match found.is_lifted {
        false => plain(b, &operands),
        true if is_equality(operator) => lifting::lift_equality(b, operator, operands, span, plain),
        true if found.meaning == Meaning::Simple
            && found.result == Type::BOOLEAN
            && matches!(operator, Op::And | Op::Or) =>
        {
            lifting::three_valued(b, operator, operands, span)
        }
        true => lifting::lift(b, &operands, is_comparison(operator), span, plain),
    }
}

fn apply_plain(
    b: &mut Binder,
    operator: Op,
    found: &Operator,
    left: ExprId,
    right: ExprId,
    span: Span,
) -> ExprId {
    match found.meaning {
        Meaning::UserDefined { method, constrained_to } => {
            b.constrained_call(None, constrained_to, method, &[left, right], span)
        }
        Meaning::Enumeration(underlying) => {
            let [left, right] =
                [left, right].map(|operand| cast(b, operand, widened(underlying), b[operand].span));
            let value = predefined(b, operator, left, right, span);
            if is_bitwise(operator) {
                b.with_checked(false, |b| cast(b, value, found.result, span))
            } else {
                cast(b, value, found.result, span)
            }
        }
        Meaning::Delegate => {
            let values = [left, right].map(|operand| convert(b, operand, Type::DELEGATE));
            match operator {
                Op::Add | Op::Subtract => {
                    let combined = call_library(
                        b,
                        Type::DELEGATE,
                        if operator == Op::Add { "Combine" } else { "Remove" },
                        &values,
                        span,
                    );
                    b.step(combined, Conversion::ExplicitReference, found.result)
                }
                _ => call_library(
                    b,
                    Type::DELEGATE,
                    &format!("op_{}", binary_operator_name(operator)),
                    &values,
                    span,
                ),
            }
        }
        Meaning::String if operator == Op::Add => {
            let is_text = |operand: ExprId| b[operand].ty == Type::STRING;
            let folded = (is_text(left) && is_text(right))
                .then(|| fold(b, operator, left, right, span))
                .flatten();
            folded.unwrap_or_else(|| {
                b.add(
                    ExprKind::Binary { operator: BinaryOperator::Concatenate, left, right },
                    Type::STRING,
                    span,
                )
            })
        }
        Meaning::Simple | Meaning::String | Meaning::ReferenceEquality => {
            predefined(b, operator, left, right, span)
        }
    }
}

/// The operands have been converted to the operator's own types.
fn predefined(b: &mut Binder, operator: Op, left: ExprId, right: ExprId, span: Span) -> ExprId {
    if let Some(folded) = fold(b, operator, left, right, span) {
        return folded;
    }
    let ty = b[left].ty;
    if ty == Type::DECIMAL || ty == Type::STRING {
        return call_library(
            b,
            ty,
            &format!("op_{}", binary_operator_name(operator)),
            &[left, right],
            span,
        );
    }
    let result = if is_comparison(operator) { Type::BOOLEAN } else { ty };
    b.add(
        ExprKind::Binary {
            operator: instruction(operator, b.is_checked() && ty.is_integral()),
            left,
            right,
        },
        result,
        span,
    )
}

fn fold(b: &mut Binder, operator: Op, left: ExprId, right: ExprId, span: Span) -> Option<ExprId> {
    let ty = b[left].ty;
    let folded = folding::binary(
        operator,
        b[left].constant.as_ref()?,
        b[right].constant.as_ref()?,
        ty,
        b.context.checked == Some(false),
    );
    constant_result(
        b,
        folded,
        if is_comparison(operator) { Type::BOOLEAN } else { ty },
        &[left, right],
        span,
    )
}

pub(super) fn constant_result(
    b: &mut Binder,
    folded: Folded,
    ty: Type,
    operands: &[ExprId],
    span: Span,
) -> Option<ExprId> {
    let fault = match folded {
        Ok(value) => return value.map(|value: Constant| b.constant(value, ty, span)),
        Err(Fault::DivisionByZero) => faults::division_by_zero(span),
        Err(Fault::DecimalOverflow) => faults::decimal_overflow(span),
        Err(Fault::Overflow) => faults::constant_overflow(span, b.symbols.display(ty)).with_help(
            "give an operand a wider type, as in `1L`, or write `unchecked(...)` to let it wrap",
        ),
    };
    Some(b.fail(fault, operands))
}

pub(super) fn call_library(
    b: &mut Binder,
    owner: Type,
    name: &str,
    values: &[ExprId],
    span: Span,
) -> ExprId {
    let types: Vec<Type> = values.iter().map(|&value| b[value].ty).collect();
    match b.symbols.find_method(owner, name, &types) {
        Some(method) => b.call(None, method, values, span),
        None => b.fail(
            codes::unsupported(
                span,
                format_args!("this without `{}.{name}`", b.symbols.display(owner)),
            ),
            values,
        ),
    }
}

/// An operator on two `bool`s.
pub(super) fn logical(
    b: &mut Binder,
    operator: BinaryOperator,
    left: ExprId,
    right: ExprId,
) -> ExprId {
    b.add(ExprKind::Binary { operator, left, right }, Type::BOOLEAN, b[left].span.to(b[right].span))
}

/// `x && y` is `T.false(x) ? x : T.&(x, y)` (C# standard, "User-defined conditional logical
/// operators").
fn short_circuit(
    b: &mut Binder,
    operator: Op,
    left: ExprId,
    span: Span,
    combine: impl FnOnce(&mut Binder, ExprId) -> Option<ExprId>,
) -> Option<ExprId> {
    let ty = b[left].natural_type()?;
    let (placeholder, when_true) = b.placeholder(ty, b[left].span);
    let when_false =
        combine(b, when_true).filter(|&result| b[result].ty == ty || b.is_error(result))?;
    let Some(condition) = user_defined::truth_test(b, operator == Op::LogicalOr, when_true) else {
        return Some(
            b.fail(faults::no_true_and_false(span, b.symbols.display(ty)), &[left, when_false]),
        );
    };
    let body =
        b.add(ExprKind::Conditional { condition, when_true, when_false, is_ref: false }, ty, span);
    Some(b.add(ExprKind::Let { placeholder, value: left, by_ref: false, body }, ty, span))
}

pub(in crate::bind) fn instruction(operator: Op, checked: bool) -> BinaryOperator {
    match operator {
        Op::Add if checked => BinaryOperator::AddChecked,
        Op::Subtract if checked => BinaryOperator::SubtractChecked,
        Op::Multiply if checked => BinaryOperator::MultiplyChecked,
        Op::Add => BinaryOperator::Add,
        Op::Subtract => BinaryOperator::Subtract,
        Op::Multiply => BinaryOperator::Multiply,
        Op::Divide => BinaryOperator::Divide,
        Op::Remainder => BinaryOperator::Remainder,
        Op::ShiftLeft => BinaryOperator::ShiftLeft,
        Op::ShiftRight => BinaryOperator::ShiftRight,
        Op::UnsignedShiftRight => BinaryOperator::ShiftRightUnsigned,
        Op::And => BinaryOperator::And,
        Op::Or => BinaryOperator::Or,
        Op::Xor => BinaryOperator::Xor,
        Op::Equal => BinaryOperator::Equal,
        Op::NotEqual => BinaryOperator::NotEqual,
        Op::Less => BinaryOperator::Less,
        Op::LessOrEqual => BinaryOperator::LessOrEqual,
        Op::Greater => BinaryOperator::Greater,
        Op::GreaterOrEqual => BinaryOperator::GreaterOrEqual,
        Op::LogicalAnd => BinaryOperator::ConditionalAnd,
        Op::LogicalOr | Op::Coalesce => BinaryOperator::ConditionalOr,
    }
}
