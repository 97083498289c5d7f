//! Addresses, loads, stores, the write barrier and allocation. Any result is left in `rax`.

use minics_runtime::{Helper, Runtime, Type, abi};

use super::assembler::{
    ADD, COMPARE, Flags, LOAD, LOAD_ADDRESS, LOAD_BYTE, Opcode, Operand, RAX, RBP, RCX, RDI, RDX,
    RSI, Register, STORE, plain,
};
use super::{Emitter, calls};
use crate::engine::{Fault, natives};
use crate::ir::{Op, Value, Width};
use crate::shape;

/// Longer blocks are cleared by the C library.
const LONGEST_IN_LINE: u32 = 64;

/// The instruction that loads a width into a register, extending it.
pub(super) fn extending_load(width: Width) -> Opcode {
    match width {
        Width::I8 => plain(&[0x0F, 0xBE]),
        Width::U8 => LOAD_BYTE,
        Width::I16 => plain(&[0x0F, 0xBF]),
        Width::U16 => plain(&[0x0F, 0xB7]),
        _ => LOAD,
    }
}

/// Stores the low bytes of `rax`.
fn store(emitter: &mut Emitter, size: i32, place: Operand) {
    let opcode = match size {
        1 => plain(&[0x88]),
        2 => Opcode(Some(0x66), &[0x89]),
        _ => STORE,
    };
    emitter.out.emit(opcode, size == 8, RAX, place);
}

/// The memory at an offset from an instruction's first argument, by way of `rcx` unless it is in
/// the frame.
fn place(emitter: &mut Emitter, value: Value, offset: i32) -> Operand {
    let base = emitter.function[value].arguments[0];
    if let Op::SlotAddress(slot, start) = emitter.function[base].op {
        return Operand::Memory(RBP, emitter.frame.slot(slot) + start + offset);
    }
    emitter.load(RCX, base);
    Operand::Memory(RCX, offset)
}

fn mark_card(emitter: &mut Emitter, value: Value, offset: i32) {
    if matches!(emitter.function[emitter.function[value].arguments[0]].op, Op::SlotAddress(..)) {
        return;
    }
    let (slot, out) = (place(emitter, value, offset), &mut emitter.out);
    out.emit(LOAD_ADDRESS, false, RCX, slot);
    out.raw(&[0xC1, 0xE9, abi::CARD_SHIFT as u8]); // shr ecx
    out.emit(
        plain(&[0xC6]),
        false,
        Register(0),
        Operand::Memory(RCX, Runtime::current().card_table() as i32),
    );
    out.raw(&[1]);
}

fn read(emitter: &mut Emitter, value: Value, opcode: Opcode, wide: bool, offset: i32) {
    let place = place(emitter, value, offset);
    emitter.out.emit(opcode, wide, RAX, place);
}

pub(super) fn access(emitter: &mut Emitter, value: Value) {
    match emitter.function[value].op {
        Op::Offset(offset) | Op::FieldAddress { offset, .. } => {
            read(emitter, value, LOAD_ADDRESS, true, offset)
        }
        Op::Length => read(emitter, value, LOAD, false, abi::LENGTH),
        Op::VTable => read(emitter, value, LOAD, false, 0),
        Op::Load(access) => read(
            emitter,
            value,
            extending_load(access.width),
            access.width.size() == 8,
            access.offset,
        ),
        Op::ElementAddress { size, start, .. } => {
            emitter.load_arguments(value, &[RCX, RAX]);
            emitter.out.multiply_immediate(RAX, size as i32);
            emitter.out.emit(ADD, true, RAX, RCX);
            emitter.out.add_immediate(RAX, start);
        }
        Op::Store(access) => {
            emitter.load(RAX, emitter.function[value].arguments[1]);
            let place = place(emitter, value, access.offset);
            store(emitter, access.width.size(), place);
            if access.width == Width::Reference {
                mark_card(emitter, value, access.offset);
            }
        }
        Op::Copy(ty) => {
            emitter.load_arguments(value, &[RDI, RSI]);
            emitter.out.constant(RDX, ty.size().into());
            calls::routine(emitter, natives::memmove());
            shape::card_offsets(ty).for_each(|offset| mark_card(emitter, value, offset));
        }
        Op::Zero(size) => zero(emitter, value, size),
        Op::ClearFrame => {
            for range in emitter.frame.dead_after_replacement(emitter.function) {
                emitter.out.emit(LOAD_ADDRESS, true, RDI, Operand::Memory(RBP, range.start));
                zero_long(emitter, range.len() as u32);
            }
        }
        Op::New(ty) | Op::NewArray(ty) => allocate(emitter, value, ty),
        Op::Count(counter) => {
            emitter.out.emit(plain(&[0xFF]), true, Register(0), Operand::Absolute(counter)); // inc
            if emitter.frame.value(value).is_some() {
                emitter.out.emit(LOAD, true, RAX, Operand::Absolute(counter));
            }
        }
        op => unreachable!("only the optimiser makes {op:?}"),
    }
}

/// Clears the bytes at `rdi`.
fn zero_long(emitter: &mut Emitter, size: u32) {
    emitter.out.constant(RSI, 0);
    emitter.out.constant(RDX, size.into());
    calls::routine(emitter, natives::memset());
}

fn zero(emitter: &mut Emitter, value: Value, size: u32) {
    if size > LONGEST_IN_LINE {
        emitter.load_arguments(value, &[RDI]);
        return zero_long(emitter, size);
    }
    emitter.out.constant(RAX, 0);
    let mut offset = 0;
    while let Some(chunk) = [8, 4, 2, 1].into_iter().find(|chunk| offset + chunk <= size as i32) {
        let place = place(emitter, value, offset);
        store(emitter, chunk, place);
        offset += chunk;
    }
}

fn allocate(emitter: &mut Emitter, value: Value, ty: Type) {
    match emitter.function[value].op {
        Op::NewArray(_) => {
            let (fixed, each) = ty.size_by_length();
            emitter.load_arguments(value, &[RSI]);
            emitter.out.multiply_immediate(RSI, each as i32);
            emitter.out.add_immediate(RSI, fixed as i32 + 7);
            emitter.out.and_immediate(RSI, -8);
        }
        _ => emitter.out.constant(RSI, ty.instance_size().into()),
    }
    let out = &mut emitter.out;
    let (slow, done) = (out.label(), out.label());
    out.constant(RDI, ty.vtable().into());
    if !ty.has_finalizer() {
        let field = |offset: i32| Operand::Memory(Register(15), offset);
        out.emit(LOAD, true, RAX, field(abi::ALLOCATION_CURSOR));
        out.emit(LOAD, true, RCX, RAX);
        out.emit(ADD, true, RCX, RSI);
        out.emit(COMPARE, true, RCX, field(abi::ALLOCATION_LIMIT));
        out.jump_if(Flags::Above, slow);
        out.emit(STORE, true, RCX, field(abi::ALLOCATION_CURSOR));
        out.emit(STORE, true, RDI, Operand::Memory(RAX, 0));
        out.jump(done);
    }
    out.place(slow);
    calls::helper(emitter, Helper::Allocate);
    emitter.fail_if(Flags::Equal, Fault::OutOfMemory);
    emitter.out.place(done);
    if matches!(emitter.function[value].op, Op::NewArray(_)) {
        emitter.load_arguments(value, &[RCX]);
        emitter.out.emit(STORE, false, RCX, Operand::Memory(RAX, abi::LENGTH));
    }
}
