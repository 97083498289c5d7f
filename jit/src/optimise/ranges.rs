//! Removes the bounds checks and tests that a loop's own counter makes needless, and picks cheaper
//! operations for values that cannot be negative.
//!
//!     for (i = 0; i < a.Length; i++) a[i]
//!
//! Here `i >= 0` is proved by induction: it holds on entry, and if it holds for one turn then the
//! loop's test keeps `i + 1` from wrapping.

use super::facts::{Facts, full_range, scope_after};
use super::tidy;
use crate::ir::graph::{Dominators, Graph};
use crate::ir::{Binary, Block, Check, Condition, Function, Op, Ty, Unary, Value};

/// Gives whether a test was settled.
pub fn run(function: &mut Function) -> bool {
    let graph = Graph::new(function);
    let dominators = Dominators::new(&graph);
    let mut facts = Facts::new(&dominators);
    for &block in &graph.order {
        facts.enter(function, &graph, block);
    }
    for &block in &graph.order[1..] {
        for position in 0..function[block].parameters.len() {
            bound_parameter(function, &graph, &mut facts, block, position);
        }
    }
    for &block in &graph.order {
        let mut instructions = std::mem::take(&mut function[block].instructions);
        instructions.retain(|&value| {
            function.resolve_arguments(value);
            let is_needed = improve(function, &facts, block, value);
            if let (Op::Check(_), Some(scope)) =
                (function[value].op, scope_after(function, &graph, block))
            {
                facts.pass(function, scope, value);
            }
            is_needed
        });
        function[block].instructions = instructions;
    }
    let settled = function.placed().any(|(_, value)| function[value].op == Op::Alias);
    function.resolve_aliases();
    tidy::run(function);
    settled
}

fn bound_parameter(
    function: &Function,
    graph: &Graph,
    facts: &mut Facts,
    block: Block,
    position: usize,
) {
    let parameter = function[block].parameters[position];
    let ty = function[parameter].ty;
    if ty.is_float() || function[parameter].class.is_some() {
        return;
    }
    let passed = |&(from, edge): &(Block, usize)| {
        (from, function[from].terminator.edges[edge].arguments[position])
    };
    let (back, entering): (Vec<_>, Vec<_>) = graph
        .incoming(block)
        .iter()
        .map(passed)
        .partition(|&(from, _)| graph.retreats(from, block));
    let span = |facts: &Facts, edges: &[(Block, Value)]| {
        let ranges = edges.iter().map(|&(from, value)| facts.range(function, value, from));
        ranges.fold((i64::MAX, i64::MIN), |all, one| (all.0.min(one.0), all.1.max(one.1)))
    };
    let (start, full) = (span(facts, &entering), full_range(ty));
    // Each guess is kept only if one more turn of the loop stays inside it.
    for guess in [
        start,
        (start.0, full.1),
        (start.0.min(0), full.1),
        (start.0.min(-1), start.1),
        (full.0, start.1),
    ] {
        facts.ranges.insert(parameter, guess);
        let next = span(facts, &back);
        if guess.0 <= next.0 && next.1 <= guess.1 {
            facts.ranges.insert(parameter, (start.0.min(next.0), start.1.max(next.1)));
            break;
        }
        facts.ranges.remove(&parameter);
    }
    // A counter that only falls never exceeds its first value.
    if let [(_, first)] = entering[..]
        && !back.is_empty()
        && back.iter().all(|&(from, value)| {
            facts.dominators.dominates(block, from)
                && facts.is_less(function, value, parameter, from, false)
        })
    {
        facts.bound_above(function, block, parameter, first);
    }
}

/// Gives whether the instruction is still needed.
fn improve(function: &mut Function, facts: &Facts, block: Block, value: Value) -> bool {
    let Some(&first) = function[value].arguments.first() else { return true };
    let second = function[value].arguments.get(1).copied().unwrap_or(first);
    if function[first].ty.is_float() {
        return true;
    }
    let natural = |operand: Value| facts.range(function, operand, block).0 >= 0;
    match function[value].op {
        Op::Check(Check::Bounds) => {
            return facts.decide(function, Condition::Below, first, second, block) != Some(true);
        }
        Op::Compare(condition) => {
            if let Some(answer) = facts.decide(function, condition, first, second, block) {
                let answer = function.constant(Ty::I32, answer.into());
                function.replace(value, answer);
            }
        }
        Op::Overflows { signed: true, .. } if facts.cannot_overflow(function, value, block) => {
            let never = function.constant(Ty::I32, 0);
            function.replace(value, never);
        }
        Op::Unary(Unary::Narrow(width)) => {
            let (low, high) = facts.range(function, first, block);
            if width.narrow_range().is_some_and(|(least, most)| least <= low && high <= most) {
                function.replace(value, first);
            }
        }
        Op::Binary(Binary::Divide) if natural(first) && natural(second) => {
            function[value].op = Op::Binary(Binary::DivideUnsigned);
        }
        Op::Binary(Binary::Remainder) if natural(first) && natural(second) => {
            function[value].op = Op::Binary(Binary::RemainderUnsigned);
        }
        _ => {}
    }
    true
}
