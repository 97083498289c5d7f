//! Unary operators, but for `++` and `--`, which assign.

use minics_syntax::{self as syntax, Span, UnaryOperator as Op};

use super::binary::{call_library, constant_result};
use super::candidates::{self, Meaning, Operator, Resolution, widened};
use super::{assignment, folding, lifting, settled, user_defined};
use crate::bind::{Binder, abandon, bind_operand, cast, convert, to_natural_type};
use crate::bound::{ExprId, ExprKind, UnaryOperator, Unconverted};
use crate::diagnostics::codes::operators as faults;
use crate::symbols::Type;

pub(in crate::bind) fn bind_unary(b: &mut Binder, id: syntax::ExprId) -> ExprId {
    let span = b.tree[id].span;
    let syntax::ExprKind::Unary { operator, operand } = b.tree[id].kind else {
        return b.error(span, &[]);
    };
    if !matches!(operator, Op::Plus | Op::Minus | Op::Not | Op::Complement) {
        return assignment::bind_increment(b, operator, operand, span);
    }
    let operand = bind_operand(b, operand);
    let needs_target = matches!(
        b[operand].kind,
        ExprKind::Unconverted(
            Unconverted::Default | Unconverted::New { .. } | Unconverted::Collection(_)
        )
    );
    let operand = if needs_target { to_natural_type(b, operand) } else { settled(b, operand) };
    if b.is_error(operand) {
        return abandon(b, span, &[operand]);
    }
    if b[operand].ty == Type::NULL
        && !matches!(b[operand].kind, ExprKind::Unconverted(Unconverted::MethodGroup(_)))
    {
        b.report(faults::operand_without_type(span, operator.text(), b.describe(operand)));
        return abandon(b, span, &[operand]);
    }
    let resolution =
        match user_defined::resolve(b, user_defined::unary_name(operator), None, &[operand]) {
            Resolution::None => candidates::predefined_unary(b, operator, operand),
            found => found,
        };
    apply_resolved(b, operator, resolution, operand, span)
}

pub(super) fn apply_resolved(
    b: &mut Binder,
    operator: Op,
    resolution: Resolution,
    operand: ExprId,
    span: Span,
) -> ExprId {
    let fault = match resolution {
        Resolution::Found(found) => {
            let operand = convert(b, operand, found.parameter_types(b.symbols)[0]);
            let plain = |b: &mut Binder, values: &[ExprId]| {
                apply_plain(b, operator, &found, values[0], span)
            };
            return if found.is_lifted {
                lifting::lift(b, &[operand], false, span, plain)
            } else {
                plain(b, &[operand])
            };
        }
        Resolution::Ambiguous => {
            faults::ambiguous_unary_operator(span, operator.text(), b.describe(operand))
        }
        Resolution::None => faults::no_unary_operator(span, operator.text(), b.describe(operand)),
    };
    user_defined::extension(b, user_defined::unary_name(operator), None, &[operand], span)
        .unwrap_or_else(|| {
            let is_number_as_bool = operator == Op::Not && b[operand].ty.is_numeric();
            b.report(if is_number_as_bool {
                fault.with_help("a number is not a `bool`: compare it, as in `n == 0`")
            } else {
                fault
            });
            abandon(b, span, &[operand])
        })
}

fn apply_plain(
    b: &mut Binder,
    operator: Op,
    found: &Operator,
    operand: ExprId,
    span: Span,
) -> ExprId {
    match found.meaning {
        Meaning::UserDefined { method, constrained_to } => {
            b.constrained_call(None, constrained_to, method, &[operand], span)
        }
        Meaning::Enumeration(underlying) => b.with_checked(false, |b| {
            let number = cast(b, operand, widened(underlying), span);
            let value = predefined(b, operator, number, span);
            cast(b, value, found.result, span)
        }),
        _ => predefined(b, operator, operand, span),
    }
}

fn predefined(b: &mut Binder, operator: Op, operand: ExprId, span: Span) -> ExprId {
    let (ty, wraps) = (b[operand].ty, b.context.checked == Some(false));
    let folded =
        b[operand].constant.as_ref().map(|value| folding::unary(operator, value, ty, wraps));
    if let Some(result) = folded.and_then(|folded| constant_result(b, folded, ty, &[operand], span))
    {
        return result;
    }
    if ty == Type::DECIMAL {
        return call_library(
            b,
            ty,
            &format!("op_{}", user_defined::unary_name(operator)),
            &[operand],
            span,
        );
    }
    let operator = match operator {
        Op::Minus if b.is_checked() && ty.is_integral() => UnaryOperator::NegateChecked,
        Op::Minus => UnaryOperator::Negate,
        Op::Not => UnaryOperator::Not,
        Op::Complement => UnaryOperator::Complement,
        _ => UnaryOperator::Plus,
    };
    b.add(ExprKind::Unary { operator, operand }, ty, span)
}

/// The negation of a `bool`.
pub(super) fn not(b: &mut Binder, operand: ExprId) -> ExprId {
    predefined(b, Op::Not, operand, b[operand].span)
}
