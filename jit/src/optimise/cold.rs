//! Cold code: finding it, and noticing when the profile was wrong about it.

use crate::ir::graph::{Dominators, Graph, loops};
use crate::ir::{Binding, Block, Call, Exit, Function, Op, Ty, Value};

/// A run of cold code counts for this many calls that were not inlined.
pub const COLD_URGENCY: u16 = 256;

/// Marks as cold the blocks that can only end in a throw. Their counts are of no use.
pub fn mark_throwing_paths(function: &mut Function) {
    let mut throws = vec![false; function.blocks.len()];
    for block in Graph::new(function).order.into_iter().rev() {
        let terminator = &function[block].terminator;
        throws[block.index()] = match terminator.exit {
            Exit::Unreachable | Exit::Escape => true,
            Exit::Return | Exit::TailCall => false,
            Exit::Unwind(_) => throws[terminator.edges[0].target.index()],
            _ => terminator.edges.iter().all(|edge| throws[edge.target.index()]),
        };
        if throws[block.index()] {
            let mut instructions = std::mem::take(&mut function[block].instructions);
            instructions.retain(|&value| !matches!(function[value].op, Op::Count(_)));
            (function[block].instructions, function[block].weight) = (instructions, 0.0);
        }
    }
}

/// Puts an alarm wherever control first enters code that is still being profiled, and a slower one
/// at each call that there was no room to inline.
pub fn place_alarms(function: &mut Function, crowded_out: &[Value]) {
    let graph = Graph::new(function);
    let is_profiled = |function: &Function, block: Block| {
        let mut ops = function[block].instructions.iter().map(|&value| function[value].op);
        ops.any(|op| matches!(op, Op::Count(_) | Op::Call(Call { binding: Binding::Profiled, .. })))
    };
    let mut has_rung = vec![false; function.blocks.len()];
    for &block in &graph.order {
        let sources = graph.incoming(block);
        let follows_alarm =
            !sources.is_empty() && sources.iter().all(|(from, _)| has_rung[from.index()]);
        let rings = !follows_alarm && is_profiled(function, block);
        if rings {
            let alarm = function.create(Op::Alarm { urgency: COLD_URGENCY }, Ty::Void, &[], 0);
            function[block].instructions.insert(0, alarm);
        }
        has_rung[block.index()] = function[block].weight == 0.0 && (follows_alarm || rings);
    }
    for &block in &graph.order {
        if function[block].instructions.iter().any(|value| crowded_out.contains(value)) {
            let alarm = function.create(Op::Alarm { urgency: 1 }, Ty::Void, &[], 0);
            function[block].instructions.insert(0, alarm);
        }
    }
}

/// Drops the staleness test of each loop in which no alarm can ring, and gives whether there was
/// any.
pub fn drop_needless_tests(function: &mut Function) -> bool {
    if !function.placed().any(|(_, value)| function[value].op == Op::IsStale) {
        return false;
    }
    let (graph, never) = (Graph::new(function), function.constant(Ty::I32, 0));
    let mut dropped = false;
    for nest in loops(&graph, &Dominators::new(&graph)) {
        let test = function[nest.header]
            .instructions
            .iter()
            .copied()
            .find(|&value| function[value].op == Op::IsStale);
        let can_ring = nest
            .instructions(function)
            .any(|(_, value)| matches!(function[value].op, Op::Alarm { .. }));
        if let Some(test) = test.filter(|_| !can_ring) {
            function.replace(test, never);
            dropped = true;
        }
    }
    function.resolve_aliases();
    dropped
}
