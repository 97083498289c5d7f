//! Finishes the forms that wait for a target type: with one, with their natural type, or after an
//! error.

use minics_syntax::Span;

use super::apply::{Mode, convert, default_value};
use super::{arms, function_type, report, tuple_pairs};
use crate::bind::{Binder, creation, forms, lambdas, method_groups, patterns};
use crate::bound::{
    Conversion, Expr, ExprId, ExprKind, GroupReceiver, Unconverted, UnconvertedElement,
};
use crate::diagnostics::codes::expressions as codes;
use crate::symbols::{Constant, Type};

/// The conversion has been classified as `ConversionKind::Form`, or is to be reported part by part.
pub(super) fn finish_form(b: &mut Binder, expr: ExprId, target: Type, mode: Mode) -> ExprId {
    let span = b[expr].span;
    let ExprKind::Unconverted(form) = b[expr].kind.clone() else {
        return forms::convert_interpolation(b, expr, target);
    };
    let underlying = b.symbols.without_nullable(target);
    let value = match form {
        Unconverted::Null | Unconverted::Default => return default_value(b, target, span),
        Unconverted::Throw(operand) => return b.add(ExprKind::Throw(operand), target, span),
        Unconverted::OutVariable(None) => return b.add(ExprKind::Discard, target, span),
        Unconverted::OutVariable(Some(local)) => {
            b.body[local].ty = target;
            return b.add(ExprKind::Declaration(local), target, span);
        }
        Unconverted::Lambda(lambda) => return lambdas::convert(b, lambda, target, span),
        Unconverted::MethodGroup(group) => return method_groups::convert(b, &group, target, span),
        Unconverted::Conditional { condition, when_true, when_false } => {
            let (when_true, when_false) =
                (convert(b, when_true, target), convert(b, when_false, target));
            let constant = match [condition, when_true, when_false]
                .map(|operand| b[operand].constant.clone())
            {
                [Some(Constant::Boolean(holds)), Some(first), Some(second)] => {
                    Some(if holds { first } else { second })
                }
                _ => None,
            };
            let kind = ExprKind::Conditional { condition, when_true, when_false, is_ref: false };
            return b.body.add_expr(Expr { kind, ty: target, span, constant });
        }
        Unconverted::Switch { operand, mut arms, keyword } => {
            for arm in &mut arms {
                arm.value = convert(b, arm.value, target);
            }
            let switch = b.add(ExprKind::Switch { operand, arms }, target, span);
            patterns::check_switch_expression(b, switch, keyword);
            return switch;
        }
        Unconverted::New { syntax, arguments } => {
            creation::finish_new(b, syntax, underlying, &arguments)
        }
        Unconverted::Collection(elements) => {
            forms::convert_collection(b, &elements, underlying, span)
        }
        Unconverted::Tuple { elements, names } => {
            report::ignored_names(b, &elements, &names, underlying);
            let pairs = tuple_pairs(b, expr, underlying).unwrap_or_default();
            let elements =
                pairs.into_iter().map(|(element, ty)| mode.convert(b, element, ty)).collect();
            b.add(ExprKind::Tuple(elements), underlying, span)
        }
    };
    if underlying == target || b.is_error(value) {
        value
    } else {
        b.step(value, Conversion::Wrap, target)
    }
}

/// Finishes an unconverted form that has no target, or reports that it needs one. `null` stays as
/// it is.
pub(in crate::bind) fn to_natural_type(b: &mut Binder, expr: ExprId) -> ExprId {
    let ExprKind::Unconverted(form) = &b[expr].kind else { return expr };
    let (form, span) = (form.clone(), b[expr].span);
    if b.is_error(expr) {
        return abandon(b, span, &[expr]);
    }
    if let Some(ty) = b[expr].natural_type().or_else(|| function_type(b, expr)) {
        return finish_form(b, expr, ty, Mode::Implicit);
    }
    let diagnostic = match form {
        Unconverted::Null => return expr,
        Unconverted::Default => {
            codes::default_needs_type(span).with_help("name the type, as in `default(int)`")
        }
        Unconverted::Throw(_) => codes::throw_not_allowed(span),
        Unconverted::OutVariable(_) => codes::out_variable_needs_type(span),
        Unconverted::Lambda(_) => codes::no_delegate_type(span)
            .with_help("give the parameters types, or name a delegate type"),
        Unconverted::MethodGroup(_) => {
            codes::no_delegate_type(span).with_help("to call the method, add `()`")
        }
        Unconverted::New { .. } => {
            codes::new_needs_type(span).with_help("name the type after `new`")
        }
        Unconverted::Collection(_) => codes::collection_needs_type(span)
            .with_help("declare the variable's type, such as `int[]` or `List<int>`"),
        Unconverted::Tuple { elements, .. }
            if !elements
                .iter()
                .any(|&element| b[element].is_null_literal() || b[element].ty == Type::VOID) =>
        {
            let (mark, elements) = (
                b.diagnostics.mark(),
                elements.into_iter().map(|element| to_natural_type(b, element)).collect::<Vec<_>>(),
            );
            if !b.diagnostics.has_errors_since(mark)
                && !elements.iter().any(|&element| b.is_error(element))
            {
                b.report(codes::no_type_to_infer(span, b.describe(expr)));
            }
            return b.error(span, &elements);
        }
        Unconverted::Tuple { .. } => codes::no_type_to_infer(span, b.describe(expr)),
        Unconverted::Conditional { when_true, when_false, .. } => {
            codes::conditional_has_no_type(span, b.describe(when_true), b.describe(when_false))
                .with_help("cast one alternative to the type that is wanted")
        }
        Unconverted::Switch { keyword, .. } => {
            codes::switch_has_no_type(keyword).with_help("cast one arm to the type that is wanted")
        }
    };
    if !parts(b, expr).into_iter().any(|part| b.is_error(part)) {
        b.report(diagnostic);
    }
    abandon(b, span, &[expr])
}

/// An error expression over operands that will never be converted. Their lambdas are bound, so that
/// their own faults show.
pub(in crate::bind) fn abandon(b: &mut Binder, span: Span, operands: &[ExprId]) -> ExprId {
    let children: Vec<ExprId> = operands.iter().map(|&operand| abandon_one(b, operand)).collect();
    b.error(span, &children)
}

fn abandon_one(b: &mut Binder, expr: ExprId) -> ExprId {
    let span = b[expr].span;
    match b[expr].kind {
        ExprKind::Unconverted(Unconverted::Lambda(lambda)) => lambdas::abandon(b, lambda, span),
        ExprKind::Unconverted(Unconverted::OutVariable(_)) => {
            finish_form(b, expr, Type::ERROR, Mode::Implicit)
        }
        ExprKind::Unconverted(_) => {
            let parts = parts(b, expr);
            abandon(b, span, &parts)
        }
        _ => expr,
    }
}

fn parts(b: &Binder, expr: ExprId) -> Vec<ExprId> {
    let ExprKind::Unconverted(form) = &b[expr].kind else { return Vec::new() };
    match form {
        Unconverted::Null
        | Unconverted::Default
        | Unconverted::OutVariable(_)
        | Unconverted::Lambda(_) => Vec::new(),
        Unconverted::Throw(operand) => vec![*operand],
        Unconverted::MethodGroup(group) => match group.receiver {
            GroupReceiver::Value(receiver) => vec![receiver],
            _ => Vec::new(),
        },
        Unconverted::New { arguments, .. } => {
            arguments.iter().map(|argument| argument.value).collect()
        }
        Unconverted::Tuple { elements, .. } => elements.clone(),
        Unconverted::Conditional { condition: first, .. }
        | Unconverted::Switch { operand: first, .. } => {
            std::iter::once(*first).chain(arms(b, expr).unwrap_or_default()).collect()
        }
        Unconverted::Collection(elements) => {
            let item = |element: &UnconvertedElement| match *element {
                UnconvertedElement::Item(item) => Some(item),
                UnconvertedElement::Spread { .. } => None,
            };
            elements.iter().filter_map(item).collect()
        }
    }
}
