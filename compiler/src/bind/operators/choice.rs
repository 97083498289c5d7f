//! Operators that choose between values: `?:`, `??` and `as`.

use minics_syntax::{self as syntax, Span};

use super::settled;
use crate::bind::patterns::may_have_type;
use crate::bind::type_syntax::is_annotated;
use crate::bind::{
    Access, Binder, abandon, best_common_type, bind_condition, bind_operand, bind_target,
    bind_type, classify_builtin, classify_implicit, classify_implicit_type, convert, lacking,
    to_natural_type,
};
use crate::bound::{ExprId, ExprKind, Unconverted};
use crate::diagnostics::codes::operators as faults;
use crate::symbols::{Flags, Type};

pub(in crate::bind) fn bind_conditional(b: &mut Binder, id: syntax::ExprId) -> ExprId {
    let span = b.tree[id].span;
    let syntax::ExprKind::Conditional { condition, when_true, when_false } = b.tree[id].kind else {
        return b.error(span, &[]);
    };
    let condition = bind_condition(b, condition);
    let referent = |arm: syntax::ExprId| match b.tree[arm].kind {
        syntax::ExprKind::Ref(variable) => Some(variable),
        _ => None,
    };
    match (referent(when_true), referent(when_false)) {
        (None, None) => {
            let arms @ [when_true, when_false] =
                [when_true, when_false].map(|arm| bind_operand(b, arm));
            let ty =
                best_common_type(b, &arms).filter(|&ty| ty != Type::VOID).unwrap_or(Type::NULL);
            b.add(
                ExprKind::Unconverted(Unconverted::Conditional {
                    condition,
                    when_true,
                    when_false,
                }),
                ty,
                span,
            )
        }
        (Some(first), Some(second)) => {
            let [when_true, when_false] =
                [first, second].map(|arm| bind_target(b, arm, Access::ReadonlyRef));
            let ty = b[when_true].ty;
            if b.is_error(when_true) || b.is_error(when_false) {
                return b.error(span, &[condition, when_true, when_false]);
            }
            if b[when_false].ty != ty {
                return b.fail(
                    faults::ref_arm_type(b[when_false].span, b.symbols.display(ty)),
                    &[condition, when_true, when_false],
                );
            }
            b.add(
                ExprKind::Conditional { condition, when_true, when_false, is_ref: true },
                ty,
                span,
            )
        }
        (first, second) => {
            let lone = first.or(second).map_or(span, |arm| b.tree[arm].span);
            b.fail(faults::ref_arms_differ(lone), &[condition])
        }
    }
}

/// C# standard, "The null coalescing operator".
pub(super) fn coalesce(b: &mut Binder, left: ExprId, right: ExprId, span: Span) -> ExprId {
    let is_default = matches!(b[left].kind, ExprKind::Unconverted(Unconverted::Default));
    let mut left = if is_default { to_natural_type(b, left) } else { settled(b, left) };
    if b.is_error(left) || b.is_error(right) {
        return abandon(b, span, &[left, right]);
    }
    if b[left].is_null_literal()
        && b[right].ty != Type::NULL
        && classify_implicit(b, left, b[right].ty).is_some()
    {
        left = convert(b, left, b[right].ty);
    }
    let ty = b[left].ty;
    let underlying = b.symbols.without_nullable(ty);
    let can_be_null =
        ty != Type::NULL && ty != Type::VOID && (underlying != ty || !b.symbols.is_value_type(ty));
    let result = [underlying, ty]
        .into_iter()
        .find(|&result| can_be_null && classify_implicit(b, right, result).is_some());
    let result = result.or_else(|| {
        b[right]
            .natural_type()
            .filter(|&own| can_be_null && classify_implicit_type(b, underlying, own).is_some())
    });
    let Some(result) = result else {
        let fault = faults::no_binary_operator(span, "??", b.describe(left), b.describe(right));
        b.report(if can_be_null { fault } else { fault.with_label("the left side is never null") });
        return abandon(b, span, &[left, right]);
    };
    let (placeholder, present) = b.placeholder(underlying, b[left].span);
    let (value, right) = (convert(b, present, result), convert(b, right, result));
    b.add(ExprKind::Coalesce { left, placeholder, value, right }, result, span)
}

pub(in crate::bind) fn bind_as(b: &mut Binder, id: syntax::ExprId) -> ExprId {
    let span = b.tree[id].span;
    let syntax::ExprKind::As { operand, ty: written } = b.tree[id].kind else {
        return b.error(span, &[]);
    };
    let (operand, ty) = (bind_tested(b, operand, span), bind_type(b, written));
    let symbols = b.symbols;
    if b.is_error(operand)
        || symbols.contains_error(ty)
        || lacking::check_interface(b, b[operand].ty, ty, span)
    {
        return b.error(span, &[operand]);
    }
    let (from, name) = (b[operand].ty, symbols.display(ty));
    if is_annotated(b, written, ty) {
        b.report(faults::as_annotated_type(b.tree[written].span));
    } else if symbols.type_flags(ty).contains(Flags::STATIC) {
        b.report(faults::test_of_static_class(span, &name));
    }
    let fault = if symbols.is_value_type(ty) && symbols.nullable_underlying(ty).is_none() {
        faults::as_value_type(span, &name)
            .with_help(format!("use `as {name}?`, or test with `is {name} value`"))
    } else if !symbols.is_value_type(ty) && !symbols.is_reference_type(ty) {
        faults::as_type_parameter(span, name)
    } else if from == Type::NULL || symbols.without_nullable(from) == symbols.without_nullable(ty) {
        return convert(b, operand, ty);
    } else if may_have_type(b, from, symbols.without_nullable(ty)) {
        return b.add(ExprKind::As { operand }, ty, span);
    } else if symbols.is_value_type(from) && classify_builtin(b, from, ty).is_some() {
        b.report(faults::always_null(span, name));
        return b.add(ExprKind::As { operand }, ty, span);
    } else {
        faults::as_never_succeeds(span, symbols.display(from), name)
    };
    b.fail(fault, &[operand])
}

/// The operand of `is` or `as`: a value with a type, or `null`.
pub(in crate::bind) fn bind_tested(b: &mut Binder, syntax: syntax::ExprId, span: Span) -> ExprId {
    let operand = bind_operand(b, syntax);
    if b[operand].is_function() {
        b.report(faults::test_of_function(span));
        return abandon(b, span, &[operand]);
    }
    if b[operand].ty == Type::VOID {
        return b.fail(faults::no_unary_operator(span, "is", "void"), &[operand]);
    }
    to_natural_type(b, operand)
}
