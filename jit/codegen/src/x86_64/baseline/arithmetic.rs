//! Arithmetic and comparisons, on `rax` and `rcx`. An operation that takes more than a few
//! instructions is left to a routine.

use minics_ir::{Binary, Condition, Routine, Ty, Unary, Value};

use super::emitter::Emitter;
use super::{calls, memory};
use crate::x86_64::assembler::Assembler;
use crate::x86_64::operands::{
    Arithmetic, ConditionCode, FloatArithmetic, RAX, RCX, RDX, Rounding, Shift, Size, XMM0, XMM1,
};

fn sign_bit(size: Size) -> u8 {
    if size == Size::Qword { 63 } else { 31 }
}

/// Applies an operation on `xmm0` to the bits in `rax`.
fn on_float(out: &mut Assembler, operation: impl FnOnce(&mut Assembler)) {
    out.movq_to_xmm(XMM0, RAX);
    operation(out);
    out.movq_from_xmm(RAX, XMM0);
}

pub fn unary(emitter: &mut Emitter, value: Value, operation: Unary) {
    use Unary::*;
    let operand = emitter.argument(value, 0);
    let from = emitter.function[operand].ty;
    let size = emitter.size_of(operand);
    let result_size = emitter.size_of(value);
    if let UnsignedToFloat | FloatToSigned | FloatToUnsigned | PopCount | LeadingZeros
    | TrailingZeros = operation
    {
        let routine = Routine::Unary(operation, from, emitter.function[value].ty);
        return calls::compute_by(emitter, value, routine);
    }
    emitter.load(RAX, operand);
    let out = &mut emitter.out;
    let round = |out: &mut Assembler, how| on_float(out, |out| out.rounds(size, XMM0, how));
    match operation {
        Negate if from.is_float() => out.btc(size, RAX, sign_bit(size)),
        Negate => out.neg(size, RAX),
        Not => out.not(size, RAX),
        Abs => out.btr(size, RAX, sign_bit(size)),
        Narrow(width) => memory::load_extending(emitter, width, RAX.into()),
        SignExtend => out.movsxd(RAX, RAX),
        ZeroExtend => out.mov(Size::Dword, RAX, RAX),
        SignedToFloat => on_float(out, |out| out.cvtsi2s(result_size, XMM0, size, RAX)),
        ResizeFloat => on_float(out, |out| out.float(FloatArithmetic::Convert, size, XMM0, XMM0)),
        Sqrt => on_float(out, |out| out.float(FloatArithmetic::Sqrt, size, XMM0, XMM0)),
        Floor => round(out, Rounding::Down),
        Ceiling => round(out, Rounding::Up),
        RoundToZero => round(out, Rounding::TowardZero),
        RoundToEven => round(out, Rounding::Nearest),
        SwapBytes => out.bswap(size, RAX),
        Truncate | Bitcast | Move => {}
        UnsignedToFloat | FloatToSigned | FloatToUnsigned | PopCount | LeadingZeros
        | TrailingZeros => unreachable!("it is a routine"),
    }
    emitter.define(value);
}

pub fn binary(emitter: &mut Emitter, value: Value, operation: Binary) {
    match (operation, emitter.function[value].ty) {
        (Binary::Min, Ty::F32) => return calls::compute_by(emitter, value, Routine::MinF32),
        (Binary::Min, Ty::F64) => return calls::compute_by(emitter, value, Routine::MinF64),
        (Binary::Max, Ty::F32) => return calls::compute_by(emitter, value, Routine::MaxF32),
        (Binary::Max, Ty::F64) => return calls::compute_by(emitter, value, Routine::MaxF64),
        (_, Ty::F32 | Ty::F64) => float_binary(emitter, value, operation),
        _ => integer_binary(emitter, value, operation),
    }
    emitter.define(value);
}

fn float_binary(emitter: &mut Emitter, value: Value, operation: Binary) {
    let size = emitter.size_of(value);
    emitter.load_arguments(value, &[RAX, RCX]);
    let out = &mut emitter.out;
    let operation = match operation {
        Binary::Add => FloatArithmetic::Add,
        Binary::Subtract => FloatArithmetic::Sub,
        Binary::Multiply => FloatArithmetic::Mul,
        Binary::Divide => FloatArithmetic::Div,
        Binary::CopySign => return copy_sign(out, size),
        _ => unreachable!("{operation:?} is not an operation on floats"),
    };
    out.movq_to_xmm(XMM1, RCX);
    on_float(out, |out| out.float(operation, size, XMM0, XMM1));
}

fn copy_sign(out: &mut Assembler, size: Size) {
    out.btr(size, RAX, sign_bit(size));
    out.shift_immediate(Shift::Shr, size, RCX, sign_bit(size));
    out.shift_immediate(Shift::Shl, size, RCX, sign_bit(size));
    out.arithmetic(Arithmetic::Or, size, RAX, RCX);
}

/// Applies an operation to an instruction's first two arguments, the first in `rax`.
fn apply(emitter: &mut Emitter, value: Value, operation: Arithmetic) {
    let left = emitter.argument(value, 0);
    let size = emitter.size_of(left);
    match emitter.as_immediate(emitter.argument(value, 1)) {
        Some(immediate) => {
            emitter.load(RAX, left);
            emitter.out.arithmetic_immediate(operation, size, RAX, immediate);
        }
        None => {
            emitter.load_arguments(value, &[RAX, RCX]);
            emitter.out.arithmetic(operation, size, RAX, RCX);
        }
    }
}

fn shift(emitter: &mut Emitter, value: Value, operation: Shift) {
    let size = emitter.size_of(value);
    match emitter.as_immediate(emitter.argument(value, 1)) {
        Some(count) => {
            emitter.load_arguments(value, &[RAX]);
            emitter.out.shift_immediate(operation, size, RAX, count as u8);
        }
        None => {
            emitter.load_arguments(value, &[RAX, RCX]);
            emitter.out.shift(operation, size, RAX);
        }
    }
}

/// It leaves the flags as the processor sets them, for `overflows`.
fn integer_binary(emitter: &mut Emitter, value: Value, operation: Binary) {
    match operation {
        Binary::Add => apply(emitter, value, Arithmetic::Add),
        Binary::Subtract => apply(emitter, value, Arithmetic::Sub),
        Binary::And => apply(emitter, value, Arithmetic::And),
        Binary::Or => apply(emitter, value, Arithmetic::Or),
        Binary::Xor => apply(emitter, value, Arithmetic::Xor),
        Binary::ShiftLeft => shift(emitter, value, Shift::Shl),
        Binary::ShiftRight => shift(emitter, value, Shift::Sar),
        Binary::ShiftRightUnsigned => shift(emitter, value, Shift::Shr),
        _ => multiply_or_divide(emitter, value, operation),
    }
}

fn multiply_or_divide(emitter: &mut Emitter, value: Value, operation: Binary) {
    let size = emitter.size_of(emitter.argument(value, 0));
    emitter.load_arguments(value, &[RAX, RCX]);
    let out = &mut emitter.out;
    match operation {
        Binary::Multiply => out.imul(size, RAX, RCX),
        Binary::MultiplyHigh => out.mul(size, RCX),
        Binary::Divide | Binary::Remainder => {
            out.cdq(size);
            out.idiv(size, RCX);
        }
        Binary::DivideUnsigned | Binary::RemainderUnsigned => {
            out.mov_immediate(RDX, 0);
            out.div(size, RCX);
        }
        _ => unreachable!("only the optimiser makes {operation:?}"),
    }
    if matches!(operation, Binary::Remainder | Binary::RemainderUnsigned | Binary::MultiplyHigh) {
        out.mov(Size::Qword, RAX, RDX);
    }
}

pub fn overflows(emitter: &mut Emitter, value: Value, operation: Binary, signed: bool) {
    let is_unsigned_product = operation == Binary::Multiply && !signed;
    integer_binary(
        emitter,
        value,
        if is_unsigned_product { Binary::MultiplyHigh } else { operation },
    );
    // An unsigned operation that overflows sets the carry flag.
    let condition = if signed { ConditionCode::Overflow } else { ConditionCode::Below };
    define_flag(emitter, value, condition);
}

fn define_flag(emitter: &mut Emitter, value: Value, condition: ConditionCode) {
    emitter.out.set(condition, RAX);
    emitter.out.movzx(Size::Byte, RAX, RAX);
    emitter.define(value);
}

pub fn select(emitter: &mut Emitter, value: Value) {
    let size = emitter.size_of(emitter.argument(value, 0));
    emitter.load_arguments(value, &[RCX, RAX, RDX]);
    emitter.out.test(size, RCX, RCX);
    emitter.out.cmov(ConditionCode::Equal, RAX, RDX);
    emitter.define(value);
}

pub fn multiply_add(emitter: &mut Emitter, value: Value) {
    let routine = match emitter.function[value].ty {
        Ty::F32 => Routine::MultiplyAddF32,
        _ => Routine::MultiplyAddF64,
    };
    calls::compute_by(emitter, value, routine);
}

pub fn condition_code(condition: Condition) -> ConditionCode {
    match condition {
        Condition::Equal => ConditionCode::Equal,
        Condition::NotEqual => ConditionCode::NotEqual,
        Condition::Less => ConditionCode::Less,
        Condition::LessOrEqual => ConditionCode::LessOrEqual,
        Condition::Greater => ConditionCode::Greater,
        Condition::GreaterOrEqual => ConditionCode::GreaterOrEqual,
        Condition::Below => ConditionCode::Below,
        Condition::BelowOrEqual => ConditionCode::BelowOrEqual,
        Condition::Above => ConditionCode::Above,
        Condition::AboveOrEqual => ConditionCode::AboveOrEqual,
    }
}

/// Sets the flags from an instruction's first two arguments.
pub fn compare_integers(emitter: &mut Emitter, value: Value) {
    apply(emitter, value, Arithmetic::Cmp);
}

pub fn compare(emitter: &mut Emitter, value: Value, condition: Condition) {
    if emitter.function[emitter.argument(value, 0)].ty.is_float() {
        return compare_floats(emitter, value, condition);
    }
    compare_integers(emitter, value);
    define_flag(emitter, value, condition_code(condition));
}

/// A NaN sets the flags as "below" and "equal" do, and the parity flag too. So some conditions
/// exchange their operands, and equality looks at the parity.
fn compare_floats(emitter: &mut Emitter, value: Value, condition: Condition) {
    use Condition::*;
    let precision = emitter.size_of(emitter.argument(value, 0));
    let swaps = matches!(condition, Less | LessOrEqual | Above | AboveOrEqual);
    emitter.load_arguments(value, if swaps { &[RCX, RAX] } else { &[RAX, RCX] });
    let out = &mut emitter.out;
    out.movq_to_xmm(XMM0, RAX);
    out.movq_to_xmm(XMM1, RCX);
    out.ucomis(precision, XMM0, XMM1);
    let code = match if swaps { condition.swapped() } else { condition } {
        Greater => ConditionCode::Above,
        GreaterOrEqual => ConditionCode::AboveOrEqual,
        other => condition_code(other),
    };
    out.set(code, RAX);
    if condition == Equal {
        out.set(ConditionCode::NoParity, RCX);
        out.arithmetic(Arithmetic::And, Size::Dword, RAX, RCX);
    } else if condition == NotEqual {
        out.set(ConditionCode::Parity, RCX);
        out.arithmetic(Arithmetic::Or, Size::Dword, RAX, RCX);
    }
    out.movzx(Size::Byte, RAX, RAX);
    emitter.define(value);
}
