//! The ways out of running code into better code: promotion, and on-stack replacement.
//!
//! At a loop's header, a frame can hand its live variables to a variant of its method that is
//! entered there, and return whatever that returns:
//!
//!     buffer = variables; return variant()
//!
//! That is a tail call, so that the old frame keeps nothing alive. But a variable whose address may
//! be held in another cannot move, nor can a `stackalloc`. A frame that has either stays, the rest
//! of it is cleared, and the buffer holds the variable's address. The call has no unwinding edge,
//! as the variant has all the method's clauses.
//!
//! The buffer is outside the stack. No collection can come between filling it and emptying it.
//!
//! Quick code leaves when a loop turns hot. An optimised variant leaves when it comes round to an
//! enclosing loop, so that every variant has well-nested loops, and on reaching a loop that has no
//! profile yet. Any optimised code leaves once it is stale, though an innermost loop tests for that
//! only if it has a virtual or delegate call.

use minics_runtime::{Helper, Location, Thread, Type, abi};

use super::builder::Builder;
use super::frame_analysis::{liveness, pinned_variables};
use super::variables::Variables;
use super::{Counting, Outcome};
use crate::engine::{Compilation, Engine, Tier, Unit, Variant, low_words, natives};
use crate::ir::graph::{Dominators, Graph, Loop, loops};
use crate::ir::{
    Binary, Binding, Block, Call, Edge, Exit, Function, NO_RETURNS, Op, Slot, Target, Terminator,
    Ty, Value, Width,
};

/// The start of a stretch of IL where the stack is empty and no handler is running.
#[derive(Clone, Copy)]
pub struct Start {
    pub block: Block,
    pub offset: u32,
}

/// Branches to a cold block each time a counter reaches a multiple of `period`, and goes on there.
fn on_trip(builder: &mut Builder, count: Value, period: u64, otherwise: Block) {
    let mask = builder.word(period as i64 - 1);
    let rest = builder.binary(Binary::And, count, mask);
    let tripped = builder.function.add_block(0.0);
    builder.end(Terminator::branch(rest, Edge::to(otherwise), Edge::to(tripped)));
    builder.switch_to(tripped);
}

pub fn count_entries(builder: &mut Builder, unit: Unit) {
    let entry = builder.function.entry;
    let body = builder.function.split(entry, 0);
    builder.switch_to(entry);
    builder.move_to(Location::HIDDEN);
    builder.cover = None;
    let count = builder.emit(Op::Count(unit.entries.as_ptr() as usize), Ty::I64, &[]);
    on_trip(builder, count, Engine::current().thresholds.entries, body);
    let handle = builder.word(unit.handle() as i64);
    builder.call_values(
        Target::Native(natives::entry_is_hot as *const () as usize),
        NO_RETURNS,
        &[handle],
    );
    builder.end(Terminator::jump(Edge::to(body)));
}

/// The variables, as they are passed.
struct Frame<'a> {
    types: Vec<Option<Type>>,
    pinned: &'a [Slot],
    /// Where each variable is in the buffer; the last is the buffer's size.
    offsets: Vec<u32>,
    buffer: Value,
}

impl Frame<'_> {
    /// Whether the variable in a slot is copied, given those that are live. The shared block always
    /// is.
    fn copies(&self, index: usize, live: &[u64]) -> bool {
        self.types[index].is_none() || live[index / 64] >> (index % 64) & 1 == 1
    }
}

pub fn add_loop_exits(
    builder: &mut Builder,
    variables: &Variables,
    starts: &[Start],
    compilation: &'static Compilation,
    counting: Counting,
) -> Outcome {
    let whole = Unit::direct(builder.method);
    let has_loops = whole.outline()?.stretches.iter().any(|stretch| stretch.loop_depth > 0);
    let entered = match compilation.unit.variant {
        Variant::Loop(offset) => {
            starts.iter().find(|start| start.offset == offset).map(|start| start.block)
        }
        _ => None,
    };
    if entered.is_none() && (counting == Counting::Nowhere || !has_loops) {
        return Ok(());
    }
    let graph = Graph::new(&builder.function);
    let headers: Vec<Start> =
        starts.iter().copied().filter(|start| graph.heads_cycle(start.block)).collect();
    if entered.is_none() && headers.is_empty() {
        return Ok(());
    }
    let types = variables.slot_types();
    let pinned = whole
        .data()
        .pinned
        .get_or_init(|| pinned_variables(&builder.function, builder.method, &types));
    // Filters could not find their variables in another frame.
    if variables.shared.is_some_and(|shared| pinned.contains(&shared)) {
        return Ok(());
    }
    let mut offsets = vec![0];
    for slot in &builder.function.slots[..types.len()] {
        offsets.push(offsets[offsets.len() - 1] + slot.size.max(8).next_multiple_of(8));
    }
    let buffer = *whole.data().buffer.get_or_init(|| low_words(offsets[types.len()] as usize / 8));
    let frame = Frame { types, pinned, offsets, buffer: builder.word(buffer.as_ptr() as i64) };
    if entered.is_none() {
        pinned.iter().for_each(|&slot| builder.function[slot].outlasts_replacement = true);
    }
    let live = liveness(&builder.function, variables, frame.types.len());
    let nests = if counting == Counting::Everywhere {
        Vec::new()
    } else {
        loops(&graph, &Dominators::new(&graph))
    };
    let dispatching: Vec<Block> = nests
        .iter()
        .filter(|nest| dispatches(&builder.function, nest))
        .map(|nest| nest.header)
        .collect();
    builder.cover = None;
    for Start { block, offset } in headers {
        let natural = nests.iter().find(|nest| nest.header == block);
        let encloses = entered.is_some_and(|entered| {
            entered != block && natural.is_some_and(|nest| nest.contains(entered))
        });
        let is_cold = builder.function[block].weight == 0.0;
        builder.move_to(offset);
        builder.switch_to(block);
        let arguments =
            [whole.handle(), offset as usize].map(|argument| builder.word(argument as i64));
        let code = if counting == Counting::Everywhere {
            let (count, body) =
                (builder.function[block].instructions[0], builder.function.split(block, 1));
            on_trip(builder, count, Engine::current().thresholds.turns, body);
            let code = builder.call_native(
                natives::loop_is_hot as *const () as usize,
                Ty::I64,
                &arguments,
            );
            let leaving = builder.new_block();
            builder.end(Terminator::branch(code, Edge::to(leaving), Edge::to(body)));
            builder.switch_to(leaving);
            code
        } else {
            let is_unknown = is_cold && entered.is_some_and(|entered| entered != block);
            let may_go_stale = is_cold
                || entered == Some(block)
                || natural
                    .is_none_or(|nest| !nest.is_innermost || dispatching.contains(&nest.header));
            if !(encloses || is_unknown || (may_go_stale && counting == Counting::WhereCold)) {
                continue;
            }
            let (body, leaving) =
                (builder.function.split(block, 0), builder.function.add_block(0.0));
            let leaves = if encloses || is_unknown {
                builder.int(1)
            } else {
                builder.emit(Op::IsStale, Ty::I32, &[])
            };
            builder.end(Terminator::branch(leaves, Edge::to(leaving), Edge::to(body)));
            builder.switch_to(leaving);
            let outdated =
                builder.word(if is_unknown { std::ptr::from_ref(compilation) as i64 } else { 0 });
            builder.call_native(
                natives::continue_loop as *const () as usize,
                Ty::I64,
                &[arguments[0], arguments[1], outdated],
            )
        };
        hand_over(builder, &frame, &live[block.index()], code, compilation.tier)?;
    }
    entered.map_or(Ok(()), |header| take_over(builder, &frame, &live[header.index()], header))
}

/// Whether a loop has a call that may be guarded, and so may meet a new receiver on every turn.
fn dispatches(function: &Function, within: &Loop) -> bool {
    within.instructions(function).any(|(_, value)| {
        matches!(
            function[value].op,
            Op::Call(Call { target: Target::Virtual(_) | Target::Indirect, .. })
        )
    })
}

fn copy_variable(
    builder: &mut Builder,
    ty: Option<Type>,
    size: u32,
    to: Value,
    from: Value,
) -> Outcome {
    let Some(ty) = ty.filter(|ty| ty.why_missing().is_none()) else {
        for offset in (0..size as i32).step_by(8) {
            let word = builder.load_scalar(Width::I64, from, offset);
            builder.store_scalar(Width::I64, to, offset, word);
        }
        return Ok(());
    };
    let value = builder.load(ty, from)?;
    builder.store(ty, to, &value)
}

fn hand_over(
    builder: &mut Builder,
    frame: &Frame,
    live: &[u64],
    code: Value,
    tier: Tier,
) -> Outcome {
    for (index, &ty) in frame.types.iter().enumerate() {
        let slot = Slot(index as u32);
        let own = builder.function.slot_address(slot, 0);
        let passed = builder.offset(frame.buffer, frame.offsets[index]);
        if frame.pinned.contains(&slot) {
            builder.store_scalar(Width::I64, passed, 0, own);
        } else if frame.copies(index, live) {
            copy_variable(builder, ty, builder.function[slot].size, passed, own)?;
        }
    }
    let thread = builder.word(Thread::current().address() as i64);
    builder.store_scalar(Width::I64, thread, abi::RESULT, code);
    let routine = builder.word(Helper::Continue.address() as i64);
    if !builder.function.slots.iter().any(|slot| slot.outlasts_replacement) {
        builder.end(Terminator::leave(Exit::TailCall, &[routine]));
        return Ok(());
    }
    // In a trace, the variant stands for this frame.
    builder.move_to(Location::HIDDEN);
    if tier == Tier::Quick {
        builder.emit(Op::ClearFrame, Ty::Void, &[]);
    }
    let call = Call {
        target: Target::Indirect,
        binding: Binding::Plain,
        returns: builder.function.returns,
    };
    let location = builder.location();
    let results = builder.function.append_call(builder.block, call, &[routine], location);
    builder.end(Terminator::leave(Exit::Return, &results));
    Ok(())
}

fn take_over(builder: &mut Builder, frame: &Frame, live: &[u64], header: Block) -> Outcome {
    let entry = builder.function.add_block(1.0);
    builder.function.entry = entry;
    builder.switch_to(entry);
    for (index, &ty) in frame.types.iter().enumerate() {
        let slot = Slot(index as u32);
        let passed = builder.offset(frame.buffer, frame.offsets[index]);
        if !frame.pinned.contains(&slot) {
            if frame.copies(index, live) {
                let own = builder.function.slot_address(slot, 0);
                copy_variable(builder, ty, builder.function[slot].size, own, passed)?;
            }
            continue;
        }
        let address = builder.load_scalar(Width::I64, passed, 0);
        for value in (0..builder.function.values.len() as u32).map(Value) {
            if let Op::SlotAddress(addressed, offset) = builder.function[value].op
                && addressed == slot
            {
                let moved = builder.offset(address, offset as u32);
                builder.function.replace(value, moved);
            }
        }
    }
    builder.end(Terminator::jump(Edge::to(header)));
    builder.function.resolve_aliases();
    Ok(())
}
