//! Reshapes hot innermost loops. Each pass only copies blocks: `simplify` then finds what the copy
//! has made redundant, so no pass here has to reason about exceptions or memory.

use minics_runtime::Type;

use super::memory::{is_write, overwrites};
use crate::ir::duplicate::{copy_blocks, isolate, redirect};
use crate::ir::graph::{Dominators, Graph, Loop, homes, loops};
use crate::ir::{Block, Condition, Edge, Exit, Function, Op, Terminator, Ty, Value};

const LARGEST_TO_VERSION: u32 = 300;
const LARGEST_TO_PEEL: u32 = 200;
const LARGEST_HEADER: u32 = 16;
/// No loop is copied once the function has grown to this cost.
const LARGEST_FUNCTION: u32 = 4000;

/// The loops to work on, and what the passes need to know of them.
pub struct Survey {
    pub graph: Graph,
    pub dominators: Dominators,
    pub loops: Vec<Loop>,
    homes: Vec<Option<Block>>,
}

impl Survey {
    /// Finds the innermost loops that are hot and cost no more than `largest`.
    pub fn new(function: &Function, largest: u32) -> Survey {
        let graph = Graph::new(function);
        let dominators = Dominators::new(&graph);
        let mut loops = loops(&graph, &dominators);
        let has_room = function.cost() < LARGEST_FUNCTION;
        let hottest = loops.iter().map(|found| function[found.header].weight).fold(0.0, f32::max);
        loops.retain(|found| {
            let is_hot = function[found.header].weight > (hottest / 100.0).max(1.0);
            has_room && found.is_innermost && is_hot && found.cost(function) <= largest
        });
        Survey { graph, dominators, loops, homes: homes(function) }
    }

    pub fn is_invariant(&self, within: &Loop, value: Value) -> bool {
        !self.homes.get(value.index()).copied().flatten().is_some_and(|home| within.contains(home))
    }

    pub fn latches(&self, of: &Loop) -> Vec<Block> {
        self.graph
            .incoming(of.header)
            .iter()
            .map(|&(from, _)| from)
            .filter(|&from| of.contains(from))
            .collect()
    }

    /// Whether a block runs on every turn of a loop.
    fn always_runs(&self, within: &Loop, block: Block) -> bool {
        self.latches(within).into_iter().all(|latch| self.dominators.dominates(block, latch))
    }
}

/// Sends every edge that enters a loop to a new block, and gives that block and its edge onwards.
/// The edges are sought afresh, as copying another loop may have added some.
pub fn add_preheader(function: &mut Function, of: &Loop) -> (Block, Edge) {
    let outside: Vec<Block> = function.block_ids().filter(|&block| !of.contains(block)).collect();
    let enters = |block: &&Block| {
        function[**block].terminator.edges.iter().any(|edge| edge.target == of.header)
    };
    let weight: f32 = outside.iter().filter(enters).map(|&block| function[block].weight).sum();
    let preheader = function.add_block(weight.min(function[of.header].weight));
    redirect(function, outside, of.header, preheader);
    let types: Vec<Ty> =
        function[of.header].parameters.iter().map(|&value| function[value].ty).collect();
    let arguments = types.into_iter().map(|ty| function.add_parameter(preheader, ty)).collect();
    (preheader, Edge { target: of.header, arguments })
}

pub fn scale(function: &mut Function, blocks: &[Block], factor: f32) {
    for &block in blocks {
        function[block].weight *= factor;
    }
}

/// The object and type of a branch on `VTable(object) == type`.
fn type_guard(function: &Function, block: Block) -> Option<(Value, Type)> {
    let terminator = &function[block].terminator;
    let test = *terminator.arguments.first().filter(|_| terminator.exit == Exit::Branch)?;
    if function[test].op != Op::Compare(Condition::Equal)
        || function[function.argument(test, 0)].op != Op::VTable
    {
        return None;
    }
    let vtable = function.as_constant(function.argument(test, 1))?;
    // SAFETY: a vtable is only ever compared with another's address.
    Some((function.argument(function.argument(test, 0), 0), unsafe {
        Type::from_vtable(vtable as u32)
    }))
}

/// Makes two versions of a loop that tests the type of an object that does not change.
///
///     loop { if (o is exactly T) a else b }    =>    if (o is exactly T) loop { a } else loop { b }
pub fn version_on_types(function: &mut Function) -> bool {
    let survey = Survey::new(function, LARGEST_TO_VERSION);
    let mut changed = false;
    for found in &survey.loops {
        let guards =
            found.blocks.iter().filter_map(|&block| Some((block, type_guard(function, block)?)));
        let share = |block: Block| {
            function[function[block].terminator.edges[0].target].weight / function[block].weight
        };
        let mut usable = guards.filter(|&(block, (object, _))| {
            survey.is_invariant(found, object)
                && function[block].weight >= function[found.header].weight / 4.0
        });
        let Some((guard, (object, ty))) = usable.next() else { continue };
        let share = share(guard).clamp(0.01, 1.0);
        let location = function[function[guard].terminator.arguments[0]].location;
        isolate(function, &[&found.blocks]);
        let (preheader, onwards) = add_preheader(function, found);
        let copies = copy_blocks(function, &found.blocks);
        let mut rest = 0.0_f32;
        for (&block, &copy) in found.blocks.iter().zip(&copies) {
            if type_guard(function, block) == Some((object, ty)) {
                let matched = function[copy].terminator.edges[0].target;
                function[matched].weight = function[matched].weight.max(function[copy].weight);
                function[copy].terminator.keep_edge(0);
                function[block].terminator.keep_edge(1);
                rest = rest.max(function[function[block].terminator.edges[0].target].weight);
            }
        }
        if rest == 0.0 || share > 0.99 {
            scale(function, &found.blocks, 0.0);
        }
        let test = function.append(
            preheader,
            Op::IsInstance { ty, exactly: true },
            Ty::I32,
            &[object],
            location,
        );
        // The test's facts reach only a block that has no other way in.
        let matched = function.add_block(function[preheader].weight);
        function[matched].terminator =
            Terminator::jump(Edge { target: copies[0], ..onwards.clone() });
        function[preheader].terminator = Terminator::branch(test, Edge::to(matched), onwards);
        changed = true;
        // Isolating has rewritten the uses in the other loops, so they wait for the next round.
        break;
    }
    changed
}

/// Runs a loop's first turn ahead of it, when that lets later turns skip a check or a load.
pub fn peel(function: &mut Function) -> bool {
    let survey = Survey::new(function, LARGEST_TO_PEEL);
    let chosen: Vec<&Loop> =
        survey.loops.iter().filter(|found| repeats_work(function, &survey, found)).collect();
    isolate(function, &chosen.iter().map(|found| &found.blocks[..]).collect::<Vec<_>>());
    for found in &chosen {
        let (preheader, onwards) = add_preheader(function, found);
        let copies = copy_blocks(function, &found.blocks);
        redirect(function, copies.iter().copied(), copies[0], found.header);
        scale(function, &copies, function[preheader].weight / function[found.header].weight);
        function[preheader].terminator = Terminator::jump(Edge { target: copies[0], ..onwards });
    }
    !chosen.is_empty()
}

fn repeats_work(function: &Function, survey: &Survey, within: &Loop) -> bool {
    let values = within.instructions(function).map(|(_, value)| value);
    let writes: Vec<Value> = values.filter(|&value| is_write(function[value].op)).collect();
    let repeated = within.instructions(function).filter(|&(block, value)| {
        let instruction = &function[value];
        let is_repeatable = match instruction.op {
            Op::Check(_) | Op::Length | Op::VTable | Op::IsInstance { .. } | Op::Initialize(_) => {
                true
            }
            Op::Load(access) => !writes
                .iter()
                .any(|&write| overwrites(function, write, instruction.arguments[0], access)),
            _ => false,
        };
        is_repeatable
            && instruction.arguments.iter().all(|&argument| survey.is_invariant(within, argument))
            && survey.always_runs(within, block)
    });
    repeated.count() as u32 * 40 > within.cost(function)
}

/// Copies the test at the top of a loop to its bottom, which saves a jump on every turn.
///
///     h: if (!c) exit; body; jump h    =>    if (!c) exit; b: body; if (c) jump b
pub fn rotate(function: &mut Function) -> bool {
    let survey = Survey::new(function, u32::MAX);
    let tests_at = |found: &Loop, block: Block| {
        let terminator = &function[block].terminator;
        let leaves = |edge: &Edge| {
            !found.contains(edge.target)
                && function[edge.target].terminator.exit != Exit::Unreachable
        };
        terminator.exit == Exit::Branch && terminator.edges.iter().any(leaves)
    };
    let is_worthwhile = |found: &&Loop| {
        tests_at(found, found.header)
            && function.block_cost(found.header) <= LARGEST_HEADER
            && !survey.latches(found).into_iter().any(|latch| tests_at(found, latch))
    };
    let chosen: Vec<&Loop> = survey.loops.iter().filter(is_worthwhile).collect();
    isolate(function, &chosen.iter().map(|found| &found.blocks[..1]).collect::<Vec<_>>());
    for found in &chosen {
        let (preheader, onwards) = add_preheader(function, found);
        let first_test = copy_blocks(function, &[found.header])[0];
        function[first_test].weight = function[preheader].weight;
        function[preheader].terminator = Terminator::jump(Edge { target: first_test, ..onwards });
    }
    !chosen.is_empty()
}
