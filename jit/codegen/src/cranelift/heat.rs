//! How often each block runs, beside its neighbours. That decides how it makes its calls.

use minics_ir::graph::{Dominators, Graph, loops};
use minics_ir::{Binding, Block, Call, Function, Op, Value};

/// A block is far busier than another if it runs this many times as often.
const RARITY: f32 = 64.0;

#[derive(Clone, Copy, Default)]
pub struct Heat {
    /// It had never run when the function was compiled.
    pub is_cold: bool,
    /// It is on a rare path between two far busier blocks, whose values should stay in registers.
    pub is_slow_path: bool,
}

pub fn of_blocks(function: &Function, graph: &Graph) -> Vec<Heat> {
    // The weight of the nearest block that is far busier, or else the block's own.
    let mut before: Vec<f32> = function.blocks.iter().map(|block| block.weight).collect();
    let mut after = before.clone();
    for &block in &graph.order {
        let sources = graph.incoming(block).iter().map(|(from, _)| before[from.index()]);
        before[block.index()] = nearest_busy(function[block].weight, sources);
    }
    for &block in graph.order.iter().rev() {
        let edges = function[block].terminator.edges.iter();
        let targets = edges.map(|edge| after[edge.target.index()]);
        after[block.index()] = nearest_busy(function[block].weight, targets);
    }
    let heat = |block: Block| {
        let weight = function[block].weight;
        Heat {
            is_cold: weight == 0.0 && block != function.entry,
            is_slow_path: weight < before[block.index()].min(after[block.index()]),
        }
    };
    let mut heats: Vec<Heat> = function.block_ids().map(heat).collect();
    for block in fallback_loops(function, graph) {
        heats[block.index()].is_slow_path = false;
    }
    heats
}

fn nearest_busy(own: f32, neighbours: impl Iterator<Item = f32>) -> f32 {
    let busiest = neighbours.fold(0.0, f32::max);
    if own * RARITY < busiest { busiest } else { own }
}

/// The blocks of the loops that are for unforeseen receivers. Such a loop may run for long, and
/// shares no iteration with the fast one.
fn fallback_loops(function: &Function, graph: &Graph) -> Vec<Block> {
    let is_cold_header = |&block: &Block| function[block].weight == 0.0 && graph.heads_cycle(block);
    if !graph.order.iter().any(is_cold_header) {
        return Vec::new();
    }
    let is_profiled = |(_, value): (Block, Value)| {
        matches!(function[value].op, Op::Call(Call { binding: Binding::Profiled, .. }))
    };
    let mut found = loops(graph, &Dominators::new(graph));
    found.retain(|it| is_cold_header(&it.header) && it.instructions(function).any(is_profiled));
    found.iter().flat_map(|it| &it.blocks).copied().collect()
}
