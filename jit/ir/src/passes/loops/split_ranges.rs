//! Gives a hot loop that makes no calls its own copies of the values that it shares with the code
//! around it.
//!
//! A call keeps few values in registers, and Cranelift's allocator tends to spill a value that
//! lives across one for its whole life, loops included. A copy starts a new live range.
//!
//!     loop { sum += x };  call;  use(sum, x)
//!  => y = x;  loop { sum += y };  total = sum;  call;  use(total, x)

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::survey::{Preheader, Survey, handles_links};
use crate::graph::{ControlFlow, Loop};
use crate::passes::context::Context;
use crate::{Block, Edge, Exit, Function, Op, Terminator, Ty, Unary, Value};

/// A call that runs on fewer of a loop's iterations than this is made on a path that keeps every
/// register.
const RARE: f32 = 1.0 / 64.0;
const FEWEST_ITERATIONS: f32 = 4.0;

type Copies = IndexMap<Value, Value, FxBuildHasher>;

pub fn run(function: &mut Function, context: &mut Context) {
    let only_throws = |block: Block| function[block].terminator.exit == Exit::Unreachable;
    if !function.block_ids().any(|block| calls(function, block) && !only_throws(block)) {
        return;
    }
    let flow = context.flow(function);
    let survey = Survey::new(function, &flow);
    let mut chosen = survey.copyable(function, u32::MAX);
    chosen.retain(|body| {
        let iterations = function[body.header].weight;
        let is_busy = |block: Block| function[block].weight > iterations * RARE;
        iterations >= survey.entries(function, body) * FEWEST_ITERATIONS
            && !body.blocks.iter().any(|&block| is_busy(block) && calls(function, block))
    });
    if chosen.is_empty() {
        return;
    }
    let has_links = handles_links(function, function.block_ids());
    let is_wanted = if has_links { is_no_reference } else { is_variable };
    for body in &chosen {
        copy_on_entry(function, &survey, body, is_wanted);
    }
    for body in &chosen {
        copy_on_exit(function, &flow, &survey, body, is_wanted);
    }
}

fn calls(function: &Function, block: Block) -> bool {
    let mut ops = function[block].instructions.iter().map(|&value| function[value].op);
    ops.any(|op| matches!(op, Op::Call(_) | Op::PureCall(_) | Op::VectorLoop(_)))
}

/// Whether a value should have a copy.
type Choice = fn(&Function, Value) -> bool;

fn is_variable(function: &Function, value: Value) -> bool {
    !function[value].op.is_floating()
}

fn is_no_reference(function: &Function, value: Value) -> bool {
    is_variable(function, value) && function[value].ty != Ty::I64
}

fn copy(function: &mut Function, block: Block, copies: &mut Copies, value: Value) -> Value {
    *copies.entry(value).or_insert_with(|| {
        let location = function[value].location;
        function.append(block, Op::Unary(Unary::Move), function[value].ty, &[value], location)
    })
}

fn copy_on_entry(function: &mut Function, survey: &Survey, body: &Loop, is_wanted: Choice) {
    let Preheader { block: preheader, mut onwards } = survey.add_preheader(function, body);
    let mut copies = Copies::default();
    for value in &mut onwards.arguments {
        if is_wanted(function, *value) {
            *value = copy(function, preheader, &mut copies, *value);
        }
    }
    function[preheader].terminator = Terminator::jump(onwards);
    for &block in &body.blocks {
        function.rename_uses(block, |function, value| {
            let is_shared = is_wanted(function, value) && survey.precedes(body, value);
            if is_shared { copy(function, preheader, &mut copies, value) } else { value }
        });
    }
}

fn copy_on_exit(
    function: &mut Function,
    flow: &ControlFlow,
    survey: &Survey,
    body: &Loop,
    is_wanted: Choice,
) {
    for &block in &body.blocks {
        for position in 0..function[block].terminator.edges.len() {
            let mut edge = function[block].terminator.edges[position].clone();
            let weight = function[block].weight.min(function[edge.target].weight);
            if body.contains(edge.target) || function[block].terminator.unwinds() {
                continue;
            }
            let exit = function.add_block(weight);
            let mut copies = Copies::default();
            let mut name = |function: &mut Function, value: Value| {
                let is_own = is_wanted(function, value) && !survey.is_invariant(body, value);
                if is_own { copy(function, exit, &mut copies, value) } else { value }
            };
            for value in &mut edge.arguments {
                *value = name(function, *value);
            }
            for &later in dominated_by_edge(flow, block, edge.target) {
                function.rename_uses(later, &mut name);
            }
            if !copies.is_empty() {
                function[exit].terminator = Terminator::jump(edge);
                function[block].terminator.edges[position] = Edge::to(exit);
            }
        }
    }
}

/// The blocks that can be reached only along an edge. There are none if its target is new.
fn dominated_by_edge(flow: &ControlFlow, from: Block, to: Block) -> &[Block] {
    if to.index() >= flow.graph.block_count() || !flow.graph.predecessors(to).eq([from]) {
        return &[];
    }
    let dominators = flow.dominators();
    let later = &dominators.preorder()[dominators.position(to) as usize..];
    &later[..later.partition_point(|&block| dominators.dominates(to, block))]
}
