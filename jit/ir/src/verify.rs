//! The invariants of the IR, checked after every pass in debug builds.
//!
//! - A value is defined once, and its definition dominates its uses. No alias is left.
//! - An edge passes what its target's parameters take. Nothing leads to the entry block.
//! - The operands of arithmetic agree in type, and a store's value fits its width.
//! - A call's results are in the call's block.
//! - A block with an unwinding edge has at most one instruction that may throw, and only that
//!   edge carries payloads.

use crate::graph::{Dominators, Graph};
use crate::{Binary, Block, Function, Op, Ty, Value};

pub fn verify(function: &Function) -> Result<(), String> {
    let graph = Graph::new(function);
    if !graph.incoming(function.entry).is_empty() {
        return Err("an edge leads to the entry block".into());
    }
    let mut verifier = Verifier {
        function,
        dominators: Dominators::new(&graph),
        homes: vec![None; function.values.len()],
    };
    for &block in &graph.order {
        let data = &function[block];
        for &value in data.parameters.iter().chain(&data.instructions) {
            verifier.define(block, value)?;
        }
        for value in data.terminator.uses() {
            verifier.check_use(block, value)?;
        }
        check_exit(function, block)?;
    }
    Ok(())
}

struct Verifier<'a> {
    function: &'a Function,
    dominators: Dominators,
    /// The blocks of the values that have been defined so far.
    homes: Vec<Option<Block>>,
}

impl Verifier<'_> {
    fn define(&mut self, block: Block, value: Value) -> Result<(), String> {
        let instruction = &self.function[value];
        for &argument in &instruction.arguments {
            self.check_use(block, argument)?;
        }
        let is_in_place = match instruction.op {
            Op::Result(_) => self.homes[instruction.arguments[0].index()] == Some(block),
            Op::Alias => false,
            op => !op.is_floating(),
        };
        if !is_in_place || self.homes[value.index()].is_some() {
            return Err(format!("{value:?} is out of place in {block:?}"));
        }
        if !is_well_typed(self.function, value) {
            return Err(format!("{value:?} has operands of the wrong types"));
        }
        self.homes[value.index()] = Some(block);
        Ok(())
    }

    fn check_use(&self, block: Block, value: Value) -> Result<(), String> {
        match self.homes[value.index()] {
            Some(home) if self.dominators.dominates(home, block) => Ok(()),
            None if self.function[value].op.is_floating() => Ok(()),
            _ => Err(format!("{value:?} is undefined in {block:?}")),
        }
    }
}

fn is_well_typed(function: &Function, value: Value) -> bool {
    let instruction = &function[value];
    let ty = |index: usize| function[instruction.arguments[index]].ty;
    match instruction.op {
        Op::Binary(operation) if operation.is_shift() || operation == Binary::RotateLeft => {
            ty(0) == instruction.ty
        }
        Op::Binary(_) => ty(0) == instruction.ty && ty(1) == instruction.ty,
        Op::Compare(_) | Op::Overflows { .. } => ty(0) == ty(1),
        Op::Select => ty(1) == instruction.ty && ty(2) == instruction.ty,
        Op::Load(access) => ty(0) == Ty::I64 && access.width.ty() == instruction.ty,
        Op::Store(access) => ty(0) == Ty::I64 && access.width.ty() == ty(1),
        _ => true,
    }
}

fn check_exit(function: &Function, block: Block) -> Result<(), String> {
    let data = &function[block];
    let type_of = |&value: &Value| function[value].ty;
    let is_payload = |&value: &Value| matches!(function[value].op, Op::Payload(_));
    let may_throw = |&&value: &&Value| function[value].op.may_throw();
    for (position, edge) in data.terminator.edges.iter().enumerate() {
        let taken = function[edge.target].parameters.iter().map(type_of);
        if !edge.arguments.iter().map(type_of).eq(taken) {
            return Err(format!("{block:?} passes the wrong arguments to {:?}", edge.target));
        }
        let leads_to_pad = data.terminator.unwinds() && position == 1;
        if !leads_to_pad && edge.arguments.iter().any(is_payload) {
            return Err(format!("{block:?} passes a payload on a normal edge"));
        }
    }
    if data.terminator.unwinds() && data.instructions.iter().filter(may_throw).count() > 1 {
        return Err(format!("{block:?} unwinds from two instructions"));
    }
    Ok(())
}
