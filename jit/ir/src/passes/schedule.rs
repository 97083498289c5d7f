//! Moves each harmless computation to where it runs least: up out of loops, or down into the rare
//! path that needs it.
//!
//! Cranelift's own optimiser is off. It would place each computation again with no profile to go
//! by, often back inside a loop, and it takes a fifth of the time to compile.

use rustc_hash::FxHashMap;

use super::context::Context;
use crate::graph::{Dominators, Graph, homes};
use crate::groups::Groups;
use crate::{Block, Function, Op, Ty, Unary, Value};

/// How many dominators are considered for a computation.
const FURTHEST: usize = 200;
/// A computation moves up only to a block that runs this many times less often.
const HOISTING_GAIN: f32 = 2.0;
/// The same for moving down.
const SINKING_GAIN: f32 = 4.0;

pub fn run(function: &mut Function, context: &mut Context) {
    let flow = context.flow(function);
    let hot = hot_blocks(function, &flow.graph, flow.dominators());
    if !hot.is_empty() {
        hoist_float_constants(function, &hot);
        hoist(function, flow.dominators(), &hot);
    }
    sink(function, &flow.graph, flow.dominators());
}

fn is_movable(function: &Function, value: Value) -> bool {
    function[value].op.is_speculable(function[value].ty)
}

/// The dominator of `block` that runs much less often, or else the block itself. It looks no higher
/// than `highest`.
fn coolest(function: &Function, dominators: &Dominators, block: Block, highest: Block) -> Block {
    let mut best = block;
    let mut candidate = block;
    for _ in 1..FURTHEST {
        match dominators.parent(candidate) {
            Some(parent) if candidate != highest => candidate = parent,
            _ => break,
        }
        // Nothing may follow the throwing instruction of a block that unwinds.
        let is_open = !function[candidate].terminator.unwinds();
        if is_open && function[candidate].weight * HOISTING_GAIN < function[best].weight {
            best = candidate;
        }
    }
    best
}

/// The blocks that have a much cooler dominator, in reverse postorder, each with its coolest.
fn hot_blocks(function: &Function, graph: &Graph, dominators: &Dominators) -> Vec<(Block, Block)> {
    // The least weight among each block's dominators, which spares most blocks the search.
    let mut least = vec![f32::MAX; function.blocks.len()];
    let mut hot = Vec::new();
    for &block in &graph.order {
        let weight = function[block].weight;
        let above = dominators.parent(block).map_or(weight, |parent| least[parent.index()]);
        least[block.index()] = above.min(weight);
        if above * HOISTING_GAIN < weight {
            let target = coolest(function, dominators, block, function.entry);
            if target != block {
                hot.push((block, target));
            }
        }
    }
    hot
}

/// Gives a loop's float constants a definition outside it, so that they can stay in registers.
fn hoist_float_constants(function: &mut Function, hot: &[(Block, Block)]) {
    let mut made: FxHashMap<(Block, Value), Value> = FxHashMap::default();
    for &(block, target) in hot {
        for position in 0..function[block].instructions.len() {
            let user = function[block].instructions[position];
            for index in 0..function[user].arguments.len() {
                let constant = function[user].arguments[index];
                let ty = function[constant].ty;
                let Op::Constant(bits) = function[constant].op else { continue };
                if bits == 0 || !ty.is_float() {
                    continue;
                }
                let defined = *made.entry((target, constant)).or_insert_with(|| {
                    let integer = if ty == Ty::F32 { Ty::I32 } else { Ty::I64 };
                    let bits = function.constant(integer, bits);
                    let location = function[user].location;
                    function.append(target, Op::Unary(Unary::Bitcast), ty, &[bits], location)
                });
                function[user].arguments[index] = defined;
            }
        }
    }
}

fn hoist(function: &mut Function, dominators: &Dominators, hot: &[(Block, Block)]) {
    let mut homes = homes(function);
    for &(block, _) in hot {
        function.retain_instructions(block, |function, value| {
            if !is_movable(function, value) {
                return true;
            }
            // The operands' blocks all dominate this one, so the last in preorder is the lowest.
            let defining = function[value].arguments.iter().filter_map(|each| homes[each.index()]);
            let highest = defining.max_by_key(|&home| dominators.position(home));
            let target = coolest(function, dominators, block, highest.unwrap_or(function.entry));
            if target == block {
                return true;
            }
            homes[value.index()] = Some(target);
            function[target].instructions.push(value);
            false
        });
    }
}

/// Works backwards, so that every user of a value has its final place before the value is placed.
fn sink(function: &mut Function, graph: &Graph, dominators: &Dominators) {
    // The lowest block that dominates all the uses seen so far.
    let mut needed_in: Vec<Option<Block>> = vec![None; function.values.len()];
    let note_use =
        |function: &Function, needed_in: &mut [Option<Block>], value: Value, block: Block| {
            if is_movable(function, value) {
                let place = &mut needed_in[value.index()];
                *place = Some(place.map_or(block, |other| dominators.common(other, block)));
            }
        };
    let mut sunk = Vec::new();
    for &block in graph.order.iter().rev() {
        for value in function[block].terminator.uses() {
            note_use(function, &mut needed_in, value, block);
        }
        function[block].instructions.reverse();
        function.retain_instructions(block, |function, value| {
            let is_rarer =
                |&target: &Block| function[target].weight * SINKING_GAIN < function[block].weight;
            let target = needed_in[value.index()].filter(is_rarer).unwrap_or(block);
            for &argument in &function[value].arguments {
                note_use(function, &mut needed_in, argument, target);
            }
            if target != block {
                sunk.push((target.0, value));
            }
            target == block
        });
        function[block].instructions.reverse();
    }
    if sunk.is_empty() {
        return;
    }
    sunk.reverse();
    let arrivals = Groups::new(function.blocks.len(), &sunk);
    for &block in &graph.order {
        function[block].instructions.splice(0..0, arrivals.get(block.index()).iter().copied());
    }
}
