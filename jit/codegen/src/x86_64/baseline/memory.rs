//! Addresses, loads and stores.

use minics_ir::{Access, Atomic, Counter, Op, Routine, Symbol, Value, Width};

use super::calls;
use super::emitter::Emitter;
use crate::x86_64::operands::{Arithmetic, Operand, R15, RAX, RBP, RCX, RDI, RDX, RSI, Size};

fn size_of(width: Width) -> Size {
    match width.size() {
        1 => Size::Byte,
        2 => Size::Word,
        4 => Size::Dword,
        _ => Size::Qword,
    }
}

/// Loads a width into `rax`, and extends a narrow one as it says.
pub fn load_extending(emitter: &mut Emitter, width: Width, source: Operand) {
    match width {
        Width::I8 | Width::I16 => emitter.out.movsx(size_of(width), RAX, source),
        Width::U8 | Width::U16 => emitter.out.movzx(size_of(width), RAX, source),
        _ => emitter.out.mov(size_of(width), RAX, source),
    }
}

/// The memory at an offset from an instruction's first argument. It may need `rcx`.
fn place(emitter: &mut Emitter, value: Value, offset: i32) -> Operand {
    let base = emitter.argument(value, 0);
    match emitter.function[base].op {
        Op::SlotAddress(slot, start) => {
            Operand::Memory(RBP, emitter.frame.slot(slot) + start + offset)
        }
        Op::Thread => Operand::Memory(R15, offset),
        Op::Symbol(symbol) if symbol.is_low() => Operand::Absolute(symbol, offset),
        _ => {
            emitter.load(RCX, base);
            Operand::Memory(RCX, offset)
        }
    }
}

/// As `place`, for an instruction that has no other use for `rax`.
fn source(emitter: &mut Emitter, value: Value, offset: i32) -> Operand {
    if emitter.is_in_rax(emitter.argument(value, 0)) {
        Operand::Memory(RAX, offset)
    } else {
        place(emitter, value, offset)
    }
}

pub fn offset(emitter: &mut Emitter, value: Value, offset: i32) {
    let address = source(emitter, value, offset);
    emitter.out.lea(RAX, address);
    emitter.define(value);
}

pub fn element(emitter: &mut Emitter, value: Value, size: u32, start: i32) {
    emitter.load_arguments(value, &[RCX, RAX]);
    emitter.out.imul_immediate(RAX, RAX, size as i32);
    emitter.out.arithmetic(Arithmetic::Add, Size::Qword, RAX, RCX);
    emitter.out.add_immediate(RAX, start);
    emitter.define(value);
}

pub fn load(emitter: &mut Emitter, value: Value, access: Access) {
    let address = source(emitter, value, access.offset);
    load_extending(emitter, access.width, address);
    emitter.define(value);
}

pub fn store(emitter: &mut Emitter, value: Value, access: Access) {
    let stored = emitter.argument(value, 1);
    let size = size_of(access.width);
    let address = place(emitter, value, access.offset);
    match emitter.as_immediate(stored) {
        Some(immediate) => emitter.out.store_immediate(size, address, immediate),
        None => {
            emitter.load(RAX, stored);
            emitter.out.store(size, address, RAX);
        }
    }
}

pub fn atomic(emitter: &mut Emitter, value: Value, operation: Atomic, width: Width) {
    let size = size_of(width);
    let memory = Operand::Memory(RCX, 0);
    match operation {
        Atomic::Add => {
            emitter.load_arguments(value, &[RCX, RAX]);
            emitter.out.lock_xadd(size, memory, RAX);
        }
        Atomic::Exchange => {
            emitter.load_arguments(value, &[RCX, RAX]);
            emitter.out.xchg(size, memory, RAX);
        }
        Atomic::CompareExchange => {
            emitter.load_arguments(value, &[RCX, RDX, RAX]);
            emitter.out.lock_cmpxchg(size, memory, RDX);
        }
    }
    load_extending(emitter, width, RAX.into());
    emitter.define(value);
}

pub fn count(emitter: &mut Emitter, value: Value, counter: Counter) {
    let (symbol, displacement) = counter.address();
    let address = Operand::Absolute(symbol, displacement);
    if !emitter.frame.is_used(value) {
        return emitter.out.add_immediate(address, 1);
    }
    emitter.out.mov(Size::Qword, RAX, address);
    emitter.out.add_immediate(RAX, 1);
    emitter.out.store(Size::Qword, address, RAX);
    emitter.define(value);
}

pub fn clear_frame(emitter: &mut Emitter) {
    for range in emitter.frame.dead_after_replacement(emitter.function) {
        emitter.out.lea(RDI, Operand::Memory(RBP, range.start));
        emitter.out.mov_immediate(RSI, 0);
        emitter.out.mov_immediate(RDX, range.len() as u64);
        calls::native(emitter, Symbol::Routine(Routine::FillBytes));
    }
}
