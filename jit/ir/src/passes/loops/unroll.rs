//! Puts a copy of a counted loop in front of it that has no bounds checks on the counter and, if
//! the body is short, takes several iterations between tests. `guard` explains when it runs.

use super::counted::{Counted, bounds_checks, record_hoisting};
use super::guard::Guard;
use super::index::{Index, IndexRanges};
use super::survey::{Survey, scale};
use crate::decision::{Decision, NotHoisted, Uncounted, Unrolling};
use crate::duplicate::{copy_blocks, isolate};
use crate::graph::Loop;
use crate::passes::context::Context;
use crate::{Binary, Block, Condition, Edge, Function, Op, Terminator, Ty, Unary, Value};

const LARGEST_BODY: u32 = 120;
/// The iterations that a chunk may have, best first.
const CHUNKS: [u32; 2] = [4, 2];
/// The most that the iterations of one chunk may cost together.
const LARGEST_CHUNK: u32 = 48;
/// Each hoisted check is worth copying this much.
const COST_PER_CHECK: u32 = 24;
/// A block that runs on fewer of the iterations than this does not set the loop's pace.
const RARE: f32 = 0.125;
/// The share of its former weight that a loop keeps for its last iterations.
const REMAINDER: f32 = 0.02;

pub fn run(function: &mut Function, context: &mut Context) -> bool {
    let flow = context.flow(function);
    let survey = Survey::new(function, &flow);
    let mut chosen = Vec::new();
    for &body in survey.hot.iter().filter(|body| !context.vectorised.contains(&body.header)) {
        let counted = Counted::new(function, &survey, body, LARGEST_BODY, &context.settings);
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

/// The bounds checks that a guard can stand for.
fn hoistable_checks(function: &Function, counted: &Counted) -> Vec<(Block, Value)> {
    let mut checks = bounds_checks(function, counted.body);
    checks.retain(|&(_, check)| counted.checked_index(function, check).is_ok());
    checks
}

fn decide(function: &Function, counted: &Counted) -> Unrolling {
    let body = counted.body;
    // Beside a call or an allocation, a test or a check costs nothing.
    let is_heavy = |(block, value): (Block, Value)| {
        let op = function[value].op;
        function[block].weight > function[body.header].weight * RARE
            && matches!(op, Op::Call(_) | Op::PureCall(_) | Op::New(_) | Op::NewArray(_))
            && !counted.is_invariant(value)
    };
    if body.instructions(function).any(is_heavy) {
        return Unrolling::Calls;
    }
    let checks = hoistable_checks(function, counted).len() as u32;
    let is_element = |(_, value): (Block, Value)| counted.element(function, value).is_some();
    if checks == 0 && !body.instructions(function).any(is_element) {
        return Unrolling::NoElements;
    }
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
}

/// The head of the fast loop, which is yet to have a body.
struct Head {
    block: Block,
    /// The copy may take a chunk until the counter reaches this.
    limit: Value,
    location: u32,
    hoisted: Vec<(Block, Value)>,
    /// Element addresses of the original, each with its index in the first iteration of a chunk.
    addresses: Vec<(Value, Value)>,
}

fn start(function: &mut Function, counted: &Counted, chunk: u32) -> Head {
    let header = counted.body.header;
    let hoisted = hoistable_checks(function, counted);
    record_hoisting(function, &hoisted);
    let mut ranges = IndexRanges::default();
    for &(_, check) in &hoisted {
        if let Ok(index) = counted.checked_index(function, check) {
            ranges.add(index, function.argument(check, 1));
        }
    }
    let indices = natural_indices(function, counted, &mut ranges);
    let block = function.add_block(function[header].weight / chunk as f32);
    for parameter in function[header].parameters.clone() {
        let copy = function.add(function[parameter].clone());
        function[block].parameters.push(copy);
    }
    // Until `fill`, the head leads straight on to the original.
    function[block].terminator =
        Terminator::jump(Edge::passing(header, &function[block].parameters));

    let mut guard = Guard::new(function, counted);
    guard.keep_in_range(&ranges);
    let slack = guard.binary_with(Binary::Add, guard.room, -i64::from(chunk) * counted.step.abs());
    guard.require_with(Condition::Greater, slack, 0);
    let slack = guard.truncate(slack);
    let direction = if counted.step < 0 { Binary::Subtract } else { Binary::Add };
    let limit = guard.binary(direction, guard.onwards.arguments[counted.position], slack);
    let mut addresses = Vec::new();
    for (address, index) in indices {
        addresses.push((address, index_in_head(&mut guard, counted, block, &index)));
    }
    let location = guard.location;
    let entrance = Edge::passing(block, &guard.onwards.arguments);
    guard.close(entrance);
    Head { block, limit, location, hoisted, addresses }
}

/// The element addresses whose index is not negative at the start of a chunk.
fn natural_indices(
    function: &mut Function,
    counted: &Counted,
    ranges: &mut IndexRanges,
) -> Vec<(Value, Index)> {
    let longest = function.constant(Ty::I32, i32::MAX.into());
    let mut indices = Vec::new();
    for (_, address) in counted.body.instructions(function) {
        let Some(element) = counted.element(function, address) else { continue };
        let index = element.index;
        // In a loop of one block, the first iteration's own access shows it.
        if counted.body.blocks.len() > 1 && !ranges.cover(&index) {
            if index.value != index.variable {
                continue;
            }
            ranges.add(index.clone(), longest);
        }
        indices.push((address, index));
    }
    indices
}

/// Computes an index as an `I64`, from the parameters of the head.
fn index_in_head(guard: &mut Guard, counted: &Counted, head: Block, index: &Index) -> Value {
    let mut offset = guard.function.constant(Ty::I32, index.constant);
    for term in &index.terms {
        let value = guard.evaluate(term.value);
        let operation = if term.is_subtracted { Binary::Subtract } else { Binary::Add };
        offset = guard.binary(operation, offset, value);
    }
    let function = &mut *guard.function;
    let position = counted.position_of(function, index.variable).expect("it moves with the loop");
    let operands = [function[head].parameters[position], offset];
    let sum = function.append(head, Op::Binary(Binary::Add), Ty::I32, &operands, guard.location);
    function.append(head, Op::Unary(Unary::ZeroExtend), Ty::I64, &[sum], guard.location)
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
            specialise(function, head, block, copy, i64::from(iteration) * counted.step);
            if block == counted.latch {
                last = copy;
                carried = function[copy].terminator.edges[counted.back_edge].arguments.clone();
            }
        }
    }
    let operands = [carried[counted.position], head.limit];
    let condition = if counted.step < 0 { Condition::Greater } else { Condition::Less };
    let goes_on = function.append(last, Op::Compare(condition), Ty::I32, &operands, head.location);
    let again = Edge::passing(head.block, &carried);
    let onwards = Edge::passing(counted.body.header, &carried);
    function[last].terminator = Terminator::branch(goes_on, again, onwards);
    scale(function, blocks, REMAINDER);
}

/// Drops the checks from one iteration's copy of a block, and turns its distance from the first
/// into a displacement.
fn specialise(function: &mut Function, head: &Head, block: Block, copy: Block, distance: i64) {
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
        if !head.hoisted.contains(&(block, original)) {
            function[copy].instructions.push(value);
        }
    }
}
