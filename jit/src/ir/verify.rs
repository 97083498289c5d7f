//! The invariants of the IR, checked after every pass in debug builds.
//!
//! - A value is defined once, and its definition dominates its uses. No alias is left.
//! - An edge passes what its target's parameters take. Nothing leads to the entry block.
//! - The operands of arithmetic agree in type, and a store's value fits its width.
//! - A call's results are in the call's block.
//! - A block with an unwinding edge has at most one instruction that may throw, and only that
//!   edge carries payloads.

use super::graph::{Dominators, Graph};
use super::{Binary, Block, Exit, Function, Op, Ty, Value};

pub fn verify(function: &Function) -> Result<(), String> {
    let graph = Graph::new(function);
    let dominators = Dominators::new(&graph);
    if !graph.incoming(function.entry).is_empty() {
        return Err("an edge leads to the entry block".into());
    }
    let mut homes: Vec<Option<Block>> = vec![None; function.values.len()];
    for &block in &graph.order {
        let data = &function[block];
        for &value in data.parameters.iter().chain(&data.instructions) {
            for &argument in &function[value].arguments {
                check_use(function, &dominators, &homes, block, argument)?;
            }
            let op = function[value].op;
            let strays = matches!(op, Op::Result(_))
                && homes[function[value].arguments[0].index()] != Some(block);
            if strays
                || op.is_floating()
                || op == Op::Alias
                || homes[value.index()].replace(block).is_some()
            {
                return Err(format!("{value:?} is out of place in {block:?}"));
            }
            if !is_well_typed(function, value) {
                return Err(format!("{value:?} has operands of the wrong types"));
            }
        }
        for value in data.terminator.uses() {
            check_use(function, &dominators, &homes, block, value)?;
        }
        check_exit(function, block)?;
    }
    Ok(())
}

fn check_use(
    function: &Function,
    dominators: &Dominators,
    homes: &[Option<Block>],
    block: Block,
    value: Value,
) -> Result<(), String> {
    let defined = homes[value.index()].is_some_and(|home| dominators.dominates(home, block));
    if defined || function[value].op.is_floating() {
        Ok(())
    } else {
        Err(format!("{value:?} is undefined in {block:?}"))
    }
}

fn is_well_typed(function: &Function, value: Value) -> bool {
    let instruction = &function[value];
    let ty = |index: usize| function[instruction.arguments[index]].ty;
    match instruction.op {
        Op::Binary(
            Binary::ShiftLeft
            | Binary::ShiftRight
            | Binary::ShiftRightUnsigned
            | Binary::RotateLeft,
        ) => ty(0) == instruction.ty,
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
    let types =
        |values: &[Value]| values.iter().map(|&value| function[value].ty).collect::<Vec<_>>();
    let unwinds = matches!(data.terminator.exit, Exit::Unwind(_));
    for (position, edge) in data.terminator.edges.iter().enumerate() {
        if types(&edge.arguments) != types(&function[edge.target].parameters) {
            return Err(format!("{block:?} passes the wrong arguments to {:?}", edge.target));
        }
        if !(unwinds && position == 1)
            && edge.arguments.iter().any(|&v| matches!(function[v].op, Op::Payload(_)))
        {
            return Err(format!("{block:?} passes a payload on a normal edge"));
        }
    }
    if unwinds
        && data.instructions.iter().filter(|&&value| function[value].op.may_throw()).count() > 1
    {
        return Err(format!("{block:?} unwinds from two instructions"));
    }
    Ok(())
}
