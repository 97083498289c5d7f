//! Constant expressions (C# standard, "Constant expressions").

use std::cmp::Ordering;

use minics_syntax::{BinaryOperator as Op, UnaryOperator};
use rust_decimal::Decimal;

use super::candidates::is_comparison;
use crate::symbols::{Constant, Type};

pub(super) enum Fault {
    Overflow,
    DecimalOverflow,
    DivisionByZero,
}

/// `Ok(None)` where the result is left to run time.
pub(super) type Folded = Result<Option<Constant>, Fault>;

/// `ty` is that of the left operand. `wraps` holds inside `unchecked`.
pub(super) fn binary(
    operator: Op,
    left: &Constant,
    right: &Constant,
    ty: Type,
    wraps: bool,
) -> Folded {
    if let (Some(l), Some(r)) = (left.as_integer(), right.as_integer()) {
        return if is_comparison(operator) {
            Ok(Some(compare(operator, Some(l.cmp(&r)))))
        } else {
            integer(operator, l, r, ty, wraps)
        };
    }
    Ok(Some(match (left, right) {
        (&Constant::Boolean(l), &Constant::Boolean(r)) => Constant::Boolean(match operator {
            Op::And | Op::LogicalAnd => l & r,
            Op::Or | Op::LogicalOr => l | r,
            Op::Equal => l == r,
            _ => l ^ r,
        }),
        (Constant::Single(l), Constant::Single(r)) if is_comparison(operator) => {
            compare(operator, l.partial_cmp(r))
        }
        (Constant::Double(l), Constant::Double(r)) if is_comparison(operator) => {
            compare(operator, l.partial_cmp(r))
        }
        (Constant::Decimal(l), Constant::Decimal(r)) if is_comparison(operator) => {
            compare(operator, l.partial_cmp(r))
        }
        // A double is wide enough that rounding its result gives the float's own.
        (&Constant::Single(l), &Constant::Single(r)) => {
            Constant::Single(float(operator, l.into(), r.into()) as f32)
        }
        (&Constant::Double(l), &Constant::Double(r)) => Constant::Double(float(operator, l, r)),
        (&Constant::Decimal(l), &Constant::Decimal(r)) => {
            Constant::Decimal(decimal(operator, l, r)?)
        }
        (Constant::String(_) | Constant::Null, Constant::String(_) | Constant::Null) => {
            match operator {
                Op::Add => Constant::String([left.units(), right.units()].concat().into()),
                _ => Constant::Boolean((left == right) == (operator == Op::Equal)),
            }
        }
        _ => return Ok(None),
    }))
}

pub(super) fn unary(operator: UnaryOperator, operand: &Constant, ty: Type, wraps: bool) -> Folded {
    Ok(Some(match (operator, operand, operand.as_integer()) {
        (UnaryOperator::Plus, ..) => operand.clone(),
        (UnaryOperator::Minus, _, Some(value)) => return fitted(-value, ty, wraps),
        (UnaryOperator::Complement, _, Some(value)) if ty != Type::UINTPTR => {
            return Ok(Constant::from_integer(!value, ty));
        }
        (_, Constant::Boolean(value), _) => Constant::Boolean(!value),
        (_, Constant::Single(value), _) => Constant::Single(-value),
        (_, Constant::Double(value), _) => Constant::Double(-value),
        (_, Constant::Decimal(value), _) => Constant::Decimal(-*value),
        _ => return Ok(None),
    }))
}

fn compare(operator: Op, order: Option<Ordering>) -> Constant {
    Constant::Boolean(order.map_or(operator == Op::NotEqual, |order| match operator {
        Op::Equal => order.is_eq(),
        Op::NotEqual => order.is_ne(),
        Op::Less => order.is_lt(),
        Op::LessOrEqual => order.is_le(),
        Op::Greater => order.is_gt(),
        _ => order.is_ge(),
    }))
}

fn is_native(ty: Type) -> bool {
    ty == Type::INTPTR || ty == Type::UINTPTR
}

fn integer(operator: Op, l: i128, r: i128, ty: Type, wraps: bool) -> Folded {
    let bits = if ty == Type::INT32 || ty == Type::UINT32 { 32 } else { 64 };
    let count = r & (bits - 1);
    let (value, never_overflows) = match operator {
        Op::Divide | Op::Remainder if r == 0 => return Err(Fault::DivisionByZero),
        Op::Add => (l + r, false),
        Op::Subtract => (l - r, false),
        // Only two large `ulong`s wrap here, and then to a negative number, which does not fit
        // either.
        Op::Multiply => (l.wrapping_mul(r), false),
        Op::Divide => (l / r, false),
        Op::Remainder => (l % r, true),
        Op::ShiftLeft => (l << count, true),
        Op::ShiftRight => (l >> count, true),
        Op::UnsignedShiftRight => ((l & ((1 << bits) - 1)) >> count, true),
        Op::And => (l & r, true),
        Op::Or => (l | r, true),
        _ => (l ^ r, true),
    };
    fitted(value, ty, wraps || never_overflows)
}

/// A native integer is constant only while it fits in 32 bits.
fn fitted(value: i128, ty: Type, wraps: bool) -> Folded {
    let constant = Constant::from_integer(value, ty);
    match constant.as_ref().and_then(Constant::as_integer) == Some(value) {
        true => Ok(constant),
        false if is_native(ty) => Ok(None),
        false if wraps => Ok(constant),
        false => Err(Fault::Overflow),
    }
}

fn float(operator: Op, l: f64, r: f64) -> f64 {
    match operator {
        Op::Add => l + r,
        Op::Subtract => l - r,
        Op::Multiply => l * r,
        Op::Divide => l / r,
        _ => l % r,
    }
}

/// The scale of a decimal shows when it prints, and `rust_decimal` does not always choose .NET's.
fn decimal(operator: Op, l: Decimal, r: Decimal) -> Result<Decimal, Fault> {
    let (result, least_scale) = match operator {
        Op::Divide | Op::Remainder if r.is_zero() => return Err(Fault::DivisionByZero),
        Op::Add => (l.checked_add(r), l.scale().max(r.scale())),
        Op::Subtract => (l.checked_sub(r), l.scale().max(r.scale())),
        Op::Multiply => (l.checked_mul(r), (l.scale() + r.scale()).min(Decimal::MAX_SCALE)),
        Op::Divide => (
            l.checked_div(r).map(|quotient| quotient.normalize()),
            l.scale().saturating_sub(r.scale()),
        ),
        _ => {
            (l.checked_rem(r), if l.abs() < r.abs() { l.scale() } else { l.scale().max(r.scale()) })
        }
    };
    let mut result = result.ok_or(Fault::DecimalOverflow)?;
    if result.scale() < least_scale {
        result.rescale(least_scale);
    }
    Ok(result)
}
