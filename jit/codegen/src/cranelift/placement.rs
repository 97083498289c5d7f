//! Where in a cache line a function should start. Cranelift aligns no blocks, and a short loop that
//! straddles two lines can run at little over half speed, so the whole function is shifted instead.

use cranelift_codegen::CompiledCode;
use minics_ir::Function;

use crate::code::SourceMap;

pub const LINE: u32 = 64;
/// A longer loop spans several lines wherever it lies.
const LONGEST_LOOP: u32 = 4 * LINE;

/// Code can be shifted by multiples of this, at the least.
const STEP: u32 = 4;

struct ShortLoop {
    start: u32,
    end: u32,
    weight: f32,
}

impl ShortLoop {
    /// The lines that it spans, beside the fewest that it could, if the function starts at
    /// `offset`.
    fn cost(&self, offset: u32) -> f32 {
        let start = offset + self.start;
        let lines = (offset + self.end).div_ceil(LINE) - start / LINE;
        let fewest = (self.end - self.start).div_ceil(LINE);
        // Among equals, the nearer a loop starts to the start of a line the better.
        let lateness = (start % LINE) as f32 / (16 * LINE) as f32;
        self.weight * (lines as f32 + lateness) / fewest as f32
    }
}

/// The offset from a line's start that splits the fewest hot loops, or none if there are no such
/// loops.
pub fn best_offset(
    function: &Function,
    code: &CompiledCode,
    source_map: &SourceMap,
) -> Option<u32> {
    let loops = short_loops(function, code, source_map);
    if loops.is_empty() {
        return None;
    }
    let cost = |offset: u32| loops.iter().map(|each| each.cost(offset)).sum::<f32>();
    let offsets = (0..LINE).step_by(code.buffer.alignment.max(STEP) as usize);
    offsets.min_by(|&left, &right| cost(left).total_cmp(&cost(right)))
}

fn short_loops(function: &Function, code: &CompiledCode, source_map: &SourceMap) -> Vec<ShortLoop> {
    let mut weights = vec![0.0_f32; function.locations.len()];
    for (block, value) in function.placed() {
        let weight = &mut weights[function[value].location as usize];
        *weight = weight.max(function[block].weight);
    }
    let short_loop = |&(latch, start): &(u32, u32)| {
        let end = *code.bb_starts.get(code.bb_starts.partition_point(|&it| it <= latch))?;
        if end - start > LONGEST_LOOP {
            return None;
        }
        let locations = (start..end).filter_map(|offset| source_map.location_at(offset));
        let weight = locations.map(|location| weights[location as usize]).reduce(f32::max)?;
        Some(ShortLoop { start, end, weight })
    };
    code.bb_edges.iter().filter(|(from, to)| to <= from).filter_map(short_loop).collect()
}
