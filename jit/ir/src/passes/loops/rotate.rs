//! Copies the test at the top of a loop to its bottom, which saves a jump on every iteration.
//!
//!     h: if (!c) exit; body; jump h    =>    if (!c) exit; b: body; if (c) jump b

use super::counted::{displaced, step};
use super::survey::{Preheader, Survey, exit_test};
use crate::duplicate::{copy_blocks, isolate};
use crate::graph::Loop;
use crate::passes::context::Context;
use crate::{Block, Edge, Function, Op, Terminator, Value};

const LARGEST_HEADER: u32 = 16;

pub fn run(function: &mut Function, context: &mut Context) -> bool {
    let flow = context.flow(function);
    let survey = Survey::new(function, &flow);
    let mut chosen = survey.copyable(function, u32::MAX);
    chosen.retain(|body| {
        let tests = |block: Block| exit_test(function, body, block).is_some();
        let counts = |block: Block| tests_counter(function, &survey, body, block);
        // Another test at the bottom, such as a `break`, gives way to the counter's.
        let is_rotated = match counts(body.header) {
            true => survey.latches(body).any(counts),
            false => survey.latches(body).any(tests),
        };
        tests(body.header) && function.block_cost(body.header) <= LARGEST_HEADER && !is_rotated
    });
    let headers: Vec<&[Block]> = chosen.iter().map(|body| &body.blocks[..1]).collect();
    isolate(function, &headers);
    let preheaders: Vec<Preheader> =
        chosen.iter().map(|body| survey.add_preheader(function, body)).collect();
    for (body, Preheader { block, onwards }) in chosen.iter().zip(preheaders) {
        let first_test = copy_blocks(function, &[body.header])[0];
        function[first_test].weight = function[block].weight;
        function[block].terminator = Terminator::jump(Edge { target: first_test, ..onwards });
    }
    !chosen.is_empty()
}

/// Whether a block leaves the loop on a comparison of a variable that moves by a constant step.
fn tests_counter(function: &Function, survey: &Survey, body: &Loop, block: Block) -> bool {
    let Some(test) = exit_test(function, body, block) else { return false };
    let is_counter = |&operand: &Value| {
        let (variable, _) = displaced(function, operand);
        let position = function[body.header].parameters.iter().position(|&it| it == variable);
        position.is_some_and(|position| {
            let steps = |edge| step(function, variable, function.passed(edge, position)).is_some();
            survey.back_edges(body).all(steps)
        })
    };
    matches!(function[test].op, Op::Compare(_)) && function[test].arguments.iter().any(is_counter)
}
