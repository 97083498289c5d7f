//! Inlining. A callee is imported and simplified on its own, judged by what is left of it, and
//! spliced in. Each round takes one level of calls, so that what it exposes is folded before the
//! next level is judged.

use std::rc::Rc;

use minics_runtime::Implementation;

use super::splice::splice;
use super::{Context, cold, promote, select, simplify};
use crate::decisions::Decision;
use crate::engine::{Unit, Variant};
use crate::import::{Counting, import};
use crate::ir::{Binding, Block, Call, Function, Op, Target, Value};

/// A body this small costs no more than a call to it.
const TRIVIAL: u32 = 10;
const LARGEST_IL: usize = 1500;
/// How much a function may grow when it is first optimised. Compiling takes about ten microseconds
/// for each unit of cost, so only a function that goes on to make millions of the calls that did
/// not fit is allowed more.
const FIRST_ALLOWANCE: u32 = 400;
const LAST_ALLOWANCE: u32 = 2400;
/// A callee that does this much on each call gains nothing from losing the call.
const BUSY: u32 = 400;
/// Below this heat a call is rare.
const WARM: f32 = 0.2;
const DEEPEST: usize = 16;

/// How much this compilation may grow. Code that counts nothing is never compiled again, so it gets
/// the most.
fn allowance(context: &Context) -> u32 {
    if context.counting != Counting::WhereCold {
        return LAST_ALLOWANCE;
    }
    let recompilations = Unit::direct(context.unit.method).recompilations.get();
    (FIRST_ALLOWANCE * (1 + 2 * recompilations)).min(LAST_ALLOWANCE)
}

/// Settles the cost that the function may reach by inlining.
pub fn set_limit(function: &mut Function, context: &mut Context) -> bool {
    context.size_limit = function.cost() + allowance(context);
    false
}

/// The weight at which a block has a heat of 1: once for each entry, unless a loop dwarfs that.
pub fn unit_of_heat(function: &Function) -> f32 {
    function.blocks.iter().map(|block| block.weight / 64.0).fold(1.0, f32::max)
}

/// Inlines one level of calls, hottest first, and gives whether there were any.
pub fn run(function: &mut Function, context: &mut Context) -> bool {
    let mut sites: Vec<(Block, Value, Unit)> = Vec::new();
    for (block, value) in function.placed() {
        if let Op::Call(Call { target: Target::Direct(unit), binding: Binding::Open, .. }) =
            function[value].op
        {
            sites.push((block, value, unit));
        }
    }
    sites.sort_by(|left, right| function[right.0].weight.total_cmp(&function[left.0].weight));
    let unit_of_heat = unit_of_heat(function);
    let mut size = function.cost();
    let mut chosen = Vec::new();
    for (block, call, unit) in sites {
        let heat = function[block].weight / unit_of_heat;
        let (decision, body) = match judge(function, context, call, unit, heat, size) {
            Ok((decision, body)) => (decision, Some(body)),
            Err(decision) => (decision, None),
        };
        context.note_inlining(function, call, unit, decision);
        if matches!(decision, Decision::CallerFull { .. })
            && heat >= WARM
            && allowance(context) < LAST_ALLOWANCE
        {
            context.crowded_out.push(call);
        }
        match (body, &mut function[call].op) {
            (Some(body), _) => {
                size += body.cost();
                chosen.push((block, call, body));
            }
            (None, Op::Call(call)) => call.binding = Binding::Plain,
            _ => {}
        }
    }
    // The sort was stable, so this takes each block's calls from the last, and none has moved.
    for (block, call, body) in chosen.iter().rev() {
        splice(function, *block, *call, body);
    }
    function.resolve_aliases();
    !chosen.is_empty()
}

fn judge(
    function: &Function,
    context: &mut Context,
    call: Value,
    unit: Unit,
    heat: f32,
    size: u32,
) -> Result<(Decision, Rc<Function>), Decision> {
    let method = unit.method;
    let has_il = unit.variant == Variant::Direct && method.implementation() == Implementation::Il;
    let bytes = if has_il { method.body().map_or(0, |body| body.code.len()) } else { 0 };
    let chain = || function.inline_chain(function[call].location);
    let repeats = chain()
        .filter(|location| has_il && location.method == method && !location.is_hidden())
        .count();
    let refusals = [
        (context.no_inline, Decision::SwitchedOff),
        (has_il && method.no_inlining(), Decision::MarkedNoInlining),
        (bytes > LARGEST_IL, Decision::TooMuchIl { bytes, limit: LARGEST_IL }),
        // The library's operators call each other through shared sites, whose profiles suggest
        // cycles that no run has.
        (repeats > usize::from(!method.module().is_core()), Decision::Recursive),
        (chain().count() > DEEPEST, Decision::TooDeep { depth: DEEPEST }),
    ];
    if let Some(&(_, refusal)) = refusals.iter().find(|(applies, _)| *applies) {
        return Err(refusal);
    }
    if unit.never_returns() {
        return Err(Decision::OnlyThrows);
    }
    if has_il && unit.outline().is_ok_and(|outline| outline.filters().next().is_some()) {
        return Err(Decision::HasFilter);
    }
    let body = prepare(context, unit);
    let cost = body.cost();
    let arguments = &function[call].arguments;
    let fits = arguments.len() == body[body.entry].parameters.len();
    // Constants fold, a frame address lets its slot be promoted, and a new object may not escape.
    let helpful = arguments.iter().filter(|&&value| {
        function[value].op.is_floating() || matches!(function[value].op, Op::New(_))
    });
    let helpful = helpful.take(3).count() as u32;
    let is_asked_for = method.aggressive_inlining() && (heat >= WARM || !method.module().is_core());
    let base = match heat {
        _ if repeats > 0 => 40,
        _ if is_asked_for => 600,
        ..0.03 => 12,
        ..WARM => 30,
        ..1.5 => 100,
        _ => 200,
    };
    let budget = base + base * helpful / 2;
    let limit = context.size_limit
        + if is_asked_for && !method.module().is_core() { LAST_ALLOWANCE } else { 0 };
    let work = body
        .block_ids()
        .map(|block| body[block].weight * body.block_cost(block) as f32)
        .sum::<f32>() as u32;
    let is_busy = work > BUSY && helpful == 0 && !is_asked_for && unit.entries.get() > 0;
    match cost {
        _ if !fits => Err(Decision::OnlyThrows),
        ..=TRIVIAL if size < limit + 2 * LAST_ALLOWANCE => {
            Ok((Decision::Inlined { cost, budget }, body))
        }
        _ if heat == 0.0 => Err(Decision::Cold { cost, budget: TRIVIAL }),
        _ if cost > budget => Err(Decision::TooLarge { cost, budget }),
        _ if is_busy => Err(Decision::Busy { work }),
        _ if size + cost > limit => Err(Decision::CallerFull { limit }),
        _ => Ok((Decision::Inlined { cost, budget }, body)),
    }
}

fn prepare(context: &mut Context, unit: Unit) -> Rc<Function> {
    let counting = context.counting;
    let prepared = context.bodies.entry(unit).or_insert_with(|| {
        let mut body = import(unit, counting, None);
        promote::run(&mut body);
        simplify::run(&mut body);
        while select::flags(&mut body) {
            simplify::run(&mut body);
        }
        cold::mark_throwing_paths(&mut body);
        Rc::new(body)
    });
    prepared.clone()
}
