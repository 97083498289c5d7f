//! Where values are defined, and where they flow.

use super::edges::Graph;
use crate::{Block, Function, Op, Value};

/// The block that defines each value; floating values have none.
pub fn homes(function: &Function) -> Vec<Option<Block>> {
    let mut homes = vec![None; function.values.len()];
    for block in function.block_ids() {
        for value in function[block].parameters.iter().chain(&function[block].instructions) {
            homes[value.index()] = Some(block);
        }
    }
    homes
}

/// For each value, whether it is one of `roots` or flows into one, as an operand or along an edge.
pub fn flows_into(function: &Function, graph: &Graph, roots: Vec<Value>) -> Vec<bool> {
    // The block of each parameter, and its position there.
    let mut owners = vec![[0_u32; 2]; function.values.len()];
    for &block in &graph.order {
        for (position, parameter) in (0..).zip(&function[block].parameters) {
            owners[parameter.index()] = [block.0, position];
        }
    }
    let mut is_found = vec![false; function.values.len()];
    for root in &roots {
        is_found[root.index()] = true;
    }
    let mut pending = roots;
    while let Some(value) = pending.pop() {
        let mut find = |source: Value| {
            if !is_found[source.index()] {
                is_found[source.index()] = true;
                pending.push(source);
            }
        };
        if matches!(function[value].op, Op::Parameter) {
            let [block, position] = owners[value.index()];
            for &edge in graph.incoming(Block(block)) {
                find(function.passed(edge, position as usize));
            }
        } else {
            function[value].arguments.iter().copied().for_each(find);
        }
    }
    is_found
}
