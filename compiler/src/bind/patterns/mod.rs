//! Patterns, `is` and switch expressions.

mod coverage;
mod lists;
mod matcher;
mod parts;
mod values;

use minics_syntax::{self as syntax, PatternKind as Syntax, Span};

pub(super) use coverage::{check_switch_expression, unreachable_arms};
pub(super) use matcher::Matcher;

use super::operators::bind_tested;
use super::type_syntax::is_annotated;
use super::{
    Binder, ConversionKind, best_common_type, bind_condition, bind_operand, bind_type,
    classify_builtin, convert, lacking,
};
use crate::bound::{ExprId, ExprKind, SwitchArm, Unconverted};
use crate::diagnostics::codes::{operators, statements as faults};
use crate::symbols::{Constant, Flags, Type};

pub(super) fn bind_is(b: &mut Binder, id: syntax::ExprId) -> ExprId {
    let span = b.tree[id].span;
    let syntax::ExprKind::Is { operand, pattern } = b.tree[id].kind else {
        return b.error(span, &[]);
    };
    if let Some(target) = lone_type(b, pattern) {
        let operand = bind_tested(b, operand, span);
        return type_test(b, operand, target, span);
    }
    let operand = bind_governing(b, operand);
    let mark = b.diagnostics.mark();
    let pattern = Matcher::new(b, b[operand].ty).bind_tested(b, pattern);
    if !b.is_error(operand) && !b.diagnostics.has_errors_since(mark) {
        coverage::check_is(b, pattern, b[operand].ty, span);
    }
    b.add(ExprKind::IsPattern { operand, pattern }, Type::BOOLEAN, span)
}

/// The `T` of the classic `x is T`, where a name means a type if it can.
fn lone_type(b: &mut Binder, pattern: syntax::PatternId) -> Option<Type> {
    match b.tree[pattern].kind {
        Syntax::Type { ty: written, designation: None } => {
            let ty = bind_type(b, written);
            if is_annotated(b, written, ty) {
                b.report(faults::annotated_type_test(b.tree[written].span));
            }
            Some(ty)
        }
        Syntax::ConstantOrType { constant, ty } => {
            let mark = b.diagnostics.mark();
            let ty = bind_type(b, ty);
            if !b.diagnostics.has_errors_since(mark) {
                return Some(ty);
            }
            let as_type = b.diagnostics.take_since(mark);
            bind_operand(b, constant);
            let is_neither = b.diagnostics.take_since(mark).has_errors()
                && matches!(b.tree[constant].kind, syntax::ExprKind::Name(_));
            is_neither.then(|| {
                b.diagnostics.append(as_type);
                Type::ERROR
            })
        }
        _ => None,
    }
}

fn type_test(b: &mut Binder, operand: ExprId, target: Type, span: Span) -> ExprId {
    let (symbols, from) = (b.symbols, b[operand].ty);
    let target = symbols.without_nullable(target);
    if b.is_error(operand)
        || symbols.contains_error(target)
        || lacking::check_interface(b, from, target, span)
    {
        return b.add(ExprKind::Error(vec![operand]), Type::BOOLEAN, span);
    }
    if symbols.is_ref_struct(from)
        && symbols.as_type_parameter(from).is_some()
        && !symbols.is_ref_struct(target)
    {
        return b.fail(
            operators::no_binary_operator(
                span,
                "is",
                symbols.display(from),
                symbols.display(target),
            ),
            &[operand],
        );
    }
    if symbols.type_flags(target).contains(Flags::STATIC) {
        b.report(operators::test_of_static_class(span, symbols.display(target)));
    }
    if b[operand].constant == Some(Constant::Null) || !may_have_type(b, from, target) {
        b.report(faults::never_has_type(span, symbols.display(target)));
    } else if symbols.is_value_type(from)
        && symbols.nullable_underlying(from).is_none()
        && symbols.is_subtype(from, target)
    {
        b.report(faults::always_has_type(span, symbols.display(target)));
    }
    let operand = if from == Type::NULL { convert(b, operand, Type::OBJECT) } else { operand };
    if symbols.is_ref_struct(from) && symbols.as_type_parameter(from).is_none() {
        // A ref struct cannot be boxed, and its type is known.
        let value = b.literal(Constant::Boolean(from == target), span);
        return b.add(ExprKind::Sequence { effects: vec![operand], value }, Type::BOOLEAN, span);
    }
    b.add(ExprKind::IsType { operand, target }, Type::BOOLEAN, span)
}

/// Whether a value of type `from` can turn out to be a `to`.
pub(super) fn may_have_type(b: &Binder, from: Type, to: Type) -> bool {
    let from = b.symbols.without_nullable(from);
    let keeps_the_object = |kind| {
        matches!(
            kind,
            ConversionKind::Identity
                | ConversionKind::Reference
                | ConversionKind::Boxing
                | ConversionKind::Unboxing
        )
    };
    let is_open = (b.symbols.is_open(from) || b.symbols.is_open(to))
        && !b.symbols.is_ref_struct(from)
        && (!b.symbols.is_ref_struct(to) || b.symbols.as_type_parameter(to).is_some());
    is_open || classify_builtin(b, from, to).is_some_and(|found| keeps_the_object(found.kind))
}

/// The operand that patterns test, which needs a type.
pub(super) fn bind_governing(b: &mut Binder, syntax: syntax::ExprId) -> ExprId {
    let span = b.tree[syntax].span;
    let operand = bind_tested(b, syntax, span);
    if b[operand].ty == Type::NULL { b.fail(faults::pattern_on_null(span), &[]) } else { operand }
}

pub(super) fn bind_switch_expression(b: &mut Binder, id: syntax::ExprId) -> ExprId {
    let (tree, span) = (b.tree, b.tree[id].span);
    let syntax::ExprKind::Switch { operand, keyword, ref arms } = tree[id].kind else {
        return b.error(span, &[]);
    };
    let operand = bind_governing(b, operand);
    let mut matcher = Matcher::new(b, b[operand].ty);
    let mut bind_arm = |b: &mut Binder, arm: &syntax::SwitchArm| SwitchArm {
        pattern: matcher.bind_case(b, arm.pattern).0,
        guard: arm.guard.map(|guard| bind_condition(b, guard)),
        value: bind_operand(b, arm.value),
    };
    let arms: Vec<SwitchArm> = arms.iter().map(|arm| b.in_scope(|b| bind_arm(b, arm))).collect();
    let values: Vec<ExprId> = arms.iter().map(|arm| arm.value).collect();
    let ty = best_common_type(b, &values).filter(|&ty| ty != Type::VOID).unwrap_or(Type::NULL);
    b.add(ExprKind::Unconverted(Unconverted::Switch { operand, arms, keyword }), ty, span)
}
