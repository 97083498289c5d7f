//! Tests the likeliest cases of a `switch` before its jump table, and drops a table that has few.
//! A table costs several instructions and an indirect jump, which every `MoveNext` would pay.
//!
//!     switch x, a, b, c    =>    branch x == 1, b, rest    rest: branch x == 0, a, c

use super::context::Context;
use crate::{Block, Condition, Edge, Exit, Function, Op, Terminator, Ty};

/// So few cases are quicker to test one by one.
const MOST_TESTS: usize = 3;
/// A case with this share of the runs is tested before any table.
const DOMINANT: f32 = 0.6;

struct Case {
    number: usize,
    weight: f32,
}

pub fn run(function: &mut Function, _: &mut Context) {
    for block in function.block_ids() {
        if function[block].terminator.exit == Exit::Switch && function[block].weight > 0.0 {
            convert(function, block);
        }
    }
}

/// The cases that do not go where the default does, likeliest first.
fn cases(function: &Function, block: Block) -> Vec<Case> {
    let edges = &function[block].terminator.edges;
    let (default, numbered) = edges.split_last().expect("a switch has a default");
    let mut targets: Vec<Block> = edges.iter().map(|edge| edge.target).collect();
    targets.sort();
    let mut cases = Vec::new();
    for (number, edge) in numbered.iter().enumerate() {
        if edge.target != default.target || edge.arguments != default.arguments {
            let sharers = targets.partition_point(|&it| it <= edge.target)
                - targets.partition_point(|&it| it < edge.target);
            let weight = function[edge.target].weight.min(function[block].weight);
            cases.push(Case { number, weight: weight / sharers as f32 });
        }
    }
    cases.sort_by(|left, right| right.weight.total_cmp(&left.weight));
    cases
}

fn convert(function: &mut Function, mut block: Block) {
    let mut cases = cases(function, block);
    let mut rest = function[block].terminator.clone();
    let index = rest.arguments[0];
    let edges = rest.edges.clone();
    if cases.len() <= MOST_TESTS {
        rest.keep_edge(edges.len() - 1);
    } else if cases[0].weight >= DOMINANT * cases.iter().map(|case| case.weight).sum::<f32>()
        && cases[0].weight >= DOMINANT * function[block].weight
    {
        cases.truncate(1);
    } else {
        return;
    }
    let mut left = function[block].weight;
    let least = left * f32::EPSILON;
    for Case { number, weight } in cases {
        let operands = [index, function.constant(function[index].ty, number as i64)];
        let location = function[index].location;
        let test =
            function.append(block, Op::Compare(Condition::Equal), Ty::I32, &operands, location);
        left = (left - weight).max(least);
        let next = function.add_block(left);
        function[block].terminator =
            Terminator::branch(test, edges[number].clone(), Edge::to(next));
        block = next;
    }
    function[block].terminator = rest;
}
