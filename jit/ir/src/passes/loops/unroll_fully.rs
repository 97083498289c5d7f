//! Writes out every iteration of a short loop whose counter goes from one constant to another. The
//! counter then folds away, and the loop around it may become one that can be vectorised.
//!
//!     for (d = -1; d <= 1; d++) s += a[i + d]    =>    s += a[i - 1]; s += a[i]; s += a[i + 1]
//!
//! Each copy keeps the loop's test, and the last leads to the loop itself. So this is right however
//! many iterations there are, and it is `simplify` that finds the loop to be dead.

use super::counted::step;
use super::survey::{Preheader, Survey, exit_test, scale};
use crate::decision::{Decision, Unrolling};
use crate::duplicate::{copy_blocks, isolate, redirect};
use crate::fold::holds;
use crate::graph::Loop;
use crate::passes::context::Context;
use crate::{Block, Edge, Function, Op, Terminator, Ty};

const MOST_ITERATIONS: u32 = 8;
/// The most that all the iterations may cost together.
const LARGEST_RESULT: u32 = 200;

pub fn run(function: &mut Function, context: &mut Context) -> bool {
    let flow = context.flow(function);
    let survey = Survey::new(function, &flow);
    let mut chosen = Vec::new();
    for body in survey.copyable(function, LARGEST_RESULT) {
        if let Some(iterations) = iterations(function, &survey, body)
            && iterations * body.cost(function) <= LARGEST_RESULT
            && !body.instructions(function).any(|(_, it)| matches!(function[it].op, Op::Call(_)))
        {
            survey.record(function, body, Decision::Unrolling(Unrolling::Fully { iterations }));
            chosen.push((body, iterations));
        }
    }
    let regions: Vec<&[Block]> = chosen.iter().map(|(body, _)| &body.blocks[..]).collect();
    isolate(function, &regions);
    let preheaders: Vec<Preheader> =
        chosen.iter().map(|(body, _)| survey.add_preheader(function, body)).collect();
    for (&(body, iterations), Preheader { block, onwards }) in chosen.iter().zip(preheaders) {
        // One more copy makes the test that ends the loop.
        let tests = iterations + 1;
        scale(function, &body.blocks, 1.0 / iterations as f32);
        let mut target = body.header;
        for _ in 0..tests {
            let copies = copy_blocks(function, &body.blocks);
            redirect(function, copies.iter().copied(), copies[0], target);
            function[copies[0]].weight = function[block].weight;
            target = copies[0];
        }
        function[block].terminator = Terminator::jump(Edge { target, ..onwards });
    }
    !chosen.is_empty()
}

/// How many times the test at the top of a loop lets it run, if that is known and is few.
fn iterations(function: &Function, survey: &Survey, body: &Loop) -> Option<u32> {
    let test = exit_test(function, body, body.header)?;
    let Op::Compare(condition) = function[test].op else { return None };
    let counter = function.argument(test, 0);
    let bound = function.constant_argument(test, 1)?;
    let position = function[body.header].parameters.iter().position(|&it| it == counter)?;
    let [entrance] = survey.entrances(body).collect::<Vec<_>>()[..] else { return None };
    let [back_edge] = survey.back_edges(body).collect::<Vec<_>>()[..] else { return None };
    let first = function.as_constant(function.passed(entrance, position))?;
    let step = step(function, counter, function.passed(back_edge, position))?;
    if function[counter].ty != Ty::I32 {
        return None;
    }
    let stays_if = body.contains(function[body.header].terminator.edges[0].target);
    let ends = |&done: &u32| holds(condition, first + i64::from(done) * step, bound) != stays_if;
    (0..=MOST_ITERATIONS).find(ends).filter(|&iterations| iterations > 0)
}
