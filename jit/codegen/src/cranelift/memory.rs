//! Addresses, loads and stores.

use cranelift_codegen::ir::{self as cl, AtomicRmwOp, InstBuilder, types};
use minics_ir::{Access, Atomic, Counter, Op, Value, Width};

use super::translator::{TRUSTED, Translator, machine_type};

pub fn access(translator: &mut Translator, value: Value) -> Option<cl::Value> {
    match translator.function[value].op {
        Op::Offset(offset) | Op::FieldAddress { offset, .. } => {
            let base = translator.argument(value, 0);
            Some(translator.out.ins().iadd_imm_s(base, i64::from(offset)))
        }
        Op::ElementAddress { size, .. } => Some(element(translator, value, size)),
        Op::Load(access) => Some(load(translator, value, access)),
        Op::Atomic(operation, width) => Some(atomic(translator, value, operation, width)),
        Op::Count(counter) => Some(count(translator, counter)),
        Op::Store(access) => {
            store(translator, value, access);
            None
        }
        Op::LoadVector(displacement) => {
            let (base, start) = translator.address(translator.function[value].arguments[0]);
            Some(translator.load(types::I8X16, base, start + displacement))
        }
        Op::StoreVector(displacement) => {
            let vector = translator.argument(value, 1);
            let (base, start) = translator.address(translator.function[value].arguments[0]);
            translator.out.ins().store(TRUSTED, vector, base, start + displacement);
            None
        }
        Op::Fence => {
            translator.out.ins().fence();
            None
        }
        op => unreachable!("{op:?} is never in expanded optimised code"),
    }
}

/// The address, less the start of the elements, which each use adds as a displacement.
fn element(translator: &mut Translator, value: Value, size: u32) -> cl::Value {
    let array = translator.argument(value, 0);
    let index = translator.function[value].arguments[1];
    if let Some(index) = translator.function.as_constant(index) {
        return translator.out.ins().iadd_imm_s(array, index.wrapping_mul(size.into()));
    }
    let index = translator.value(index);
    let distance = match size {
        1 => index,
        _ if size.is_power_of_two() => translator.out.ins().ishl_imm_u(index, size.ilog2() as i64),
        _ => translator.out.ins().imul_imm_u(index, i64::from(size)),
    };
    translator.out.ins().iadd(array, distance)
}

fn load(translator: &mut Translator, value: Value, access: Access) -> cl::Value {
    let (base, start) = translator.address(translator.function[value].arguments[0]);
    load_at(translator, access.width, base, start + access.offset)
}

pub fn load_at(
    translator: &mut Translator,
    width: Width,
    base: cl::Value,
    offset: i32,
) -> cl::Value {
    let instructions = translator.out.ins();
    match width {
        Width::I8 => instructions.sload8(types::I32, TRUSTED, base, offset),
        Width::U8 => instructions.uload8(types::I32, TRUSTED, base, offset),
        Width::I16 => instructions.sload16(types::I32, TRUSTED, base, offset),
        Width::U16 => instructions.uload16(types::I32, TRUSTED, base, offset),
        width => instructions.load(machine_type(width.ty()), TRUSTED, base, offset),
    }
}

fn store(translator: &mut Translator, value: Value, access: Access) {
    let stored = translator.argument(value, 1);
    let (base, start) = translator.address(translator.function[value].arguments[0]);
    let offset = start + access.offset;
    let instructions = translator.out.ins();
    match access.width.size() {
        1 => instructions.istore8(TRUSTED, stored, base, offset),
        2 => instructions.istore16(TRUSTED, stored, base, offset),
        _ => instructions.store(TRUSTED, stored, base, offset),
    };
}

fn atomic(translator: &mut Translator, value: Value, operation: Atomic, width: Width) -> cl::Value {
    let ty = cl::Type::int_with_byte_size(width.size() as u16).expect("it is an integer's size");
    let is_narrow = width.narrow_range().is_some();
    let mut operand = |index: usize| {
        let operand = translator.argument(value, index);
        if is_narrow { translator.out.ins().ireduce(ty, operand) } else { operand }
    };
    let stored = operand(1);
    let expected = (operation == Atomic::CompareExchange).then(|| operand(2));
    let address = translator.argument(value, 0);
    let instructions = translator.out.ins();
    let old = match (operation, expected) {
        (_, Some(expected)) => instructions.atomic_cas(TRUSTED, address, expected, stored),
        (Atomic::Add, _) => instructions.atomic_rmw(ty, TRUSTED, AtomicRmwOp::Add, address, stored),
        _ => instructions.atomic_rmw(ty, TRUSTED, AtomicRmwOp::Xchg, address, stored),
    };
    match width {
        Width::I8 | Width::I16 => translator.out.ins().sextend(types::I32, old),
        Width::U8 | Width::U16 => translator.out.ins().uextend(types::I32, old),
        _ => old,
    }
}

fn count(translator: &mut Translator, counter: Counter) -> cl::Value {
    let (symbol, displacement) = counter.address();
    let address = translator.symbol(symbol);
    let before = translator.load(types::I64, address, displacement);
    let after = translator.out.ins().iadd_imm_s(before, 1);
    translator.out.ins().store(TRUSTED, after, address, displacement);
    after
}
