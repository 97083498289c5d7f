//! Removes the instructions and parameters that nothing needs.

use crate::decision::{Allocation, Decision};
use crate::graph::{Graph, flows_into};
use crate::{Block, Function, Op, Value};

/// Values are renumbered once most are dead, unless there are too few to slow later passes.
const FEWEST_TO_COMPACT: usize = 256;

/// The unreachable blocks must be empty.
pub fn remove_dead(function: &mut Function, graph: &Graph) {
    let mut roots: Vec<Value> = Vec::with_capacity(function.values.len());
    roots.extend(&function[function.entry].parameters);
    for &block in &graph.order {
        let data = &function[block];
        roots.extend(data.instructions.iter().filter(|&&value| !function.is_removable(value)));
        roots.extend(&data.terminator.arguments);
    }
    let is_live = flows_into(function, graph, roots);
    for &block in &graph.order {
        function.retain_instructions(block, |function, value| {
            if !is_live[value.index()] && matches!(function[value].op, Op::New(_)) {
                function.record(block, value, Decision::Allocation(Allocation::Unused));
            }
            is_live[value.index()]
        });
        remove_dead_parameters(function, graph, block, &is_live);
    }
    let live = is_live.iter().filter(|&&is_live| is_live).count();
    if is_live.len() >= FEWEST_TO_COMPACT && 2 * live < is_live.len() {
        function.compact_values(&is_live);
    }
}

fn remove_dead_parameters(function: &mut Function, graph: &Graph, block: Block, is_live: &[bool]) {
    if function[block].parameters.iter().all(|value| is_live[value.index()]) {
        return;
    }
    let mut parameters = std::mem::take(&mut function[block].parameters);
    for &(from, edge) in graph.incoming(block) {
        let mut taken = parameters.iter();
        let arguments = &mut function[from].terminator.edges[edge].arguments;
        arguments.retain(|_| taken.next().is_some_and(|value| is_live[value.index()]));
    }
    parameters.retain(|value| is_live[value.index()]);
    function[block].parameters = parameters;
}
