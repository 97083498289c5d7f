//! Cuts a block at a call, and puts the callee's body in the call's place.

use minics_runtime::Location;

use crate::ir::{
    Block, Call, Clause, ClauseData, ClauseKind, Edge, Exit, Function, Op, Slot, Terminator, Ty,
    Value,
};

/// Cuts a block at a call. Gives the block that takes the call's results as parameters, and the
/// clause and edge by which the call unwinds. The call is left in no block.
pub fn open_call(
    function: &mut Function,
    block: Block,
    call: Value,
) -> (Block, Option<(Clause, Edge)>) {
    let position = function[block]
        .instructions
        .iter()
        .position(|&value| value == call)
        .expect("the call is in its block");
    let rest = function.split(block, position + 1);
    function[block].instructions.pop();
    let Op::Call(Call { returns, .. }) = function[call].op else {
        unreachable!("only calls are opened")
    };
    for ty in returns.into_iter().take_while(|&ty| ty != Ty::Void) {
        function.add_parameter(rest, ty);
    }
    for value in function[rest].instructions.clone() {
        let Op::Result(index) = function[value].op else { break };
        let parameter = function[rest].parameters[usize::from(index)];
        function[parameter].class = function[value].class;
        function.replace(value, parameter);
    }
    let Exit::Unwind(clause) = function[rest].terminator.exit else { return (rest, None) };
    let pad = function[rest].terminator.edges[1].clone();
    function[rest].terminator.keep_edge(0);
    (rest, Some((clause, pad)))
}

pub fn splice(function: &mut Function, block: Block, call: Value, body: &Function) {
    let (rest, cover) = open_call(function, block, call);
    let (site, weight) = (function[call].location, function[block].weight);
    let (first_block, first_clause) = (function.blocks.len() as u32, function.clauses.len() as u32);
    let values = copy_values(function, body, site);
    let inline_depth = function.inline_chain(site).count() as u8;
    let outer = cover.as_ref().map(|&(clause, _)| clause);
    function.clauses.extend(body.clauses.iter().map(|clause| {
        debug_assert!(!matches!(clause.kind, ClauseKind::Filter(..)));
        ClauseData {
            parent: clause.parent.map(|parent| Clause(parent.0 + first_clause)).or(outer),
            inline_depth,
            ..*clause
        }
    }));
    let rename =
        |value: &mut Value| *value = values[value.index()].expect("a used value is defined");
    for source in &body.blocks {
        let mut data = source.clone();
        data.parameters
            .iter_mut()
            .chain(&mut data.instructions)
            .chain(data.terminator.uses_mut())
            .for_each(rename);
        data.instructions
            .iter()
            .for_each(|&value| function[value].arguments.iter_mut().for_each(rename));
        data.terminator.edges.iter_mut().for_each(|edge| edge.target.0 += first_block);
        data.weight *= weight;
        let results = data.terminator.arguments.clone();
        match (data.terminator.exit, &cover) {
            (Exit::Unwind(clause), _) => {
                data.terminator.exit = Exit::Unwind(Clause(clause.0 + first_clause))
            }
            (Exit::Return, _) => {
                data.terminator = Terminator::jump(Edge { target: rest, arguments: results })
            }
            (Exit::Escape, Some((_, pad))) => {
                let arguments = pad.arguments.iter().map(|&value| match function[value].op {
                    Op::Payload(part) => results[usize::from(part)],
                    _ => value,
                });
                data.terminator =
                    Terminator::jump(Edge { target: pad.target, arguments: arguments.collect() });
            }
            _ => {}
        }
        function.blocks.push(data);
    }
    if let Some((clause, pad)) = cover {
        for copied in (first_block..function.blocks.len() as u32).map(Block) {
            protect(function, copied, clause, &pad);
        }
    }
    let entry = Edge {
        target: Block(body.entry.0 + first_block),
        arguments: function[call].arguments.clone(),
    };
    function[block].terminator = Terminator::jump(entry);
}

/// Brings over a body's slots, locations and live values, whose arguments are still the body's own.
fn copy_values(function: &mut Function, body: &Function, site: u32) -> Vec<Option<Value>> {
    let (first_slot, first_clause) = (function.slots.len() as u32, function.clauses.len() as u32);
    let first_location = function.locations.len() as u32;
    function.slots.extend(&body.slots);
    function.locations.extend(
        body.locations.iter().map(|location| Location { inlined_at: Some(site), ..*location }),
    );
    let mut values = vec![None; body.values.len()];
    for data in &body.blocks {
        let arguments = data.instructions.iter().flat_map(|&value| &body[value].arguments).copied();
        for value in data
            .parameters
            .iter()
            .chain(&data.instructions)
            .copied()
            .chain(arguments)
            .chain(data.terminator.uses())
        {
            values[value.index()].get_or_insert_with(|| {
                let mut instruction = body[value].clone();
                instruction.location += first_location;
                instruction.op = match instruction.op {
                    Op::SlotAddress(slot, offset) => {
                        Op::SlotAddress(Slot(slot.0 + first_slot), offset)
                    }
                    Op::ClauseToken(clause) => Op::ClauseToken(Clause(clause.0 + first_clause)),
                    op if op.is_floating() => op,
                    _ => return function.add(instruction),
                };
                let floating = function.floating(instruction.op, instruction.ty);
                function[floating] = instruction;
                floating
            });
        }
    }
    values
}

/// Puts the throwing instructions of a block that no clause of its own covers under the caller's.
fn protect(function: &mut Function, block: Block, clause: Clause, pad: &Edge) {
    if matches!(function[block].terminator.exit, Exit::Unwind(_)) {
        return;
    }
    let mut block = block;
    while let Some(position) =
        function[block].instructions.iter().position(|&value| function[value].op.may_throw())
    {
        let following = &function[block].instructions[position + 1..];
        let results = following
            .iter()
            .take_while(|&&value| matches!(function[value].op, Op::Result(_)))
            .count();
        let rest = function.split(block, position + 1 + results);
        function[block].terminator = Terminator::unwind(clause, Edge::to(rest), pad.clone());
        block = rest;
    }
}
