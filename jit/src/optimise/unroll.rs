//! Puts a copy of a counted loop in front of it that has no bounds checks on the counter and, if
//! the body is short, takes several turns between tests. `counted` explains the guard.

use super::counted::{Counted, Index, REMAINDER};
use super::loops::{Survey, scale};
use super::vectorise;
use crate::ir::duplicate::{copy_blocks, isolate};
use crate::ir::{Block, Condition, Edge, Function, Op, Terminator, Ty, Value};

const LARGEST_BODY: u32 = 120;
/// The most that the turns of one chunk may cost together.
const LARGEST_CHUNK: u32 = 48;
pub fn run(function: &mut Function) -> bool {
    let survey = Survey::new(function, LARGEST_BODY);
    let counted = survey.loops.iter().filter_map(|body| Counted::new(function, &survey, body));
    let chosen: Vec<_> =
        counted.filter_map(|counted| Some((chunk_for(function, &counted)?, counted))).collect();
    // Isolating rewrites a loop's uses of another's values, and its guard must see them as they
    // were.
    let guards: Vec<_> =
        chosen.iter().map(|(chunk, counted)| start(function, counted, *chunk)).collect();
    isolate(
        function,
        &chosen.iter().map(|(_, counted)| &counted.body.blocks[..]).collect::<Vec<_>>(),
    );
    for ((chunk, counted), fast) in chosen.iter().zip(guards) {
        fill(function, counted, *chunk, &fast);
    }
    !chosen.is_empty()
}

fn chunk_for(function: &Function, counted: &Counted) -> Option<i64> {
    // Beside a call or an allocation, a test or a check costs nothing.
    let is_hot = |block: Block| function[block].weight * 8.0 > function[counted.body.header].weight;
    let is_heavy = counted.body.instructions(function).any(|(block, value)| {
        is_hot(block) && matches!(function[value].op, Op::Call(_) | Op::New(_) | Op::NewArray(_))
    });
    let touches_elements = counted
        .body
        .instructions(function)
        .any(|(_, value)| counted.element(function, value).is_some());
    if is_heavy
        || !touches_elements && counted.checks.is_empty()
        || vectorise::applies(function, counted)
    {
        return None;
    }
    let cost = counted.body.cost(function) - counted.checks.len() as u32;
    let fits = |&chunk: &i64| cost * chunk as u32 <= LARGEST_CHUNK && counted.fills(chunk);
    [4, 2].into_iter().find(fits).or((counted.checks.len() as u32 * 24 >= cost).then_some(1))
}

/// The head of the fast loop, which is yet to have a body.
struct Fast {
    head: Block,
    limit: Value,
    location: u32,
    /// Element addresses of the original, each with its index in the first turn of a chunk.
    addresses: Vec<(Value, Value)>,
}

fn start(function: &mut Function, counted: &Counted, chunk: i64) -> Fast {
    let moving =
        |(_, address): (Block, Value)| Some((address, counted.element(function, address)?.index));
    let mut addresses: Vec<(Value, Index)> =
        counted.body.instructions(function).filter_map(moving).collect();
    addresses.retain(|&(_, index)| counted.is_natural(index) || counted.body.blocks.len() == 1);

    let guard = counted.guard(function, chunk, &[]);
    let (head, location) =
        (function.add_block(function[counted.body.header].weight / chunk as f32), guard.location);
    for parameter in function[counted.body.header].parameters.clone() {
        let copy = function.add(function[parameter].clone());
        function[head].parameters.push(copy);
    }
    let entrance = Edge { target: head, ..guard.onwards.clone() };
    let limit = guard.close(function, entrance);
    let counter = function[head].parameters[counted.position];
    let addresses = addresses
        .into_iter()
        .map(|(address, index)| (address, index.at(function, head, counter, location)))
        .collect();
    // Until `fill`, the head leads straight on to the original.
    function[head].terminator = Terminator::jump(Edge {
        target: counted.body.header,
        arguments: function[head].parameters.clone(),
    });
    Fast { head, limit, location, addresses }
}

fn fill(function: &mut Function, counted: &Counted, chunk: i64, fast: &Fast) {
    let blocks = &counted.body.blocks;
    let (mut last, mut carried) = (fast.head, function[fast.head].parameters.clone());
    for turn in 0..chunk {
        let copies = copy_blocks(function, blocks);
        scale(function, &copies, 1.0 / chunk as f32);
        function[last].terminator =
            Terminator::jump(Edge { target: copies[0], arguments: carried.clone() });
        for (&block, &copy) in blocks.iter().zip(&copies) {
            specialise(function, counted, fast, [block, copy], turn);
            if block == counted.latch {
                (last, carried) =
                    (copy, function[copy].terminator.edges[counted.back_edge].arguments.clone());
            }
        }
    }
    let goes_on = function.append(
        last,
        Op::Compare(Condition::Less),
        Ty::I32,
        &[carried[counted.position], fast.limit],
        fast.location,
    );
    let [again, onwards] =
        [fast.head, counted.body.header].map(|target| Edge { target, arguments: carried.clone() });
    function[last].terminator = Terminator::branch(goes_on, again, onwards);
    scale(function, blocks, REMAINDER);
}

/// Drops the checks from one turn's copy of a block, and turns its distance from the first into a
/// displacement.
fn specialise(
    function: &mut Function,
    counted: &Counted,
    fast: &Fast,
    [block, copy]: [Block; 2],
    turn: i64,
) {
    let pairs: Vec<(Value, Value)> = function[block]
        .instructions
        .iter()
        .copied()
        .zip(function[copy].instructions.iter().copied())
        .collect();
    function[copy].instructions.clear();
    for (original, value) in pairs {
        if let Some(&(_, index)) = fast.addresses.iter().find(|&&(address, _)| address == original)
            && let Op::ElementAddress { size, start, .. } = &mut function[value].op
            && let Ok(displaced) =
                i32::try_from(i64::from(*start) + turn * counted.step * i64::from(*size))
        {
            *start = displaced;
            function[value].arguments[1] = index;
        }
        if !counted.checks.iter().any(|&(check, _)| check == original) {
            function[copy].instructions.push(value);
        }
    }
}
