//! From the sampler's addresses to the user's lines.

use indexmap::IndexMap;
use minics_runtime::Location;

use super::source::{self, is_users};
use crate::LineTime;
use crate::engine::{Compilation, Engine};

/// Time in the class library and the collector is put down to the line that led there. The busiest
/// line comes first.
pub fn by_line(engine: &Engine) -> Vec<LineTime> {
    let journal = engine.journal.borrow();
    let samples = engine.sampler.finish();
    let mut lines: IndexMap<(String, Option<(String, u32)>), LineTime> = IndexMap::new();
    for sample in samples {
        let Some(at) =
            sample.iter().find_map(|&address| users_location(&journal.compilations, address))
        else {
            continue;
        };
        let (method, source) = (at.method.to_string(), source::statement(at.method, at.il_offset));
        let key =
            (method.clone(), source.as_ref().map(|source| (source.file.clone(), source.line)));
        lines.entry(key).or_insert(LineTime { method, source, samples: 0 }).samples += 1;
    }
    lines.sort_by_cached_key(|_, line| std::cmp::Reverse(line.samples));
    lines.into_values().collect()
}

/// The innermost of the user's methods at the instruction before `address`. Compilations are in the
/// order of their code.
fn users_location(compilations: &[&Compilation], address: usize) -> Option<Location> {
    let compilation =
        compilations[compilations.partition_point(|each| each.start() < address).checked_sub(1)?];
    let mut chain =
        compilation.placed().inline_chain(u32::try_from(address - 1 - compilation.start()).ok()?);
    chain.find(|location| is_users(location.method) && !location.is_hidden())
}
