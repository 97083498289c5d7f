//! The passes, and the order in which each tier runs them.

pub mod cold;
mod counted;
mod devirtualise;
mod escape;
mod facts;
mod inline;
mod loops;
mod memory;
mod promote;
mod ranges;
mod schedule;
mod select;
mod simplify;
mod splice;
mod strength;
mod thread_jumps;
mod tidy;
mod unroll;
mod vectorise;

use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::decisions::{Decision, Route};
use crate::engine::{Engine, Tier, Unit};
use crate::import::Counting;
use crate::ir::verify::verify;
use crate::ir::{Function, Value};

/// What the passes of one compilation share.
pub struct Context {
    engine: &'static Engine,
    unit: Unit,
    tier: Tier,
    counting: Counting,
    no_inline: bool,
    no_dispatch_cache: bool,
    dumps: bool,
    /// The callees that have been imported.
    bodies: FxHashMap<Unit, Rc<Function>>,
    size_limit: u32,
    /// The calls that a later compilation, with its higher limit, might inline.
    crowded_out: Vec<Value>,
}

/// A pass gives whether it left anything for the clean-up to do.
struct Pass {
    name: &'static str,
    run: fn(&mut Function, &mut Context) -> bool,
    /// It is run again while it finds work, up to this many times.
    rounds: u32,
}

const fn pass(
    name: &'static str,
    rounds: u32,
    run: fn(&mut Function, &mut Context) -> bool,
) -> Pass {
    Pass { name, run, rounds }
}

/// Adapts a pass that leaves nothing to clean up.
fn tidily(run: fn(&mut Function), function: &mut Function) -> bool {
    run(function);
    false
}

const QUICK: &[Pass] = &[pass("bind-calls", 1, devirtualise::run)];

const OPTIMISED: &[Pass] = &[
    pass("promote", 1, |_, _| true),
    pass("size-limit", 1, inline::set_limit),
    pass("mark-cold", 1, |function, _| tidily(cold::mark_throwing_paths, function)),
    pass("expand-calls", 12, expand_calls),
    // For any call that the last round exposed.
    pass("bind-calls", 1, devirtualise::run),
    pass("alarms", 1, |function, context| {
        cold::mark_throwing_paths(function);
        if context.counting == Counting::WhereCold {
            cold::place_alarms(function, &context.crowded_out);
            cold::drop_needless_tests(function);
        }
        true
    }),
    // After alarms, since a loop's way out to a newer compilation makes its variables escape.
    pass("escape", 3, |function, _| escape::run(function)),
    pass("thread-jumps", 3, |function, _| thread_jumps::run(function)),
    // Before peeling, so that each version has only its own loads to hoist.
    pass("version-on-types", 6, |function, _| loops::version_on_types(function)),
    // Versioning has moved a guard's fallback, with its alarm, out of the fast loop.
    pass("staleness-tests", 1, |function, _| cold::drop_needless_tests(function)),
    // Before peeling and rotation, while a loop's test still dominates its whole body.
    pass("ranges", 1, |function, _| ranges::run(function)),
    pass("select", 1, |function, _| select::run(function)),
    pass("peel", 1, |function, _| loops::peel(function)),
    // Again, as a length that peeling has hoisted is now the same value on every turn.
    pass("ranges", 1, |function, _| ranges::run(function)),
    pass("rotate", 1, |function, _| loops::rotate(function)),
    // After rotation, which puts a counted loop's test at its end.
    pass("unroll", 1, |function, _| unroll::run(function)),
    // After the last clean-up, which knows nothing of vectors.
    pass("vectorise", 1, |function, _| tidily(vectorise::run, function)),
    pass("strength", 1, |function, _| tidily(strength::run, function)),
    pass("schedule", 1, |function, _| tidily(schedule::run, function)),
];

/// Guards come only when inlining has stalled, as inlining may yet prove a receiver's type.
fn expand_calls(function: &mut Function, context: &mut Context) -> bool {
    if inline::run(function, context) || escape::run(function) {
        return true;
    }
    let bound = devirtualise::run(function, context);
    inline::run(function, context) || bound
}

pub fn run(
    function: &mut Function,
    engine: &'static Engine,
    unit: Unit,
    tier: Tier,
    counting: Counting,
) {
    let options = &engine.options;
    let mut context = Context {
        engine,
        unit,
        tier,
        counting,
        no_inline: options.no_inline,
        no_dispatch_cache: options.no_dispatch_cache,
        dumps: options.dump_ir.as_ref().is_some_and(|name| *name == unit.method.qualified_name()),
        bodies: FxHashMap::default(),
        size_limit: 0,
        crowded_out: Vec::new(),
    };
    context.inspect(function, "import");
    for pass in if tier == Tier::Quick { QUICK } else { OPTIMISED } {
        for _ in 0..pass.rounds {
            let changed = (pass.run)(function, &mut context);
            context.inspect(function, pass.name);
            if !changed {
                break;
            }
            clean_up(function, &context);
        }
    }
}

fn clean_up(function: &mut Function, context: &Context) {
    promote::run(function);
    context.inspect(function, "promote");
    simplify::run(function);
    context.inspect(function, "simplify");
    // An address that was held in a variable or a parameter is now used directly.
    if promote::run(function) {
        simplify::run(function);
        context.inspect(function, "second promote");
    }
}

impl Context {
    fn inspect(&self, function: &Function, after: &str) {
        if self.dumps {
            eprintln!("; {:?}, {:?} tier, after {after}\n{function}", self.unit, self.tier);
        }
        if cfg!(debug_assertions)
            && let Err(fault) = verify(function)
        {
            panic!("the IR of {:?} is broken after {after}: {fault}\n{function}", self.unit);
        }
    }

    fn note_inlining(&self, function: &Function, call: Value, callee: Unit, decision: Decision) {
        let site = function.locations[function[call].location as usize];
        self.engine.journal.borrow_mut().note_inlining(site, callee, self.tier, decision);
    }

    fn note_route(&self, function: &Function, call: Value, route: Route) {
        let site = function.locations[function[call].location as usize];
        self.engine.journal.borrow_mut().note_route(site, self.tier, route);
    }
}
