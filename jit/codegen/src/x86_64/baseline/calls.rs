//! Calls, and the two ends of a function.

use minics_ir::{Call, Function, Op, Routine, Symbol, Target, Ty, Unit, Value};

use super::emitter::Emitter;
use super::frame::CALLEE_SAVED;
use crate::x86_64::operands::{
    ConditionCode, Operand, R8, R9, R10, R11, RAX, RBP, RCX, RDI, RDX, RSI, RSP, Register, Size,
    XMM0, Xmm,
};

pub const ARGUMENTS: [Register; 6] = [RDI, RSI, RDX, RCX, R8, R9];
const RESULTS: [Register; 4] = [RAX, RCX, RDX, RSI];
const FLOAT_REGISTERS: u8 = 8;
/// From the frame pointer: past the saved frame pointer and the return address.
const STACK_ARGUMENTS: i32 = 16;
/// A frame of up to this many pairs of words is made without a loop.
const MOST_PAIRS_IN_LINE: i32 = 12;

#[derive(Clone, Copy)]
enum Passed {
    Integer(Register),
    Float(Xmm),
    /// At this offset among the arguments on the stack.
    Stack(i32),
}

/// Where each of a list of values travels.
fn assign(
    types: impl Iterator<Item = Ty>,
    registers: &'static [Register],
) -> impl Iterator<Item = Passed> {
    let mut integers = registers.iter().copied();
    let mut floats = 0..FLOAT_REGISTERS;
    let mut stack_size = 0;
    types.map(move |ty| {
        let register = if ty.is_float() {
            floats.next().map(|number| Passed::Float(Xmm(number)))
        } else {
            integers.next().map(Passed::Integer)
        };
        register.unwrap_or_else(|| {
            stack_size += 8;
            Passed::Stack(stack_size - 8)
        })
    })
}

fn places<'a>(
    function: &'a Function,
    values: &'a [Value],
    registers: &'static [Register],
) -> impl Iterator<Item = (Value, Passed)> + use<'a> {
    let types = values.iter().map(|&value| function[value].ty);
    values.iter().copied().zip(assign(types, registers))
}

/// The bytes of arguments on the stack, which a managed callee pops.
fn stack_size(function: &Function, values: &[Value]) -> i32 {
    if values.len() <= ARGUMENTS.len() {
        return 0;
    }
    let places = places(function, values, &ARGUMENTS);
    let count = places.filter(|(_, passed)| matches!(passed, Passed::Stack(_))).count();
    (8 * count).next_multiple_of(16) as i32
}

/// The callee-saved registers that a function saves, each with its place.
fn saved_registers(function: &Function) -> impl Iterator<Item = (Register, Operand)> + use<> {
    let count = if function.clauses.is_empty() { 0 } else { CALLEE_SAVED.len() };
    let places = (1..).map(|index| Operand::Memory(RBP, -8 * index));
    CALLEE_SAVED.into_iter().zip(places).take(count)
}

pub fn prologue(emitter: &mut Emitter) {
    let function = emitter.function;
    emitter.out.push(RBP);
    emitter.out.mov(Size::Qword, RBP, RSP);
    push_zeroes(emitter, emitter.frame.size / 16);
    for (register, place) in saved_registers(function) {
        emitter.out.store(Size::Qword, place, register);
    }
    for (parameter, passed) in places(function, &function[function.entry].parameters, &ARGUMENTS) {
        receive(emitter, parameter, passed);
    }
}

/// Makes the frame. It is zeroed so that the collector finds nothing of earlier frames in it, which
/// also keeps a large one from stepping over the stack's guard.
fn push_zeroes(emitter: &mut Emitter, pairs: i32) {
    let out = &mut emitter.out;
    out.mov_immediate(RAX, 0);
    if pairs <= MOST_PAIRS_IN_LINE {
        for _ in 0..2 * pairs {
            out.push(RAX);
        }
        return;
    }
    let again = out.label();
    out.mov_immediate(R11, pairs as u64);
    out.bind(again);
    out.push(RAX);
    out.push(RAX);
    out.add_immediate(R11, -1);
    out.jcc(ConditionCode::NotEqual, again);
}

fn receive(emitter: &mut Emitter, value: Value, passed: Passed) {
    match passed {
        Passed::Integer(register) => return emitter.spill(register, value),
        Passed::Float(register) => emitter.out.movq_from_xmm(R11, register),
        Passed::Stack(offset) => {
            emitter.out.mov(Size::Qword, R11, Operand::Memory(RBP, STACK_ARGUMENTS + offset));
        }
    }
    emitter.spill(R11, value);
}

fn pass(emitter: &mut Emitter, values: &[Value], registers: &'static [Register]) {
    for (value, passed) in places(emitter.function, values, registers) {
        match passed {
            Passed::Integer(register) => emitter.load(register, value),
            Passed::Float(register) => {
                emitter.load(R10, value);
                emitter.out.movq_to_xmm(register, R10);
            }
            Passed::Stack(offset) => {
                emitter.load(R10, value);
                emitter.out.store(Size::Qword, Operand::Memory(RSP, offset), R10);
            }
        }
    }
}

/// Gives up the frame, and gives the bytes of the function's own arguments on the stack.
fn leave_frame(emitter: &mut Emitter) -> i32 {
    let function = emitter.function;
    for (register, place) in saved_registers(function) {
        emitter.out.mov(Size::Qword, register, place);
    }
    emitter.out.leave();
    stack_size(function, &function[function.entry].parameters)
}

pub fn epilogue(emitter: &mut Emitter, results: &[Value]) {
    pass(emitter, results, &RESULTS);
    let on_stack = leave_frame(emitter);
    emitter.out.ret(on_stack as u16);
}

pub fn tail_call(emitter: &mut Emitter, code: Value) {
    emitter.load(R11, code);
    let on_stack = leave_frame(emitter);
    let out = &mut emitter.out;
    // The return address moves up over this function's own arguments.
    out.pop(RAX);
    out.add_immediate(RSP, on_stack);
    out.push(RAX);
    out.jmp_indirect(R11);
}

fn direct(emitter: &mut Emitter, unit: Unit) {
    emitter.out.call(Symbol::Entry(unit));
    emitter.note_call();
}

/// Calls a C function whose arguments are in place.
pub fn native(emitter: &mut Emitter, function: Symbol) {
    emitter.out.mov_symbol(RAX, function);
    emitter.out.call_indirect(RAX);
    emitter.note_call();
}

/// Computes an instruction by passing its arguments to a routine.
pub fn compute_by(emitter: &mut Emitter, value: Value, routine: Routine) {
    pass(emitter, &emitter.function[value].arguments, &ARGUMENTS);
    native(emitter, Symbol::Routine(routine));
    if emitter.function[value].ty.is_float() {
        emitter.out.movq_from_xmm(RAX, XMM0);
    }
    emitter.define(value);
}

pub fn call(emitter: &mut Emitter, value: Value, call: Call) {
    let mut arguments = &emitter.function[value].arguments[..];
    if call.target == Target::Indirect {
        emitter.load(R11, arguments[0]);
        arguments = &arguments[1..];
    }
    let on_stack = stack_size(emitter.function, arguments);
    if on_stack > 0 {
        emitter.out.add_immediate(RSP, -on_stack);
    }
    pass(emitter, arguments, &ARGUMENTS);
    match call.target {
        Target::Direct(unit) => direct(emitter, unit),
        Target::Indirect => {
            emitter.out.call_indirect(R11);
            emitter.note_call();
        }
        Target::Native(function) => {
            native(emitter, function);
            if on_stack > 0 {
                emitter.out.add_immediate(RSP, on_stack);
            }
        }
        Target::Raise(routine) => native(emitter, Symbol::Routine(routine)),
        Target::Virtual(_) => unreachable!("virtual calls have been expanded"),
    }
}

/// Results follow their call at once, so their registers are as it left them.
pub fn result(emitter: &mut Emitter, value: Value, index: u8) {
    let function = emitter.function;
    let Op::Call(call) = function[emitter.argument(value, 0)].op else {
        unreachable!("a result is a call's")
    };
    let passed = assign(call.returns.into_iter(), &RESULTS).nth(index.into());
    match passed.expect("a call gives each of its results") {
        Passed::Integer(RAX) => emitter.define(value),
        Passed::Float(register) if emitter.frame.is_momentary(value) => {
            emitter.out.movq_from_xmm(RAX, register);
            emitter.define(value);
        }
        passed => receive(emitter, value, passed),
    }
}
