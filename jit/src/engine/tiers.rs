//! When to compile, and at which tier.
//!
//! A unit starts in the quick tier, which counts calls, blocks and receivers. The optimised tier
//! trusts those counts but never depends on them: what it thought cold is still compiled, and goes
//! on counting. Once cold code has run often enough, an alarm has the unit compiled again.

use super::compile::compile;
use super::{Compilation, Engine, Unit, Variant};
use crate::Tiering;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tier {
    Quick,
    Optimised,
}

pub struct Thresholds {
    /// Calls before a unit is promoted. A power of two, as is `turns`.
    pub entries: u64,
    /// Turns of a loop before its method is promoted, and as many again before its frame is
    /// replaced.
    pub turns: u64,
    /// Runs of cold code before an alarm. It doubles with each recompilation.
    pub patience: i64,
    /// After this many alarms, a method's code stops counting.
    pub recompilations: u32,
}

impl Thresholds {
    pub fn of(tiering: Tiering) -> Thresholds {
        match tiering {
            Tiering::Stress => Thresholds { entries: 2, turns: 2, patience: 2, recompilations: 2 },
            Tiering::QuickOnly => {
                Thresholds { entries: 1 << 62, turns: 1 << 62, patience: 0, recompilations: 0 }
            }
            _ => Thresholds {
                entries: 1 << 15,
                turns: 1 << 16,
                patience: 1 << 13,
                recompilations: 8,
            },
        }
    }
}

impl Tier {
    pub fn first(tiering: Tiering) -> Tier {
        if tiering == Tiering::OptimisedOnly { Tier::Optimised } else { Tier::Quick }
    }

    /// What users call it.
    pub fn number(self) -> u8 {
        if self == Tier::Quick { 1 } else { 2 }
    }
}

/// Code for a unit's first call, or for the first since one of its loops was replaced.
pub fn first_code(engine: &'static Engine, unit: Unit) -> usize {
    if unit.quick.get().is_some() {
        promote(engine, unit, "a loop turned hot");
    }
    unit.current()
        .unwrap_or_else(|| compile(engine, unit, Tier::first(engine.options.tiering), "first call"))
        .start()
}

pub fn promote(engine: &'static Engine, unit: Unit, cause: &'static str) {
    if unit.optimised.get().is_none() {
        compile(engine, unit, Tier::Optimised, cause);
    }
}

/// Gives the code that is to take over a quick frame, if any is.
pub fn on_hot_loop(engine: &'static Engine, whole: Unit, offset: u32) -> Option<usize> {
    // A method that is called again and again will soon be entered afresh.
    match whole.optimised.get() {
        None if whole.entries.get() > 1 => {
            promote(engine, whole, "a loop turned hot");
            return None;
        }
        // If there is a second call, it will probably be as long.
        None => engine.intercept(whole),
        Some(_) => {}
    }
    Some(loop_variant(engine, whole, offset))
}

/// Code for the rest of a method from a loop's header: optimised, unless the loop has never run.
pub fn loop_variant(engine: &'static Engine, whole: Unit, offset: u32) -> usize {
    let unit = Unit::of(whole.method, Variant::Loop(offset));
    let has_run = whole
        .outline()
        .is_ok_and(|outline| outline.stretches[outline.holding(offset)].count.get() > 0);
    // The variants of a method share a profile, so an alarm in one outdates the others.
    let is_current =
        |it: &Compilation| !it.is_stale.get() && it.recompilations == whole.recompilations.get();
    let compilation = match (unit.optimised.get(), has_run) {
        (Some(optimised), _) if is_current(optimised) => optimised,
        (_, true) => compile(engine, unit, Tier::Optimised, "replaced a running loop"),
        _ => unit.quick.get().unwrap_or_else(|| {
            compile(engine, unit, Tier::Quick, "reached a loop with no profile")
        }),
    };
    compilation.start()
}

pub fn on_alarm(engine: &'static Engine, compilation: &'static Compilation) {
    compilation.patience.set(i64::MAX);
    if compilation.is_stale.replace(true) {
        return;
    }
    let unit = compilation.unit;
    Unit::direct(unit.method).recompilations.update(|count| count + 1);
    // A loop's variant is compiled again only when a frame asks for it.
    if !matches!(unit.variant, Variant::Loop(_)) {
        compile(
            engine,
            unit,
            Tier::Optimised,
            "its profile had changed, or it had earned more inlining",
        );
    }
}
