//! Replaces each block parameter that can only ever be one value.
//!
//! A parameter's meaning is unknown, another value, or itself. Each round gives it the one meaning
//! that its arguments have, leaving out the unknown ones and its own, or else itself. When a round
//! changes nothing, every edge agrees with every meaning, so by induction over a run they are true.
//! Starting from "unknown" sees through cycles of parameters.
//!
//! That takes about a round for each level of loops. If it has not ended in time, one round starts
//! from "itself" instead, in which each step is true as it is taken.

use crate::graph::Graph;
use crate::{Block, Function, Op, Value};

const MOST_ROUNDS: u32 = 16;
const UNKNOWN: Value = Value(u32::MAX);

/// Gives whether any parameter was replaced.
pub fn replace_constant(function: &mut Function, graph: &Graph) -> bool {
    let has_parameters = |&block: &Block| !function[block].parameters.is_empty();
    let joins: Vec<Block> = graph.order[1..].iter().copied().filter(has_parameters).collect();
    if joins.is_empty() {
        return false;
    }
    let themselves = || (0..function.values.len() as u32).map(Value).collect::<Vec<_>>();
    let mut meanings = themselves();
    for parameter in joins.iter().flat_map(|&block| &function[block].parameters) {
        meanings[parameter.index()] = UNKNOWN;
    }
    // With no cycle among them, each parameter is seen after all its arguments.
    let is_final_at_once = !joins.iter().any(|&block| graph.heads_cycle(block));
    let mut rounds = 1;
    while refine(function, graph, &joins, &mut meanings) && !is_final_at_once {
        rounds += 1;
        if rounds > MOST_ROUNDS {
            meanings = themselves();
            refine(function, graph, &joins, &mut meanings);
            break;
        }
    }
    let mut has_replaced = false;
    for block in joins {
        for position in 0..function[block].parameters.len() {
            let parameter = function[block].parameters[position];
            let meaning = meanings[parameter.index()];
            let is_replaced_already = matches!(function[parameter].op, Op::Alias);
            if meaning != parameter && meaning != UNKNOWN && !is_replaced_already {
                function.replace(parameter, meaning);
                has_replaced = true;
            }
        }
    }
    has_replaced
}

/// Takes one round, and gives whether it changed anything.
fn refine(function: &Function, graph: &Graph, joins: &[Block], meanings: &mut [Value]) -> bool {
    let mut has_changed = false;
    for &block in joins {
        for (position, &parameter) in function[block].parameters.iter().enumerate() {
            let mut meaning = UNKNOWN;
            for &edge in graph.incoming(block) {
                let passed = meanings[function.passed(edge, position).index()];
                if passed == UNKNOWN || passed == parameter || passed == meaning {
                    continue;
                }
                // A payload has a value only on its own edge.
                if meaning != UNKNOWN || matches!(function[passed].op, Op::Payload(_)) {
                    meaning = parameter;
                    break;
                }
                meaning = passed;
            }
            has_changed |= meanings[parameter.index()] != meaning;
            meanings[parameter.index()] = meaning;
        }
    }
    has_changed
}
