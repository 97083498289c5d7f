//! Moves each harmless computation to where it runs least: up out of loops, or down into the rare
//! path that needs it.
//!
//! Cranelift's own optimiser is off. It would place each computation again with no profile to go
//! by, often back inside a loop, and it takes a fifth of the time to compile.

use rustc_hash::FxHashMap;

use crate::ir::graph::{Dominators, Graph, homes};
use crate::ir::{Block, Exit, Function, Op, Ty, Unary, Value};

/// How many dominators are considered for a computation.
const FURTHEST: usize = 200;

pub fn run(function: &mut Function) {
    let graph = Graph::new(function);
    let dominators = Dominators::new(&graph);
    hoist_float_constants(function, &graph, &dominators);
    hoist(function, &graph, &dominators);
    sink(function, &graph, &dominators);
}

fn is_movable(function: &Function, value: Value) -> bool {
    function[value].op.is_speculable(function[value].ty)
}

/// The dominator of `block` that runs much less often, looking no higher than the first that
/// `is_highest`.
fn coolest(
    function: &Function,
    dominators: &Dominators,
    block: Block,
    is_highest: impl Fn(Block) -> bool,
) -> Block {
    let above = |&below: &Block| if is_highest(below) { None } else { dominators.parent(below) };
    let candidates = std::iter::successors(Some(block), above).take(FURTHEST);
    // Nothing may follow the throwing instruction of a block that unwinds.
    let open = candidates
        .filter(|&candidate| !matches!(function[candidate].terminator.exit, Exit::Unwind(_)));
    open.fold(block, |best, candidate| {
        if function[candidate].weight * 2.0 < function[best].weight { candidate } else { best }
    })
}

/// Gives a loop's float constants a definition outside it, so that they can stay in registers.
fn hoist_float_constants(function: &mut Function, graph: &Graph, dominators: &Dominators) {
    let mut made: FxHashMap<(Block, Value), Value> = FxHashMap::default();
    for &block in &graph.order {
        let target = coolest(function, dominators, block, |_| false);
        let users = if target == block { Vec::new() } else { function[block].instructions.clone() };
        for user in users {
            for index in 0..function[user].arguments.len() {
                let constant = function[user].arguments[index];
                let ty = function[constant].ty;
                let Some(bits) =
                    function.as_constant(constant).filter(|&bits| bits != 0 && ty.is_float())
                else {
                    continue;
                };
                function[user].arguments[index] =
                    *made.entry((target, constant)).or_insert_with(|| {
                        let bits =
                            function.constant(if ty == Ty::F32 { Ty::I32 } else { Ty::I64 }, bits);
                        function.append(
                            target,
                            Op::Unary(Unary::Bitcast),
                            ty,
                            &[bits],
                            function[user].location,
                        )
                    });
            }
        }
    }
}

fn hoist(function: &mut Function, graph: &Graph, dominators: &Dominators) {
    let mut homes = homes(function);
    for &block in &graph.order {
        if coolest(function, dominators, block, |_| false) == block {
            continue;
        }
        for value in std::mem::take(&mut function[block].instructions) {
            let arguments = &function[value].arguments;
            let defines_operand = |candidate: Block| {
                arguments.iter().any(|each| homes[each.index()] == Some(candidate))
            };
            let target = if is_movable(function, value) {
                coolest(function, dominators, block, defines_operand)
            } else {
                block
            };
            homes[value.index()] = Some(target);
            function[target].instructions.push(value);
        }
    }
}

/// Works backwards, so that every user of a value has its final place before the value is placed.
fn sink(function: &mut Function, graph: &Graph, dominators: &Dominators) {
    // The lowest block that dominates all the uses seen so far.
    let mut needed_in: Vec<Option<Block>> = vec![None; function.values.len()];
    let note_use = |needed_in: &mut [Option<Block>], value: Value, block: Block| {
        let place = &mut needed_in[value.index()];
        *place = Some(place.map_or(block, |other| dominators.common(other, block)));
    };
    for &block in graph.order.iter().rev() {
        function[block].terminator.uses().for_each(|value| note_use(&mut needed_in, value, block));
        let mut kept = Vec::new();
        for value in std::mem::take(&mut function[block].instructions).into_iter().rev() {
            let is_rarer = |&target: &Block| function[target].weight * 4.0 < function[block].weight;
            let target =
                needed_in[value.index()].filter(|_| is_movable(function, value)).filter(is_rarer);
            match target {
                Some(target) => function[target].instructions.insert(0, value),
                None => kept.push(value),
            }
            let placed = function[value]
                .arguments
                .iter()
                .filter(|&&argument| !function[argument].op.is_floating());
            placed
                .for_each(|&argument| note_use(&mut needed_in, argument, target.unwrap_or(block)));
        }
        kept.reverse();
        function[block].instructions = kept;
    }
}
