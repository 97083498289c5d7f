//! Runs a loop's first iteration ahead of it, when that lets later ones skip a check, a load or
//! a test that only the first iteration answers differently.
//!
//!     loop { check o; x = o.f; ... }    =>    check o; x = o.f; ...; loop { ... }

use super::survey::{Preheader, Survey, scale};
use crate::duplicate::{copy_blocks, isolate, redirect};
use crate::graph::Loop;
use crate::passes::context::Context;
use crate::passes::memory::overwrites;
use crate::{Block, Edge, Exit, Function, Op, Terminator, Value};

const LARGEST_BODY: u32 = 200;
/// Each instruction that is saved is worth copying this much.
const COST_PER_SAVING: u32 = 40;
/// A test of the state is worth this many instructions.
const SAVINGS_PER_STATE: u32 = 4;

pub fn run(function: &mut Function, context: &mut Context) -> bool {
    let flow = context.flow(function);
    let survey = Survey::new(function, &flow);
    let mut chosen = survey.copyable(function, LARGEST_BODY);
    chosen.retain(|body| savings(function, &survey, body) * COST_PER_SAVING > body.cost(function));
    let regions: Vec<&[Block]> = chosen.iter().map(|body| &body.blocks[..]).collect();
    isolate(function, &regions);
    let preheaders: Vec<Preheader> =
        chosen.iter().map(|body| survey.add_preheader(function, body)).collect();
    for (body, Preheader { block, onwards }) in chosen.iter().zip(preheaders) {
        let copies = copy_blocks(function, &body.blocks);
        redirect(function, copies.iter().copied(), copies[0], body.header);
        scale(function, &copies, function[block].weight / function[body.header].weight);
        function[block].terminator = Terminator::jump(Edge { target: copies[0], ..onwards });
        // The clean-up would find this too late to settle the branch.
        if let Some((state, constant)) = settled_state(function, &survey, body) {
            function.rename_uses(body.header, |_, it| if it == state { constant } else { it });
        }
    }
    !chosen.is_empty()
}

/// How many instructions do the same on every iteration.
fn savings(function: &Function, survey: &Survey, body: &Loop) -> u32 {
    let values = body.instructions(function).map(|(_, value)| value);
    let writes: Vec<Value> = values.filter(|&value| function[value].op.writes_memory()).collect();
    let is_repeated = |&(block, value): &(Block, Value)| {
        let arguments = &function[value].arguments;
        let is_repeatable = match function[value].op {
            Op::Check(_) | Op::Length | Op::VTable | Op::IsInstance { .. } | Op::Initialize(_) => {
                true
            }
            Op::Load(access) => {
                !writes.iter().any(|&write| overwrites(function, write, arguments[0], access))
            }
            _ => false,
        };
        is_repeatable
            && arguments.iter().all(|&argument| survey.is_invariant(body, argument))
            && survey.always_runs(body, block)
    };
    let repeated = body.instructions(function).filter(is_repeated).count() as u32;
    repeated + SAVINGS_PER_STATE * u32::from(settled_state(function, survey, body).is_some())
}

/// A variable that the header branches on, and the one constant that every back edge gives it. An
/// inlined iterator's state is such a variable.
fn settled_state(function: &Function, survey: &Survey, body: &Loop) -> Option<(Value, Value)> {
    let header = &function[body.header];
    let (Exit::Branch | Exit::Switch) = header.terminator.exit else { return None };
    let mut tested = header.terminator.arguments[0];
    if let Op::Compare(_) = function[tested].op {
        tested = function.argument(tested, 0);
    }
    let position = header.parameters.iter().position(|&it| it == tested)?;
    let mut passed = survey.back_edges(body).map(|edge| function.passed(edge, position));
    let first = passed.next().filter(|&first| function[first].op.is_floating())?;
    if passed.all(|it| it == first) { Some((tested, first)) } else { None }
}
