//! What on-stack replacement must know of a method's variables: which are live, and which cannot
//! move.

use minics_runtime::{Method, Type, TypeKind};

use super::variables::Variables;
use crate::ir::{Call, Function, Op, Slot, Target, Value};

/// For each block, a bit for each variable that may be read before it is overwritten.
pub fn liveness(function: &Function, variables: &Variables, count: usize) -> Vec<Vec<u64>> {
    let mut live = vec![vec![0_u64; count.div_ceil(64)]; function.blocks.len()];
    let mut overwritten = live.clone();
    for touch in &variables.touches {
        let (block, word, bit) =
            (touch.block.index(), touch.slot.index() / 64, 1 << (touch.slot.0 % 64));
        if touch.overwrites {
            overwritten[block][word] |= bit;
        } else {
            live[block][word] |= bit & !overwritten[block][word];
        }
    }
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for block in function.block_ids().rev() {
            for edge in &function[block].terminator.edges {
                for word in 0..count.div_ceil(64) {
                    let added = live[edge.target.index()][word] & !overwritten[block.index()][word];
                    changed |= added & !live[block.index()][word] != 0;
                    live[block.index()][word] |= added;
                }
            }
        }
    }
    live
}

fn can_hold_address(ty: Type) -> bool {
    ty.is_by_ref_like() || matches!(ty.kind(), TypeKind::ByRef(_) | TypeKind::Pointer)
}

/// Whether a callee could hand back an address that it is given, or leave it in a ref struct.
fn can_retain(callee: Method, is_receiver: bool) -> bool {
    let Ok(signature) = callee.signature() else { return true };
    let on_ref_struct = signature.has_this && callee.owner().is_by_ref_like();
    let is_writable =
        |ty: &Type| matches!(ty.kind(), TypeKind::ByRef(target) if target.is_by_ref_like());
    match (on_ref_struct, is_receiver) {
        // No ref struct of the class library exposes its own address.
        (true, true) if callee.module().is_core() => false,
        (true, false) => true,
        _ => can_hold_address(signature.returns) || signature.parameters.iter().any(is_writable),
    }
}

/// The variables whose address may be held in another variable.
pub fn pinned_variables(function: &Function, method: Method, types: &[Option<Type>]) -> Vec<Slot> {
    let mut pinned = Vec::new();
    if !types
        .iter()
        .skip(usize::from(!method.is_static()))
        .any(|ty| ty.is_none_or(can_hold_address))
    {
        return pinned;
    }
    let variable = |value: Value| match function[value].op {
        Op::SlotAddress(slot, _) if slot.index() < types.len() => Some(slot),
        _ => None,
    };
    for (_, user) in function.placed() {
        for (position, &argument) in function[user].arguments.iter().enumerate() {
            pinned.extend(variable(argument).filter(|_| match function[user].op {
                Op::Load(_) | Op::Store(_) => position > 0,
                Op::Copy(_) | Op::Zero(_) | Op::Call(Call { target: Target::Native(_), .. }) => {
                    false
                }
                Op::Call(Call { target: Target::Direct(unit), .. }) => {
                    can_retain(unit.method, position == 0)
                }
                _ => true,
            }));
        }
    }
    pinned.extend(
        function.blocks.iter().flat_map(|block| block.terminator.uses()).filter_map(variable),
    );
    pinned.sort_unstable();
    pinned.dedup();
    pinned
}
