//! Calls, and the two ends of a function.

use minics_runtime::Helper;

use super::Emitter;
use super::assembler::{
    FROM_FLOAT_REGISTER, Flags, LOAD, Opcode, Operand, R11, RAX, RBP, RBX, RCX, RDI, RDX, RSI, RSP,
    Register, STORE, TEST, TO_FLOAT_REGISTER,
};
use super::frame::KEPT_REGISTERS;
use crate::engine::{Engine, Unit, natives};
use crate::ir::{Binding, Call, Op, Target, Ty, Value};

const ARGUMENTS: [Register; 6] = [RDI, RSI, RDX, RCX, Register(8), Register(9)];
const RESULTS: [Register; 4] = [RAX, RCX, RDX, RSI];
const FLOAT_REGISTERS: u8 = 8;
const KEPT: [Register; KEPT_REGISTERS] =
    [RBX, Register(12), Register(13), Register(14), Register(15)];
/// A frame of up to this many pairs of words is made without a loop.
const MOST_PAIRS_IN_LINE: i32 = 12;

#[derive(Clone, Copy)]
enum Passed {
    Integer(Register),
    Float(Register),
    /// At this offset among the arguments on the stack.
    Stack(i32),
}

/// Where each of a list of values travels.
fn assign(
    types: impl Iterator<Item = Ty>,
    registers: &'static [Register],
) -> impl Iterator<Item = Passed> {
    let (mut integers, mut floats, mut stack) =
        (registers.iter(), 0..FLOAT_REGISTERS, (0..).step_by(8));
    types.map(move |ty| {
        let register = match ty.is_float() {
            true => floats.next().map(|number| Passed::Float(Register(number))),
            false => integers.next().copied().map(Passed::Integer),
        };
        register.unwrap_or_else(|| Passed::Stack(stack.next().unwrap_or_default()))
    })
}

fn places<'a>(
    emitter: &Emitter<'a>,
    values: &'a [Value],
    registers: &'static [Register],
) -> impl Iterator<Item = (Value, Passed)> + use<'a> {
    let function = emitter.function;
    values.iter().copied().zip(assign(values.iter().map(|&value| function[value].ty), registers))
}

/// The bytes of arguments on the stack, which a managed callee pops.
fn stack_size<'a>(emitter: &Emitter<'a>, values: &'a [Value]) -> i32 {
    let count = places(emitter, values, &ARGUMENTS)
        .filter(|(_, passed)| matches!(passed, Passed::Stack(_)))
        .count();
    (8 * count).next_multiple_of(16) as i32
}

fn move_kept_registers(emitter: &mut Emitter, opcode: Opcode) {
    if !emitter.function.clauses.is_empty() {
        for (index, register) in (1..).zip(KEPT) {
            emitter.out.emit(opcode, true, register, Operand::Memory(RBP, -8 * index));
        }
    }
}

pub(super) fn prologue(emitter: &mut Emitter) {
    let function = emitter.function;
    emitter.out.raw(&[0x55, 0x48, 0x89, 0xE5]); // push rbp; mov rbp, rsp
    push_zeroes(emitter, emitter.frame.size / 16);
    move_kept_registers(emitter, STORE);
    for (parameter, passed) in places(emitter, &function[function.entry].parameters, &ARGUMENTS) {
        if let Passed::Stack(offset) = passed {
            emitter.out.emit(LOAD, true, R11, Operand::Memory(RBP, 16 + offset));
        }
        receive(emitter, parameter, passed);
    }
}

/// Makes the frame. It is zeroed so that the collector finds nothing of earlier frames in it, which
/// also keeps a large one from stepping over the stack's guard.
fn push_zeroes(emitter: &mut Emitter, pairs: i32) {
    let out = &mut emitter.out;
    out.constant(RAX, 0);
    if pairs <= MOST_PAIRS_IN_LINE {
        (0..2 * pairs).for_each(|_| out.push(RAX));
        return;
    }
    let again = out.label();
    out.constant(R11, pairs as u64);
    out.place(again);
    out.push(RAX);
    out.push(RAX);
    out.add_immediate(R11, -1);
    out.jump_if(Flags::NotEqual, again);
}

fn receive(emitter: &mut Emitter, value: Value, passed: Passed) {
    match passed {
        Passed::Integer(register) => return emitter.keep(register, value),
        Passed::Float(register) => emitter.out.emit(FROM_FLOAT_REGISTER, true, register, R11),
        Passed::Stack(_) => {}
    }
    emitter.keep(R11, value);
}

fn pass<'a>(emitter: &mut Emitter<'a>, values: &'a [Value], registers: &'static [Register]) {
    let scratch = Register(10);
    for (value, passed) in places(emitter, values, registers) {
        emitter
            .load(if let Passed::Integer(register) = passed { register } else { scratch }, value);
        match passed {
            Passed::Integer(_) => {}
            Passed::Float(register) => emitter.out.emit(TO_FLOAT_REGISTER, true, register, scratch),
            Passed::Stack(offset) => {
                emitter.out.emit(STORE, true, scratch, Operand::Memory(RSP, offset))
            }
        }
    }
}

pub(super) fn epilogue<'a>(emitter: &mut Emitter<'a>, results: &'a [Value]) {
    let function = emitter.function;
    pass(emitter, results, &RESULTS);
    move_kept_registers(emitter, LOAD);
    match (stack_size(emitter, &function[function.entry].parameters) as u16).to_le_bytes() {
        [0, 0] => emitter.out.raw(&[0xC9, 0xC3]), // leave; ret
        [low, high] => emitter.out.raw(&[0xC9, 0xC2, low, high]),
    }
}

pub(super) fn tail_call(emitter: &mut Emitter, code: Value) {
    let function = emitter.function;
    emitter.load(R11, code);
    move_kept_registers(emitter, LOAD);
    let on_stack = stack_size(emitter, &function[function.entry].parameters);
    let out = &mut emitter.out;
    out.leave();
    // The return address moves up over this function's own arguments.
    out.pop(RAX);
    out.add_immediate(RSP, on_stack);
    out.push(RAX);
    out.jump_to(R11);
}

fn note_site(emitter: &mut Emitter) {
    emitter.sites.push((emitter.out.offset(), emitter.context));
}

pub(super) fn direct(emitter: &mut Emitter, unit: Unit) {
    emitter.out.raw(&[0xE8, 0, 0, 0, 0]);
    emitter.calls.push((emitter.out.offset() - 4, unit));
    note_site(emitter);
}

pub(super) fn routine(emitter: &mut Emitter, address: usize) {
    emitter.out.constant(RAX, address as u64);
    emitter.out.call(RAX);
    note_site(emitter);
}

/// Calls a helper and sets the flags from its answer.
pub(super) fn helper(emitter: &mut Emitter, helper: Helper) {
    routine(emitter, helper.address());
    emitter.out.emit(TEST, true, RAX, RAX);
}

/// Puts the code for a call that is not direct in `r11`.
fn find_code(emitter: &mut Emitter, value: Value, call: Call) {
    let (function, method) = (emitter.function, call.target.virtual_method());
    let has_site = matches!(call.binding, Binding::Profiled | Binding::Cached);
    emitter
        .load(if has_site || method.is_some() { RSI } else { R11 }, function[value].arguments[0]);
    if method.is_some() {
        emitter.out.emit(LOAD, false, RSI, Operand::Memory(RSI, 0));
    }
    let (subject, finder) = match method {
        _ if has_site => {
            let site = Engine::current()
                .site(function.locations[function[value].location as usize], method);
            (std::ptr::from_ref(site) as usize, natives::dispatch as *const ())
        }
        Some(method) => (method.handle(), natives::look_up as *const ()),
        None => return,
    };
    emitter.out.constant(RDI, subject as u64);
    routine(emitter, finder as usize);
    emitter.out.emit(LOAD, true, R11, RAX);
}

pub(super) fn call(emitter: &mut Emitter, value: Value, call: Call) {
    let arguments =
        &emitter.function[value].arguments[usize::from(call.target == Target::Indirect)..];
    if matches!(call.target, Target::Indirect | Target::Virtual(_)) {
        find_code(emitter, value, call);
    }
    let on_stack = stack_size(emitter, arguments);
    if on_stack > 0 {
        emitter.out.add_immediate(RSP, -on_stack);
    }
    pass(emitter, arguments, &ARGUMENTS);
    match call.target {
        Target::Direct(unit) => direct(emitter, unit),
        Target::Native(address) | Target::Raise(address) => {
            routine(emitter, address);
            if on_stack > 0 {
                emitter.out.add_immediate(RSP, on_stack);
            }
        }
        Target::Indirect | Target::Virtual(_) => {
            emitter.out.call(R11);
            note_site(emitter);
        }
    }
}

pub(super) fn result(emitter: &mut Emitter, value: Value, index: u8) {
    let function = emitter.function;
    if let Op::Call(call) = function[function[value].arguments[0]].op
        && let Some(passed) = assign(call.returns.into_iter(), &RESULTS).nth(index.into())
    {
        receive(emitter, value, passed);
    }
}
