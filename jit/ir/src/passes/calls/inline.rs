//! Inlining. A callee is imported and simplified on its own, judged by what is left of it, and
//! spliced in. Each round takes one level of calls, so that what it exposes is folded before the
//! next level is judged.

use std::rc::Rc;

use super::base_case;
use super::splice::splice;
use crate::decision::{Decision, Inlining};
use crate::passes::context::{Body, Context};
use crate::passes::{cold, promote, select, simplify};
use crate::{Binding, Block, Call, Callee, Counting, Function, Op, Target, Unit, Value};

/// A body this small costs no more than a call to it.
const TRIVIAL: u32 = 10;
/// In bytes.
const LARGEST_IL: usize = 1500;
const DEEPEST: usize = 16;
/// A callee of no more bytes than this, such as an accessor, may go twice as deep.
const TINY_IL: usize = 32;
/// A callee that does this much on each call gains nothing from losing the call.
const BUSY: u32 = 400;

/// How much a function may grow when it is first optimised. Compiling takes about ten microseconds
/// for each unit of cost, so only a function that goes on to make millions of the calls that did
/// not fit is allowed more.
const FIRST_ALLOWANCE: u32 = 400;
/// What each recompilation adds.
const FURTHER_ALLOWANCE: u32 = 800;
const LAST_ALLOWANCE: u32 = 2400;
/// How far past its limit trivial callees may take a function.
const TRIVIAL_ALLOWANCE: u32 = 2 * LAST_ALLOWANCE;

/// The hottest block's heat is at most this.
const MOST_HEAT: f32 = 64.0;
/// Below this heat a call hardly ever runs.
pub const COOL: f32 = 0.03;
/// Below this heat a call is rare.
const WARM: f32 = 0.2;
/// From this heat a call is in a loop.
const HOT: f32 = 1.5;

const COOLEST_BUDGET: u32 = 12;
const COOL_BUDGET: u32 = 30;
const WARM_BUDGET: u32 = 100;
const HOT_BUDGET: u32 = 200;
const RECURSIVE_BUDGET: u32 = 40;
const AGGRESSIVE_BUDGET: u32 = 600;
/// Each of this many helpful arguments adds half the budget.
const MOST_HELPFUL: usize = 3;

/// A direct call that has not been judged.
#[derive(Clone, Copy)]
struct Site {
    block: Block,
    call: Value,
    unit: Unit,
    heat: f32,
}

/// How much this compilation may grow. Code that counts nothing is never compiled again, so it gets
/// the most.
fn allowance(context: &Context) -> u32 {
    if context.settings.counting != Counting::WhereCold {
        return LAST_ALLOWANCE;
    }
    (FIRST_ALLOWANCE + FURTHER_ALLOWANCE * context.settings.recompilations).min(LAST_ALLOWANCE)
}

/// Settles the cost that the function may reach by inlining.
pub fn set_limit(function: &mut Function, context: &mut Context) {
    context.size_limit = function.cost() + allowance(context);
}

/// The weight at which a block has a heat of 1: once for each entry, unless a loop dwarfs that.
pub fn unit_of_heat(function: &Function) -> f32 {
    function.blocks.iter().map(|block| block.weight / MOST_HEAT).fold(1.0, f32::max)
}

/// Inlines one level of calls, hottest first, and gives whether there were any.
pub fn run(function: &mut Function, context: &mut Context) -> bool {
    let sites = open_sites(function);
    if sites.is_empty() {
        return false;
    }
    let mut size = function.cost();
    let mut chosen = Vec::new();
    for site in sites {
        let mut decision = judge(function, context, site, size);
        if let Some(part) = base_case_for(function, context, site, decision, size) {
            let cost = part.cost();
            decision = Inlining::BaseCase { cost };
            size += cost;
            chosen.push((site, Rc::new(Body { function: part, cost, work: cost })));
        }
        function.record(site.block, site.call, Decision::Inlining(site.unit, decision));
        match decision {
            Inlining::Inlined { cost, .. } => {
                size += cost;
                context.calls_inlined += 1;
                chosen.push((site, context.bodies[&site.unit].clone()));
                continue;
            }
            Inlining::CallerFull { .. }
                if site.heat >= WARM && allowance(context) < LAST_ALLOWANCE =>
            {
                context.crowded_out.insert((function[site.call].location, site.unit));
            }
            _ => {}
        }
        if let Op::Call(call) = &mut function[site.call].op {
            call.binding = Binding::Plain;
        }
    }
    if chosen.is_empty() {
        return false;
    }
    // The sort was stable, so this takes each block's calls from the last, and none has moved.
    for (site, body) in chosen.iter().rev() {
        splice(function, site.block, site.call, &body.function);
    }
    function.resolve_aliases();
    true
}

/// Hottest first.
fn open_sites(function: &Function) -> Vec<Site> {
    let unit_of_heat = unit_of_heat(function);
    let mut sites = Vec::new();
    for (block, call) in function.placed() {
        if let Op::Call(Call { target: Target::Direct(unit), binding: Binding::Open, .. }) =
            function[call].op
        {
            sites.push(Site { block, call, unit, heat: function[block].weight / unit_of_heat });
        }
    }
    sites.sort_by(|left, right| {
        function[right.block].weight.total_cmp(&function[left.block].weight)
    });
    sites
}

/// Judges a call in a function that has reached this size.
fn judge(function: &Function, context: &mut Context, site: Site, size: u32) -> Inlining {
    let callee = function.program.callee(site.unit);
    let repeats = repeats(function, site, &callee);
    if let Some(refusal) = refusal(function, context, site, &callee, repeats) {
        return refusal;
    }
    let body = prepare(context, site.unit);
    let arguments = &function[site.call].arguments;
    // A callee that could not be imported is a stub, which takes nothing and throws.
    if arguments.len() != body.function[body.function.entry].parameters.len() {
        return Inlining::OnlyThrows;
    }
    let is_asked_for = callee.is_marked_aggressive && (site.heat >= WARM || !callee.is_in_library);
    let base = match site.heat {
        _ if repeats > 0 => RECURSIVE_BUDGET,
        _ if is_asked_for => AGGRESSIVE_BUDGET,
        ..COOL => COOLEST_BUDGET,
        ..WARM => COOL_BUDGET,
        ..HOT => WARM_BUDGET,
        _ => HOT_BUDGET,
    };
    let helpful = arguments.iter().filter(|&&value| is_helpful(function, value));
    let helpful = helpful.take(MOST_HELPFUL).count() as u32;
    let budget = base + base * helpful / 2;
    let mut limit = context.size_limit;
    if is_asked_for && !callee.is_in_library {
        limit += LAST_ALLOWANCE;
    }
    let Body { cost, work, .. } = *body;
    let is_busy = work > BUSY && helpful == 0 && !is_asked_for;
    match cost {
        ..=TRIVIAL if size < limit + TRIVIAL_ALLOWANCE => Inlining::Inlined { cost, budget },
        _ if site.heat == 0.0 => Inlining::Cold { cost, budget: TRIVIAL },
        _ if cost > budget => Inlining::TooLarge { cost, budget },
        _ if is_busy && context.profile.calls(site.unit) > 0 => Inlining::Busy { work },
        _ if size + cost > limit => Inlining::CallerFull { limit },
        _ => Inlining::Inlined { cost, budget },
    }
}

/// What to inline of a recursive call that has been refused.
fn base_case_for(
    function: &Function,
    context: &mut Context,
    site: Site,
    refusal: Inlining,
    size: u32,
) -> Option<Function> {
    let callee = function.program.callee(site.unit);
    let is_wanted = matches!(refusal, Inlining::Recursive | Inlining::TooLarge { .. })
        && repeats(function, site, &callee) > 0
        && !callee.has_filter
        && site.heat >= COOL
        && size < context.size_limit;
    if is_wanted {
        base_case::extract(&prepare(context, site.unit).function, site.unit)
    } else {
        None
    }
}

/// How many times the callee is already on the way to a call.
fn repeats(function: &Function, site: Site, callee: &Callee) -> usize {
    if callee.il_size.is_none() {
        return 0;
    }
    let chain = function.inline_chain(function[site.call].location);
    chain.filter(|location| location.method == site.unit.method && !location.is_hidden()).count()
}

/// What rules a call out before its callee is imported.
fn refusal(
    function: &Function,
    context: &Context,
    site: Site,
    callee: &Callee,
    repeats: usize,
) -> Option<Inlining> {
    let bytes = callee.il_size.unwrap_or(0);
    let depth = function.inline_chain(function[site.call].location).count();
    let deepest = if bytes <= TINY_IL { 2 * DEEPEST } else { DEEPEST };
    // The library's operators call each other through shared sites, whose profiles suggest cycles
    // that no run has.
    let most_repeats = if callee.is_in_library { 0 } else { 1 };
    let refusals = [
        (context.settings.no_inline, Inlining::SwitchedOff),
        (callee.is_marked_no_inlining, Inlining::MarkedNoInlining),
        (bytes > LARGEST_IL, Inlining::TooMuchIl { bytes, limit: LARGEST_IL }),
        (repeats > most_repeats, Inlining::Recursive),
        (depth > deepest, Inlining::TooDeep { depth: deepest }),
        (callee.only_throws, Inlining::OnlyThrows),
        (callee.has_filter, Inlining::HasFilter),
    ];
    refusals.into_iter().find(|&(applies, _)| applies).map(|(_, refusal)| refusal)
}

/// Constants fold, a frame address lets its slot be promoted, and a new object may not escape.
fn is_helpful(function: &Function, argument: Value) -> bool {
    function[argument].op.is_floating() || matches!(function[argument].op, Op::New(_))
}

fn prepare(context: &mut Context, unit: Unit) -> Rc<Body> {
    if let Some(body) = context.bodies.get(&unit) {
        return body.clone();
    }
    let mut function = (context.import)(unit);
    promote::run(&mut function, context);
    simplify::run(&mut function, context);
    while select::flags(&mut function, context) {
        simplify::run(&mut function, context);
    }
    cold::mark_throwing_paths(&mut function, context);
    let work_in = |block: Block| function[block].weight * function.block_cost(block) as f32;
    let work = function.block_ids().map(work_in).sum::<f32>() as u32;
    let body = Rc::new(Body { cost: function.cost(), work, function });
    context.bodies.insert(unit, body.clone());
    body
}
