//! Replaces a short branch that goes both ways often with conditional moves.
//!
//!     branch c, t, f    t: jump m(a)    f: jump m(b)    =>    jump m(Select c, a, b)

use crate::ir::graph::{Graph, flows_into};
use crate::ir::{Block, Edge, Exit, Function, Op, Terminator, Value};

/// A branch that goes one way more often than this predicts well, and stays.
const MOST_BIAS: f32 = 0.9;

pub fn run(function: &mut Function) -> bool {
    let graph = Graph::new(function);
    let steering = steering_values(function, &graph);
    let mut changed = false;
    for &block in graph.order.iter().rev() {
        if function[block].terminator.exit == Exit::Branch {
            changed |= convert(function, &graph, block, &steering).is_some();
        }
    }
    changed
}

/// The values that a `switch` depends on, such as an interpreter's program counter. Choosing one of
/// them with no branch only leaves the guess to the jump table, which learns of a miss later and
/// has less history to go by.
fn steering_values(function: &Function, graph: &Graph) -> Vec<bool> {
    let terminators = graph.order.iter().map(|&block| &function[block].terminator);
    let indices: Vec<Value> = terminators
        .filter(|end| end.exit == Exit::Switch)
        .map(|switch| switch.arguments[0])
        .collect();
    if indices.is_empty() { Vec::new() } else { flows_into(function, graph, indices) }
}

/// Converts only `c ? 1 : 0` and its opposite, which are no more than the comparison and so hide
/// nothing from later passes.
pub fn flags(function: &mut Function) -> bool {
    let graph = Graph::new(function);
    let mut changed = false;
    for &block in &graph.order {
        let terminator = &function[block].terminator;
        let (Exit::Branch, [taken, otherwise]) = (terminator.exit, &terminator.edges[..]) else {
            continue;
        };
        let differing =
            taken.arguments.iter().zip(&otherwise.arguments).filter(|(left, right)| left != right);
        let mut constants = differing
            .map(|(&left, &right)| function.as_constant(left).zip(function.as_constant(right)));
        let is_flag =
            matches!((constants.next(), constants.next()), (Some(Some((0, 1) | (1, 0))), None));
        if is_flag && taken.target == otherwise.target {
            changed |= convert(function, &graph, block, &[]).is_some();
        }
    }
    changed
}

fn convert(function: &mut Function, graph: &Graph, block: Block, steering: &[bool]) -> Option<()> {
    let weight = function[block].weight;
    // Where an edge leads once its arm, if it has a short and harmless one, has been run.
    let past_arm = |edge: &Edge| {
        let arm = &function[edge.target];
        let is_arm = graph.incoming(edge.target).len() == 1
            && arm.terminator.exit == Exit::Jump
            && arm.parameters.is_empty()
            && arm.instructions.len() <= 2
            && arm
                .instructions
                .iter()
                .all(|&value| function[value].op.is_speculable(function[value].ty))
            && (weight * (1.0 - MOST_BIAS)..weight * MOST_BIAS).contains(&arm.weight);
        if is_arm {
            (Some(edge.target), arm.terminator.edges[0].clone())
        } else {
            (None, edge.clone())
        }
    };
    let terminator = &function[block].terminator;
    let condition = terminator.arguments[0];
    let ((first_arm, mut taken), (second_arm, otherwise)) =
        (past_arm(&terminator.edges[0]), past_arm(&terminator.edges[1]));
    let differing: Vec<usize> = (0..taken.arguments.len())
        .filter(|&index| otherwise.arguments.get(index) != Some(&taken.arguments[index]))
        .collect();
    // x86-64 has no conditional move for floats.
    let on_integers =
        differing.iter().all(|&index| !function[taken.arguments[index]].ty.is_float());
    let parameters = &function[taken.target].parameters;
    let steers =
        differing.iter().any(|&index| steering.get(parameters[index].index()) == Some(&true));
    (taken.target == otherwise.target && differing.len() <= 2 && on_integers && !steers)
        .then_some(())?;
    for arm in [first_arm, second_arm].into_iter().flatten() {
        let moved = std::mem::take(&mut function[arm].instructions);
        function[block].instructions.extend(moved);
    }
    for index in differing {
        let operands = [condition, taken.arguments[index], otherwise.arguments[index]];
        let (ty, location) = (function[operands[1]].ty, function[condition].location);
        taken.arguments[index] = function.append(block, Op::Select, ty, &operands, location);
    }
    function[block].terminator = Terminator::jump(taken);
    Some(())
}
