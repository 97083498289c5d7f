//! What both code generators give back.

use minics_runtime::{CallSite, Clause};

use crate::engine::Unit;

/// Machine code that has no address yet.
pub struct Output {
    pub bytes: Vec<u8>,
    /// The code is to start this far past a multiple of `alignment`.
    pub padding: u32,
    pub alignment: u32,
    /// The offset of each direct call's 32-bit displacement, and its callee.
    pub calls: Vec<(u32, Unit)>,
    pub sites: Vec<CallSite>,
    pub clauses: Vec<Clause>,
    /// The location of each run of code, by the offsets where it starts and ends.
    pub source_map: Vec<(u32, u32, u32)>,
}

/// The location of the code at an offset.
pub fn location_at(source_map: &[(u32, u32, u32)], offset: u32) -> Option<u32> {
    let &(start, _, location) =
        source_map.get(source_map.partition_point(|&(_, end, _)| end <= offset))?;
    (start <= offset && location != u32::MAX).then_some(location)
}
