//! What memory is known to hold at a point, so that a load can reuse an earlier load or store.

use crate::ir::{Access, Function, Op, Place, Value};

/// Older entries are forgotten beyond this many.
const CAPACITY: usize = 48;

#[derive(Clone, Copy, PartialEq)]
struct Entry {
    base: Value,
    access: Access,
    value: Value,
}

#[derive(Clone, Default)]
pub struct Memory {
    entries: Vec<Entry>,
}

/// Whether an instruction can change what a load sees.
pub fn overwrites(function: &Function, writer: Value, base: Value, read: Access) -> bool {
    match function[writer].op {
        _ if read.place == Place::Immutable => false,
        Op::Store(written) => {
            let other = function.argument(writer, 0);
            let overlap = read.offset < written.offset + written.width.size()
                && written.offset < read.offset + read.width.size();
            match (read.place, written.place) {
                _ if base == other => overlap,
                (Place::Unknown, _) | (_, Place::Unknown) => true,
                (Place::Frame, Place::Frame) => match (function[base].op, function[other].op) {
                    (Op::SlotAddress(first, _), Op::SlotAddress(second, _)) => first == second,
                    _ => true,
                },
                (Place::Frame, _) | (_, Place::Frame) => false,
                _ if !function.trusts_types => true,
                (first, second) => first == second && overlap,
            }
        }
        op => is_write(op),
    }
}

pub fn is_write(op: Op) -> bool {
    matches!(op, Op::Store(_) | Op::Copy(_) | Op::Zero(_) | Op::Call(_) | Op::Initialize(_))
}

impl Memory {
    pub fn find(&self, base: Value, access: Access) -> Option<Value> {
        let same = |entry: &&Entry| {
            entry.base == base
                && entry.access.offset == access.offset
                && entry.access.width == access.width
        };
        self.entries.iter().find(same).map(|entry| entry.value)
    }

    pub fn remember(&mut self, base: Value, access: Access, value: Value) {
        if self.entries.len() == CAPACITY {
            self.entries.remove(0);
        }
        self.entries.push(Entry { base, access, value });
    }

    pub fn apply(&mut self, function: &Function, writer: Value) {
        self.entries.retain(|entry| !overwrites(function, writer, entry.base, entry.access));
    }

    pub fn intersect(&mut self, other: &Memory) {
        self.entries.retain(|entry| other.entries.contains(entry));
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }
}
