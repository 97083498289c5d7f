//! Removes the bounds checks and tests that a loop's own counter makes needless, and picks cheaper
//! operations for values that cannot be negative.
//!
//!     for (i = 0; i < a.Length; i++) a[i]
//!
//! Here `i >= 0` is proved by induction: it holds on entry, and if it holds for one iteration then
//! the loop's test keeps `i + 1` from wrapping. So there are three walks: the first learns from the
//! branches, the second bounds the block parameters, and the third uses all that.

use smallvec::SmallVec;

use super::context::Context;
use super::facts::{
    Facts, Point, Range, cannot_overflow, completed_before, decide, is_less, range,
};
use super::tidy;
use crate::decision::{BoundsCheck, Decision, Unproved};
use crate::graph::{ControlFlow, Graph, Incoming};
use crate::{Binary, Block, Check, Condition, Function, Op, Ty, Unary, Value};

/// How many additions and conversions may lie between an index and what it is said to come from.
const LONGEST_DERIVATION: usize = 4;

/// Gives whether a test was settled.
pub fn run(function: &mut Function, context: &mut Context) -> bool {
    if context.is_unchanged_since_ranges {
        return false;
    }
    context.is_unchanged_since_ranges = true;
    let flow = context.flow(function);
    let blocks = flow.dominators().preorder();
    let mut facts = Facts::new(flow.dominators());
    for &block in blocks {
        facts.enter(function, &flow.graph, block);
    }
    facts.start_another_walk();
    for &block in &blocks[1..] {
        // Counters first, since other variables are often computed from them.
        let mut positions: SmallVec<[usize; 8]> = (0..function[block].parameters.len()).collect();
        positions.sort_by_key(|&position| !is_stepped(function, &flow.graph, block, position));
        for position in positions {
            bound_parameter(function, &flow, &mut facts, block, position);
        }
    }
    facts.start_another_walk();
    let counters = counters(function, &flow.graph);
    let mut has_settled = false;
    let mut has_removed = false;
    for &block in blocks {
        if let Some(completed) = completed_before(function, &flow.graph, block) {
            facts.pass(function, block, completed);
        }
        function.retain_instructions(block, |function, value| {
            function.resolve_arguments(value);
            let mut is_needed = true;
            if let Op::Check(Check::Bounds) = function[value].op {
                is_needed = !remove_check(function, &facts, &counters, block, value);
                has_removed |= !is_needed;
            } else if let Some(settled) = improve(function, &facts, block, value) {
                function.replace(value, settled);
                has_settled = true;
            }
            if !function[block].terminator.unwinds() {
                facts.pass(function, block, value);
            }
            is_needed
        });
    }
    if has_settled {
        function.resolve_aliases();
    } else if has_removed {
        tidy::run(function, context);
    }
    has_settled
}

/// Whether a loop's last back edge passes a parameter its own value plus something.
fn is_stepped(function: &Function, graph: &Graph, block: Block, position: usize) -> bool {
    let back_edge = graph.incoming(block).iter().rfind(|&&(from, _)| graph.retreats(from, block));
    back_edge.is_some_and(|&edge| {
        let next = &function[function.passed(edge, position)];
        matches!(next.op, Op::Binary(Binary::Add))
            && next.arguments[0] == function[block].parameters[position]
    })
}

fn bound_parameter(
    function: &Function,
    flow: &ControlFlow,
    facts: &mut Facts,
    block: Block,
    position: usize,
) {
    let parameter = function[block].parameters[position];
    let ty = function[parameter].ty;
    if ty.is_float() || function[parameter].class.is_some() {
        return;
    }
    let incoming = flow.graph.incoming(block).iter().copied();
    let back = incoming.clone().filter(|&(from, _)| flow.graph.retreats(from, block));
    let entering = incoming.filter(|&(from, _)| !flow.graph.retreats(from, block));
    let passed_range = |facts: &Facts, edge: Incoming| {
        range(facts.at(function, edge.0), function.passed(edge, position))
    };
    let start =
        entering.clone().map(|edge| passed_range(facts, edge)).fold(Range::EMPTY, Range::union);
    let full = Range::full(ty);
    let guesses = [
        start,
        Range::new(start.low, full.high),
        Range::new(start.low.min(0), full.high),
        Range::new(start.low.min(-1), start.high),
        Range::new(full.low, start.high),
    ];
    // A guess is kept only if one more iteration stays inside it.
    for guess in guesses {
        facts.ranges.insert(parameter, guess);
        let next =
            back.clone().map(|edge| passed_range(facts, edge)).fold(Range::EMPTY, Range::union);
        if guess.includes(next) {
            facts.ranges.insert(parameter, start.union(next));
            break;
        }
        facts.ranges.remove(&parameter);
    }
    // A counter that only falls never exceeds its first value.
    let falls = |edge: Incoming| {
        flow.dominators().dominates(block, edge.0)
            && is_less(
                facts.at(function, edge.0),
                function.passed(edge, position),
                parameter,
                false,
            )
    };
    let mut entrances = entering;
    if let Some(entrance) = entrances.next()
        && entrances.next().is_none()
        && flow.graph.heads_cycle(block)
        && back.into_iter().all(falls)
    {
        let first = function.passed(entrance, position);
        facts.relate(function, block, parameter, Condition::LessOrEqual, first);
    }
}

/// Gives the value that can stand for an instruction, or else may make the instruction cheaper.
fn improve(function: &mut Function, facts: &Facts, block: Block, value: Value) -> Option<Value> {
    let arguments = &function[value].arguments;
    let first = *arguments.first()?;
    if function[first].ty.is_float() {
        return None;
    }
    let point = facts.at(function, block);
    match function[value].op {
        Op::Compare(condition) => {
            let answer = decide(point, condition, first, arguments[1])?;
            return Some(function.constant(Ty::I32, answer.into()));
        }
        Op::Overflows { signed: true, .. } if cannot_overflow(point, value) => {
            return Some(function.constant(Ty::I32, 0));
        }
        Op::Unary(Unary::Narrow(width)) => {
            let (low, high) = width.narrow_range()?;
            if Range::new(low, high).includes(range(point, first)) {
                return Some(first);
            }
        }
        Op::Binary(operation @ (Binary::Divide | Binary::Remainder))
            if arguments.iter().all(|&operand| range(point, operand).is_natural()) =>
        {
            function[value].op = Op::Binary(match operation {
                Binary::Divide => Binary::DivideUnsigned,
                _ => Binary::RemainderUnsigned,
            });
        }
        _ => {}
    }
    None
}

/// Gives whether a bounds check is needless, and says why or why not.
fn remove_check(
    function: &mut Function,
    facts: &Facts,
    counters: &[bool],
    block: Block,
    check: Value,
) -> bool {
    let index = function[check].arguments[0];
    let length = function[check].arguments[1];
    let point = facts.at(function, block);
    let is_needless = decide(point, Condition::Below, index, length) == Some(true);
    if !function.log.is_wanted {
        return is_needless;
    }
    if is_needless {
        let is_counter = counters.get(source(function, index).index()) == Some(&true);
        let why = if is_counter { BoundsCheck::LoopCounter } else { BoundsCheck::InRange };
        function.record(block, check, Decision::BoundsCheck(why));
    } else {
        let kept = BoundsCheck::Kept(unproved(point, index, length), None);
        function.log.leave_reason(check, Decision::BoundsCheck(kept));
    }
    is_needless
}

/// For each value, whether it is a parameter of a loop's header. Only the log needs to know.
fn counters(function: &Function, graph: &Graph) -> Vec<bool> {
    if !function.log.is_wanted {
        return Vec::new();
    }
    let mut counters = vec![false; function.values.len()];
    for &header in graph.order.iter().filter(|&&block| graph.heads_cycle(block)) {
        for parameter in &function[header].parameters {
            counters[parameter.index()] = true;
        }
    }
    counters
}

/// What an index is, but for conversions and added constants.
fn source(function: &Function, mut index: Value) -> Value {
    for _ in 0..LONGEST_DERIVATION {
        match function[index].op {
            Op::Unary(Unary::SignExtend | Unary::ZeroExtend | Unary::Truncate) => {}
            Op::Binary(Binary::Add) if function.constant_argument(index, 1).is_some() => {}
            _ => break,
        }
        index = function.argument(index, 0);
    }
    index
}

/// Which half of `0 <= index < length` the proof lacked.
fn unproved(point: Point, index: Value, length: Value) -> Unproved {
    let function = point.function;
    let is_natural = range(point, index).is_natural();
    let is_below = decide(point, Condition::Less, index, length) == Some(true);
    match function[source(function, index)].op {
        Op::Constant(_) if is_natural => Unproved::LongEnough,
        _ if is_natural => Unproved::BelowLength,
        _ if is_below => Unproved::NotNegative,
        Op::Load(_) | Op::Atomic(..) => Unproved::FromMemory,
        Op::Result(_) => Unproved::FromCall,
        _ => Unproved::Unbounded,
    }
}
