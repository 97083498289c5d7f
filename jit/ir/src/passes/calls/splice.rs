//! Cuts a block at a call, and puts the callee's body in the call's place.

use crate::{
    Block, BlockData, Clause, ClauseData, ClauseKind, Edge, Exit, Function, Location, Op, Slot,
    Terminator, Value,
};

/// The ways on from a call that has been cut out of its block.
pub struct Opening {
    /// The block that takes the call's results as parameters.
    pub rest: Block,
    /// The clause and the edge by which the call unwinds.
    pub cover: Option<(Clause, Edge)>,
}

/// Cuts a block at a call, which is left in no block. It takes time in proportion to what follows
/// the call, so a block's calls are best opened from the last.
pub fn open_call(function: &mut Function, block: Block, call: Value) -> Opening {
    let Op::Call(opened) = function[call].op else { unreachable!("only calls are opened") };
    let position = function[block].instructions.iter().rposition(|&value| value == call);
    let rest = function.split(block, position.expect("the call is in its block") + 1);
    function[block].instructions.pop();
    for ty in opened.result_types() {
        function.add_parameter(rest, ty);
    }
    for position in 0..function[rest].instructions.len() {
        let value = function[rest].instructions[position];
        let Op::Result(index) = function[value].op else { break };
        let parameter = function[rest].parameters[usize::from(index)];
        function[parameter].class = function[value].class;
        function.replace(value, parameter);
    }
    let cover = function[rest].terminator.cover().map(|(clause, pad)| (clause, pad.clone()));
    if cover.is_some() {
        function[rest].terminator.keep_edge(0);
    }
    Opening { rest, cover }
}

pub fn splice(function: &mut Function, block: Block, call: Value, body: &Function) {
    let opening = open_call(function, block, call);
    let weight = function[block].weight;
    let mut copier = Copier::new(function, body);
    copier.copy_tables(function, function[call].location, weight, &opening);
    for source in &body.blocks {
        let mut data = copier.copy_block(function, source);
        data.weight *= weight;
        connect_exit(function, &mut data.terminator, &opening);
        function.blocks.push(data);
    }
    if let Some((clause, pad)) = &opening.cover {
        for copied in copier.first_block..function.blocks.len() as u32 {
            protect(function, Block(copied), *clause, pad);
        }
    }
    let entry = Block(copier.first_block + body.entry.0);
    function[block].terminator = Terminator::jump(Edge::passing(entry, &function[call].arguments));
}

/// Gives the parts of a body their numbers in the caller.
struct Copier<'a> {
    body: &'a Function,
    first_block: u32,

    first_clause: u32,
    first_location: u32,
    /// Only the slots that are still used are copied.
    slots: Vec<Option<Slot>>,
    values: Vec<Option<Value>>,
}

impl<'a> Copier<'a> {
    fn new(function: &Function, body: &'a Function) -> Copier<'a> {
        Copier {
            body,
            first_block: function.blocks.len() as u32,

            first_clause: function.clauses.len() as u32,
            first_location: function.locations.len() as u32,
            slots: vec![None; body.slots.len()],
            values: vec![None; body.values.len()],
        }
    }

    fn clause(&self, clause: Clause) -> Clause {
        Clause(self.first_clause + clause.0)
    }

    /// Brings over the decisions, locations and clauses, for a call at the location `site`.
    fn copy_tables(&self, function: &mut Function, site: u32, weight: f32, opening: &Opening) {
        function.log.absorb(&self.body.log, self.first_location, weight);
        for &location in &self.body.locations {
            function.locations.push(Location { inlined_at: Some(site), ..location });
        }
        let outer = opening.cover.as_ref().map(|&(clause, _)| clause);
        for clause in &self.body.clauses {
            debug_assert!(!matches!(clause.kind, ClauseKind::Filter(..)));
            let parent = clause.parent.map(|parent| self.clause(parent)).or(outer);
            let inline_depth = function.inline_chain(site).count() as u8;
            function.clauses.push(ClauseData { kind: clause.kind, parent, inline_depth });
        }
    }

    fn slot(&mut self, function: &mut Function, slot: Slot) -> Slot {
        *self.slots[slot.index()].get_or_insert_with(|| {
            function.slots.push(self.body[slot]);
            Slot(function.slots.len() as u32 - 1)
        })
    }

    /// The caller's value for one of the body's. Its arguments are the body's until its block is
    /// copied.
    fn value(&mut self, function: &mut Function, value: Value) -> Value {
        if let Some(copy) = self.values[value.index()] {
            return copy;
        }
        let mut instruction = self.body[value].clone();
        instruction.location += self.first_location;
        instruction.op = match instruction.op {
            Op::SlotAddress(slot, offset) => Op::SlotAddress(self.slot(function, slot), offset),
            Op::ClauseToken(clause) => Op::ClauseToken(self.clause(clause)),
            op => op,
        };
        let copy = if instruction.op.is_floating() {
            let shared = function.floating(instruction.op, instruction.ty);
            function[shared] = instruction;
            shared
        } else {
            function.add(instruction)
        };
        self.values[value.index()] = Some(copy);
        copy
    }

    fn copy_block(&mut self, function: &mut Function, source: &BlockData) -> BlockData {
        let mut data = source.clone();
        for value in data.parameters.iter_mut().chain(&mut data.instructions) {
            *value = self.value(function, *value);
            for index in 0..function[*value].arguments.len() {
                let argument = self.value(function, function[*value].arguments[index]);
                function[*value].arguments[index] = argument;
            }
        }
        for value in data.terminator.uses_mut() {
            *value = self.value(function, *value);
        }
        for edge in &mut data.terminator.edges {
            edge.target.0 += self.first_block;
        }
        if let Exit::Unwind(clause) = &mut data.terminator.exit {
            *clause = self.clause(*clause);
        }
        data
    }
}

/// Turns a way out of the callee into a jump to where the call would have gone on.
fn connect_exit(function: &Function, terminator: &mut Terminator, opening: &Opening) {
    let edge = match (terminator.exit, &opening.cover) {
        (Exit::Return, _) => Edge::passing(opening.rest, &terminator.arguments),
        (Exit::Escape, Some((_, pad))) => {
            let mut edge = pad.clone();
            for value in &mut edge.arguments {
                if let Op::Payload(part) = function[*value].op {
                    *value = terminator.arguments[usize::from(part)];
                }
            }
            edge
        }
        _ => return,
    };
    *terminator = Terminator::jump(edge);
}

/// Puts the throwing instructions of a block that no clause of its own covers under the caller's.
/// It cuts from the end, so that each instruction moves once.
fn protect(function: &mut Function, block: Block, clause: Clause, pad: &Edge) {
    if function[block].terminator.unwinds() {
        return;
    }
    for position in (0..function[block].instructions.len()).rev() {
        let instructions = &function[block].instructions;
        if function[instructions[position]].op.may_throw() {
            let following = &instructions[position + 1..];
            let results =
                following.iter().take_while(|&&each| matches!(function[each].op, Op::Result(_)));
            let rest = function.split(block, position + 1 + results.count());
            function[block].terminator = Terminator::unwind(clause, Edge::to(rest), pad.clone());
        }
    }
}
