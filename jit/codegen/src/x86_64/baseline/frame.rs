//! The frame of baseline code, in which every slot and nearly every value has its place.

use std::ops::Range;

use minics_ir::{BlockData, Exit, Function, Op, Slot, Ty, Value};
use smallvec::SmallVec;

use crate::x86_64::operands::{R12, R13, R14, RBX, Register};

/// The registers that a callee keeps. Baseline code does not use them, but the frames that an
/// exception skips on its way here may have, so a function that has clauses saves them.
pub const CALLEE_SAVED: [Register; 4] = [RBX, R12, R13, R14];

/// Offsets are from the frame pointer.
pub struct Frame {
    pub size: i32,
    slots: Vec<i32>,
    /// Zero for a value that has no place.
    values: Vec<i32>,
    lifetimes: Vec<Lifetime>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Lifetime {
    Unused,
    /// Its one use is the next instruction, or the branch that follows it, which reads `rax`.
    Momentary,
    /// Up to this instruction of its own block.
    Until(Value),
    /// Up to the terminator of its own block.
    Block,
    Function,
}

impl Frame {
    /// A value that is used only in its own block gives up its place after its last use, which
    /// keeps frames small and leaves the collector few stale references.
    pub fn new(function: &Function) -> Frame {
        let mut frame = Frame {
            size: saved_size(function),
            slots: Vec::with_capacity(function.slots.len()),
            values: vec![0; function.values.len()],
            lifetimes: lifetimes(function),
        };
        for slot in &function.slots {
            let place = frame.reserve(slot.size);
            frame.slots.push(place);
        }
        let mut temporaries = Vec::new();
        for block in &function.blocks {
            frame.place_values(function, block, &mut temporaries);
        }
        frame.size = (frame.size + 15) & !15;
        frame
    }

    fn reserve(&mut self, bytes: u32) -> i32 {
        self.size += bytes.next_multiple_of(8) as i32;
        -self.size
    }

    /// `temporaries` are the places that all blocks share. Those before `taken` are in use or in
    /// `free`.
    fn place_values(&mut self, function: &Function, block: &BlockData, temporaries: &mut Vec<i32>) {
        for parameter in &block.parameters {
            self.values[parameter.index()] = self.reserve(8);
        }
        let mut free: SmallVec<[i32; 8]> = SmallVec::new();
        let mut taken = 0;
        for &value in &block.instructions {
            // The result takes its place first, so that it never overwrites an argument.
            self.values[value.index()] = match self.lifetimes[value.index()] {
                _ if function[value].ty == Ty::Void => 0,
                Lifetime::Unused | Lifetime::Momentary => 0,
                Lifetime::Function => self.reserve(8),
                Lifetime::Until(_) | Lifetime::Block => free.pop().unwrap_or_else(|| {
                    if taken == temporaries.len() {
                        temporaries.push(self.reserve(8));
                    }
                    taken += 1;
                    temporaries[taken - 1]
                }),
            };
            for argument in &function[value].arguments {
                let place = self.values[argument.index()];
                let has_ended = self.lifetimes[argument.index()] == Lifetime::Until(value);
                if has_ended && place != 0 && !free.contains(&place) {
                    free.push(place);
                }
            }
        }
    }

    pub fn slot(&self, slot: Slot) -> i32 {
        self.slots[slot.index()]
    }

    pub fn value(&self, value: Value) -> Option<i32> {
        Some(self.values[value.index()]).filter(|&offset| offset != 0)
    }

    pub fn is_used(&self, value: Value) -> bool {
        self.lifetimes[value.index()] != Lifetime::Unused
    }

    pub fn is_momentary(&self, value: Value) -> bool {
        self.lifetimes[value.index()] == Lifetime::Momentary
    }

    /// All of the frame but the saved registers and the slots that outlast a replacement.
    pub fn dead_after_replacement(&self, function: &Function) -> Vec<Range<i32>> {
        let mut end = -saved_size(function);
        let mut ranges = Vec::new();
        for (slot, &start) in function.slots.iter().zip(&self.slots) {
            if slot.outlasts_replacement {
                ranges.push(start + slot.size as i32..end);
                end = start;
            }
        }
        ranges.push(-self.size..end);
        ranges
    }
}

fn saved_size(function: &Function) -> i32 {
    if function.clauses.is_empty() { 0 } else { 8 * CALLEE_SAVED.len() as i32 }
}

/// Whether an instruction reads all its operands before it writes `rax`, and only once.
fn can_read_rax(op: Op) -> bool {
    !matches!(op, Op::RaiseIf(..) | Op::Result(_))
}

fn lifetimes(function: &Function) -> Vec<Lifetime> {
    const NOWHERE: usize = usize::MAX;
    let mut lifetimes = vec![Lifetime::Unused; function.values.len()];
    let mut homes = vec![NOWHERE; function.values.len()];
    for (index, block) in function.blocks.iter().enumerate() {
        let mut note_use = |homes: &[usize], value: Value, now: Lifetime, later: Lifetime| {
            let lifetime = &mut lifetimes[value.index()];
            *lifetime = match *lifetime {
                _ if homes[value.index()] != index => Lifetime::Function,
                Lifetime::Function => Lifetime::Function,
                Lifetime::Unused => now,
                _ => later,
            };
        };
        // The value that the previous instruction left in `rax`.
        let mut latest = None;
        for &user in &block.instructions {
            let op = function[user].op;
            for &value in &function[user].arguments {
                let until = Lifetime::Until(user);
                let is_at_hand = latest == Some(value) && can_read_rax(op);
                note_use(
                    &homes,
                    value,
                    if is_at_hand { Lifetime::Momentary } else { until },
                    until,
                );
            }
            homes[user.index()] = index;
            latest = Some(user).filter(|_| !matches!(op, Op::Result(1..)));
        }
        let is_branch = matches!(block.terminator.exit, Exit::Branch | Exit::Switch);
        for (position, value) in block.terminator.uses().enumerate() {
            let is_at_hand = latest == Some(value) && is_branch && position == 0;
            let now = if is_at_hand { Lifetime::Momentary } else { Lifetime::Block };
            note_use(&homes, value, now, Lifetime::Block);
        }
    }
    lifetimes
}
