//! Turns frame slots into SSA values, which is also how small structs get into registers.
//!
//!     store slot0+0, a;  store slot0+8, b;  x = load slot0+8    =>    x is b
//!
//! `pieces` finds the slots that qualify, and cuts them into variables. `reaching` finds the write
//! or the new block parameter that each read sees. Nothing changes until both have finished, so a
//! slot can still be left in memory.

mod pieces;
mod reaching;

use self::pieces::{Piece, Pieces, addressed, survey};
use self::reaching::{SlotAccess, connect};
use super::context::Context;
use crate::fold::{Folded, fold};
use crate::{Function, Op, Unary, Value, Width};

/// Gives whether any slot was promoted.
pub fn run(function: &mut Function, context: &mut Context) -> bool {
    if !function.placed().any(|(_, value)| addressed(function, value).is_some()) {
        return false;
    }
    let flow = context.flow(function);
    let Some(mut pieces) = survey(function, &flow.graph) else { return false };
    let mut accesses = Vec::new();
    for &block in flow.dominators().preorder() {
        for &value in &function[block].instructions {
            if let Some((slot, offset)) = addressed(function, value)
                && pieces[slot.index()].is_some()
            {
                accesses.push(SlotAccess { block, value, slot, offset, seen: None });
            }
        }
    }
    connect(function, &flow, &mut pieces, &mut accesses);
    accesses.retain(|access| pieces[access.slot.index()].is_some());
    for in_block in accesses.chunk_by(|first, second| first.block == second.block) {
        rewrite(function, &pieces, in_block);
    }
    function.resolve_aliases();
    !accesses.is_empty()
}

/// Takes the accesses out of their block. Each store becomes an alias of the value that it leaves
/// in its variable, before any load that it dominates comes to be replaced by it.
fn rewrite(function: &mut Function, pieces: &[Pieces], accesses: &[SlotAccess]) {
    let block = accesses[0].block;
    let mut accesses = accesses.iter().peekable();
    let mut instructions = std::mem::take(&mut function[block].instructions);
    instructions.retain_mut(|value| {
        let Some(access) = accesses.next_if(|access| access.value == *value) else { return true };
        let mut of_slot = pieces[access.slot.index()].iter().flatten();
        let Some(piece) = of_slot.find(|piece| piece.offset == access.offset) else { return false };
        let Some(conversion) = replace(function, access, piece) else { return false };
        *value = conversion;
        true
    });
    function[block].instructions = instructions;
}

/// Gives the conversion that must take the access's place in its block, if one must.
fn replace(function: &mut Function, access: &SlotAccess, piece: &Piece) -> Option<Value> {
    let (held, operation, width) = match (function[access.value].op, access.seen) {
        (Op::Load(load), Some(seen)) if load.width == piece.width => (seen, None, load.width),
        (Op::Load(load), Some(seen)) => (seen, conversion(function, seen, load.width), load.width),
        (Op::Store(_), _) if piece.is_read => {
            let stored = function[access.value].arguments[1];
            (stored, conversion(function, stored, piece.width), piece.width)
        }
        _ => return None,
    };
    let held = function.resolve(held);
    let Some(operation) = operation else {
        function.replace(access.value, held);
        return None;
    };
    let location = function[access.value].location;
    let converted = function.create(Op::Unary(operation), width.ty(), &[held], location);
    if let Folded::Into(simpler) = fold(function, converted) {
        function.replace(access.value, simpler);
        return None;
    }
    function.replace(access.value, converted);
    Some(converted)
}

/// What a load of this width would do to a stored value.
fn conversion(function: &Function, value: Value, width: Width) -> Option<Unary> {
    match width.narrow_range() {
        Some(_) => Some(Unary::Narrow(width)),
        None if function[function.resolve(value)].ty != width.ty() => Some(Unary::Bitcast),
        None => None,
    }
}
