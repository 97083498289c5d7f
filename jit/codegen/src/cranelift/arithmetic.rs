//! Arithmetic and comparisons.

use cranelift_codegen::ir::condcodes::{FloatCC, IntCC};
use cranelift_codegen::ir::{self as cl, InstBuilder, MemFlagsData, types};

use minics_ir::{Binary, Condition, Op, Routine, Symbol, Unary, Value, Width};

use super::calls;
use super::translator::{Translator, machine_type};

/// Something that is non-zero when the value is. Only a comparison can be inverted.
pub fn flag(translator: &mut Translator, value: Value, inverted: bool) -> cl::Value {
    let function = translator.function;
    match (function[value].op, &function[value].arguments[..]) {
        (Op::Compare(condition), &[left, right]) => {
            let negated = condition.negated(function[left].ty.is_float());
            compare(translator, if inverted { negated } else { condition }, left, right)
        }
        // An overflow is a byte until it is widened for other uses.
        (Op::Overflows { .. }, _) => {
            let widened = translator.value(value);
            let graph = &translator.out.func.dfg;
            graph.inst_args(graph.value_def(widened).unwrap_inst())[0]
        }
        _ => translator.value(value),
    }
}

pub fn compare(
    translator: &mut Translator,
    condition: Condition,
    left: Value,
    right: Value,
) -> cl::Value {
    let on_floats = translator.function[left].ty.is_float();
    let (on_integers, with_nan) = match condition {
        Condition::Equal => (IntCC::Equal, FloatCC::Equal),
        Condition::NotEqual => (IntCC::NotEqual, FloatCC::NotEqual),
        Condition::Less => (IntCC::SignedLessThan, FloatCC::LessThan),
        Condition::LessOrEqual => (IntCC::SignedLessThanOrEqual, FloatCC::LessThanOrEqual),
        Condition::Greater => (IntCC::SignedGreaterThan, FloatCC::GreaterThan),
        Condition::GreaterOrEqual => (IntCC::SignedGreaterThanOrEqual, FloatCC::GreaterThanOrEqual),
        Condition::Below => (IntCC::UnsignedLessThan, FloatCC::UnorderedOrLessThan),
        Condition::BelowOrEqual => {
            (IntCC::UnsignedLessThanOrEqual, FloatCC::UnorderedOrLessThanOrEqual)
        }
        Condition::Above => (IntCC::UnsignedGreaterThan, FloatCC::UnorderedOrGreaterThan),
        Condition::AboveOrEqual => {
            (IntCC::UnsignedGreaterThanOrEqual, FloatCC::UnorderedOrGreaterThanOrEqual)
        }
    };
    let left = translator.value(left);
    let right = translator.value(right);
    let instructions = translator.out.ins();
    if on_floats {
        instructions.fcmp(with_nan, left, right)
    } else {
        instructions.icmp(on_integers, left, right)
    }
}

pub fn compute(translator: &mut Translator, value: Value) -> cl::Value {
    let instruction = &translator.function[value];
    let ty = machine_type(instruction.ty);
    let first = match instruction.op {
        Op::Select => flag(translator, instruction.arguments[0], false),
        _ => translator.argument(value, 0),
    };
    if let Op::Unary(operation) = instruction.op {
        return unary(translator, operation, ty, first);
    }
    let second = translator.argument(value, 1);
    match instruction.op {
        Op::Binary(operation) => binary(translator, operation, ty, first, second),
        Op::Overflows { operation, signed } => {
            let instructions = translator.out.ins();
            let (_, overflows) = match (operation, signed) {
                (Binary::Add, true) => instructions.sadd_overflow(first, second),
                (Binary::Add, false) => instructions.uadd_overflow(first, second),
                (Binary::Subtract, true) => instructions.ssub_overflow(first, second),
                (Binary::Subtract, false) => instructions.usub_overflow(first, second),
                (_, true) => instructions.smul_overflow(first, second),
                (_, false) => instructions.umul_overflow(first, second),
            };
            translator.out.ins().uextend(ty, overflows)
        }
        Op::Select => {
            let third = translator.argument(value, 2);
            translator.out.ins().select(first, second, third)
        }
        _ => {
            let third = translator.argument(value, 2);
            multiply_add(translator, ty, [first, second, third])
        }
    }
}

fn multiply_add(translator: &mut Translator, ty: cl::Type, operands: [cl::Value; 3]) -> cl::Value {
    if crate::x86_64::has_fused_multiply_add() {
        let [left, right, addend] = operands;
        return translator.out.ins().fma(left, right, addend);
    }
    let routine = if ty == types::F32 { Routine::MultiplyAddF32 } else { Routine::MultiplyAddF64 };
    calls::native(translator, Symbol::Routine(routine), &operands, &[ty])[0]
}

fn unary(
    translator: &mut Translator,
    operation: Unary,
    ty: cl::Type,
    operand: cl::Value,
) -> cl::Value {
    let instructions = translator.out.ins();
    match operation {
        Unary::Negate if ty.is_float() => instructions.fneg(operand),
        Unary::Negate => instructions.ineg(operand),
        Unary::Not => instructions.bnot(operand),
        Unary::Narrow(width) => {
            let narrow = instructions
                .ireduce(if width.size() == 1 { types::I8 } else { types::I16 }, operand);
            let instructions = translator.out.ins();
            if matches!(width, Width::I8 | Width::I16) {
                instructions.sextend(ty, narrow)
            } else {
                instructions.uextend(ty, narrow)
            }
        }
        Unary::SignExtend => instructions.sextend(ty, operand),
        Unary::ZeroExtend => instructions.uextend(ty, operand),
        Unary::Truncate => instructions.ireduce(ty, operand),
        Unary::SignedToFloat => instructions.fcvt_from_sint(ty, operand),
        Unary::UnsignedToFloat => instructions.fcvt_from_uint(ty, operand),
        Unary::FloatToSigned => instructions.fcvt_to_sint_sat(ty, operand),
        Unary::FloatToUnsigned => instructions.fcvt_to_uint_sat(ty, operand),
        Unary::ResizeFloat if ty == types::F64 => instructions.fpromote(ty, operand),
        Unary::ResizeFloat => instructions.fdemote(ty, operand),
        Unary::Bitcast => instructions.bitcast(ty, MemFlagsData::new(), operand),
        Unary::Sqrt => instructions.sqrt(operand),
        Unary::Abs => instructions.fabs(operand),
        Unary::Floor => instructions.floor(operand),
        Unary::Ceiling => instructions.ceil(operand),
        Unary::RoundToZero => instructions.trunc(operand),
        Unary::RoundToEven => instructions.nearest(operand),
        Unary::PopCount => instructions.popcnt(operand),
        Unary::LeadingZeros => instructions.clz(operand),
        Unary::TrailingZeros => instructions.ctz(operand),
        // Adding zero would not do, since Cranelift folds that into an address.
        Unary::Move => instructions.bor(operand, operand),
        Unary::SwapBytes => instructions.bswap(operand),
    }
}

fn binary(
    translator: &mut Translator,
    operation: Binary,
    ty: cl::Type,
    left: cl::Value,
    right: cl::Value,
) -> cl::Value {
    let instructions = translator.out.ins();
    match operation {
        Binary::Add if ty.is_float() => instructions.fadd(left, right),
        Binary::Subtract if ty.is_float() => instructions.fsub(left, right),
        Binary::Multiply if ty.is_float() => instructions.fmul(left, right),
        Binary::Divide if ty.is_float() => instructions.fdiv(left, right),
        Binary::Min if ty.is_float() => instructions.fmin(left, right),
        Binary::Max if ty.is_float() => instructions.fmax(left, right),
        Binary::Add => instructions.iadd(left, right),
        Binary::Subtract => instructions.isub(left, right),
        Binary::Multiply => instructions.imul(left, right),
        Binary::Divide => instructions.sdiv(left, right),
        Binary::DivideUnsigned => instructions.udiv(left, right),
        Binary::Remainder => instructions.srem(left, right),
        Binary::RemainderUnsigned => instructions.urem(left, right),
        Binary::And => instructions.band(left, right),
        Binary::Or => instructions.bor(left, right),
        Binary::Xor => instructions.bxor(left, right),
        Binary::ShiftLeft => instructions.ishl(left, right),
        Binary::ShiftRight => instructions.sshr(left, right),
        Binary::ShiftRightUnsigned => instructions.ushr(left, right),
        Binary::MultiplyHigh => instructions.umulhi(left, right),
        Binary::MultiplyHighSigned => instructions.smulhi(left, right),
        Binary::RotateLeft => instructions.rotl(left, right),
        Binary::CopySign => instructions.fcopysign(left, right),
        Binary::Min => instructions.smin(left, right),
        Binary::Max => instructions.smax(left, right),
        Binary::MinUnsigned => instructions.umin(left, right),
        Binary::MaxUnsigned => instructions.umax(left, right),
    }
}
