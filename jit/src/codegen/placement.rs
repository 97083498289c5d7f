//! Where in a cache line a function should start. Cranelift aligns no blocks, and a short loop that
//! straddles two lines can run at little over half speed, so the whole function is shifted instead.

use cranelift_codegen::CompiledCode;

use crate::ir::Function;
use crate::output::location_at;

pub const LINE: u32 = 64;
/// A longer loop spans several lines wherever it lies.
const LONGEST_LOOP: u32 = 4 * LINE;

/// The offset from a line's start that splits the fewest hot loops, or none if there are no such
/// loops.
pub fn best_offset(
    function: &Function,
    code: &CompiledCode,
    source_map: &[(u32, u32, u32)],
) -> Option<u32> {
    let mut weights = vec![0.0_f32; function.locations.len()];
    for (block, value) in function.placed() {
        let weight = &mut weights[function[value].location as usize];
        *weight = weight.max(function[block].weight);
    }
    let block_end = |start: u32| code.bb_starts.iter().copied().find(|&next| next > start);
    let backward = code.bb_edges.iter().filter(|(from, to)| to <= from);
    let loops: Vec<(u32, u32, f32)> = backward
        .filter_map(|&(from, to)| {
            let end = block_end(from).filter(|end| end - to <= LONGEST_LOOP)?;
            let weight = (to..end)
                .filter_map(|offset| location_at(source_map, offset))
                .map(|at| weights[at as usize]);
            Some((to, end, weight.reduce(f32::max)?))
        })
        .collect();
    let cost = |offset: u32| -> f32 {
        let each = loops.iter().map(|&(start, end, weight)| {
            let lines = (offset + end).div_ceil(LINE) - (offset + start) / LINE;
            // Among equals, the nearer a loop starts to the start of a line the better.
            let lateness = ((offset + start) % LINE) as f32 / (16 * LINE) as f32;
            weight * (lines as f32 + lateness) / (end - start).div_ceil(LINE) as f32
        });
        each.sum()
    };
    let offsets =
        (0..LINE).step_by(code.buffer.alignment.max(4) as usize).filter(|_| !loops.is_empty());
    offsets.min_by(|&left, &right| cost(left).total_cmp(&cost(right)))
}
