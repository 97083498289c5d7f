//! Addresses, loads, stores, the write barrier and allocation.

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::{self as cl, InstBuilder, types};
use minics_runtime::{Helper, Runtime, Type, abi};

use super::translator::{TRUSTED, Translator, machine_type};
use super::{calls, checks};
use crate::engine::{Fault, natives};
use crate::ir::{Access, Op, Place, Value, Width};
use crate::shape;

/// Longer blocks are copied and cleared by the C library.
const LONGEST_IN_LINE: u32 = 192;

pub fn access(translator: &mut Translator, value: Value) -> Option<cl::Value> {
    match translator.function[value].op {
        Op::Offset(offset) | Op::FieldAddress { offset, .. } => {
            let base = translator.argument(value, 0);
            return Some(translator.out.ins().iadd_imm_s(base, i64::from(offset)));
        }
        Op::ElementAddress { size, .. } => {
            let (array, index) =
                (translator.argument(value, 0), translator.function[value].arguments[1]);
            let distance = scale(translator, index, size);
            return Some(translator.out.ins().iadd(array, distance));
        }
        Op::Length | Op::VTable => {
            let object = translator.argument(value, 0);
            let offset = if translator.function[value].op == Op::Length { abi::LENGTH } else { 0 };
            return Some(translator.load(types::I32, object, offset));
        }
        Op::Load(access) => return Some(load(translator, value, access)),
        Op::New(ty) | Op::NewArray(ty) => return Some(allocate(translator, value, ty)),
        Op::Count(counter) => return Some(count(translator, counter)),
        Op::IsStale => {
            let flag = translator.word(translator.compilation.is_stale.as_ptr() as usize);
            return Some(translator.out.ins().uload8(types::I32, TRUSTED, flag, 0));
        }
        Op::Store(access) => store(translator, value, access),
        Op::Copy(ty) => copy(translator, value, ty),
        Op::Zero(size) => zero(translator, value, size),
        op => unreachable!("{op:?} is not an instruction"),
    }
    None
}

pub fn count(translator: &mut Translator, counter: usize) -> cl::Value {
    let address = translator.word(counter);
    let before = translator.load(types::I64, address, 0);
    let after = translator.out.ins().iadd_imm_s(before, 1);
    translator.out.ins().store(TRUSTED, after, address, 0);
    after
}

fn scale(translator: &mut Translator, count: Value, size: u32) -> cl::Value {
    if let Some(count) = translator.function.as_constant(count) {
        return translator.word(count.wrapping_mul(size.into()) as usize);
    }
    let count = translator.value(count);
    match size {
        1 => count,
        _ if size.is_power_of_two() => {
            translator.out.ins().ishl_imm_u(count, i64::from(size.trailing_zeros()))
        }
        _ => translator.out.ins().imul_imm_u(count, i64::from(size)),
    }
}

fn load(translator: &mut Translator, value: Value, access: Access) -> cl::Value {
    let (base, offset) = translator.address(translator.function[value].arguments[0]);
    let (instructions, offset) = (translator.out.ins(), offset + access.offset);
    match access.width {
        Width::I8 => instructions.sload8(types::I32, TRUSTED, base, offset),
        Width::U8 => instructions.uload8(types::I32, TRUSTED, base, offset),
        Width::I16 => instructions.sload16(types::I32, TRUSTED, base, offset),
        Width::U16 => instructions.uload16(types::I32, TRUSTED, base, offset),
        width => instructions.load(machine_type(width.ty()), TRUSTED, base, offset),
    }
}

fn store(translator: &mut Translator, value: Value, access: Access) {
    let function = translator.function;
    let (target, source) = (function[value].arguments[0], function[value].arguments[1]);
    let (stored, (base, offset)) = (translator.value(source), translator.address(target));
    let (instructions, offset) = (translator.out.ins(), offset + access.offset);
    match access.width.size() {
        1 => instructions.istore8(TRUSTED, stored, base, offset),
        2 => instructions.istore16(TRUSTED, stored, base, offset),
        _ => instructions.store(TRUSTED, stored, base, offset),
    };
    // Constants, frames and statics are outside the heap, and a fresh object is young.
    let holder = if matches!(function[target].op, Op::ElementAddress { .. }) {
        function[target].arguments[0]
    } else {
        target
    };
    let is_exempt = function[source].op.is_floating()
        || function[target].op.is_floating() && !matches!(function[target].op, Op::Object(_))
        || access.place == Place::Frame
        || translator.fresh == Some(holder);
    if access.width == Width::Reference && !is_exempt {
        mark_card(translator, base, offset);
    }
}

fn mark_card(translator: &mut Translator, base: cl::Value, offset: i32) {
    let out = &mut translator.out;
    let low = out.ins().ireduce(types::I32, base);
    let slot = out.ins().iadd_imm_s(low, i64::from(offset));
    let card = out.ins().ushr_imm_u(slot, i64::from(abi::CARD_SHIFT));
    let (card, dirty) = (out.ins().uextend(types::I64, card), out.ins().iconst(types::I8, 1));
    out.ins().store(TRUSTED, dirty, card, Runtime::current().card_table() as i32);
}

/// The offsets and types of the moves that cover `size` bytes.
fn chunks(size: u32) -> impl Iterator<Item = (i32, cl::Type)> {
    let mut offset = 0;
    std::iter::from_fn(move || {
        let ty = [types::I8X16, types::I64, types::I32, types::I16, types::I8]
            .into_iter()
            .find(|ty| offset + ty.bytes() <= size)?;
        offset += ty.bytes();
        Some(((offset - ty.bytes()) as i32, ty))
    })
}

fn copy(translator: &mut Translator, value: Value, ty: Type) {
    let (destination, source) = (translator.argument(value, 0), translator.argument(value, 1));
    if ty.size() <= LONGEST_IN_LINE {
        for (offset, chunk) in chunks(ty.size()) {
            let bytes = translator.load(chunk, source, offset);
            translator.out.ins().store(TRUSTED, bytes, destination, offset);
        }
    } else {
        let size = translator.word(ty.size() as usize);
        calls::native(translator, natives::memmove(), &[destination, source, size], &[]);
    }
    let function = translator.function;
    if !function[function[value].arguments[0]].op.is_floating() {
        shape::card_offsets(ty).for_each(|offset| mark_card(translator, destination, offset));
    }
}

fn zero(translator: &mut Translator, value: Value, size: u32) {
    let destination = translator.argument(value, 0);
    if size > LONGEST_IN_LINE {
        let (zero, size) = (translator.word(0), translator.word(size as usize));
        calls::native(translator, natives::memset(), &[destination, zero, size], &[]);
        return;
    }
    for (offset, chunk) in chunks(size) {
        let out = &mut translator.out;
        let zero = if chunk.is_vector() {
            let zeroes = out.func.dfg.constants.insert([0; 16][..].into());
            out.ins().vconst(chunk, zeroes)
        } else {
            out.ins().iconst(chunk, 0)
        };
        out.ins().store(TRUSTED, zero, destination, offset);
    }
}

fn allocate(translator: &mut Translator, value: Value, ty: Type) -> cl::Value {
    let length = translator.function[value].arguments.first().copied();
    let size = match length {
        Some(length) => {
            let (fixed, each) = ty.size_by_length();
            let bytes = scale(translator, length, each);
            let padded = translator.out.ins().iadd_imm_s(bytes, i64::from(fixed) + 7);
            translator.out.ins().band_imm_s(padded, -8)
        }
        None => translator.word(ty.instance_size() as usize),
    };
    let (slow, done) = (translator.cold_block(), translator.inner_block());
    let object = translator.out.append_block_param(done, types::I64);
    if ty.has_finalizer() {
        translator.out.ins().jump(slow, &[]);
    } else {
        let thread = translator.out.ins().get_pinned_reg(types::I64);
        let start = translator.load(types::I64, thread, abi::ALLOCATION_CURSOR);
        let end = translator.out.ins().iadd(start, size);
        let limit = translator.load(types::I64, thread, abi::ALLOCATION_LIMIT);
        let overruns = translator.out.ins().icmp(IntCC::UnsignedGreaterThan, end, limit);
        translator.leave_if(overruns, true, slow, &[]);
        let vtable = translator.word(ty.vtable() as usize);
        translator.out.ins().store(TRUSTED, end, thread, abi::ALLOCATION_CURSOR);
        translator.out.ins().store(TRUSTED, vtable, start, 0);
        translator.out.ins().jump(done, &[start.into()]);
    }

    translator.out.switch_to_block(slow);
    let vtable = translator.word(ty.vtable() as usize);
    let made = calls::preserving(translator, Helper::Allocate.address(), &[vtable, size]);
    let failed = translator.cold_block();
    translator.out.ins().brif(made, done, &[made.into()], failed, &[]);
    translator.out.switch_to_block(failed);
    checks::raise(translator, Fault::OutOfMemory, &[]);

    translator.out.switch_to_block(done);
    if let Some(length) = length {
        let length = translator.value(length);
        translator.out.ins().istore32(TRUSTED, length, object, abi::LENGTH);
    }
    translator.fresh = Some(value);
    object
}
