//! Turns the engine's journal into the values that the door hands out.

mod calls;
mod listing;
mod sites;
mod source;
mod survivors;
mod time;

use std::fs::File;
use std::io::{self, BufWriter, Write};

use indexmap::{IndexMap, IndexSet};

use crate::decisions::Decision;
use crate::engine::{Engine, Tier};
use crate::{Listing, Report, Tiering};

pub fn report(engine: &Engine) -> Report {
    let statistics = statistics(engine);
    if !engine.options.explain {
        return Report { statistics, ..Report::default() };
    }
    Report { statistics, time: time::by_line(engine), remarks: sites::remarks(engine), listings: listings(engine) }
}

/// The latest code of each of the user's units, and of any other that `dump_ir` names.
pub fn listings(engine: &Engine) -> Vec<Listing> {
    let names = listing::Names::new(engine);
    let journal = engine.journal.borrow();
    let latest: IndexMap<_, _> =
        journal.compilations.iter().filter_map(|each| Some((each.unit, each.unit.current()?))).collect();
    let is_dumped = |name: String| engine.options.dump_ir == Some(name);
    let wanted =
        latest.into_iter().filter(|(unit, _)| source::is_users(unit.method) || is_dumped(unit.method.qualified_name()));
    wanted.map(|(_, compilation)| listing::list(compilation, &names)).collect()
}

pub fn warn_of_empty_dump(engine: &Engine) {
    let Some(wanted) = &engine.options.dump_ir else { return };
    let journal = engine.journal.borrow();
    let methods = || journal.compilations.iter().map(|each| each.unit.method);
    if methods().any(|method| method.qualified_name() == *wanted) {
        return;
    }
    let member = wanted.rsplit('.').next().unwrap_or_default();
    let mut own: IndexSet<String> =
        methods().filter(|&method| source::is_users(method)).map(|method| method.qualified_name()).collect();
    own.sort_by_cached_key(|name| !name.contains(member));
    let some: Vec<String> = own.into_iter().take(5).collect();
    eprintln!("minics: --dump-ir: no method named `{wanted}` was compiled; among those that were: {}", some.join(", "));
}

/// Why a site has only tier 1's code.
fn why_not_optimised(engine: &Engine) -> String {
    let is_off = engine.options.tiering == Tiering::QuickOnly;
    if is_off { Decision::OptimiserOff } else { Decision::NotHot }.to_string()
}

/// Names each piece of code in the file where `perf` looks. It must be new, since anyone can write to `/tmp`.
pub fn write_perf_map(engine: &Engine) {
    if let Err(error) = try_write_perf_map(engine) {
        eprintln!("minics: could not write the map for perf: {error}");
    }
}

fn try_write_perf_map(engine: &Engine) -> io::Result<()> {
    let path = format!("/tmp/perf-{}.map", std::process::id());
    // Under `perf record`, Cranelift has already made one that has no names.
    let _ = std::fs::remove_file(&path);
    let mut file = BufWriter::new(File::create_new(path)?);
    for each in &engine.journal.borrow().compilations {
        let tier = if each.tier == Tier::Quick { 1 } else { 2 };
        writeln!(file, "{:x} {:x} {:?} [tier {tier}]", each.start(), each.placed().bytes.len(), each.unit)?;
    }
    file.flush()
}

fn statistics(engine: &Engine) -> Vec<(String, String)> {
    let journal = engine.journal.borrow();
    let [import, optimise, generate] = journal.times.map(|time| format!("{:.3} ms", time.as_secs_f64() * 1e3));
    let compilations = || journal.compilations.iter();
    let own = [
        ("import time", import),
        ("optimise time", optimise),
        ("code generation time", generate),
        ("methods compiled", compilations().count().to_string()),
        ("methods optimised", compilations().filter(|each| each.tier == Tier::Optimised).count().to_string()),
        ("code bytes", compilations().map(|each| each.placed().bytes.len()).sum::<usize>().to_string()),
        ("calls inlined", journal.calls_inlined.to_string()),
        ("dispatch table lookups", engine.table_lookups.get().to_string()),
    ];
    own.into_iter().chain(engine.runtime.statistics()).map(|(name, value)| (name.into(), value)).collect()
}
