//! Constant and relational patterns.

use minics_syntax as syntax;

use super::matcher::{Matcher, Steps};
use super::may_have_type;
use crate::bind::operators::instruction;
use crate::bind::{Binder, abandon, bind_operand, convert, to_natural_type};
use crate::bound::{ExprId, ExprKind, Pattern, PatternKind, Test, Unconverted};
use crate::diagnostics::codes::{expressions, statements as faults};
use crate::symbols::{Constant, Type};

pub(super) fn add_constant(
    matcher: &mut Matcher,
    b: &mut Binder,
    value: syntax::ExprId,
    steps: &mut Steps,
) {
    let value = bind_operand(b, value);
    if matches!(b[value].kind, ExprKind::Unconverted(Unconverted::Default)) {
        let fault = faults::default_as_pattern(b[value].span);
        return steps.fail(
            b,
            Some(fault.with_help(
                "`_` matches every value, and a switch statement has the label `default:`",
            )),
        );
    }
    let is_null_default =
        matches!(b[value].kind, ExprKind::Default) && b.symbols.is_reference_type(b[value].ty);
    if b[value].constant == Some(Constant::Null) || is_null_default {
        return add_null(b, value, steps);
    }
    let is_text =
        |name: &str| b.symbols.sole_argument_of(steps.ty(b), "System", name) == Some(Type::CHAR);
    let is_span = b[value].ty == Type::STRING && (is_text("Span") || is_text("ReadOnlySpan"));
    let Some((constant, ty)) = constant_for(b, value, is_span, steps) else { return };
    if !is_span && ty != steps.ty(b) {
        matcher.narrow(b, ty, steps);
    }
    steps.add(b, PatternKind::Test(Test::Equals(constant)), steps.input.narrowed);
}

fn add_null(b: &mut Binder, value: ExprId, steps: &mut Steps) {
    let (ty, input) = (steps.ty(b), steps.input.origin);
    if ty.is_error() || (b.symbols.is_value_type(ty) && b.symbols.nullable_underlying(ty).is_none())
    {
        convert(b, value, ty);
        return steps.fail(b, None);
    }
    let not_null = b.body.add_pattern(Pattern {
        kind: PatternKind::Test(Test::NotNull),
        input,
        span: steps.span,
    });
    steps.add(b, PatternKind::Not(not_null), input);
}

pub(super) fn add_relational(
    matcher: &mut Matcher,
    b: &mut Binder,
    operator: syntax::BinaryOperator,
    value: syntax::ExprId,
    steps: &mut Steps,
) {
    let value = bind_operand(b, value);
    let Some((constant, ty)) = constant_for(b, value, false, steps) else { return };
    if !ty.is_numeric() && !b.symbols.is_enum(ty) {
        return steps.fail(b, Some(faults::not_ordered(steps.span, b.symbols.display(ty))));
    }
    if matches!(constant, Constant::Double(value) if value.is_nan())
        || matches!(constant, Constant::Single(value) if value.is_nan())
    {
        return steps.fail(b, Some(faults::relational_nan(b[value].span)));
    }
    if ty != steps.ty(b) {
        matcher.narrow(b, ty, steps);
    }
    steps.add(
        b,
        PatternKind::Test(Test::Compare(instruction(operator, false), constant)),
        steps.input.narrowed,
    );
}

/// The constant, converted to the input's type if that is one that constants have, and otherwise
/// with its own.
fn constant_for(
    b: &mut Binder,
    value: ExprId,
    is_span: bool,
    steps: &mut Steps,
) -> Option<(Constant, Type)> {
    let (symbols, span) = (b.symbols, b[value].span);
    let input = symbols.without_nullable(steps.ty(b));
    let has_constants = input.is_numeric()
        || input == Type::BOOLEAN
        || input == Type::STRING
        || symbols.is_enum(input);
    let keeps_its_type = is_span
        || (!has_constants && b[value].ty != Type::NULL && may_have_type(b, input, b[value].ty));
    let value = match keeps_its_type {
        _ if input.is_error() => abandon(b, span, &[value]),
        true => to_natural_type(b, value),
        false => convert(b, value, input),
    };
    if let Some(constant) = b[value].constant.clone().filter(|constant| *constant != Constant::Null)
    {
        return Some((constant, b[value].ty));
    }
    let fault = (!b.is_error(value)).then(|| {
        match input == Type::OBJECT || symbols.is_interface(input) || symbols.is_open(input) {
            true => expressions::constant_expected(span),
            false => faults::constant_of_type_expected(span, symbols.display(input))
                .with_help("compare with a variable in a guard: `var x when x == ...`"),
        }
    });
    steps.fail(b, fault);
    None
}
