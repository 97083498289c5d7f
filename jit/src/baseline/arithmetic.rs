//! Arithmetic and comparisons, on `rax` and `rcx`, with the result in `rax`. An operation that
//! takes more than a few instructions is a call to a function on the operands' bits.

use super::assembler::{
    ADD, COMPARE, FROM_FLOAT_REGISTER, Flags, LOAD, Opcode, RAX, RCX, RDI, RDX, RSI, Register,
    SIGN_EXTEND, TEST, TO_FLOAT_REGISTER, plain,
};
use super::memory::extending_load;
use super::{Emitter, calls};
use crate::ir::{Binary, Condition, Op, Ty, Unary, Value};

const XMM0: Register = Register(0);
const XMM1: Register = Register(1);
/// `not`, `neg`, `mul` and the divisions, told apart by a digit.
const GROUP: Opcode = plain(&[0xF7]);
const AND: Opcode = plain(&[0x23]);
const OR: Opcode = plain(&[0x0B]);

type Routine = extern "C" fn(u64, u64, u64) -> u64;

/// A routine from an expression, whose operands are of the type that the first argument names.
macro_rules! routine {
    ($ty:ident, |$($operand:ident),+| $body:expr) => {{
        extern "C" fn routine(first: u64, second: u64, third: u64) -> u64 {
            let [$($operand,)+ ..] = [first, second, third].map(<$ty as Bits>::from_word);
            Bits::to_word($body)
        }
        routine as Routine
    }};
}

/// The same expression for both widths of float.
macro_rules! on_floats {
    ($wide:expr, $($rest:tt)+) => {
        if $wide { routine!(f64, $($rest)+) } else { routine!(f32, $($rest)+) }
    };
}

macro_rules! on_integers {
    ($wide:expr, $($rest:tt)+) => {
        if $wide { routine!(u64, $($rest)+) } else { routine!(u32, $($rest)+) }
    };
}

trait Bits {
    fn from_word(word: u64) -> Self;
    fn to_word(self) -> u64;
}

macro_rules! bits {
    ($($ty:ty: $unsigned:ty),+) => {$(
        impl Bits for $ty {
            fn from_word(word: u64) -> $ty {
                <$ty>::from_le_bytes((word as $unsigned).to_le_bytes())
            }

            fn to_word(self) -> u64 {
                <$unsigned>::from_le_bytes(self.to_le_bytes()).into()
            }
        }
    )+};
}

bits!(f32: u32, f64: u64, i32: u32, i64: u64, u32: u32, u64: u64);

fn routine_for(op: Op, from: Ty, to: Ty) -> Option<Routine> {
    let wide = matches!(from, Ty::I64 | Ty::F64);
    let operation = match op {
        Op::MultiplyAdd => {
            return Some(on_floats!(wide, |left, right, addend| left.mul_add(right, addend)));
        }
        Op::Binary(Binary::CopySign) => {
            return Some(on_floats!(wide, |number, sign| number.copysign(sign)));
        }
        Op::Unary(operation) => operation,
        _ => return None,
    };
    Some(match (operation, to) {
        (Unary::Negate, Ty::F32 | Ty::F64) => on_floats!(wide, |number| -number),
        (Unary::Abs, _) => on_floats!(wide, |number| number.abs()),
        (Unary::Sqrt, _) => on_floats!(wide, |number| number.sqrt()),
        (Unary::Floor, _) => on_floats!(wide, |number| number.floor()),
        (Unary::Ceiling, _) => on_floats!(wide, |number| number.ceil()),
        (Unary::RoundToZero, _) => on_floats!(wide, |number| number.trunc()),
        (Unary::RoundToEven, _) => on_floats!(wide, |number| number.round_ties_even()),
        (Unary::FloatToSigned, Ty::I32) => on_floats!(wide, |number| number as i32),
        (Unary::FloatToSigned, _) => on_floats!(wide, |number| number as i64),
        (Unary::FloatToUnsigned, Ty::I32) => on_floats!(wide, |number| number as u32),
        (Unary::FloatToUnsigned, _) => on_floats!(wide, |number| number as u64),
        (Unary::UnsignedToFloat, Ty::F32) => on_integers!(wide, |number| number as f32),
        (Unary::UnsignedToFloat, _) => on_integers!(wide, |number| number as f64),
        (Unary::PopCount, _) => on_integers!(wide, |number| number.count_ones()),
        (Unary::LeadingZeros, _) => on_integers!(wide, |number| number.leading_zeros()),
        (Unary::TrailingZeros, _) => on_integers!(wide, |number| number.trailing_zeros()),
        _ => return None,
    })
}

/// A scalar instruction, for doubles or for floats.
fn scalar(wide: bool, opcode: &'static [u8]) -> Opcode {
    Opcode(Some(if wide { 0xF2 } else { 0xF3 }), opcode)
}

pub(super) fn compute(emitter: &mut Emitter, value: Value) {
    let instruction = &emitter.function[value];
    let first = instruction.arguments[0];
    let (from, wide) = (emitter.function[first].ty, emitter.is_wide(first));
    if let Some(routine) = routine_for(instruction.op, from, instruction.ty) {
        emitter.load_arguments(value, &[RDI, RSI, RDX]);
        return calls::routine(emitter, routine as usize);
    }
    emitter.load_arguments(value, &[RAX, RCX, RDX]);
    if from.is_float() {
        emitter.out.emit(TO_FLOAT_REGISTER, true, XMM0, RAX);
        emitter.out.emit(TO_FLOAT_REGISTER, true, XMM1, RCX);
    }
    let out = &mut emitter.out;
    match instruction.op {
        Op::Unary(Unary::Negate) => out.emit(GROUP, wide, Register(3), RAX),
        Op::Unary(Unary::Not) => out.emit(GROUP, wide, Register(2), RAX),
        Op::Unary(Unary::Narrow(width)) => out.emit(extending_load(width), false, RAX, RAX),
        Op::Unary(Unary::SignExtend) => out.emit(SIGN_EXTEND, true, RAX, RAX),
        Op::Unary(Unary::SignedToFloat) => {
            out.emit(scalar(instruction.ty == Ty::F64, &[0x0F, 0x2A]), wide, XMM0, RAX);
            out.emit(FROM_FLOAT_REGISTER, true, XMM0, RAX);
        }
        Op::Unary(Unary::ResizeFloat) => {
            out.emit(scalar(wide, &[0x0F, 0x5A]), false, XMM0, XMM0);
            out.emit(FROM_FLOAT_REGISTER, true, XMM0, RAX);
        }
        // Loading has already extended with zeros, and the rest only change the bits' type.
        Op::Unary(_) => {}
        Op::Binary(operation) if from.is_float() => {
            let opcode: &[u8] = match operation {
                Binary::Add => &[0x0F, 0x58],
                Binary::Multiply => &[0x0F, 0x59],
                Binary::Subtract => &[0x0F, 0x5C],
                _ => &[0x0F, 0x5E],
            };
            out.emit(scalar(wide, opcode), false, XMM0, XMM1);
            out.emit(FROM_FLOAT_REGISTER, true, XMM0, RAX);
        }
        Op::Binary(operation) => binary(emitter, operation, wide),
        Op::Overflows { operation: Binary::Multiply, signed: false } => {
            out.emit(GROUP, wide, Register(4), RCX);
            out.set(RAX, Flags::Overflow);
        }
        Op::Overflows { operation, signed } => {
            binary(emitter, operation, wide);
            emitter.out.set(RAX, if signed { Flags::Overflow } else { Flags::Below });
        }
        Op::Compare(condition) if from.is_float() => compare_floats(emitter, condition, wide),
        Op::Compare(condition) => {
            out.emit(COMPARE, wide, RAX, RCX);
            out.set(RAX, flags_of(condition));
        }
        _ => {
            out.emit(TEST, true, RAX, RAX);
            out.emit(LOAD, true, RAX, RCX);
            out.emit(plain(&[0x0F, 0x44]), true, RAX, RDX); // cmove
        }
    }
}

fn binary(emitter: &mut Emitter, operation: Binary, wide: bool) {
    let out = &mut emitter.out;
    let shift = plain(&[0xD3]);
    match operation {
        Binary::Add => out.emit(ADD, wide, RAX, RCX),
        Binary::Subtract => out.emit(plain(&[0x2B]), wide, RAX, RCX),
        Binary::Multiply => out.emit(plain(&[0x0F, 0xAF]), wide, RAX, RCX),
        Binary::And => out.emit(AND, wide, RAX, RCX),
        Binary::Or => out.emit(OR, wide, RAX, RCX),
        Binary::Xor => out.emit(plain(&[0x33]), wide, RAX, RCX),
        Binary::ShiftLeft => out.emit(shift, wide, Register(4), RAX),
        Binary::ShiftRightUnsigned => out.emit(shift, wide, Register(5), RAX),
        Binary::ShiftRight => out.emit(shift, wide, Register(7), RAX),
        Binary::Divide | Binary::Remainder => {
            out.raw(if wide { &[0x48, 0x99] } else { &[0x99] }); // cqo or cdq
            out.emit(GROUP, wide, Register(7), RCX);
        }
        Binary::DivideUnsigned | Binary::RemainderUnsigned => {
            out.constant(RDX, 0);
            out.emit(GROUP, wide, Register(6), RCX);
        }
        Binary::MultiplyHigh => out.emit(GROUP, wide, Register(4), RCX),
        Binary::CopySign => unreachable!("it is a routine"),
        Binary::MultiplyHighSigned | Binary::RotateLeft => {
            unreachable!("only the optimiser makes it")
        }
    }
    if matches!(operation, Binary::Remainder | Binary::RemainderUnsigned | Binary::MultiplyHigh) {
        out.emit(LOAD, true, RAX, RDX);
    }
}

fn flags_of(condition: Condition) -> Flags {
    match condition {
        Condition::Equal => Flags::Equal,
        Condition::NotEqual => Flags::NotEqual,
        Condition::Less => Flags::Less,
        Condition::LessOrEqual => Flags::LessOrEqual,
        Condition::Greater => Flags::Greater,
        Condition::GreaterOrEqual => Flags::GreaterOrEqual,
        Condition::Below => Flags::Below,
        Condition::BelowOrEqual => Flags::BelowOrEqual,
        Condition::Above => Flags::Above,
        Condition::AboveOrEqual => Flags::AboveOrEqual,
    }
}

/// A NaN sets the flags as "below" and "equal" do, so some conditions exchange their operands.
fn compare_floats(emitter: &mut Emitter, condition: Condition, wide: bool) {
    use Condition::*;
    let swaps = matches!(condition, Less | LessOrEqual | Above | AboveOrEqual);
    let (out, (left, right)) = (&mut emitter.out, if swaps { (XMM1, XMM0) } else { (XMM0, XMM1) });
    out.emit(Opcode(wide.then_some(0x66), &[0x0F, 0x2E]), false, left, right); // ucomisd or ucomiss
    out.set(
        RAX,
        match if swaps { condition.swapped() } else { condition } {
            Greater => Flags::Above,
            GreaterOrEqual => Flags::AboveOrEqual,
            other => flags_of(other),
        },
    );
    if matches!(condition, Equal | NotEqual) {
        out.set(RCX, if condition == Equal { Flags::Ordered } else { Flags::Unordered });
        out.emit(if condition == Equal { AND } else { OR }, false, RAX, RCX);
    }
}
