//! Exception regions.
//!
//! The unwinder chooses the clause and lands on the pad of the innermost one, with a token. A
//! catch's pad passes the exception outwards unless the token is its own. A `finally` is imported
//! once, and ends in a switch on a selector that says where to go on:
//!
//!     leave L    =>    selector = k; jump handler; ...; switch selector [.., k: L, ..]

use minics_il::{ExceptionRegion, Handler, OpCode};
use minics_runtime::{Helper, Method};

use super::builder::Builder;
use super::outline::Outline;
use super::{Importer, Outcome, Stop};
use crate::engine::{Unit, Variant};
use crate::ir::{
    Block, Check, Clause, ClauseData, ClauseKind, Condition, Edge, Exit, NO_RETURNS, Op, Target,
    Terminator, Ty, Value, Width,
};

/// A region's slot holds the exception, the unwinder's token and the selector, at these offsets.
const EXCEPTION: i32 = 0;
const TOKEN: i32 = 8;
const SELECTOR: i32 = 16;

#[derive(Clone, Default)]
struct State {
    pad: Option<(Clause, Block)>,
    slot: Option<Value>,
    /// The block that `endfinally` jumps to.
    end: Option<Block>,
    /// Where each value of the selector leads.
    continuations: Vec<Block>,
    /// Whether it is a `finally` that does nothing, and so is left out.
    is_idle: bool,
}

pub struct Regions {
    states: Vec<State>,
    /// What a filter throws is caught by the unwinder, not by the regions around it.
    is_filter: bool,
}

pub fn is_catch_at(region: &ExceptionRegion, offset: u32) -> bool {
    region.kind != Handler::Finally && region.handler.contains(&offset)
}

/// `foreach` over most collections ends by disposing of a struct whose `Dispose` is empty.
fn is_idle(method: Method, outline: &Outline, region: &ExceptionRegion) -> Option<bool> {
    let start = outline.instructions.partition_point(|each| each.offset < region.handler.start);
    let handler =
        outline.instructions[start..].iter().take_while(|each| each.offset < region.handler.end);
    let handler: Vec<_> = handler.filter(|each| each.opcode != OpCode::Nop).take(5).collect();
    let opcodes: Vec<OpCode> = handler.iter().map(|each| each.opcode).collect();
    let callee = match opcodes[..] {
        [OpCode::Ldloca, OpCode::Call, OpCode::Endfinally] => {
            method.resolve_method(handler[1].token()).ok()?
        }
        [OpCode::Ldloca, OpCode::Constrained, OpCode::Callvirt, OpCode::Endfinally] => {
            let ty =
                method.resolve_type(handler[1].token()).ok().filter(|ty| ty.is_value_type())?;
            ty.resolve_virtual(method.resolve_method(handler[2].token()).ok()?).ok()?
        }
        _ => return None,
    };
    let is_empty = callee.body().ok()?.code == [OpCode::Ret as u8]
        && callee.owner().static_constructor().is_none();
    Some(region.kind == Handler::Finally && is_empty)
}

impl Regions {
    pub fn new(method: Method, outline: &Outline, is_filter: bool) -> Regions {
        let state = |region| State {
            is_idle: is_idle(method, outline, region) == Some(true),
            ..State::default()
        };
        Regions { states: outline.regions.iter().map(state).collect(), is_filter }
    }

    fn slot(&mut self, builder: &mut Builder, region: usize) -> Value {
        *self.states[region].slot.get_or_insert_with(|| builder.temporary(24))
    }

    /// Ends each `finally`, now that all the ways out of it are known.
    pub fn finish(self, builder: &mut Builder) {
        for state in self.states.into_iter().filter(|state| !state.continuations.is_empty()) {
            let (Some(end), Some(slot)) = (state.end, state.slot) else { continue };
            builder.switch_to(end);
            let selector = builder.load_scalar(Width::I32, slot, SELECTOR);
            let edges = state.continuations.iter().copied().map(Edge::to).collect();
            builder.end(match state.continuations[..] {
                [only] => Terminator::jump(Edge::to(only)),
                [first, second] => Terminator::branch(selector, Edge::to(second), Edge::to(first)),
                _ => Terminator { edges, ..Terminator::leave(Exit::Switch, &[selector]) },
            });
        }
    }
}

/// Puts what is emitted next under the clauses that protect an offset.
pub(super) fn cover(importer: &mut Importer, offset: u32) -> Outcome {
    let mut regions = importer.outline.regions.iter().zip(&importer.regions.states);
    let innermost =
        regions.position(|(region, state)| region.protected.contains(&offset) && !state.is_idle);
    let pad = innermost.filter(|_| !importer.regions.is_filter).map(|region| pad(importer, region));
    importer.builder.cover = pad.transpose()?;
    Ok(())
}

fn pad(importer: &mut Importer, index: usize) -> Outcome<(Clause, Block)> {
    if let Some(pad) = importer.regions.states[index].pad {
        return Ok(pad);
    }
    let regions = &importer.outline.regions;
    let (region, method) = (&regions[index], importer.builder.method);
    let encloses = |outer: &usize| {
        let (is_idle, outer) =
            (importer.regions.states[*outer].is_idle, &regions[*outer].protected);
        !is_idle && outer.start <= region.protected.start && region.protected.end <= outer.end
    };
    let outer =
        (index + 1..regions.len()).find(encloses).map(|outer| pad(importer, outer)).transpose()?;
    let kind = match (region.kind, importer.variables.shared) {
        // Nothing can be thrown whose type does not load, so such a clause is to catch nothing.
        (Handler::Catch(token), _) => {
            ClauseKind::Catch(method.resolve_type(token).unwrap_or(method.owner().by_ref()))
        }
        (Handler::Filter(start), Some(shared)) => {
            ClauseKind::Filter(Unit::of(method, Variant::Filter(start)), shared)
        }
        _ => ClauseKind::Finally,
    };
    let function = &mut importer.builder.function;
    let (clause, block) = (Clause(function.clauses.len() as u32), function.add_block(0.0));
    function.clauses.push(ClauseData {
        kind,
        inline_depth: 0,
        parent: outer.map(|(clause, _)| clause),
    });
    importer.regions.states[index].pad = Some((clause, block));

    let (resumed, stack) = (importer.builder.block, std::mem::take(&mut importer.stack));
    importer.builder.switch_to(block);
    let filled = fill_pad(importer, index, clause, outer);
    importer.builder.switch_to(resumed);
    importer.stack = stack;
    filled.map(|()| (clause, block))
}

fn fill_pad(
    importer: &mut Importer,
    index: usize,
    clause: Clause,
    outer: Option<(Clause, Block)>,
) -> Outcome {
    let (builder, handler) = (&mut importer.builder, importer.outline.regions[index].handler.start);
    let [exception, token] =
        [(); 2].map(|()| builder.function.add_parameter(builder.block, Ty::I64));
    builder.function[exception].non_null = true;
    let slot = importer.regions.slot(builder, index);
    builder.store_scalar(Width::I64, slot, EXCEPTION, exception);
    if matches!(builder.function[clause].kind, ClauseKind::Finally) {
        builder.store_scalar(Width::I64, slot, TOKEN, token);
        run_finally(importer, index)?;
        let builder = &mut importer.builder;
        let payload =
            [EXCEPTION, TOKEN].map(|offset| builder.load_scalar(Width::I64, slot, offset));
        builder.cover = outer;
        raise(builder, Helper::Resume, &payload);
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
    let caught = importer.edge_to(handler)?;
    importer.builder.end(Terminator::branch(is_chosen, caught, Edge::to(onwards)));
    Ok(())
}

/// Jumps to a `finally`, and goes on in the block that it will come back to.
fn run_finally(importer: &mut Importer, index: usize) -> Outcome {
    let builder = &mut importer.builder;
    let (slot, continuation) = (importer.regions.slot(builder, index), builder.new_block());
    let continuations = &mut importer.regions.states[index].continuations;
    let selector = builder.int(continuations.len() as i32);
    continuations.push(continuation);
    builder.store_scalar(Width::I32, slot, SELECTOR, selector);
    importer.jump(importer.outline.regions[index].handler.start)?;
    importer.builder.switch_to(continuation);
    Ok(())
}

pub(super) fn leave(importer: &mut Importer, from: u32, to: u32) -> Outcome {
    importer.stack.clear();
    for (index, region) in importer.outline.regions.iter().enumerate() {
        let is_left = region.protected.contains(&from) && !region.protected.contains(&to);
        if region.kind == Handler::Finally && is_left && !importer.regions.states[index].is_idle {
            run_finally(importer, index)?;
        }
    }
    importer.jump(to)
}

/// The innermost region whose handler holds an offset, among the catches or among the others.
fn handling(importer: &Importer, offset: u32, catches: bool) -> Outcome<usize> {
    let is_catch =
        |region: &ExceptionRegion| matches!(region.kind, Handler::Catch(_) | Handler::Filter(_));
    let regions = importer.outline.regions.iter().enumerate();
    let around = regions
        .filter(|(_, region)| region.handler.contains(&offset) && is_catch(region) == catches);
    let innermost = around.min_by_key(|(_, region)| region.handler.len());
    innermost
        .map(|(index, _)| index)
        .ok_or_else(|| Stop::invalid("an instruction is outside the handler that it needs"))
}

pub(super) fn end_finally(importer: &mut Importer, offset: u32) -> Outcome {
    let index = handling(importer, offset, false)?;
    let end =
        *importer.regions.states[index].end.get_or_insert_with(|| importer.builder.new_block());
    let function = &mut importer.builder.function;
    function[end].weight = function[end].weight.max(function[importer.builder.block].weight);
    importer.builder.end(Terminator::jump(Edge::to(end)));
    Ok(())
}

pub(super) fn end_filter(importer: &mut Importer) -> Outcome {
    if !importer.regions.is_filter {
        return Err(Stop::invalid("endfilter is outside a filter"));
    }
    let verdict = importer.pop_scalar()?;
    let verdict = importer.builder.coerce(verdict, Ty::I32)?;
    importer.builder.end(Terminator::leave(Exit::Return, &[verdict]));
    Ok(())
}

pub(super) fn end_method(importer: &mut Importer) -> Outcome {
    if importer.regions.is_filter {
        return Err(Stop::invalid("ret is inside a filter"));
    }
    let result = importer.variables.returns_value().then(|| importer.pop()).transpose()?;
    importer.variables.finish(&mut importer.builder, result)
}

pub fn throw(builder: &mut Builder, exception: Value) {
    builder.check(Check::Null, &[exception]);
    raise(builder, Helper::Throw, &[exception]);
}

pub(super) fn rethrow(importer: &mut Importer, offset: u32) -> Outcome {
    let index = handling(importer, offset, true)?;
    let slot = importer.regions.slot(&mut importer.builder, index);
    let exception = importer.builder.load_scalar(Width::I64, slot, EXCEPTION);
    raise(&mut importer.builder, Helper::Rethrow, &[exception]);
    Ok(())
}

pub fn raise(builder: &mut Builder, helper: Helper, arguments: &[Value]) {
    builder.call_values(Target::Raise(helper.address()), NO_RETURNS, arguments);
    builder.end_thrown();
}
