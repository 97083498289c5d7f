//! The lines of `--stats`.

use crate::engine::{Engine, Tier};

pub fn statistics(engine: &Engine) -> Vec<(String, String)> {
    let journal = engine.journal.borrow();
    let [import, optimise, generate] =
        journal.times.map(|time| format!("{:.3} ms", time.as_secs_f64() * 1e3));
    let compilations = || journal.compilations.iter();
    let own = [
        ("import time", import),
        ("optimise time", optimise),
        ("code generation time", generate),
        ("methods compiled", compilations().count().to_string()),
        (
            "methods optimised",
            compilations().filter(|each| each.tier == Tier::Optimised).count().to_string(),
        ),
        (
            "code bytes",
            compilations().map(|each| each.placed().bytes.len()).sum::<usize>().to_string(),
        ),
        ("calls inlined", journal.calls_inlined.to_string()),
        ("dispatch table lookups", engine.table_lookups.get().to_string()),
    ];
    own.into_iter()
        .chain(engine.runtime.statistics())
        .map(|(name, value)| (name.into(), value))
        .collect()
}
