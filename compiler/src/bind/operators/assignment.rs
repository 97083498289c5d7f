//! Operators that assign (C# standard, "Compound assignment" and "Prefix increment and decrement
//! operators").

use std::cmp::Ordering;

use minics_syntax::{self as syntax, BinaryOperator as Op, Span, UnaryOperator};

use super::binary::{binary, binary_spelt};
use super::candidates::{Resolution, evident_binary, is_shift, predefined_binary};
use super::{unary, user_defined};
use crate::bind::{
    Access, Best, Binder, abandon, best_signature, bind_event_assignment, bind_operand,
    bind_target, break_operator_tie, cast, classify_cast, classify_implicit, convert, is_variable,
    members, this,
};
use crate::bound::{Expr, ExprId, ExprKind, PlaceholderId};
use crate::diagnostics::codes::operators as faults;
use crate::resolve;
use crate::symbols::{
    Constant, Member, MethodId, MethodKind, PropertyRef, Type, binary_operator_name,
};

pub(in crate::bind) fn bind_compound_assignment(b: &mut Binder, id: syntax::ExprId) -> ExprId {
    let span = b.tree[id].span;
    let syntax::ExprKind::Assignment { operator: Some(operator), target, value } = b.tree[id].kind
    else {
        return b.error(span, &[]);
    };
    let target = bind_target(
        b,
        target,
        if matches!(operator, Op::Add | Op::Subtract) {
            Access::Subscribe
        } else {
            Access::Compound
        },
    );
    let right = bind_operand(b, value);
    if matches!(b[target].kind, ExprKind::Event { .. }) {
        return bind_event_assignment(b, target, operator == Op::Add, right, span);
    }
    if b.is_error(target) || b.is_error(right) {
        return abandon(b, span, &[target, right]);
    }
    if operator == Op::Coalesce {
        return coalesce_assignment(b, target, right, span);
    }
    let name =
        if operator == Op::Multiply { "Multiplication" } else { binary_operator_name(operator) };
    if let Some(call) = in_place(b, name, Some(operator), target, &[right], span) {
        return call;
    }
    let ty = b[target].ty;
    let (placeholder, current) = current_value(b, target);
    let (result, is_predefined) =
        binary_spelt(b, operator, &format!("{}=", operator.text()), [current, right], span);
    let narrows = is_predefined
        && classify_implicit(b, result, ty).is_none()
        && classify_cast(b, result, ty).is_some()
        && (is_shift(operator)
            || b[right].constant.is_some()
            || classify_implicit(b, right, ty).is_some());
    let value = if narrows {
        let fitted = if is_shift(operator) || b.symbols.is_enum(b.symbols.without_nullable(ty)) {
            right
        } else {
            convert_at(b, right, ty, span)
        };
        if b.is_error(fitted) { fitted } else { cast(b, result, ty, span) }
    } else {
        convert(b, result, ty)
    };
    b.add(ExprKind::CompoundAssign { target, placeholder, value, yields_old: false }, ty, span)
}

/// The value that the operator starts from. A constructor writes a get-only property through its
/// field, but reads it through its getter, which may have a body or an override.
fn current_value(b: &mut Binder, target: ExprId) -> (PlaceholderId, ExprId) {
    let (symbols, span) = (b.symbols, b[target].span);
    let (placeholder, stored) = b.placeholder(b[target].ty, span);
    let is_constructor = |method: MethodId| {
        matches!(symbols[method].kind, MethodKind::Constructor | MethodKind::StaticConstructor)
    };
    if let ExprKind::Field { receiver, field } = b[target].kind
        && let Some(&Member::Property(def)) = symbols[field.def].associated.get()
        && b.function().method.is_some_and(is_constructor)
        && !symbols[b.owner].is_value_type()
    {
        let receiver = receiver.map(|_| this::bind_this(b, span));
        let property = PropertyRef { owner: field.owner, def };
        return (placeholder, members::property(b, receiver, property, Vec::new(), None, span));
    }
    (placeholder, stored)
}

/// A fault in the conversion is one of the whole assignment.
fn convert_at(b: &mut Binder, value: ExprId, ty: Type, span: Span) -> ExprId {
    let copy = b.body.add_expr(Expr { span, ..b[value].clone() });
    convert(b, copy, ty)
}

fn coalesce_assignment(b: &mut Binder, target: ExprId, right: ExprId, span: Span) -> ExprId {
    let ty = b[target].ty;
    let underlying = b.symbols.nullable_underlying(ty);
    let can_be_null = underlying.is_some() || !b.symbols.is_value_type(ty);
    let mut types = underlying.into_iter().chain([ty]).filter(|_| can_be_null);
    let Some(result) = types.find(|&result| classify_implicit(b, right, result).is_some()) else {
        b.report(faults::no_binary_operator(span, "??=", b.describe(target), b.describe(right)));
        return abandon(b, span, &[target, right]);
    };
    let value = convert(b, right, result);
    b.add(ExprKind::CoalesceAssign { target, value }, result, span)
}

pub(super) fn bind_increment(
    b: &mut Binder,
    operator: UnaryOperator,
    operand: syntax::ExprId,
    span: Span,
) -> ExprId {
    let target = bind_target(b, operand, Access::Increment);
    if b.is_error(target) {
        return abandon(b, span, &[target]);
    }
    let (ty, name) = (b[target].ty, user_defined::unary_name(operator));
    let yields_old =
        matches!(operator, UnaryOperator::PostIncrement | UnaryOperator::PostDecrement);
    let (placeholder, current) = current_value(b, target);
    let underlying = b.symbols.without_nullable(ty);
    let value = if underlying.is_numeric() || b.symbols.is_enum(underlying) {
        stepped(b, name, current, span)
    } else {
        let resolution = user_defined::resolve(b, name, None, &[current]);
        let needs_a_copy = yields_old
            && b.unused_value != Some(span)
            && matches!(resolution, Resolution::Found(_));
        if let Some(call) =
            (!needs_a_copy).then(|| in_place(b, name, None, target, &[], span)).flatten()
        {
            return call;
        }
        let numbers = [
            Type::SBYTE,
            Type::BYTE,
            Type::INT16,
            Type::UINT16,
            Type::INT32,
            Type::UINT32,
            Type::INT64,
            Type::UINT64,
            Type::SINGLE,
            Type::DOUBLE,
            Type::DECIMAL,
        ];
        let numbers: Vec<[Type; 1]> = numbers
            .into_iter()
            .chain(numbers.map(|number| b.symbols.nullable(number)))
            .map(|number| [number])
            .collect();
        let result =
            match (&resolution, best_signature(b, &numbers, &[current], |_, _| Ordering::Equal)) {
                (Resolution::None, Best::One(index)) => {
                    let number = convert(b, current, numbers[index][0]);
                    stepped(b, name, number, span)
                }
                _ => unary::apply_resolved(b, operator, resolution, current, span),
            };
        convert(b, result, ty)
    };
    b.add(ExprKind::CompoundAssign { target, placeholder, value, yields_old }, ty, span)
}

/// A number or an enum, one up or down, in its own type.
fn stepped(b: &mut Binder, name: &str, value: ExprId, span: Span) -> ExprId {
    let one = b.literal(Constant::Int32(1), span);
    let result =
        binary(b, if name == "Increment" { Op::Add } else { Op::Subtract }, value, one, span);
    cast(b, result, b[value].ty, span)
}

/// A call of an instance operator such as `void operator +=(int x)`, which changes its target and
/// yields it. `binary` is the operator, if it has two operands.
fn in_place(
    b: &mut Binder,
    plain_name: &str,
    binary: Option<Op>,
    target: ExprId,
    operands: &[ExprId],
    span: Span,
) -> Option<ExprId> {
    let (symbols, ty) = (b.symbols, b[target].ty);
    let is_evident =
        binary.is_some_and(|operator| evident_binary(b, operator, target, operands[0]).is_some());
    if is_evident || !is_variable(b, target) {
        return None;
    }
    let name = format!("{plain_name}Assignment");
    let interfaces = symbols.as_type_parameter(ty).is_some() || symbols.is_interface(ty);
    let owners = symbols
        .base_classes(ty)
        .chain(symbols.all_interfaces(ty).iter().copied().filter(|_| interfaces));
    let declared = owners.into_iter().find_map(|owner| {
        let mut methods = user_defined::declared(b, owner, &name);
        methods.retain(|&method| symbols.signature(method).parameters.len() == operands.len());
        let mut signatures: Vec<Vec<Type>> = methods
            .iter()
            .map(|&method| symbols.signature(method).parameters.iter().map(|p| p.ty).collect())
            .collect();
        let break_tie = |first: usize, second: usize| {
            let operators = [(methods[first], false), (methods[second], false)];
            break_operator_tie(symbols, operators, signatures[first] == signatures[second])
        };
        let Best::One(index) = best_signature(b, &signatures, operands, break_tie) else {
            return None;
        };
        Some((symbols.least_overridden_method(methods[index]), signatures.swap_remove(index)))
    });
    let (placeholder, variable) = b.placeholder(ty, b[target].span);
    let call = match declared {
        Some((method, types)) => {
            let values: Vec<ExprId> =
                operands.iter().zip(types).map(|(&operand, ty)| convert(b, operand, ty)).collect();
            b.call(Some(variable), method, &values, span)
        }
        None if !has_extension(b, &name)
            || has_ordinary_operator(b, binary, plain_name, target, operands) =>
        {
            return None;
        }
        None => user_defined::call_extension(b, &name, &[&[variable], operands].concat(), span)?,
    };
    let body = b.add(ExprKind::Sequence { effects: vec![call], value: variable }, ty, span);
    Some(b.add(ExprKind::Let { placeholder, value: target, by_ref: true, body }, ty, span))
}

fn has_extension(b: &Binder, name: &str) -> bool {
    !resolve::extension_members(b.symbols, b.type_scope(), &format!("op_{name}")).is_empty()
}

/// A static or predefined operator comes before any that an extension block declares.
fn has_ordinary_operator(
    b: &mut Binder,
    binary: Option<Op>,
    name: &str,
    target: ExprId,
    operands: &[ExprId],
) -> bool {
    let name = if let Some(operator) = binary { binary_operator_name(operator) } else { name };
    let resolution =
        match (user_defined::resolve(b, name, binary, &[&[target], operands].concat()), binary) {
            (Resolution::None, Some(operator)) => {
                predefined_binary(b, operator, target, operands[0])
            }
            (resolution, _) => resolution,
        };
    matches!(resolution, Resolution::Found(_))
}
