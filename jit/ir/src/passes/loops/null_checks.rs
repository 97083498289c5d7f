//! Makes a version of a loop for when the objects that it uses on only some paths are not null.
//! Peeling cannot remove their checks, which an interpreter has in every arm of its `switch`.
//!
//!     loop { if (c) a[i] }    =>    if (a != null) loop { if (c) a[i] } else loop { ... }

use super::survey::{Preheader, Survey, scale};
use crate::duplicate::{copy_blocks, isolate};
use crate::graph::Loop;
use crate::passes::context::Context;
use crate::{Block, Check, Edge, Function, Op, Terminator, Ty, Value};

const LARGEST_BODY: u32 = 400;
/// Each check that is saved on every iteration is worth copying this much.
const COST_PER_SAVING: f32 = 300.0;
/// Fewer checks than this on an average iteration cost nothing.
const LEAST_SAVING: f32 = 0.5;
const FEWEST_ITERATIONS: f32 = 8.0;
/// An array's length is worth a register if it is read on this share of the iterations.
const OFTEN: f32 = 0.4;

/// Takes one loop, since isolating it rewrites the uses in the others. Gives whether there was one.
pub fn run(function: &mut Function, context: &mut Context) -> bool {
    let flow = context.flow(function);
    let survey = Survey::new(function, &flow);
    let chosen = survey.copyable(function, LARGEST_BODY);
    let Some(body) = chosen.into_iter().find(|body| repays(function, &survey, body)) else {
        return false;
    };
    make_versions(function, &survey, body);
    true
}

/// The warm instructions of one kind whose first operand does not change, each as that operand and
/// its block.
fn invariant_uses(
    function: &Function,
    survey: &Survey,
    body: &Loop,
    op: Op,
) -> Vec<(Value, Block)> {
    let uses = body.instructions(function).filter(|&(_, value)| function[value].op == op);
    let uses = uses.map(|(block, value)| (function.argument(value, 0), block));
    uses.filter(|&(object, block)| {
        function[block].weight > 0.0 && survey.is_invariant(body, object)
    })
    .collect()
}

fn repays(function: &Function, survey: &Survey, body: &Loop) -> bool {
    let iterations = function[body.header].weight;
    let mut checks = invariant_uses(function, survey, body, Op::Check(Check::Null));
    checks.retain(|&(_, block)| !survey.always_runs(body, block));
    let saving = checks.iter().map(|&(_, block)| function[block].weight).sum::<f32>() / iterations;
    let calls =
        body.instructions(function).filter(|&(_, it)| matches!(function[it].op, Op::Call(_)));
    let calls = calls.map(|(block, _)| function[block].weight).sum::<f32>() / iterations;
    saving >= LEAST_SAVING + calls
        && saving * COST_PER_SAVING >= body.cost(function) as f32
        && iterations >= survey.entries(function, body) * FEWEST_ITERATIONS
}

fn make_versions(function: &mut Function, survey: &Survey, body: &Loop) {
    let checks = invariant_uses(function, survey, body, Op::Check(Check::Null));
    let lengths = invariant_uses(function, survey, body, Op::Length);
    let mut objects: Vec<Value> = checks.into_iter().map(|(object, _)| object).collect();
    objects.sort();
    objects.dedup();
    let location = survey.location(function, body);
    isolate(function, &[&body.blocks]);
    let Preheader { mut block, onwards } = survey.add_preheader(function, body);
    for object in objects {
        let next = function.add_block(function[block].weight);
        function[block].terminator = Terminator::branch(object, Edge::to(next), onwards.clone());
        block = next;
        let reads = lengths.iter().filter(|&&(array, _)| array == object);
        let reads: f32 = reads.map(|&(_, reader)| function[reader].weight).sum();
        if reads >= function[body.header].weight * OFTEN {
            function.append(block, Op::Length, Ty::I32, &[object], location);
        }
    }
    let copies = copy_blocks(function, &body.blocks);
    function[block].terminator = Terminator::jump(Edge { target: copies[0], ..onwards });
    scale(function, &body.blocks, 0.0);
}
