//! Arithmetic and numeric conversions (ECMA-335 III.1.5).

use minics_il::OpCode;
use minics_ir::{Binary, Check, Condition, Op, Routine, Symbol, Ty, Unary, Value, Width};

use super::builder::Builder;
use crate::program::{Outcome, Stop};

/// Widens the narrower of two operands.
pub fn unify(builder: &mut Builder, left: Value, right: Value) -> Outcome<(Value, Value)> {
    let ty = if matches!(builder.ty(right), Ty::I64 | Ty::F64) {
        builder.ty(right)
    } else {
        builder.ty(left)
    };
    Ok((builder.coerce(left, ty)?, builder.coerce(right, ty)?))
}

pub fn binary(builder: &mut Builder, opcode: OpCode, left: Value, right: Value) -> Outcome<Value> {
    use OpCode::*;
    let operation = match opcode {
        Add | AddOvf | AddOvfUn => Binary::Add,
        Sub | SubOvf | SubOvfUn => Binary::Subtract,
        Mul | MulOvf | MulOvfUn => Binary::Multiply,
        Div => Binary::Divide,
        DivUn => Binary::DivideUnsigned,
        Rem => Binary::Remainder,
        RemUn => Binary::RemainderUnsigned,
        And => Binary::And,
        Or => Binary::Or,
        Xor => Binary::Xor,
        Shl => Binary::ShiftLeft,
        Shr => Binary::ShiftRight,
        _ => Binary::ShiftRightUnsigned,
    };
    let (left, right) = match opcode {
        Shl | Shr | ShrUn => (left, builder.coerce(right, Ty::I32)?),
        _ => unify(builder, left, right)?,
    };
    let ty = builder.ty(left);
    match (opcode, ty) {
        (Add | Sub | Mul | Div, Ty::F32 | Ty::F64) => {}
        (Rem, Ty::F32) => {
            let remainder = Op::PureCall(Symbol::Routine(Routine::RemainderF32));
            return Ok(builder.emit(remainder, ty, &[left, right]));
        }
        (Rem, Ty::F64) => {
            let remainder = Op::PureCall(Symbol::Routine(Routine::RemainderF64));
            return Ok(builder.emit(remainder, ty, &[left, right]));
        }
        (_, Ty::F32 | Ty::F64) => {
            return Err(Stop::invalid("an integer operation is applied to a float"));
        }
        (Div | Rem | DivUn | RemUn, _) => {
            check_division(builder, left, right, matches!(opcode, Div | Rem))
        }
        (AddOvf | SubOvf | MulOvf | AddOvfUn | SubOvfUn | MulOvfUn, _) => {
            let signed = matches!(opcode, AddOvf | SubOvf | MulOvf);
            let overflows =
                builder.emit(Op::Overflows { operation, signed }, Ty::I32, &[left, right]);
            builder.check(Check::Overflow, &[overflows]);
        }
        _ => {}
    }
    Ok(builder.binary(operation, left, right))
}

fn check_division(builder: &mut Builder, left: Value, right: Value, signed: bool) {
    let is_zero = builder.compare_with(Condition::Equal, right, 0);
    builder.check(Check::DivideByZero, &[is_zero]);
    if signed {
        let negates = builder.compare_with(Condition::Equal, right, -1);
        builder.check(Check::Quotient, &[negates, left]);
    }
}

/// `narrows` says that `conv.r4` follows, so that the number is rounded only once.
pub fn unary(
    builder: &mut Builder,
    opcode: OpCode,
    operand: Value,
    narrows: bool,
) -> Outcome<Value> {
    let from = builder.ty(operand);
    let to = if opcode == OpCode::ConvR4 || (opcode == OpCode::ConvRUn && narrows) {
        Ty::F32
    } else {
        Ty::F64
    };
    Ok(match opcode {
        OpCode::Neg => builder.unary(Unary::Negate, from, operand),
        OpCode::Not if from.is_float() => {
            return Err(Stop::invalid("an integer operation is applied to a float"));
        }
        OpCode::Not => builder.unary(Unary::Not, from, operand),
        _ if from.is_float() => builder.coerce(operand, to)?,
        OpCode::ConvRUn => builder.unary(Unary::UnsignedToFloat, to, operand),
        _ => builder.unary(Unary::SignedToFloat, to, operand),
    })
}

/// A conversion to an integer.
#[derive(Clone, Copy)]
pub struct Conversion {
    bits: u32,
    is_signed: bool,
    is_checked: bool,
    from_unsigned: bool,
}

pub fn conversion(opcode: OpCode) -> Option<Conversion> {
    let name = opcode.name().strip_prefix("conv.")?;
    let (name, is_checked) = name.strip_prefix("ovf.").map_or((name, false), |rest| (rest, true));
    let (name, from_unsigned) = name.strip_suffix(".un").map_or((name, false), |rest| (rest, true));
    let bits = 8 * name[1..].parse::<u32>().unwrap_or(8);
    Some(Conversion { bits, is_signed: name.starts_with('i'), is_checked, from_unsigned })
}

impl Conversion {
    fn range(self) -> (i128, i128) {
        if self.is_signed {
            (-(1 << (self.bits - 1)), (1 << (self.bits - 1)) - 1)
        } else {
            (0, (1 << self.bits) - 1)
        }
    }
}

pub fn convert(builder: &mut Builder, to: Conversion, operand: Value) -> Value {
    let from = builder.ty(operand);
    let ty = if to.bits == 64 { Ty::I64 } else { Ty::I32 };
    match (to.is_checked, from.is_float()) {
        (true, true) => check_float(builder, to, operand),
        (true, false) => check_integer(builder, to, operand),
        (false, _) => {}
    }
    let zero_extends = if to.is_checked { to.from_unsigned } else { !to.is_signed };
    let resized = match (from, ty) {
        (Ty::F32 | Ty::F64, _) if to.is_signed || to.bits < 32 => {
            builder.unary(Unary::FloatToSigned, ty, operand)
        }
        (Ty::F32 | Ty::F64, _) => builder.unary(Unary::FloatToUnsigned, ty, operand),
        (Ty::I32, Ty::I64) if zero_extends => builder.unary(Unary::ZeroExtend, ty, operand),
        (Ty::I32, Ty::I64) => builder.unary(Unary::SignExtend, ty, operand),
        (Ty::I64, Ty::I32) => builder.unary(Unary::Truncate, ty, operand),
        _ => operand,
    };
    let width = match (to.bits, to.is_signed) {
        (8, true) => Width::I8,
        (8, false) => Width::U8,
        (16, true) => Width::I16,
        (16, false) => Width::U16,
        _ => return resized,
    };
    builder.unary(Unary::Narrow(width), ty, resized)
}

fn check_integer(builder: &mut Builder, to: Conversion, operand: Value) {
    let bits = if builder.ty(operand) == Ty::I32 { 32 } else { 64 };
    let (least, most) = to.range();
    let (low, high) = Conversion { bits, is_signed: !to.from_unsigned, ..to }.range();
    let above = if to.from_unsigned { Condition::Above } else { Condition::Greater };
    for (can_fail, condition, limit) in
        [(low < least, Condition::Less, least), (high > most, above, most)]
    {
        if can_fail {
            let fails = builder.compare_with(condition, operand, limit as i64);
            builder.check(Check::Overflow, &[fails]);
        }
    }
}

fn check_float(builder: &mut Builder, to: Conversion, operand: Value) {
    let (least, most) = to.range();
    let whole = builder.unary(Unary::RoundToZero, builder.ty(operand), operand);
    // Both limits are zero or powers of two, and so are exact.
    for (condition, limit) in [(Condition::Below, least), (Condition::AboveOrEqual, most + 1)] {
        let limit = builder.function.float(builder.ty(operand), limit as f64);
        let fails = builder.compare(condition, whole, limit);
        builder.check(Check::Overflow, &[fails]);
    }
}
