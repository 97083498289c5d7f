//! Replaces a short branch that goes both ways often with conditional moves.
//!
//!     branch c, t, f    t: jump m(a)    f: jump m(b)    =>    jump m(select c, a, b)

use smallvec::SmallVec;

use super::context::Context;
use crate::graph::{Graph, flows_into};
use crate::{Block, Edge, Exit, Function, Op, Terminator, Value};

/// A branch that goes one way more often than this predicts well, and stays.
const MOST_BIAS: f32 = 0.9;
/// In instructions.
const LONGEST_ARM: usize = 2;
const MOST_MOVES: usize = 2;

pub fn run(function: &mut Function, context: &mut Context) -> bool {
    let graph = &context.flow(function).graph;
    let steering = steering_values(function, graph);
    let mut has_changed = false;
    // Backwards, so that an inner branch has gone before the one around it is looked at.
    for &block in graph.order.iter().rev() {
        if function[block].terminator.exit == Exit::Branch {
            has_changed |= convert(function, graph, block, &steering);
        }
    }
    has_changed
}

/// The values that a `switch` depends on, such as an interpreter's program counter. Choosing one of
/// them with no branch only leaves the guess to the jump table, which learns of a miss later and
/// has less history to go by.
fn steering_values(function: &Function, graph: &Graph) -> Vec<bool> {
    let terminators = graph.order.iter().map(|&block| &function[block].terminator);
    let switches = terminators.filter(|terminator| terminator.exit == Exit::Switch);
    let indices: Vec<Value> = switches.map(|switch| switch.arguments[0]).collect();
    if indices.is_empty() { Vec::new() } else { flows_into(function, graph, indices) }
}

/// Converts only `c ? 1 : 0` and its opposite, which are no more than the comparison and so hide
/// nothing from later passes.
pub fn flags(function: &mut Function, context: &mut Context) -> bool {
    let blocks: Vec<Block> =
        function.block_ids().filter(|&block| makes_flag(function, block)).collect();
    let mut has_changed = false;
    if !blocks.is_empty() {
        let graph = &context.flow(function).graph;
        for block in blocks {
            has_changed |= convert(function, graph, block, &[]);
        }
    }
    has_changed
}

fn makes_flag(function: &Function, block: Block) -> bool {
    let terminator = &function[block].terminator;
    let (Exit::Branch, [taken, otherwise]) = (terminator.exit, &terminator.edges[..]) else {
        return false;
    };
    if taken.target != otherwise.target {
        return false;
    }
    let [position] = differing(taken, otherwise)[..] else { return false };
    let set = function.as_constant(taken.arguments[position]);
    let clear = function.as_constant(otherwise.arguments[position]);
    matches!((set, clear), (Some(0), Some(1)) | (Some(1), Some(0)))
}

/// The positions at which two edges to one block pass different values.
fn differing(first: &Edge, second: &Edge) -> SmallVec<[usize; MOST_MOVES]> {
    let positions = 0..first.arguments.len();
    positions.filter(|&position| first.arguments[position] != second.arguments[position]).collect()
}

/// The short and harmless block that an edge of a branch leads to, if it does and is often taken.
fn arm(function: &Function, graph: &Graph, block: Block, edge: usize) -> Option<Block> {
    let weight = function[block].weight;
    let target = function[block].terminator.edges[edge].target;
    let arm = &function[target];
    let is_cheap = |&value: &Value| {
        let op = function[value].op;
        op.is_speculable(function[value].ty) && !matches!(op, Op::PureCall(_))
    };
    let is_arm = graph.incoming(target).len() == 1
        && arm.terminator.exit == Exit::Jump
        && arm.parameters.is_empty()
        && arm.instructions.len() <= LONGEST_ARM
        && arm.instructions.iter().all(is_cheap)
        && (weight * (1.0 - MOST_BIAS)..weight * MOST_BIAS).contains(&arm.weight);
    if is_arm { Some(target) } else { None }
}

/// Gives whether the block's branch has gone.
fn convert(function: &mut Function, graph: &Graph, block: Block, steering: &[bool]) -> bool {
    let arms = [0, 1].map(|edge| arm(function, graph, block, edge));
    let [taken, otherwise] = [0, 1].map(|edge| match arms[edge] {
        Some(arm) => &function[arm].terminator.edges[0],
        None => &function[block].terminator.edges[edge],
    });
    if taken.target != otherwise.target {
        return false;
    }
    let positions = differing(taken, otherwise);
    let can_move = |&position: &usize| {
        let parameter = function[taken.target].parameters[position];
        // x86-64 has no conditional move for floats.
        !function[parameter].ty.is_float() && steering.get(parameter.index()) != Some(&true)
    };
    if positions.len() > MOST_MOVES || !positions.iter().all(can_move) {
        return false;
    }
    let mut onwards = taken.clone();
    let alternatives = otherwise.arguments.clone();
    for arm in arms.into_iter().flatten() {
        let moved = std::mem::take(&mut function[arm].instructions);
        function[block].instructions.extend(moved);
    }
    let condition = function[block].terminator.arguments[0];
    let location = function[condition].location;
    for position in positions {
        let set = onwards.arguments[position];
        let operands = [condition, set, alternatives[position]];
        onwards.arguments[position] =
            function.append(block, Op::Select, function[set].ty, &operands, location);
    }
    function[block].terminator = Terminator::jump(onwards);
    true
}
