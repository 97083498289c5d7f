//! Takes a loop's rare paths out of it. Each finishes its iteration in a copy, and then enters the
//! loop afresh.
//!
//!     loop { if (rare) call(); rest }
//!  => loop { loop { if (rare) break; rest }  call(); rest }
//!
//! A call may change any memory and any register, so even one that never runs would keep the loads
//! of every iteration in the loop, and many of its values in the frame.

use super::survey::{Preheader, Survey, handles_links};
use crate::duplicate::{copy_blocks, isolate, redirect};
use crate::graph::{Graph, Loop};
use crate::passes::context::Context;
use crate::{Block, Edge, Exit, Function, Op, Terminator};

/// The cost of the usual paths. The rare ones are moved, not copied.
const LARGEST_USUAL_PART: u32 = 200;
/// A block that makes no call moves if it runs on less than this share of the iterations.
const RARE: f32 = 1.0 / 64.0;
/// The share of the iterations that may start afresh.
const MOST_DETOURS: f32 = 0.25;

pub fn run(function: &mut Function, context: &mut Context) -> bool {
    let flow = context.flow(function);
    let survey = Survey::of_all_levels(function, &flow);
    let mut chosen: Vec<&Loop> = Vec::new();
    for body in survey.copyable(function, u32::MAX) {
        let overlaps = |other: &&Loop| other.contains(body.header) || body.contains(other.header);
        if repays(function, &survey, &flow.graph, body) && !chosen.iter().any(overlaps) {
            chosen.push(body);
        }
    }
    // Control will pass from any block to the copy of the next.
    let blocks = chosen.iter().flat_map(|body| body.blocks.iter());
    isolate(function, &blocks.map(std::slice::from_ref).collect::<Vec<_>>());
    let preheaders: Vec<Preheader> =
        chosen.iter().map(|body| survey.add_preheader(function, body)).collect();
    for (body, preheader) in chosen.iter().zip(preheaders) {
        move_out(function, &flow.graph, body, preheader);
    }
    !chosen.is_empty()
}

fn calls(function: &Function, block: Block) -> bool {
    let mut ops = function[block].instructions.iter().map(|&value| function[value].op);
    ops.any(|op| matches!(op, Op::Call(_) | Op::CountDown(_)))
}

fn is_moved(function: &Function, body: &Loop, block: Block) -> bool {
    let most = if calls(function, block) { MOST_DETOURS } else { RARE };
    function[block].weight < function[body.header].weight * most
}

/// How often control passes from the blocks that stay to those that move.
fn detours(function: &Function, graph: &Graph, body: &Loop) -> f32 {
    let stays = |block: Block| !is_moved(function, body, block);
    let first = body.blocks.iter().filter(|&&it| !stays(it) && graph.predecessors(it).any(stays));
    first.map(|&block| function[block].weight).sum()
}

fn repays(function: &Function, survey: &Survey, graph: &Graph, body: &Loop) -> bool {
    let iterations = function[body.header].weight;
    let (moved, usual): (Vec<Block>, Vec<Block>) =
        body.blocks.iter().partition(|&&block| is_moved(function, body, block));
    let heads_usual_cycle = |block: Block| {
        let mut sources = graph.predecessors(block);
        sources.any(|from| graph.retreats(from, block) && !is_moved(function, body, from))
    };
    let is_plain = |&block: &Block| {
        !calls(function, block) && (block == body.header || !heads_usual_cycle(block))
    };
    let entries = survey.entries(function, body) + detours(function, graph, body);
    moved.iter().any(|&block| calls(function, block))
        && usual.iter().all(is_plain)
        && usual.iter().map(|&block| function.block_cost(block)).sum::<u32>() <= LARGEST_USUAL_PART
        && entries <= iterations * MOST_DETOURS
        && (!tests_staleness(function, body.header) || only_tests_staleness(function, body.header))
        && !handles_links(function, body.blocks.iter().copied())
}

fn tests_staleness(function: &Function, header: Block) -> bool {
    function[header].instructions.iter().any(|&value| function[value].op == Op::IsStale)
}

fn only_tests_staleness(function: &Function, header: Block) -> bool {
    let data = &function[header];
    data.terminator.exit == Exit::Branch && data.instructions == data.terminator.arguments[..]
}

fn move_out(function: &mut Function, graph: &Graph, body: &Loop, preheader: Preheader) {
    let Preheader { block, onwards } = preheader;
    let detours = detours(function, graph, body);
    function[block].terminator = Terminator::jump(onwards);
    let copies = copy_blocks(function, &body.blocks);
    let mut usual = Vec::new();
    let mut rare = Vec::new();
    for (&original, &copy) in body.blocks.iter().zip(&copies) {
        let part = if is_moved(function, body, original) { &mut rare } else { &mut usual };
        part.push((original, copy));
    }
    for &(original, copy) in &rare {
        redirect(function, usual.iter().map(|&(usual, _)| usual), original, copy);
    }
    for &(_, copy) in &usual {
        function[copy].weight *= detours / function[body.header].weight;
    }
    function[block].weight += detours;
    if tests_staleness(function, body.header) {
        // Only the rare paths can make the code stale, so the test stays with them.
        let again = Edge::passing(block, &function[copies[0]].parameters);
        function[copies[0]].terminator.edges[1] = again;
    } else {
        redirect(function, copies.iter().copied(), copies[0], block);
    }
}
