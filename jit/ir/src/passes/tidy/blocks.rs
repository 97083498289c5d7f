//! Needless edges and blocks.

use crate::fold::negated_type_test;
use crate::graph::Graph;
use crate::{Block, Exit, Function, Terminator};

/// An edge skips no more empty blocks than this, which stops it in a cycle of them.
const MOST_SKIPPED: u32 = 8;
/// Blocks are renumbered once more than one in this many is dead.
const DEAD_SHARE: usize = 4;
/// An arm that takes less than this share of a branch predicts well.
const RARE: f32 = 0.1;

/// Turns exits that can go only one way into jumps, and skips empty blocks. Gives whether there was
/// such an exit.
pub fn straighten(function: &mut Function) -> bool {
    let mut has_cut = false;
    for block in function.block_ids() {
        for index in 0..function[block].terminator.edges.len() {
            for _ in 0..MOST_SKIPPED {
                let next = function[block].terminator.edges[index].target;
                if !can_be_skipped(function, next) || rarely_picks_object(function, block, next) {
                    break;
                }
                function[block].terminator.edges[index] =
                    function[next].terminator.edges[0].clone();
            }
        }
        branch_on_type_test(function, block);
        if let Some(only) = only_edge(function, block) {
            function[block].terminator.keep_edge(only);
            has_cut = true;
        }
    }
    has_cut
}

/// A branch on a type test itself needs no value for it.
fn branch_on_type_test(function: &mut Function, block: Block) {
    if function[block].terminator.exit == Exit::Branch
        && let Some(test) = negated_type_test(function, function[block].terminator.arguments[0])
    {
        function[block].terminator.arguments[0] = test;
        function[block].terminator.edges.reverse();
    }
}

fn can_be_skipped(function: &Function, block: Block) -> bool {
    let data = &function[block];
    let is_empty = data.instructions.is_empty()
        && data.parameters.is_empty()
        && data.terminator.exit == Exit::Jump;
    // An empty arm of a branch keeps its weight only while it is a block.
    is_empty && !(data.weight == 0.0 && function[data.terminator.edges[0].target].weight > 0.0)
}

/// Without its weight, such an arm would become a conditional move, on which loads from the object
/// would then have to wait.
fn rarely_picks_object(function: &Function, from: Block, arm: Block) -> bool {
    let passed = &function[arm].terminator.edges[0].arguments;
    function[from].terminator.exit == Exit::Branch
        && function[arm].weight < function[from].weight * RARE
        && passed.iter().any(|&value| function[value].class.is_some())
}

fn only_edge(function: &Function, block: Block) -> Option<usize> {
    let terminator = &function[block].terminator;
    match (terminator.exit, &terminator.edges[..]) {
        (Exit::Branch, [taken, otherwise])
            if taken.target == otherwise.target && taken.arguments == otherwise.arguments =>
        {
            Some(0)
        }
        (Exit::Branch | Exit::Switch, _) => {
            Some(terminator.edge_for(function.as_constant(terminator.arguments[0])?))
        }
        (Exit::Unwind(_), _) if !function.may_throw(block) => Some(0),
        _ => None,
    }
}

pub fn clear_unreachable(function: &mut Function, graph: &Graph) {
    for block in function.block_ids().filter(|&block| !graph.reaches(block)) {
        let data = &mut function[block];
        data.parameters.clear();
        data.instructions.clear();
        data.terminator = Terminator::leave(Exit::Unreachable, &[]);
    }
}

/// Joins a block to its only successor, when it is that block's only predecessor.
pub fn merge_chains(function: &mut Function, graph: &Graph) {
    for &block in &graph.order {
        while function[block].terminator.exit == Exit::Jump {
            let next = function[block].terminator.edges[0].target;
            if graph.incoming(next).len() != 1 || !function[next].parameters.is_empty() {
                break;
            }
            // What throws here is outside the clause that covers the next block.
            if function[next].terminator.unwinds() && function.may_throw(block) {
                break;
            }
            let instructions = std::mem::take(&mut function[next].instructions);
            function[block].instructions.extend(instructions);
            let unreachable = Terminator::leave(Exit::Unreachable, &[]);
            function[block].terminator =
                std::mem::replace(&mut function[next].terminator, unreachable);
        }
    }
}

/// Renumbers the blocks to leave out the dead ones, if there are enough to slow later passes.
pub fn compact(function: &mut Function, graph: &Graph) {
    let dead = function.blocks.len() - graph.order.len();
    if dead * DEAD_SHARE <= function.blocks.len() {
        return;
    }
    let mut numbers = vec![function.entry; function.blocks.len()];
    let reachable = function.block_ids().filter(|&block| graph.reaches(block));
    for (number, block) in (0..).zip(reachable) {
        numbers[block.index()] = Block(number);
        function.blocks.swap(number as usize, block.index());
    }
    function.blocks.truncate(graph.order.len());
    function.entry = numbers[function.entry.index()];
    for edge in function.blocks.iter_mut().flat_map(|block| &mut block.terminator.edges) {
        edge.target = numbers[edge.target.index()];
    }
}
