//! Addresses: constant offsets are summed, and end up in the loads and stores that use them.

use super::{Step, into, rewrite};
use crate::{Access, Binary, Function, Op, Place, Ty, Value};

/// The address of a part of a slot, if `base` is in one and the part is in it too.
pub(super) fn displaced_slot(function: &mut Function, base: Value, by: i64) -> Option<Step> {
    let Op::SlotAddress(slot, offset) = function[base].op else { return None };
    let offset = by.checked_add(offset.into())?;
    if !(0..=function[slot].size.into()).contains(&offset) {
        return None;
    }
    into(function.slot_address(slot, offset as i32))
}

pub(super) fn offset(function: &mut Function, value: Value, by: i32) -> Option<Step> {
    let base = function[value].arguments[0];
    let op = match function[base].op {
        _ if by == 0 => return into(base),
        Op::Offset(offset) => Op::Offset(offset + by),
        Op::FieldAddress { offset, holder } => Op::FieldAddress { offset: offset + by, holder },
        _ => return displaced_slot(function, base, by.into()),
    };
    rewrite(function, value, op, &[function.argument(base, 0)])
}

/// A span's element at a constant index is a plain sum, so that a span over a slot can be promoted.
pub(super) fn span_element(
    function: &mut Function,
    value: Value,
    size: u32,
    start: i32,
) -> Option<Step> {
    let index = function.constant_argument(value, 1)?;
    let distance = function.constant(Ty::I64, index * i64::from(size) + i64::from(start));
    rewrite(function, value, Op::Binary(Binary::Add), &[function.argument(value, 0), distance])
}

/// Moves constant offsets from a load's or store's address into the access, and learns its place.
pub(super) fn absorb(function: &mut Function, value: Value, mut access: Access) {
    let mut base = function[value].arguments[0];
    loop {
        match function[base].op {
            Op::Offset(offset) => access.offset += offset,
            Op::FieldAddress { offset, holder } => {
                access.offset += offset;
                access.place = Place::Field(holder);
            }
            _ => break,
        }
        base = function.argument(base, 0);
    }
    match function[base].op {
        Op::SlotAddress(slot, offset) => {
            access.offset += offset;
            access.place = Place::Frame;
            if offset != 0 {
                base = function.slot_address(slot, 0);
            }
        }
        // A reinterpreted address can reach past its own element.
        Op::ElementAddress { size, place: place @ Place::Element { .. }, .. }
            if access.offset + access.width.size() <= size as i32 =>
        {
            access.place = place;
        }
        _ => {}
    }
    let instruction = &mut function[value];
    instruction.arguments[0] = base;
    if let Op::Load(old) | Op::Store(old) = &mut instruction.op {
        *old = access;
    }
}
