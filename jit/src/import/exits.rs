//! Where a function calls the engine, or leaves for a continuation of its method.
//!
//! Baseline code tells the engine of its counts now and then, and leaves at a loop's header once
//! better code is ready. Optimised code leaves at a header once it is stale.
//!
//! A function may also stop short, and leave the rest of its method to a continuation. That bounds
//! what one compilation takes on, however long the method is and however many loops it has:
//!
//! - A continuation stops at the header of a loop around its start. That loop gets a continuation
//!   of its own, which holds all of it, so control never goes round a loop from one to another for
//!   long.
//! - A continuation stops after a certain amount of code beyond its own loop. An optimised one
//!   stops sooner if that code has no profile.
//! - Optimised code stops after a certain amount of code that has never run.

use minics_il::Flow;
use minics_ir::graph::{Dominators, Graph, Loop, loops};
use minics_ir::{
    Binary, Block, Call, Counter, Counting, Edge, Function, Location, NO_RETURNS, Op, Routine,
    Symbol, Target, Terminator, Tier, Ty, Unit, Value, Variant,
};
use rustc_hash::FxHashSet;

use super::builder::Builder;
use super::importer::Importer;
use super::{Root, transfer};
use crate::program::Outcome;
use crate::program::body::Body;
use crate::program::replacement::Replacement;

/// In bytes of IL: how much of each kind of code a function takes on before it stops short.
const MOST_COLD: u32 = 2048;
const MOST_BEYOND_LOOP: u32 = 2048;
/// What follows the last loop will run once, so it is worth optimising only if it is this short.
const LONGEST_TAIL: u32 = 64;

pub struct Exits {
    pub replacement: &'static Replacement,
    root: Root,
    /// For a continuation, the basic block that it starts at.
    start: Option<usize>,
    /// The blocks of the loop that starts there.
    own_loop: FxHashSet<usize>,
    cold_bytes: u32,
    bytes_beyond_loop: u32,
    /// The loop headers at which optimised code could leave.
    headers: Vec<(usize, Block)>,
    /// The blocks that have filled the transfer buffer.
    leaving: Vec<Block>,
}

impl Exits {
    /// None if the function has no need to leave, or cannot.
    pub fn new(
        body: &'static Body,
        variant: Variant,
        root: Root,
        counting: Counting,
    ) -> Option<Exits> {
        let start = match variant {
            Variant::Continuation(offset) => Some(body.starting_at(offset).ok()?),
            Variant::Filter(_) => return None,
            _ if counting == Counting::Nowhere => return None,
            _ if body.has_loops => None,
            _ if root.tier == Tier::Optimised && body.size > MOST_COLD => None,
            _ => return None,
        };
        let replacement = body.replacement();
        Some(Exits {
            replacement,
            own_loop: start.map(|start| replacement.loop_of(start)).unwrap_or_default(),
            root,
            start,
            cold_bytes: 0,
            bytes_beyond_loop: 0,
            headers: Vec::new(),
            leaving: Vec::new(),
        })
    }

    pub fn is_continuation(&self) -> bool {
        self.start.is_some()
    }

    fn is_beyond_own_loop(&self, block: usize) -> bool {
        self.is_continuation() && !self.own_loop.contains(&block)
    }

    fn stops_at(&self, body: &Body, block: usize, is_cold: bool, counting: Counting) -> bool {
        let size = block_size(body, block);
        let is_last = body.last_instruction(block).opcode.flow() == Flow::Exit;
        if self.start == Some(block) || is_last && size <= LONGEST_TAIL {
            return false;
        }
        let Some(start) = self.start.filter(|_| self.is_beyond_own_loop(block)) else {
            // Code that counts nothing would never take the block back if it turned hot.
            return is_cold && self.cold_bytes > MOST_COLD && counting == Counting::WhereCold;
        };
        let is_tail = body.blocks[block].loop_depth == 0;
        let is_long_tail = is_tail && self.bytes_beyond_loop + size > LONGEST_TAIL;
        self.replacement.precedes(block, start)
            || self.bytes_beyond_loop > MOST_BEYOND_LOOP
            || is_cold && (is_long_tail || self.replacement.is_loop_header(block))
    }

    fn take_on(&mut self, body: &Body, block: usize, is_cold: bool) {
        if is_cold {
            self.cold_bytes += block_size(body, block);
        }
        if self.is_beyond_own_loop(block) {
            self.bytes_beyond_loop += block_size(body, block);
        }
    }
}

fn block_size(body: &Body, block: usize) -> u32 {
    body.last_instruction(block).next - body.blocks[block].offset
}

/// Branches to a cold block each time a count reaches a multiple of `period`, and goes on there.
fn on_multiple(builder: &mut Builder, count: Value, period: u64, otherwise: Block) {
    let mask = builder.word(period as i64 - 1);
    let rest = builder.binary(Binary::And, count, mask);
    let tripped = builder.function.add_block(0.0);
    builder.end(Terminator::branch(rest, Edge::to(otherwise), Edge::to(tripped)));
    builder.switch_to(tripped);
}

/// Puts a count of the calls in front of a function.
pub fn count_calls(builder: &mut Builder, unit: Unit, period: u64) {
    let entry = builder.function.entry;
    let body = builder.function.split(entry, 0);
    builder.switch_to(entry);
    builder.move_to(Location::HIDDEN);
    builder.cover = None;
    let count = builder.emit(Op::Count(Counter::Calls(unit)), Ty::I64, &[]);
    on_multiple(builder, count, period, body);
    let compilation = builder.function.symbol(Symbol::Compilation);
    builder.call_values(Target::routine(Routine::CallCounterTripped), NO_RETURNS, &[compilation]);
    builder.end(Terminator::jump(Edge::to(body)));
}

/// Emits any way out at the start of the current basic block, whose new count is given if it has
/// one. It ends the block if the function stops short there.
pub fn at_block_start(importer: &mut Importer, count: Option<Value>) -> Outcome {
    let body = importer.body;
    let index = importer.current;
    let is_cold = importer.is_cold(index);
    let Some(exits) = &mut importer.exits else { return Ok(()) };
    let stops = exits.stops_at(body, index, is_cold, importer.counting);
    let is_header = exits.replacement.is_loop_header(index);
    let can_leave = (stops || is_header)
        && importer.stack.is_empty()
        && body.blocks[index].handler_of.is_none()
        && transfer::is_possible(&importer.frame, index);
    if stops && can_leave {
        return leave_for_continuation(importer, index);
    }
    exits.take_on(body, index, is_cold);
    match (exits.root.tier, count) {
        (Tier::Optimised, _) if is_header && can_leave => {
            exits.headers.push((index, importer.builder.block));
            Ok(())
        }
        (Tier::Baseline, Some(count)) if is_header => {
            let period = exits.root.periods.iterations;
            count_iterations(importer, count, period, can_leave)
        }
        _ => Ok(()),
    }
}

fn engine_arguments(importer: &mut Importer, index: usize) -> [Value; 2] {
    let compilation = importer.builder.function.symbol(Symbol::Compilation);
    let offset = importer.builder.word(importer.body.blocks[index].offset.into());
    [compilation, offset]
}

fn hand_over(importer: &mut Importer, index: usize, code: Value) -> Outcome {
    transfer::hand_over(&mut importer.builder, &mut importer.frame, index, code)?;
    let exits = importer.exits.as_mut().expect("the frame can be replaced");
    exits.leaving.push(importer.builder.block);
    importer.builder.has_ended = true;
    Ok(())
}

fn leave_for_continuation(importer: &mut Importer, index: usize) -> Outcome {
    let arguments = engine_arguments(importer, index);
    let code = importer.builder.call_routine(Routine::FindContinuation, Ty::I64, &arguments);
    hand_over(importer, index, code)
}

/// A loop that cannot be replaced still has its method optimised, for the next call.
fn count_iterations(
    importer: &mut Importer,
    count: Value,
    period: u64,
    can_leave: bool,
) -> Outcome {
    let index = importer.current;
    let arguments = engine_arguments(importer, index);
    let builder = &mut importer.builder;
    let rest = builder.new_block();
    on_multiple(builder, count, period, rest);
    if can_leave {
        let code = builder.call_routine(Routine::LoopCounterTripped, Ty::I64, &arguments);
        let leaving = builder.new_block();
        builder.end(Terminator::branch(code, Edge::to(leaving), Edge::to(rest)));
        builder.switch_to(leaving);
        hand_over(importer, index, code)?;
    } else {
        builder.call_values(
            Target::routine(Routine::FixedLoopCounterTripped),
            NO_RETURNS,
            &arguments,
        );
        builder.end(Terminator::jump(Edge::to(rest)));
    }
    importer.builder.switch_to(rest);
    Ok(())
}

/// Finishes the ways out, now that the whole function is known.
pub fn finish(importer: &mut Importer) -> Outcome {
    importer.builder.cover = None;
    if importer.counting == Counting::WhereCold {
        add_staleness_tests(importer)?;
    }
    let Some(exits) = importer.exits.take() else { return Ok(()) };
    let builder = &mut importer.builder;
    let frame_stays = builder.function.slots.iter().any(|slot| slot.outlasts_replacement);
    for block in exits.leaving {
        builder.switch_to(block);
        transfer::leave(builder, frame_stays, exits.root.tier);
    }
    Ok(())
}

/// An innermost loop is spared the test, unless it is cold, or is what a continuation is for, or
/// may meet a new receiver on every iteration.
fn add_staleness_tests(importer: &mut Importer) -> Outcome {
    let Some(exits) = importer.exits.as_mut().filter(|exits| !exits.headers.is_empty()) else {
        return Ok(());
    };
    let start = exits.start;
    let headers = std::mem::take(&mut exits.headers);
    let function = &importer.builder.function;
    let graph = Graph::new(function);
    let plain_loops = loops(&graph, &Dominators::new(&graph)).into_iter();
    let plain_loops = plain_loops.filter(|each| each.is_innermost && !dispatches(function, each));
    let spared: FxHashSet<Block> = plain_loops.map(|each| each.header).collect();
    for (index, block) in headers {
        let is_spared = spared.contains(&block) && !importer.is_cold(index) && start != Some(index);
        if graph.heads_cycle(block) && !is_spared {
            leave_if_stale(importer, index, block)?;
        }
    }
    Ok(())
}

fn dispatches(function: &Function, within: &Loop) -> bool {
    within.instructions(function).any(|(_, value)| {
        let op = function[value].op;
        matches!(op, Op::Call(Call { target: Target::Virtual(_) | Target::Indirect, .. }))
    })
}

fn leave_if_stale(importer: &mut Importer, index: usize, header: Block) -> Outcome {
    let builder = &mut importer.builder;
    let rest = builder.function.split(header, 0);
    let leaving = builder.function.add_block(0.0);
    builder.move_to(importer.body.blocks[index].offset);
    builder.switch_to(header);
    let is_stale = builder.emit(Op::IsStale, Ty::I32, &[]);
    builder.end(Terminator::branch(is_stale, Edge::to(leaving), Edge::to(rest)));
    builder.switch_to(leaving);
    leave_for_continuation(importer, index)
}
