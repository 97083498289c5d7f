//! Turns the engine's journal into the values of `remarks`.

mod calls;
mod listing;
mod perf_map;
mod sites;
mod source;
mod statistics;
mod survivors;
mod time;

use indexmap::{IndexMap, IndexSet};

pub use self::perf_map::write_perf_map;
use self::statistics::statistics;
use crate::decisions::Decision;
use crate::engine::Engine;
use crate::{Listing, Report, Tiering};

pub fn report(engine: &Engine) -> Report {
    let statistics = statistics(engine);
    if !engine.options.explain {
        return Report { statistics, ..Report::default() };
    }
    Report {
        statistics,
        time: time::by_line(engine),
        remarks: sites::remarks(engine),
        listings: listings(engine),
    }
}

/// The latest code of each of the user's units, and of any other that `dump_ir` names.
pub fn listings(engine: &Engine) -> Vec<Listing> {
    let names = listing::Names::new(engine);
    let journal = engine.journal.borrow();
    let latest: IndexMap<_, _> = journal
        .compilations
        .iter()
        .filter_map(|each| Some((each.unit, each.unit.current()?)))
        .collect();
    let is_dumped = |name: String| engine.options.dump_ir == Some(name);
    let wanted = latest.into_iter().filter(|(unit, _)| {
        source::is_users(unit.method) || is_dumped(unit.method.qualified_name())
    });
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
    let mut own: IndexSet<String> = methods()
        .filter(|&method| source::is_users(method))
        .map(|method| method.qualified_name())
        .collect();
    own.sort_by_cached_key(|name| !name.contains(member));
    let some: Vec<String> = own.into_iter().take(5).collect();
    eprintln!(
        "minics: --dump-ir: no method named `{wanted}` was compiled; among those that were: {}",
        some.join(", ")
    );
}

/// Why a site has only tier 1's code.
fn why_not_optimised(engine: &Engine) -> String {
    let is_off = engine.options.tiering == Tiering::QuickOnly;
    if is_off { Decision::OptimiserOff } else { Decision::NotHot }.to_string()
}
