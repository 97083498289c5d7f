//! The predefined operators.
//!
//!     x << n        =>    x << (n & 31)
//!     checked(-x)   =>    checked(0 - x)

use super::value;
use crate::bound::{BinaryOperator as Operator, ExprId, ExprKind as Bound, UnaryOperator};
use crate::lower::build::{int, zero};
use crate::lower::lowerer::Lowerer;
use crate::lower::strings;
use crate::lowered::{Binary, Expr, Relation, Unary};
use crate::symbols::{Constant, Type};

pub(super) fn unary(l: &mut Lowerer, operator: UnaryOperator, operand: ExprId) -> Expr {
    let operand = value(l, operand);
    match operator {
        UnaryOperator::Plus => operand.into_value(),
        UnaryOperator::NegateChecked if operand.ty.is_integral() => {
            zero(operand.ty).binary(Binary::SubtractChecked, operand)
        }
        UnaryOperator::Negate | UnaryOperator::NegateChecked => operand.unary(Unary::Negate),
        UnaryOperator::Not => operand.unary(Unary::Not),
        UnaryOperator::Complement => operand.unary(Unary::Complement),
    }
}

pub(in crate::lower) fn relation(operator: Operator) -> Option<Relation> {
    Some(match operator {
        Operator::Equal => Relation::Equal,
        Operator::NotEqual => Relation::NotEqual,
        Operator::Less => Relation::Less,
        Operator::LessOrEqual => Relation::LessOrEqual,
        Operator::Greater => Relation::Greater,
        Operator::GreaterOrEqual => Relation::GreaterOrEqual,
        _ => return None,
    })
}

pub(super) fn binary(l: &mut Lowerer, operator: Operator, left: ExprId, right: ExprId) -> Expr {
    if operator == Operator::Concatenate {
        return concatenate(l, left, right);
    }
    let (left, right) = (value(l, left), value(l, right));
    if let Some(relation) = relation(operator) {
        let [left, right] = [left, right].map(|operand| as_comparable(l, operand));
        return left.compare(relation, right);
    }
    let can_overflow = left.ty.is_integral();
    let operator = match operator {
        Operator::ConditionalAnd => return left.and(right),
        Operator::ConditionalOr => return left.or(right),
        Operator::ShiftLeft => return shift(left, Binary::ShiftLeft, right),
        Operator::ShiftRight => return shift(left, Binary::ShiftRight, right),
        Operator::ShiftRightUnsigned => return shift(left, Binary::ShiftRightUnsigned, right),
        Operator::AddChecked if can_overflow => Binary::AddChecked,
        Operator::SubtractChecked if can_overflow => Binary::SubtractChecked,
        Operator::MultiplyChecked if can_overflow => Binary::MultiplyChecked,
        Operator::Add | Operator::AddChecked => Binary::Add,
        Operator::Subtract | Operator::SubtractChecked => Binary::Subtract,
        Operator::Multiply | Operator::MultiplyChecked => Binary::Multiply,
        Operator::Divide => Binary::Divide,
        Operator::Remainder => Binary::Remainder,
        Operator::And => Binary::And,
        Operator::Or => Binary::Or,
        _ => Binary::Xor,
    };
    left.binary(operator, right)
}

/// A value of a type parameter is compared as a reference.
fn as_comparable(l: &Lowerer, operand: Expr) -> Expr {
    if l.symbols.as_type_parameter(operand.ty).is_some() {
        operand.boxed(Type::OBJECT)
    } else {
        operand
    }
}

fn shift(left: Expr, operator: Binary, count: Expr) -> Expr {
    let mask = if left.ty == Type::INT32 || left.ty == Type::UINT32 { 31 } else { 63 };
    match count.as_constant() {
        Some(Constant::Int32(count)) => left.binary(operator, int(count & mask)),
        _ => left.binary(operator, count.binary(Binary::And, int(mask))),
    }
}

/// A whole chain of `+` becomes one call.
fn concatenate(l: &mut Lowerer, left: ExprId, right: ExprId) -> Expr {
    let (mut pending, mut parts) = (vec![right, left], Vec::new());
    while let Some(id) = pending.pop() {
        match l.body[id].kind {
            Bound::Binary { operator: Operator::Concatenate, left, right }
                if l.body[id].constant.is_none() =>
            {
                pending.extend([right, left]);
            }
            _ => {
                let operand = value(l, id);
                parts.push(strings::to_text(&mut l.b, operand).at(l.body[id].span));
            }
        }
    }
    strings::join(&mut l.b, parts)
}
