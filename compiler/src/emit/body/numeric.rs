//! Arithmetic and numeric conversions.

use minics_il::{OpCode, Primitive};

use super::Body;
use super::expressions::value;
use crate::lowered::{Binary, Expr};
use crate::symbols::Type;

pub(super) fn is_unsigned(ty: Primitive) -> bool {
    use Primitive::*;
    matches!(ty, Bool | Char | U1 | U2 | U4 | U8 | U)
}

fn is_float(ty: Primitive) -> bool {
    matches!(ty, Primitive::R4 | Primitive::R8)
}

pub(super) fn binary(body: &mut Body, expr: &Expr, operator: Binary, left: &Expr, right: &Expr) {
    value(body, left);
    value(body, right);
    let ty = body.primitive(left.ty).unwrap_or(Primitive::I);
    let by_sign =
        |signed: OpCode, unsigned: OpCode| if is_unsigned(ty) { unsigned } else { signed };
    let (opcode, can_fault) = match operator {
        Binary::AddChecked if !is_float(ty) => (by_sign(OpCode::AddOvf, OpCode::AddOvfUn), true),
        Binary::SubtractChecked if !is_float(ty) => {
            (by_sign(OpCode::SubOvf, OpCode::SubOvfUn), true)
        }
        Binary::MultiplyChecked if !is_float(ty) => {
            (by_sign(OpCode::MulOvf, OpCode::MulOvfUn), true)
        }
        Binary::Add | Binary::AddChecked => (OpCode::Add, false),
        Binary::Subtract | Binary::SubtractChecked => (OpCode::Sub, false),
        Binary::Multiply | Binary::MultiplyChecked => (OpCode::Mul, false),
        Binary::Divide => (by_sign(OpCode::Div, OpCode::DivUn), !is_float(ty)),
        Binary::Remainder => (by_sign(OpCode::Rem, OpCode::RemUn), !is_float(ty)),
        Binary::And => (OpCode::And, false),
        Binary::Or => (OpCode::Or, false),
        Binary::Xor => (OpCode::Xor, false),
        Binary::ShiftLeft => (OpCode::Shl, false),
        Binary::ShiftRight => (by_sign(OpCode::Shr, OpCode::ShrUn), false),
        Binary::ShiftRightUnsigned => (OpCode::ShrUn, false),
    };
    if can_fault {
        body.locate(expr, None);
    }
    body.code.op(opcode);
}

/// Converts the value on the stack to the type of `expr`.
pub(super) fn convert(body: &mut Body, expr: &Expr, from: Type, checked: bool) {
    use OpCode::*;
    let (Some(from), Some(to)) = (body.primitive(from), body.primitive(expr.ty)) else {
        return body
            .assembler
            .fault("a numeric conversion has an operand or a result that is not a number");
    };
    if is_float(to) {
        if matches!(from, Primitive::U4 | Primitive::U8 | Primitive::U) {
            body.code.op(ConvRUn);
        }
        return body.code.op(if to == Primitive::R4 { ConvR4 } else { ConvR8 });
    }
    let [plain, from_signed, from_unsigned] = match to {
        Primitive::I1 => [ConvI1, ConvOvfI1, ConvOvfI1Un],
        Primitive::U1 | Primitive::Bool => [ConvU1, ConvOvfU1, ConvOvfU1Un],
        Primitive::I2 => [ConvI2, ConvOvfI2, ConvOvfI2Un],
        Primitive::U2 | Primitive::Char => [ConvU2, ConvOvfU2, ConvOvfU2Un],
        Primitive::I4 => [ConvI4, ConvOvfI4, ConvOvfI4Un],
        Primitive::U4 => [ConvU4, ConvOvfU4, ConvOvfU4Un],
        Primitive::I8 => [ConvI8, ConvOvfI8, ConvOvfI8Un],
        Primitive::U8 => [ConvU8, ConvOvfU8, ConvOvfU8Un],
        Primitive::I => [ConvI, ConvOvfI, ConvOvfIUn],
        _ => [ConvU, ConvOvfU, ConvOvfUUn],
    };
    if checked && !always_fits(from, to) {
        body.locate(expr, None);
        return body.code.op(if is_unsigned(from) { from_unsigned } else { from_signed });
    }
    // Widening extends by the sign of the source, whatever that of the result.
    let opcode = match (Width::of(from), Width::of(to)) {
        (Width::Float, _) => plain,
        (Width::Int32, Width::Int32) if bits(to) < 32 && !always_fits(from, to) => plain,
        (source, result) if source == result => return,
        (_, Width::Int64) if is_unsigned(from) => ConvU8,
        (_, Width::Int64) => ConvI8,
        (Width::Int32, Width::Native) if is_unsigned(from) => ConvU,
        (Width::Int32, Width::Native) => ConvI,
        _ => plain,
    };
    body.code.op(opcode);
}

/// How a number is held on the stack.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Width {
    Int32,
    Int64,
    Native,
    Float,
}

impl Width {
    fn of(ty: Primitive) -> Width {
        match ty {
            Primitive::I8 | Primitive::U8 => Width::Int64,
            Primitive::I | Primitive::U => Width::Native,
            Primitive::R4 | Primitive::R8 => Width::Float,
            _ => Width::Int32,
        }
    }
}

/// A native integer counts as wider than 32 bits and narrower than 64, since it may be either.
fn bits(ty: Primitive) -> u32 {
    match ty {
        Primitive::Bool | Primitive::I1 | Primitive::U1 => 8,
        Primitive::Char | Primitive::I2 | Primitive::U2 => 16,
        Primitive::I4 | Primitive::U4 => 32,
        Primitive::I | Primitive::U => 48,
        _ => 64,
    }
}

fn always_fits(from: Primitive, to: Primitive) -> bool {
    match (is_unsigned(from), is_unsigned(to)) {
        _ if is_float(from) => false,
        (false, true) => false,
        (true, false) => {
            bits(from) < bits(to)
                && !matches!((from, to), (Primitive::U4, Primitive::I) | (Primitive::U, _))
        }
        _ => bits(from) <= bits(to),
    }
}
