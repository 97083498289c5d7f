//! Gives an edge its own copy of a small block when the edge decides that block's branch.
//!
//!     a: jump m(1)    b: jump m(x)    m(p): branch p, t, f    =>    a: jump t
//!
//! An inlined `MoveNext` or `TryGetValue` leaves this shape, and so does a `finally`.

use crate::ir::duplicate::{copy_blocks, isolate};
use crate::ir::fold::three_way_operands;
use crate::ir::graph::{Graph, Incoming};
use crate::ir::{Block, Exit, Function, Op, Value};

const LARGEST_BLOCK: u32 = 8;

/// Gives whether anything changed. The caller must then promote and simplify.
pub fn run(function: &mut Function) -> bool {
    let graph = Graph::new(function);
    let mut chosen: Vec<(Block, Vec<Incoming>)> = Vec::new();
    let mut is_chosen = vec![false; function.blocks.len()];
    for &block in &graph.order {
        let is_small = function.block_cost(block) <= LARGEST_BLOCK && function[block].weight > 0.0;
        // Copying a loop's header would give the loop a second entrance.
        if !is_small || graph.incoming(block).len() < 2 || graph.heads_cycle(block) {
            continue;
        }
        let Some((position, tests_type)) = deciding_parameter(function, block) else { continue };
        let decides = |&(from, edge): &Incoming| {
            let passed = function[from].terminator.edges[edge].arguments[position];
            let is_known = if tests_type {
                function.exact_type(passed).is_some()
            } else {
                // A comparison decides nothing, but the copy can branch on it with no value in
                // between.
                let is_test = matches!(function[passed].op, Op::Compare(_))
                    || three_way_operands(function, passed).is_some();
                function.as_constant(passed).is_some()
                    || function.is_non_null(passed)
                    || is_test && function[from].weight > 0.0
            };
            is_known && !is_chosen[from.index()]
        };
        let edges: Vec<Incoming> = graph.incoming(block).iter().copied().filter(decides).collect();
        if !edges.is_empty() {
            is_chosen[block.index()] = true;
            chosen.push((block, edges));
        }
    }
    if chosen.is_empty() {
        return false;
    }
    isolate(
        function,
        &chosen.iter().map(|(block, _)| std::slice::from_ref(block)).collect::<Vec<_>>(),
    );
    for (block, edges) in chosen {
        for (from, edge) in edges {
            let copy = copy_blocks(function, &[block])[0];
            function[copy].weight = function[from].weight.min(function[block].weight);
            function[from].terminator.edges[edge].target = copy;
        }
    }
    true
}

/// The position of the parameter that a block's exit depends on, and whether through its type.
fn deciding_parameter(function: &Function, block: Block) -> Option<(usize, bool)> {
    let terminator = &function[block].terminator;
    if !matches!(terminator.exit, Exit::Branch | Exit::Switch) {
        return None;
    }
    let mut tested: Value = terminator.arguments[0];
    let mut tests_type = false;
    loop {
        match function[tested].op {
            Op::Compare(_) if function[function.argument(tested, 1)].op.is_floating() => {}
            Op::Unary(_) => {}
            Op::VTable | Op::IsInstance { .. } => tests_type = true,
            _ => {
                return Some((
                    function[block].parameters.iter().position(|&parameter| parameter == tested)?,
                    tests_type,
                ));
            }
        }
        tested = function.argument(tested, 0);
    }
}
