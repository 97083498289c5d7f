//! Turns the engine's journal into the values of `remarks`.

mod calls;
mod decisions;
mod listing;
mod perf_map;
mod sites;
mod source;
mod statistics;
mod time;

use indexmap::IndexSet;

pub use self::listing::listings;
pub use self::perf_map::write_perf_map;
use self::statistics::statistics;
use crate::engine::{Engine, Journal};
use crate::lock::lock;
use crate::remarks::Report;

/// How many names a warning offers.
const SUGGESTIONS: usize = 5;

/// A copy, since other threads may still be compiling.
pub fn journal(engine: &Engine) -> Journal {
    lock(&engine.journal).clone()
}

pub fn report(engine: &Engine) -> Report {
    let journal = journal(engine);
    let statistics = statistics(engine, &journal);
    if !engine.options.explain {
        return Report { statistics, ..Report::default() };
    }
    Report {
        statistics,
        time: time::by_line(engine.program, &journal),
        remarks: sites::remarks(engine, &journal),
        listings: listings(engine, &journal),
    }
}

pub fn warn_of_empty_dump(engine: &Engine) {
    let Some(wanted) = &engine.options.dump_ir else { return };
    let journal = journal(engine);
    let methods =
        || journal.compilations.iter().map(|each| engine.program.method(each.unit.method));
    if methods().any(|method| method.qualified_name() == *wanted) {
        return;
    }
    let member = wanted.rsplit('.').next().unwrap_or_default();
    let own = methods().filter(|&method| source::is_users(method));
    let mut own: IndexSet<String> = own.map(|method| method.qualified_name()).collect();
    own.sort_by_cached_key(|name| !name.contains(member));
    let some: Vec<String> = own.into_iter().take(SUGGESTIONS).collect();
    eprintln!(
        "minics: --dump-ir: no method named `{wanted}` was compiled; among those that were: {}",
        some.join(", ")
    );
}
