//! Puts a copy of a counted loop in front of it that has no bounds checks on the counter and, if
//! the body is short, takes several iterations between tests. `guard` explains when it runs.

use super::counted::{Counted, Index, bounds_checks};
use super::guard::{Guard, REMAINDER};
use super::survey::{Survey, scale};
use super::vectorise::Plan;
use crate::decision::{Decision, NotHoisted, Uncounted, Unrolling};
use crate::duplicate::{copy_blocks, isolate};
use crate::graph::Loop;
use crate::passes::context::Context;
use crate::{Block, Condition, Edge, Function, Op, Terminator, Ty, Value};

const LARGEST_BODY: u32 = 120;
/// The iterations that a chunk may have, best first.
const CHUNKS: [u32; 2] = [4, 2];
/// The most that the iterations of one chunk may cost together.
const LARGEST_CHUNK: u32 = 48;
/// Each hoisted check is worth copying this much.
const COST_PER_CHECK: u32 = 24;
/// A block that runs on fewer of the iterations than this does not set the loop's pace.
const RARE: f32 = 0.125;

pub fn run(function: &mut Function, context: &mut Context) -> bool {
    let flow = context.flow(function);
    let survey = Survey::new(function, &flow);
    let mut chosen = Vec::new();
    for &body in &survey.hot {
        let counted = Counted::new(function, &survey, body, LARGEST_BODY);
        let decision = match &counted {
            Ok(counted) => decide(function, counted),
            Err(uncounted) => Unrolling::Uncounted(*uncounted),
        };
        if function.log.is_wanted {
            record(function, &survey, body, &counted, decision);
        }
        if let Ok(counted) = counted
            && let Some(chunk) = chunk(decision)
        {
            chosen.push((counted, chunk));
        }
    }
    // Isolating rewrites a loop's uses of another's values, and its guard must see them as they
    // were.
    let heads: Vec<Head> =
        chosen.iter().map(|(counted, chunk)| start(function, counted, *chunk)).collect();
    let regions: Vec<&[Block]> =
        chosen.iter().map(|(counted, _)| &counted.body.blocks[..]).collect();
    isolate(function, &regions);
    for ((counted, chunk), head) in chosen.iter().zip(&heads) {
        fill(function, counted, *chunk, head);
    }
    !chosen.is_empty()
}

fn decide(function: &Function, counted: &Counted) -> Unrolling {
    let body = counted.body;
    // Beside a call or an allocation, a test or a check costs nothing.
    let is_heavy = |(block, value): (Block, Value)| {
        function[block].weight > function[body.header].weight * RARE
            && matches!(function[value].op, Op::Call(_) | Op::New(_) | Op::NewArray(_))
    };
    if body.instructions(function).any(is_heavy) {
        return Unrolling::Calls;
    }
    let is_element = |(_, value): (Block, Value)| counted.element(function, value).is_some();
    if counted.checks.is_empty() && !body.instructions(function).any(is_element) {
        return Unrolling::NoElements;
    }
    if Plan::new(function, counted).is_ok() {
        return Unrolling::Vectorised;
    }
    let checks = counted.checks.len() as u32;
    let cost = body.cost(function) - checks;
    match CHUNKS.into_iter().find(|chunk| cost * chunk <= LARGEST_CHUNK) {
        Some(iterations) => Unrolling::Unrolled { iterations },
        None if cost <= checks * COST_PER_CHECK => Unrolling::ChecksHoisted,
        None => {
            let limit = LARGEST_CHUNK / CHUNKS[CHUNKS.len() - 1];
            Unrolling::TooLong { cost, limit: limit.max(checks * COST_PER_CHECK) }
        }
    }
}

/// How many iterations the copy takes between tests, if there is to be one.
fn chunk(decision: Unrolling) -> Option<u32> {
    match decision {
        Unrolling::Unrolled { iterations } => Some(iterations),
        Unrolling::ChecksHoisted => Some(1),
        _ => None,
    }
}

/// Records the decision, and what it means for the loop's bounds checks.
fn record(
    function: &mut Function,
    survey: &Survey,
    body: &Loop,
    counted: &Result<Counted, Uncounted>,
    decision: Unrolling,
) {
    survey.record(function, body, Decision::Unrolling(decision));
    for (_, check) in bounds_checks(function, body) {
        let why = match counted {
            Ok(counted) => counted.checked_index(function, check).err(),
            Err(uncounted) => Some(NotHoisted::Uncounted(*uncounted)),
        };
        function.log.leave_unhoisted(check, why.unwrap_or(NotHoisted::NoCopy(decision)));
    }
    // The vectoriser will see only the copy, so its reason is the one that it has given here.
    if let Ok(counted) = counted
        && chunk(decision).is_some()
        && let Err(refusal) = Plan::new(function, counted)
    {
        survey.record(function, body, Decision::Vectorising(refusal));
        let location = survey.location(function, body);
        function.log.unrolled.insert(location);
    }
}

/// The head of the fast loop, which is yet to have a body.
struct Head {
    block: Block,
    limit: Value,
    location: u32,
    /// Element addresses of the original, each with its index in the first iteration of a chunk.
    addresses: Vec<(Value, Value)>,
}

fn start(function: &mut Function, counted: &Counted, chunk: u32) -> Head {
    let header = counted.body.header;
    let mut indices: Vec<(Value, Index)> = Vec::new();
    for (_, address) in counted.body.instructions(function) {
        // In a loop of one block, the first iteration's own access shows its index to be natural.
        if let Some(element) = counted.element(function, address)
            && (counted.is_natural(element.index) || counted.body.blocks.len() == 1)
        {
            indices.push((address, element.index));
        }
    }
    let guard = Guard::new(function, counted, chunk, &[]);
    let location = guard.location;
    let block = function.add_block(function[header].weight / chunk as f32);
    for parameter in function[header].parameters.clone() {
        let copy = function.add(function[parameter].clone());
        function[block].parameters.push(copy);
    }
    let entrance = Edge::passing(block, &guard.onwards.arguments);
    let limit = guard.close(function, entrance);
    let counter = function[block].parameters[counted.position];
    let mut addresses = Vec::new();
    for (address, index) in indices {
        addresses.push((address, index.at(function, block, counter, location)));
    }
    // Until `fill`, the head leads straight on to the original.
    function[block].terminator =
        Terminator::jump(Edge::passing(header, &function[block].parameters));
    Head { block, limit, location, addresses }
}

fn fill(function: &mut Function, counted: &Counted, chunk: u32, head: &Head) {
    let blocks = &counted.body.blocks;
    let mut last = head.block;
    let mut carried = function[head.block].parameters.clone();
    for iteration in 0..chunk {
        let copies = copy_blocks(function, blocks);
        scale(function, &copies, 1.0 / chunk as f32);
        function[last].terminator = Terminator::jump(Edge::passing(copies[0], &carried));
        for (&block, &copy) in blocks.iter().zip(&copies) {
            specialise(function, counted, head, block, copy, iteration);
            if block == counted.latch {
                last = copy;
                carried = function[copy].terminator.edges[counted.back_edge].arguments.clone();
            }
        }
    }
    let operands = [carried[counted.position], head.limit];
    let goes_on =
        function.append(last, Op::Compare(Condition::Less), Ty::I32, &operands, head.location);
    let again = Edge::passing(head.block, &carried);
    let onwards = Edge::passing(counted.body.header, &carried);
    function[last].terminator = Terminator::branch(goes_on, again, onwards);
    scale(function, blocks, REMAINDER);
}

/// Drops the checks from one iteration's copy of a block, and turns its distance from the first
/// into a displacement.
fn specialise(
    function: &mut Function,
    counted: &Counted,
    head: &Head,
    block: Block,
    copy: Block,
    iteration: u32,
) {
    let distance = i64::from(iteration) * counted.step;
    let instructions = std::mem::take(&mut function[copy].instructions);
    for (position, value) in instructions.into_iter().enumerate() {
        let original = function[block].instructions[position];
        if let Some(&(_, index)) = head.addresses.iter().find(|&&(address, _)| address == original)
            && let Op::ElementAddress { size, start, .. } = &mut function[value].op
            && let Ok(displaced) = i32::try_from(i64::from(*start) + distance * i64::from(*size))
        {
            *start = displaced;
            function[value].arguments[1] = index;
        }
        if !counted.hoists(original) {
            function[copy].instructions.push(value);
        }
    }
}
