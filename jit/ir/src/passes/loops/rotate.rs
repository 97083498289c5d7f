//! Copies the test at the top of a loop to its bottom, which saves a jump on every iteration.
//!
//!     h: if (!c) exit; body; jump h    =>    if (!c) exit; b: body; if (c) jump b

use super::survey::{Preheader, Survey, exit_test};
use crate::duplicate::{copy_blocks, isolate};
use crate::passes::context::Context;
use crate::{Block, Edge, Function, Terminator};

const LARGEST_HEADER: u32 = 16;

pub fn run(function: &mut Function, context: &mut Context) -> bool {
    let flow = context.flow(function);
    let survey = Survey::new(function, &flow);
    let mut chosen = survey.copyable(function, u32::MAX);
    chosen.retain(|body| {
        let tests = |block: Block| exit_test(function, body, block).is_some();
        tests(body.header)
            && function.block_cost(body.header) <= LARGEST_HEADER
            && !survey.latches(body).any(tests)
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
