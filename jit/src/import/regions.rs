//! Exception regions.
//!
//! The unwinder chooses the clause and lands on the pad of the innermost one, with a token. A
//! catch's pad passes the exception outwards unless the token is its own. A `finally` is imported
//! once, and ends in a switch on a selector that says where to go on:
//!
//!     leave L    =>    selector = k; jump handler; ...; switch selector [.., k: L, ..]

use indexmap::IndexMap;
use minics_il::Handler;
use minics_ir::{
    Block, Check, Clause, ClauseData, ClauseKind, Condition, Edge, Exit, Op, Routine, Terminator,
    Ty, Value, Variant, Width,
};
use rustc_hash::FxBuildHasher;

use super::builder::Builder;
use super::importer::Importer;
use crate::program::{Numbered, Outcome, Stop, unit_of};

/// A region's slot holds the exception, the unwinder's token and the selector, at these offsets.
const EXCEPTION: i32 = 0;
const TOKEN: i32 = 8;
const SELECTOR: i32 = 16;
const SLOT_SIZE: u32 = 24;

/// A clause, and its landing pad.
type Pad = (Clause, Block);

struct State {
    slot: Value,
    pad: Option<Pad>,
    /// The block that `endfinally` jumps to.
    end: Option<Block>,
    /// Where each value of the selector leads.
    continuations: Vec<Block>,
}

pub struct Regions {
    /// The regions that the function has met, by their index in the body.
    states: IndexMap<usize, State, FxBuildHasher>,
    /// What a filter throws is caught by the unwinder, not by the regions around it.
    is_filter: bool,
}

impl Regions {
    pub fn new(is_filter: bool) -> Regions {
        Regions { states: IndexMap::default(), is_filter }
    }

    fn state(&mut self, builder: &mut Builder, region: usize) -> &mut State {
        self.states.entry(region).or_insert_with(|| State {
            slot: builder.temporary(SLOT_SIZE),
            pad: None,
            end: None,
            continuations: Vec::new(),
        })
    }

    fn pad(&self, region: usize) -> Option<Pad> {
        self.states.get(&region)?.pad
    }
}

/// Ends each `finally`, now that all the ways out of it are known.
pub fn finish(importer: &mut Importer) {
    let builder = &mut importer.builder;
    for state in importer.regions.states.values() {
        let Some(end) = state.end else { continue };
        builder.switch_to(end);
        let selector = builder.load_scalar(Width::I32, state.slot, SELECTOR);
        builder.end(match state.continuations[..] {
            [] => Terminator::leave(Exit::Unreachable, &[]),
            [only] => Terminator::jump(Edge::to(only)),
            [first, second] => Terminator::branch(selector, Edge::to(second), Edge::to(first)),
            ref all => {
                let edges = all.iter().copied().map(Edge::to).collect();
                Terminator { edges, ..Terminator::leave(Exit::Switch, &[selector]) }
            }
        });
    }
}

/// Puts what is emitted next under the clauses that protect the current block.
pub fn cover(importer: &mut Importer) -> Outcome {
    let body = importer.body;
    let Some(innermost) = body.blocks[importer.current].protected_by else { return Ok(()) };
    if importer.regions.is_filter {
        return Ok(());
    }
    let around = body.protecting(importer.current);
    let unmet: Vec<usize> = around.take_while(|&it| importer.regions.pad(it).is_none()).collect();
    for &region in unmet.iter().rev() {
        add_pad(importer, region)?;
    }
    importer.builder.cover = importer.regions.pad(innermost);
    Ok(())
}

fn clause_kind(importer: &Importer, region: usize) -> ClauseKind {
    let method = importer.builder.method;
    match (importer.body.regions[region].clause.kind, importer.frame.shared_slot) {
        (Handler::Catch(token), _) => {
            // Nothing can be thrown whose type does not load, so such a clause catches nothing.
            let never_thrown = method.owner().by_ref();
            ClauseKind::Catch(method.resolve_type(token).unwrap_or(never_thrown).to_id())
        }
        (Handler::Filter(start), Some(shared)) => {
            ClauseKind::Filter(unit_of(method, Variant::Filter(start)), shared)
        }
        _ => ClauseKind::Finally,
    }
}

/// The regions around it must have their pads.
fn add_pad(importer: &mut Importer, region: usize) -> Outcome {
    let outer = importer.body.regions[region].outer.and_then(|outer| importer.regions.pad(outer));
    let kind = clause_kind(importer, region);
    let parent = outer.map(|(clause, _)| clause);
    let function = &mut importer.builder.function;
    let clause = Clause(function.clauses.len() as u32);
    function.clauses.push(ClauseData { kind, parent, inline_depth: 0 });
    let block = function.add_block(0.0);
    importer.regions.state(&mut importer.builder, region).pad = Some((clause, block));

    let interrupted = importer.builder.block;
    let stack = std::mem::take(&mut importer.stack);
    importer.builder.switch_to(block);
    let filled = fill_pad(importer, region, clause, outer);
    importer.builder.cover = None;
    importer.builder.switch_to(interrupted);
    importer.stack = stack;
    filled
}

fn fill_pad(importer: &mut Importer, region: usize, clause: Clause, outer: Option<Pad>) -> Outcome {
    let builder = &mut importer.builder;
    let exception = builder.function.add_parameter(builder.block, Ty::I64);
    let token = builder.function.add_parameter(builder.block, Ty::I64);
    builder.function[exception].non_null = true;
    let slot = importer.regions.state(builder, region).slot;
    builder.store_scalar(Width::I64, slot, EXCEPTION, exception);

    if matches!(builder.function[clause].kind, ClauseKind::Finally) {
        builder.store_scalar(Width::I64, slot, TOKEN, token);
        run_finally(importer, region)?;
        let builder = &mut importer.builder;
        let payload = [EXCEPTION, TOKEN].map(|at| builder.load_scalar(Width::I64, slot, at));
        builder.cover = outer;
        builder.unwind(Routine::Resume, &payload);
        return Ok(());
    }

    let own = builder.function.floating(Op::ClauseToken(clause), Ty::I64);
    let is_chosen = builder.compare(Condition::Equal, token, own);
    let onwards = builder.new_block();
    builder.function[onwards].terminator = match outer {
        Some((_, target)) => {
            Terminator::jump(Edge { target, arguments: [exception, token][..].into() })
        }
        None => Terminator::leave(Exit::Escape, &[exception, token]),
    };
    importer.push(exception);
    let caught = importer.edge_to(importer.body.regions[region].clause.handler.start)?;
    importer.builder.end(Terminator::branch(is_chosen, caught, Edge::to(onwards)));
    Ok(())
}

/// Jumps to a `finally`, and goes on in the block that it will come back to.
fn run_finally(importer: &mut Importer, region: usize) -> Outcome {
    let builder = &mut importer.builder;
    let continuation = builder.new_block();
    let state = importer.regions.state(builder, region);
    let selector = builder.int(state.continuations.len() as i32);
    state.continuations.push(continuation);
    builder.store_scalar(Width::I32, state.slot, SELECTOR, selector);
    importer.jump(importer.body.regions[region].clause.handler.start)?;
    importer.builder.switch_to(continuation);
    Ok(())
}

pub fn leave(importer: &mut Importer, target: u32) -> Outcome {
    importer.stack.clear();
    let body = importer.body;
    for region in body.protecting(importer.current) {
        let clause = &body.regions[region].clause;
        if clause.protected.contains(&target) {
            break;
        }
        if clause.kind == Handler::Finally {
            run_finally(importer, region)?;
        }
    }
    importer.jump(target)
}

/// The innermost region whose handler holds the current block, among the catches or the others.
fn handling(importer: &Importer, is_catch: bool) -> Outcome<usize> {
    let body = importer.body;
    let found = body.handling(importer.current).find(|&it| body.regions[it].is_catch() == is_catch);
    found.ok_or_else(|| Stop::invalid("an instruction is outside the handler that it needs"))
}

pub fn end_finally(importer: &mut Importer) -> Outcome {
    let region = handling(importer, false)?;
    let builder = &mut importer.builder;
    let state = importer.regions.state(builder, region);
    let end = *state.end.get_or_insert_with(|| builder.new_block());
    let weight = builder.function[builder.block].weight;
    builder.function[end].weight = builder.function[end].weight.max(weight);
    builder.end(Terminator::jump(Edge::to(end)));
    Ok(())
}

pub fn end_filter(importer: &mut Importer) -> Outcome {
    if !importer.regions.is_filter {
        return Err(Stop::invalid("endfilter is outside a filter"));
    }
    let verdict = importer.pop_scalar()?;
    let verdict = importer.builder.coerce(verdict, Ty::I32)?;
    importer.builder.end(Terminator::leave(Exit::Return, &[verdict]));
    Ok(())
}

pub fn end_method(importer: &mut Importer) -> Outcome {
    if importer.regions.is_filter {
        return Err(Stop::invalid("ret is inside a filter"));
    }
    let result = if importer.frame.returns_value() { Some(importer.pop()?) } else { None };
    importer.frame.finish(&mut importer.builder, result)
}

pub fn throw(importer: &mut Importer) -> Outcome {
    let exception = importer.pop_word()?;
    importer.builder.check(Check::Null, &[exception]);
    importer.builder.unwind(Routine::Throw, &[exception]);
    Ok(())
}

pub fn rethrow(importer: &mut Importer) -> Outcome {
    let region = handling(importer, true)?;
    let builder = &mut importer.builder;
    let slot = importer.regions.state(builder, region).slot;
    let exception = builder.load_scalar(Width::I64, slot, EXCEPTION);
    builder.unwind(Routine::Rethrow, &[exception]);
    Ok(())
}
