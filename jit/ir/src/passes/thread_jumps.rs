//! Gives an edge its own copy of a small block when the edge decides that block's branch.
//!
//!     a: jump m(1)    b: jump m(x)    m(p): branch p, t, f    =>    a: jump t
//!
//! An inlined `MoveNext` or `TryGetValue` leaves this shape, and so does a `finally`.

use super::context::Context;
use crate::duplicate::{copy_blocks, isolate};
use crate::fold::three_way_operands;
use crate::graph::{Graph, Incoming};
use crate::{Block, Exit, Function, Op};

const LARGEST_BLOCK: u32 = 8;

/// The parameter that a block's exit depends on.
#[derive(Clone, Copy)]
struct Decider {
    position: usize,
    /// Whether the exit depends on its type, and not on its value.
    by_type: bool,
}

/// Gives whether anything changed. The clean-up then settles the copies' branches.
pub fn run(function: &mut Function, context: &mut Context) -> bool {
    let flow = context.flow(function);
    let has_skipped = skip_joins(function, &flow.graph);
    let graph = &context.flow(function).graph;
    let mut chosen: Vec<(Block, Vec<Incoming>)> = Vec::new();
    let mut is_chosen = vec![false; function.blocks.len()];
    for &block in &graph.order {
        if !can_be_copied(function, graph, block) {
            continue;
        }
        let Some(decider) = decider(function, block) else { continue };
        let is_threaded =
            |&edge: &Incoming| !is_chosen[edge.0.index()] && decides(function, edge, decider);
        let edges: Vec<Incoming> =
            graph.incoming(block).iter().copied().filter(is_threaded).collect();
        if !edges.is_empty() {
            is_chosen[block.index()] = true;
            chosen.push((block, edges));
        }
    }
    let regions: Vec<&[Block]> =
        chosen.iter().map(|(block, _)| std::slice::from_ref(block)).collect();
    isolate(function, &regions);
    for &(block, ref edges) in &chosen {
        for &(from, edge) in edges {
            let copy = copy_blocks(function, &[block])[0];
            function[copy].weight = function[from].weight.min(function[block].weight);
            function[from].terminator.edges[edge].target = copy;
        }
    }
    has_skipped || !chosen.is_empty()
}

/// Sends edges past the empty blocks that only hand a value on to a branch, as the returns of nested
/// callees do. Such a block dominates no other, so nothing else uses its parameters.
fn skip_joins(function: &mut Function, graph: &Graph) -> bool {
    let mut has_skipped = false;
    for &block in graph.order.iter().rev() {
        let data = &function[block];
        let is_join = data.instructions.is_empty()
            && data.terminator.exit == Exit::Jump
            && !data.parameters.is_empty()
            && data.weight > 0.0;
        if !is_join || block == function.entry {
            continue;
        }
        let data = data.clone();
        let onwards = &data.terminator.edges[0];
        if !can_be_copied(function, graph, onwards.target)
            || decider(function, onwards.target).is_none()
        {
            continue;
        }
        for &(from, index) in graph.incoming(block) {
            let terminator = &mut function[from].terminator;
            if terminator.unwinds() && index == 1 {
                continue;
            }
            let passed = std::mem::replace(&mut terminator.edges[index], onwards.clone()).arguments;
            for argument in &mut terminator.edges[index].arguments {
                if let Some(position) = data.parameters.iter().position(|it| it == argument) {
                    *argument = passed[position];
                }
            }
            has_skipped = true;
        }
    }
    has_skipped
}

fn can_be_copied(function: &Function, graph: &Graph, block: Block) -> bool {
    graph.incoming(block).len() > 1
        && function[block].weight > 0.0
        // Copying a loop's header would give the loop a second entrance.
        && !graph.heads_cycle(block)
        && function.block_cost(block) <= LARGEST_BLOCK
}

fn decider(function: &Function, block: Block) -> Option<Decider> {
    let terminator = &function[block].terminator;
    if !matches!(terminator.exit, Exit::Branch | Exit::Switch) {
        return None;
    }
    let mut tested = terminator.arguments[0];
    let mut by_type = false;
    // What lies between the parameter and the exit is in the block.
    for _ in 0..=function[block].instructions.len() {
        match function[tested].op {
            Op::Compare(_) if function[function.argument(tested, 1)].op.is_floating() => {}
            Op::Unary(_) => {}
            Op::VTable | Op::IsInstance { .. } => by_type = true,
            _ => break,
        }
        tested = function.argument(tested, 0);
    }
    let position = function[block].parameters.iter().position(|&parameter| parameter == tested)?;
    Some(Decider { position, by_type })
}

fn decides(function: &Function, edge: Incoming, decider: Decider) -> bool {
    let passed = function.passed(edge, decider.position);
    if decider.by_type {
        return function.exact_type(passed).is_some();
    }
    // A comparison decides nothing, but the copy can branch on it with no value in between.
    let is_test = matches!(function[passed].op, Op::Compare(_))
        || three_way_operands(function, passed).is_some();
    function.as_constant(passed).is_some()
        || function.is_non_null(passed)
        || (is_test && function[edge.0].weight > 0.0)
}
