//! The baseline tier's code generator: one pass over unoptimised IR, with a fixed sequence of
//! machine instructions for each operation and every value in the frame.
//!
//! Most methods run only a few times, so their cost is the time to compile them, and this is many
//! times quicker than Cranelift at its least.

mod arithmetic;
mod calls;
mod control;
mod emitter;
mod frame;
mod memory;

use minics_ir::{Block, ClauseKind, Function, Op, Value};

use self::emitter::Emitter;
use crate::code::{CallSite, LandingPad, MachineCode};
use crate::x86_64::assembler::Label;
use crate::x86_64::operands::{RAX, RDX};

const ALIGNMENT: u32 = 16;

/// A source map is made only if it is wanted. Calls know their locations without one.
pub fn generate(function: &Function, wants_source_map: bool) -> MachineCode {
    let mut emitter = Emitter::new(function);
    calls::prologue(&mut emitter);
    let order = control::layout(function);
    for (position, &block) in order.iter().enumerate() {
        emit_block(&mut emitter, block, wants_source_map);
        control::exit(&mut emitter, block, order.get(position + 1).copied());
    }
    control::emit_failed_checks(&mut emitter);
    emitter.out.ud2();
    finish(emitter)
}

fn emit_block(emitter: &mut Emitter, block: Block, wants_source_map: bool) {
    let data = &emitter.function[block];
    emitter.bind(Label(block.0));
    emitter.context.cover = data.terminator.cover().map(|(clause, pad)| (clause, pad.target));
    for &value in &data.instructions {
        let start = emitter.out.offset();
        emitter.context.location = emitter.function[value].location;
        emit_instruction(emitter, block, value);
        if wants_source_map {
            emitter.source_map.add(start, emitter.out.offset(), emitter.context.location);
        }
    }
}

fn emit_instruction(emitter: &mut Emitter, block: Block, value: Value) {
    match emitter.function[value].op {
        Op::Call(call) => calls::call(emitter, value, call),
        Op::Result(index) => calls::result(emitter, value, index),
        Op::RaiseIf(condition, _) => control::raise_if(emitter, value, condition),
        Op::Compare(_) if control::is_fused_with_branch(emitter, block, value) => {}
        Op::Compare(condition) => arithmetic::compare(emitter, value, condition),
        Op::Unary(operation) => arithmetic::unary(emitter, value, operation),
        Op::Binary(operation) => arithmetic::binary(emitter, value, operation),
        Op::Overflows { operation, signed } => {
            arithmetic::overflows(emitter, value, operation, signed);
        }
        Op::Select => arithmetic::select(emitter, value),
        Op::MultiplyAdd => arithmetic::multiply_add(emitter, value),
        Op::Offset(offset) | Op::FieldAddress { offset, .. } => {
            memory::offset(emitter, value, offset);
        }
        Op::ElementAddress { size, start, .. } => memory::element(emitter, value, size, start),
        Op::Load(access) => memory::load(emitter, value, access),
        Op::Store(access) => memory::store(emitter, value, access),
        Op::Atomic(operation, width) => memory::atomic(emitter, value, operation, width),
        Op::Fence => emitter.out.mfence(),
        Op::Count(counter) => memory::count(emitter, value, counter),
        Op::ClearFrame => memory::clear_frame(emitter),
        op => unreachable!("{op:?} is never in expanded baseline code"),
    }
}

fn finish(mut emitter: Emitter) -> MachineCode {
    let function = emitter.function;
    let mut landings = vec![None; function.clauses.len()];
    let mut calls = Vec::with_capacity(emitter.calls.len());
    for (return_offset, context) in std::mem::take(&mut emitter.calls) {
        let landing_pad = context.cover.map(|(clause, pad)| {
            let landing = &mut landings[clause.index()];
            let offset = *landing.get_or_insert_with(|| emit_landing(&mut emitter, pad));
            LandingPad { clause, offset }
        });
        let frame_size = emitter.frame.size as u32;
        let location = Some(context.location);
        calls.push(CallSite { return_offset, frame_size, location, landing_pad });
    }
    let environments = function.clauses.iter().map(|clause| match clause.kind {
        ClauseKind::Filter(_, shared) => Some(emitter.frame.slot(shared)),
        ClauseKind::Catch(_) | ClauseKind::Finally => None,
    });
    let filter_environments = environments.collect();
    let (bytes, relocations) = emitter.out.finish();
    MachineCode {
        bytes,
        padding: 0,
        alignment: ALIGNMENT,
        relocations,
        calls,
        filter_environments,
        source_map: emitter.source_map,
    }
}

/// Emits where the unwinder enters a landing pad, whose parameters are the exception and the token.
fn emit_landing(emitter: &mut Emitter, pad: Block) -> u32 {
    let offset = emitter.out.offset();
    for (register, &parameter) in [RAX, RDX].into_iter().zip(&emitter.function[pad].parameters) {
        emitter.spill(register, parameter);
    }
    emitter.out.jmp(Label(pad.0));
    offset
}
