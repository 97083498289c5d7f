//! Arithmetic and conversions. No rule makes a NaN, whose bits are the processor's to choose.

use std::ops::Range;

use super::addresses::displaced_slot;
use super::evident::evident_range;
use super::{Step, into, rewrite};
use crate::{Binary, Function, Op, Symbol, Ty, Unary, Value, Width};

/// Powers of two of these sizes have a reciprocal that a `float` holds exactly.
const INVERTIBLE: Range<f64> = 1e-30..1e30;
const FRACTION_MASK: u64 = (1 << (f64::MANTISSA_DIGITS - 1)) - 1;
/// No sum or product of two such numbers overflows.
const SMALL: Range<i64> = 0..1 << 15;

fn as_float(function: &Function, value: Value) -> Option<f64> {
    let bits = function.as_constant(value)?;
    match function[value].ty {
        Ty::F32 => Some(f32::from_bits(bits as u32).into()),
        Ty::F64 => Some(f64::from_bits(bits as u64)),
        _ => None,
    }
}

fn unsigned(bits: i64, ty: Ty) -> u64 {
    if ty == Ty::I32 { u64::from(bits as u32) } else { bits as u64 }
}

/// The bits of a count that a shift looks at.
fn shift_mask(ty: Ty) -> i64 {
    i64::from(ty.bits() - 1)
}

pub(super) fn unary(function: &mut Function, value: Value, operation: Unary) -> Option<Step> {
    let operand = function[value].arguments[0];
    let ty = function[value].ty;
    match (operation, function[operand].op) {
        (_, Op::Constant(bits)) => into(unary_constant(function, operation, ty, operand, bits)?),
        (Unary::Narrow(width), _) => {
            let (low, high) = evident_range(function, operand)?;
            let (least, most) = width.narrow_range()?;
            if least <= low && high <= most { into(operand) } else { None }
        }
        (Unary::ZeroExtend | Unary::Truncate, vtable @ Op::Symbol(Symbol::VTable(_))) => {
            into(function.floating(vtable, ty))
        }
        (Unary::Truncate, Op::Unary(Unary::SignExtend | Unary::ZeroExtend))
        | (Unary::Bitcast, Op::Unary(Unary::Bitcast))
        | (Unary::Not, Op::Unary(Unary::Not)) => into(function.argument(operand, 0)),
        _ => None,
    }
}

fn unary_constant(
    function: &mut Function,
    operation: Unary,
    ty: Ty,
    operand: Value,
    bits: i64,
) -> Option<Value> {
    let from = function[operand].ty;
    let bits = match (operation, as_float(function, operand)) {
        (Unary::Bitcast | Unary::SignExtend | Unary::Truncate, _) => bits,
        (Unary::Negate, None) => bits.wrapping_neg(),
        (Unary::Not, _) => !bits,
        (Unary::ZeroExtend, _) => unsigned(bits, from) as i64,
        (Unary::Narrow(Width::I8), _) => (bits as i8).into(),
        (Unary::Narrow(Width::U8), _) => (bits as u8).into(),
        (Unary::Narrow(Width::I16), _) => (bits as i16).into(),
        (Unary::Narrow(Width::U16), _) => (bits as u16).into(),
        // A `long` would be rounded twice on its way to a `float`.
        (Unary::SignedToFloat, _) if ty == Ty::F64 || from == Ty::I32 => {
            return Some(function.float(ty, bits as f64));
        }
        (Unary::Negate, Some(number)) if !number.is_nan() => {
            return Some(function.float(ty, -number));
        }
        (Unary::ResizeFloat, Some(number)) if !number.is_nan() => {
            return Some(function.float(ty, number));
        }
        _ => return None,
    };
    Some(function.constant(ty, bits))
}

fn evaluate(operation: Binary, ty: Ty, left: i64, right: i64) -> Option<i64> {
    let count = right & shift_mask(ty);
    Some(match operation {
        Binary::Add => left.wrapping_add(right),
        Binary::Subtract => left.wrapping_sub(right),
        Binary::Multiply => left.wrapping_mul(right),
        Binary::Divide => left.checked_div(right)?,
        Binary::Remainder => left.checked_rem(right)?,
        Binary::DivideUnsigned => unsigned(left, ty).checked_div(unsigned(right, ty))? as i64,
        Binary::RemainderUnsigned => unsigned(left, ty).checked_rem(unsigned(right, ty))? as i64,
        Binary::And => left & right,
        Binary::Or => left | right,
        Binary::Xor => left ^ right,
        Binary::ShiftLeft => left << count,
        Binary::ShiftRight => left >> count,
        Binary::ShiftRightUnsigned => (unsigned(left, ty) >> count) as i64,
        _ => return None,
    })
}

pub(super) fn binary(function: &mut Function, value: Value, operation: Binary) -> Option<Step> {
    use Binary::*;
    let left = function[value].arguments[0];
    let right = function[value].arguments[1];
    let ty = function[value].ty;
    if ty.is_float() {
        return float_binary(function, value, operation);
    }
    match (function.as_constant(left), function.as_constant(right)) {
        (Some(left), Some(right)) => {
            into(function.constant(ty, evaluate(operation, ty, left, right)?))
        }
        (Some(_), None) if matches!(operation, Add | Multiply | And | Or | Xor) => {
            rewrite(function, value, Op::Binary(operation), &[right, left])
        }
        (None, Some(constant)) => by_constant(function, value, operation, constant),
        _ if left == right && matches!(operation, Subtract | Xor) => into(function.constant(ty, 0)),
        _ if left == right && matches!(operation, And | Or) => into(left),
        _ if operation.is_shift() => {
            // Shifts mask their count themselves.
            let is_masked = matches!(function[right].op, Op::Binary(And))
                && function.constant_argument(right, 1) == Some(shift_mask(ty));
            if is_masked {
                function[value].arguments[1] = function.argument(right, 0);
            }
            None
        }
        _ => None,
    }
}

/// An operation on integers whose second operand is a constant.
fn by_constant(
    function: &mut Function,
    value: Value,
    operation: Binary,
    constant: i64,
) -> Option<Step> {
    use Binary::*;
    let left = function[value].arguments[0];
    let ty = function[value].ty;
    match (operation, constant) {
        (Add | Subtract | Or | Xor | ShiftLeft | ShiftRight | ShiftRightUnsigned, 0) => into(left),
        (Multiply | Divide | DivideUnsigned, 1) | (And, -1) => into(left),
        (Multiply | And, 0) | (Or, -1) => into(function[value].arguments[1]),
        (Remainder | RemainderUnsigned, 1) => into(function.constant(ty, 0)),
        (Subtract, _) => {
            let negated = function.constant(ty, constant.wrapping_neg());
            rewrite(function, value, Op::Binary(Add), &[left, negated])
        }
        (Add, _) if matches!(function[left].op, Op::SlotAddress(..)) => {
            displaced_slot(function, left, constant)
        }
        (Add | And | Or | Xor | Multiply, _) if function[left].op == Op::Binary(operation) => {
            let inner = function.constant_argument(left, 1)?;
            let combined = function.constant(ty, evaluate(operation, ty, inner, constant)?);
            rewrite(function, value, Op::Binary(operation), &[function.argument(left, 0), combined])
        }
        _ => None,
    }
}

fn float_binary(function: &mut Function, value: Value, operation: Binary) -> Option<Step> {
    let left = function[value].arguments[0];
    let ty = function[value].ty;
    let second = as_float(function, function[value].arguments[1])?;
    let Some(first) = as_float(function, left) else {
        let is_power_of_two = second.to_bits() & FRACTION_MASK == 0;
        if operation == Binary::Divide && is_power_of_two && INVERTIBLE.contains(&second.abs()) {
            let reciprocal = function.float(ty, 1.0 / second);
            return rewrite(function, value, Op::Binary(Binary::Multiply), &[left, reciprocal]);
        }
        return None;
    };
    // A double has over twice a float's digits, so rounding these results twice is harmless.
    let result = match operation {
        Binary::Add => first + second,
        Binary::Subtract => first - second,
        Binary::Multiply => first * second,
        Binary::Divide => first / second,
        _ => return None,
    };
    if result.is_nan() { None } else { into(function.float(ty, result)) }
}

pub(super) fn overflows(
    function: &mut Function,
    value: Value,
    operation: Binary,
    signed: bool,
) -> Option<Step> {
    let left = function.constant_argument(value, 0)?;
    let right = function.constant_argument(value, 1)?;
    if !SMALL.contains(&left) || !SMALL.contains(&right) {
        return None;
    }
    let borrows = operation == Binary::Subtract && !signed && left < right;
    into(function.constant(Ty::I32, borrows.into()))
}
