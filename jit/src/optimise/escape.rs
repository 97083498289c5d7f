//! Moves objects that never leave the function into the frame, where `promote` takes them apart.
//!
//!     o = New C;  Store o+8, a;  x = Load o+8    =>    Zero &s;  Store &s+8, a;  x = Load &s+8
//!
//! An object that is passed along an edge counts as leaving. So in a loop only the latest object
//! of an allocation can be in use, and one slot serves them all.

use crate::ir::{Function, Op, Ty, Value};

const LARGEST_OBJECT: u32 = 160;

/// Gives whether any object moved.
pub fn run(function: &mut Function) -> bool {
    let is_candidate = |value: Value| matches!(function[value].op, Op::New(ty) if !ty.has_finalizer() && ty.instance_size() <= LARGEST_OBJECT);
    let candidates: Vec<_> = function.placed().filter(|&(_, value)| is_candidate(value)).collect();
    if candidates.is_empty() {
        return false;
    }
    let mut escapes = vec![false; function.values.len()];
    for (_, value) in function.placed() {
        let is_access = matches!(function[value].op, Op::Load(_) | Op::Store(_));
        for argument in &function[value].arguments[usize::from(is_access)..] {
            escapes[argument.index()] = true;
        }
    }
    for value in function.blocks.iter().flat_map(|block| block.terminator.uses()) {
        escapes[value.index()] = true;
    }
    let mut moved = false;
    for (block, object) in candidates.into_iter().filter(|(_, object)| !escapes[object.index()]) {
        let Op::New(ty) = function[object].op else { continue };
        let slot = function.add_slot(ty.instance_size());
        let address = function.slot_address(slot, 0);
        let zeroing = function.create(
            Op::Zero(ty.instance_size()),
            Ty::Void,
            &[address],
            function[object].location,
        );
        for value in function[block].instructions.iter_mut().filter(|value| **value == object) {
            *value = zeroing;
        }
        function.replace(object, address);
        moved = true;
    }
    function.resolve_aliases();
    moved
}
