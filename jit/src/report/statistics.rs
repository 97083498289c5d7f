//! The lines of `--stats`.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use minics_ir::Tier;

use crate::engine::{Engine, Journal};

pub fn statistics(engine: &Engine, journal: &Journal) -> Vec<(String, String)> {
    let milliseconds = |time: Duration| format!("{:.3} ms", time.as_secs_f64() * 1e3);
    let compilations = &journal.compilations;
    let optimised = compilations.iter().filter(|each| each.tier == Tier::Optimised).count();
    let bytes: usize = compilations.iter().map(|each| each.size).sum();
    let own = [
        ("import time", milliseconds(journal.times.import)),
        ("optimise time", milliseconds(journal.times.optimise)),
        ("code generation time", milliseconds(journal.times.generate)),
        ("methods compiled", compilations.len().to_string()),
        ("methods optimised", optimised.to_string()),
        ("code bytes", bytes.to_string()),
        ("calls inlined", journal.calls_inlined.to_string()),
        ("dispatch table lookups", engine.table_lookups.load(Relaxed).to_string()),
    ];
    let lines = own.into_iter().chain(engine.runtime.statistics());
    lines.map(|(name, value)| (name.into(), value)).collect()
}
