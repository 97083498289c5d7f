//! The frame of quick code, in which every slot and every value has its place.

use std::ops::Range;

use crate::ir::{Function, Op, Slot, Ty, Value, graph};

/// The registers that a callee keeps. Quick code does not use them, but the frames that an
/// exception skips on its way here may have, so a function that has clauses saves them.
pub const KEPT_REGISTERS: usize = 5;

const UNUSED: u32 = u32::MAX;
const CROSSES_BLOCKS: u32 = u32::MAX - 1;

/// Offsets are from the frame pointer.
pub struct Frame {
    pub size: i32,
    slots: Vec<i32>,
    /// Zero for a value that nothing uses.
    values: Vec<i32>,
}

impl Frame {
    /// A value that is used only in its own block gives up its place after its last use, which
    /// keeps frames small and leaves the collector few stale references.
    pub fn new(function: &Function) -> Frame {
        let mut size = saved_size(function);
        let mut reserve = |bytes: u32| {
            size += bytes.next_multiple_of(8) as i32;
            -size
        };
        let slots = function.slots.iter().map(|slot| reserve(slot.size)).collect();
        let last_users = last_users(function);
        let mut values = vec![0; function.values.len()];
        let (mut shared, mut free): (Vec<i32>, Vec<i32>) = (Vec::new(), Vec::new());
        for block in &function.blocks {
            block.parameters.iter().for_each(|parameter| values[parameter.index()] = reserve(8));
            free.clear();
            free.extend(shared.iter().rev());
            for &value in &block.instructions {
                // The result takes its place first, so that it never overwrites an argument.
                values[value.index()] = match last_users[value.index()] {
                    _ if function[value].ty == Ty::Void => 0,
                    UNUSED => 0,
                    CROSSES_BLOCKS => reserve(8),
                    _ => free.pop().unwrap_or_else(|| *shared.push_mut(reserve(8))),
                };
                for argument in &function[value].arguments {
                    let (place, is_temporary) =
                        (values[argument.index()], function[*argument].op != Op::Parameter);
                    if last_users[argument.index()] == value.0
                        && is_temporary
                        && place != 0
                        && !free.contains(&place)
                    {
                        free.push(place);
                    }
                }
            }
        }
        Frame { size: (size + 15) & !15, slots, values }
    }

    pub fn slot(&self, slot: Slot) -> i32 {
        self.slots[slot.index()]
    }

    /// All of the frame but the saved registers and the slots that outlast a replacement.
    pub fn dead_after_replacement(&self, function: &Function) -> Vec<Range<i32>> {
        let mut end = -saved_size(function);
        let mut ranges = Vec::new();
        for (slot, &start) in
            function.slots.iter().zip(&self.slots).filter(|(slot, _)| slot.outlasts_replacement)
        {
            ranges.push(start + slot.size as i32..end);
            end = start;
        }
        ranges.push(-self.size..end);
        ranges
    }

    pub fn value(&self, value: Value) -> Option<i32> {
        Some(self.values[value.index()]).filter(|&offset| offset != 0)
    }
}

fn saved_size(function: &Function) -> i32 {
    if function.clauses.is_empty() { 0 } else { 8 * KEPT_REGISTERS as i32 }
}

/// For each value, the last instruction of its block to use it; itself if that is the terminator.
fn last_users(function: &Function) -> Vec<u32> {
    let homes = graph::homes(function);
    let mut users = vec![UNUSED; function.values.len()];
    for block in function.block_ids() {
        let mut note = |value: Value, user: Value| {
            let known = &mut users[value.index()];
            *known = if *known == CROSSES_BLOCKS || homes[value.index()] != Some(block) {
                CROSSES_BLOCKS
            } else {
                user.0
            };
        };
        for &user in &function[block].instructions {
            function[user].arguments.iter().for_each(|&value| note(value, user));
        }
        function[block].terminator.uses().for_each(|value| note(value, value));
    }
    users
}
