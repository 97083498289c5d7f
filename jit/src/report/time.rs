//! From the sampler's addresses to the user's lines.

use std::cmp::Reverse;

use indexmap::IndexMap;
use minics_runtime::Method;

use super::source::{self, is_users};
use crate::engine::{Journal, Sampler};
use crate::program::LoadedProgram;
use crate::remarks::LineTime;

/// Time in the class library and the collector is put down to the line that led there. The busiest
/// line comes first.
pub fn by_line(program: &LoadedProgram, journal: &Journal) -> Vec<LineTime> {
    let mut lines = IndexMap::new();
    for sample in Sampler::samples() {
        let found = sample.iter().find_map(|&address| users_position(program, journal, address));
        let Some((method, il_offset)) = found else { continue };
        let source = source::statement(method, il_offset);
        let method = method.to_string();
        let line = source.as_ref().map(|source| (source.file.clone(), source.line));
        let entry = lines.entry((method.clone(), line));
        entry.or_insert(LineTime { method, source, samples: 0 }).samples += 1;
    }
    lines.sort_by_cached_key(|_, line| Reverse(line.samples));
    lines.into_values().collect()
}

/// The innermost of the user's methods at the instruction before `address`, and the IL offset in
/// it.
fn users_position(
    program: &LoadedProgram,
    journal: &Journal,
    address: usize,
) -> Option<(Method, u32)> {
    let below = journal.compilations.partition_point(|each| each.start().get() < address);
    let compilation = journal.compilations[below.checked_sub(1)?];
    let offset = u32::try_from(address - 1 - compilation.start().get()).ok()?;
    let shown = compilation.inline_chain_at(offset).filter(|location| !location.is_hidden());
    let mut positions = shown.map(|location| (program.method(location.method), location.il_offset));
    positions.find(|&(method, _)| is_users(method))
}
