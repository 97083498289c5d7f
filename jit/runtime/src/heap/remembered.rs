//! Remembered sets: for each group of blocks that awaits evacuation, the lines that may refer into
//! it.

use std::io;
use std::ops::Range;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use minics_machine::linux::memory;

use super::cards::Cards;
use super::lines::LINE_SIZE;
use super::object::Slot;

const LINES_PER_WORD: usize = u64::BITS as usize;
const BYTES_PER_WORD: usize = LINES_PER_WORD * LINE_SIZE;

/// Blocks that are evacuated in one pause. Groups are numbered from zero.
pub type Group = u8;
pub const GROUP_COUNT: usize = 16;

pub struct RememberedSets {
    arena: Range<usize>,
    /// A bit for each line, for one group after another.
    bits: &'static [AtomicU64],
}

impl RememberedSets {
    pub fn new(arena: &Range<usize>) -> io::Result<RememberedSets> {
        let bits = memory::reserve_words(GROUP_COUNT * (arena.len() / BYTES_PER_WORD))?;
        Ok(RememberedSets { arena: arena.clone(), bits })
    }

    fn of_group(&self, group: Group) -> &[AtomicU64] {
        let words = self.bits.len() / GROUP_COUNT;
        &self.bits[usize::from(group) * words..][..words]
    }

    /// Notes that a slot refers into a group. One outside the heap is a root, and needs no note.
    #[inline(never)]
    pub fn add(&self, group: Group, slot: Slot) {
        let line = slot.address().wrapping_sub(self.arena.start) / LINE_SIZE;
        let bit = 1 << (line % LINES_PER_WORD);
        if let Some(word) = self.of_group(group).get(line / LINES_PER_WORD)
            && word.load(Relaxed) & bit == 0
        {
            word.fetch_or(bit, Relaxed);
        }
    }

    /// Empties a group's set, all of which lies below `end`, into the card table.
    pub fn dirty_cards(&self, group: Group, end: usize, cards: Cards) {
        self.drain(group, end, |line| cards.dirty(line..line + LINE_SIZE));
    }

    /// Empties every set, all of which lie below `end`.
    pub fn clear(&self, end: usize) {
        for group in 0..GROUP_COUNT {
            self.drain(group as Group, end, |_| {});
        }
    }

    fn drain(&self, group: Group, end: usize, visit: impl Fn(usize)) {
        let starts = (self.arena.start..end).step_by(BYTES_PER_WORD);
        for (start, word) in starts.zip(self.of_group(group)) {
            let mut lines = word.load(Relaxed);
            if lines != 0 {
                word.store(0, Relaxed);
            }
            while lines != 0 {
                visit(start + lines.trailing_zeros() as usize * LINE_SIZE);
                lines &= lines - 1;
            }
        }
    }
}
