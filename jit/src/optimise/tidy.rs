//! Clears away what other passes leave: dead blocks, needless parameters, dead instructions and
//! chains of jumps.

use crate::ir::graph::{Graph, flows_into};
use crate::ir::{Block, Exit, Function, Op, Terminator, Value};

pub fn run(function: &mut Function) {
    function.resolve_aliases();
    straighten(function);
    let graph = Graph::new(function);
    for block in function.block_ids().filter(|&block| !graph.reaches(block)) {
        clear(function, block);
    }
    if replace_constant_parameters(function, &graph) {
        function.resolve_aliases();
    }
    remove_dead_values(function, &graph);
    merge_chains(function, &graph);
    if graph.order.len() * 4 < function.blocks.len() * 3 {
        compact(function, &graph);
    }
}

/// Renumbers the blocks to leave out the dead ones, which would slow every later pass.
fn compact(function: &mut Function, graph: &Graph) {
    let mut numbers = vec![function.entry; function.blocks.len()];
    for (number, block) in (0..).zip(function.block_ids().filter(|&block| graph.reaches(block))) {
        numbers[block.index()] = Block(number);
    }
    let mut ids = function.block_ids();
    function.blocks.retain(|_| ids.next().is_some_and(|block| graph.reaches(block)));
    function.entry = numbers[function.entry.index()];
    for edge in function.blocks.iter_mut().flat_map(|block| &mut block.terminator.edges) {
        edge.target = numbers[edge.target.index()];
    }
}

fn clear(function: &mut Function, block: Block) {
    let data = &mut function[block];
    data.parameters.clear();
    data.instructions.clear();
    data.terminator = Terminator::leave(Exit::Unreachable, &[]);
}

/// Turns exits that can go only one way into jumps, and skips empty blocks.
fn straighten(function: &mut Function) {
    for block in function.block_ids() {
        for index in 0..function[block].terminator.edges.len() {
            // The bound stops at a cycle of empty blocks.
            for _ in 0..8 {
                let next = &function[function[block].terminator.edges[index].target];
                if !next.instructions.is_empty()
                    || !next.parameters.is_empty()
                    || next.terminator.exit != Exit::Jump
                {
                    break;
                }
                // An empty arm of a branch keeps its weight only while it is a block.
                if next.weight == 0.0 && function[next.terminator.edges[0].target].weight > 0.0 {
                    break;
                }
                function[block].terminator.edges[index] = next.terminator.edges[0].clone();
            }
        }
        let terminator = &function[block].terminator;
        let edges = &terminator.edges;
        let selector = terminator.arguments.first().and_then(|&value| function.as_constant(value));
        let only = match (terminator.exit, selector) {
            (Exit::Branch, Some(constant)) => usize::from(constant == 0),
            (Exit::Switch, Some(constant)) => (constant as u32 as usize).min(edges.len() - 1),
            (Exit::Branch, None)
                if edges[0].target == edges[1].target
                    && edges[0].arguments == edges[1].arguments =>
            {
                0
            }
            (Exit::Unwind(_), _) if !function.may_throw(block) => 0,
            _ => continue,
        };
        function[block].terminator.keep_edge(only);
    }
}

/// Replaces each parameter that can only ever be one value. It starts from the hope that all are
/// such, which sees through cycles of parameters.
fn replace_constant_parameters(function: &mut Function, graph: &Graph) -> bool {
    let joins: Vec<Block> =
        graph.order[1..].iter().copied().filter(|&b| !function[b].parameters.is_empty()).collect();
    if joins.is_empty() {
        return false;
    }
    let mut meaning: Vec<Option<Value>> =
        (0..function.values.len() as u32).map(|index| Some(Value(index))).collect();
    for parameter in joins.iter().flat_map(|&block| &function[block].parameters) {
        meaning[parameter.index()] = None;
    }
    let mut changed = true;
    let mut rounds = 0;
    while std::mem::take(&mut changed) {
        rounds += 1;
        for &block in &joins {
            for (position, &parameter) in function[block].parameters.iter().enumerate() {
                let before = meaning[parameter.index()];
                // Early rounds may compare stale meanings, so "varies" becomes final only later.
                if rounds > 6 && before == Some(parameter) {
                    continue;
                }
                let mut passed = graph.incoming(block).iter().filter_map(|&(from, edge)| {
                    meaning[function[from].terminator.edges[edge].arguments[position].index()]
                });
                let first = passed.next();
                let is_payload =
                    first.is_some_and(|value| matches!(function[value].op, Op::Payload(_)));
                let varies =
                    is_payload || passed.any(|value| Some(value) != first && value != parameter);
                let after = if varies { Some(parameter) } else { first };
                changed |= before != after;
                meaning[parameter.index()] = after;
            }
        }
    }
    let mut replaced = false;
    for block in joins {
        for parameter in function[block].parameters.clone() {
            if let Some(value) = meaning[parameter.index()].filter(|&value| value != parameter) {
                function.replace(parameter, value);
                replaced = true;
            }
        }
    }
    replaced
}

fn remove_dead_values(function: &mut Function, graph: &Graph) {
    let mut roots: Vec<Value> = function[function.entry].parameters.to_vec();
    for &block in &graph.order {
        let data = &function[block];
        roots.extend(data.instructions.iter().filter(|&&value| !function[value].op.is_removable()));
        roots.extend(&data.terminator.arguments);
    }
    let live = flows_into(function, graph, roots);
    for &block in &graph.order {
        function[block].instructions.retain(|value| live[value.index()]);
        if function[block].parameters.iter().all(|value| live[value.index()]) {
            continue;
        }
        let parameters = function[block].parameters.clone();
        function[block].parameters.retain(|value| live[value.index()]);
        for &(from, edge) in graph.incoming(block) {
            let mut kept = parameters.iter().map(|value| live[value.index()]);
            function[from].terminator.edges[edge].arguments.retain(|_| kept.next() == Some(true));
        }
    }
}

/// Joins a block to its only successor, when it is that block's only predecessor.
fn merge_chains(function: &mut Function, graph: &Graph) {
    for &block in &graph.order {
        let mut throws = function.may_throw(block);
        while function[block].terminator.exit == Exit::Jump {
            let next = function[block].terminator.edges[0].target;
            // What throws here is outside the clause that covers the next block.
            let gains_clause = throws && matches!(function[next].terminator.exit, Exit::Unwind(_));
            if graph.incoming(next).len() != 1
                || gains_clause
                || !function[next].parameters.is_empty()
            {
                break;
            }
            throws |= function.may_throw(next);
            let instructions = std::mem::take(&mut function[next].instructions);
            function[block].instructions.extend(instructions);
            let unreachable = Terminator::leave(Exit::Unreachable, &[]);
            function[block].terminator =
                std::mem::replace(&mut function[next].terminator, unreachable);
        }
    }
}
