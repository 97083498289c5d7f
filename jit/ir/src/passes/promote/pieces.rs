//! Which slots can be promoted.
//!
//! A slot qualifies when its address is only ever loaded from and stored to, and any two accesses
//! cover the same bytes or different bytes. Each such run of bytes is a piece, and becomes a
//! variable.

use smallvec::SmallVec;

use crate::graph::Graph;
use crate::{Function, Op, Slot, TypeId, Value, Width};

/// A slot with more parts than this is better off in memory.
const MOST_PIECES: usize = 24;

#[derive(Clone, Copy)]
pub struct Piece {
    pub offset: i32,
    /// That of its first load, if it has one.
    pub width: Width,
    pub is_read: bool,
    /// The class that all its loads agree on.
    pub class: Option<TypeId>,
}

impl Piece {
    fn end(&self) -> i32 {
        self.offset + self.width.size()
    }

    fn is_cut_at(&self, offset: i32) -> bool {
        self.offset < offset && offset < self.end()
    }
}

/// A slot's pieces, or nothing if it must stay in memory.
pub type Pieces = Option<SmallVec<[Piece; 1]>>;

/// The slot and offset that an instruction reads, writes or zeroes.
pub fn addressed(function: &Function, value: Value) -> Option<(Slot, i32)> {
    let offset = match function[value].op {
        Op::Load(access) | Op::Store(access) => access.offset,
        Op::Zero(_) => 0,
        _ => return None,
    };
    match function[function[value].arguments[0]].op {
        Op::SlotAddress(slot, start) => Some((slot, start + offset)),
        _ => None,
    }
}

/// The pieces of each slot, unless no slot that is used qualifies.
pub fn survey(function: &Function, graph: &Graph) -> Option<Vec<Pieces>> {
    let mut slots: Vec<Pieces> = Vec::with_capacity(function.slots.len());
    for slot in &function.slots {
        slots.push(if slot.is_shared { None } else { Some(SmallVec::new()) });
    }
    let mut zeroings = Vec::new();
    for &block in &graph.order {
        for &value in &function[block].instructions {
            let instruction = &function[value];
            let target = addressed(function, value);
            for &argument in &instruction.arguments[usize::from(target.is_some())..] {
                note_use(function, &mut slots, argument);
            }
            let Some((slot, offset)) = target else { continue };
            match instruction.op {
                Op::Load(access) | Op::Store(access) => {
                    let is_read = matches!(instruction.op, Op::Load(_));
                    let piece =
                        Piece { offset, width: access.width, is_read, class: instruction.class };
                    add_piece(&mut slots[slot.index()], piece);
                }
                Op::Zero(size) => zeroings.push((slot, offset..offset + size as i32)),
                _ => {}
            }
        }
        for value in function[block].terminator.uses() {
            note_use(function, &mut slots, value);
        }
    }
    for (slot, bytes) in &zeroings {
        let is_cut = |piece: &Piece| piece.is_cut_at(bytes.start) || piece.is_cut_at(bytes.end);
        if slots[slot.index()].iter().flatten().any(is_cut) {
            slots[slot.index()] = None;
        }
    }
    let has_work = slots.iter().flatten().any(|pieces| !pieces.is_empty())
        || zeroings.iter().any(|(slot, _)| slots[slot.index()].is_some());
    if has_work { Some(slots) } else { None }
}

/// A slot whose address is used as a value stays in memory.
fn note_use(function: &Function, slots: &mut [Pieces], value: Value) {
    if let Op::SlotAddress(slot, _) = function[value].op {
        slots[slot.index()] = None;
    }
}

fn add_piece(slot: &mut Pieces, new: Piece) {
    let Some(pieces) = slot else { return };
    let has_room = pieces.len() < MOST_PIECES;
    match pieces.iter_mut().find(|old| old.offset < new.end() && new.offset < old.end()) {
        None if has_room => pieces.push(new),
        Some(old) if old.offset == new.offset && old.end() == new.end() => {
            match (old.is_read, new.is_read) {
                (false, true) => *old = new,
                (true, true) if old.class != new.class => old.class = None,
                _ => {}
            }
        }
        _ => *slot = None,
    }
}
