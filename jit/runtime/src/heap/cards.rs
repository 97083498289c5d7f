//! The card table, which remembers the lines that references have been stored into.
//!
//! It is indexed by the low 32 bits of an address, so the barrier needs no range check. A store to
//! the stack, or 4 GB further up the heap, dirties an innocent card, which costs only a look at
//! that line.

use std::io;
use std::ops::Range;
use std::sync::atomic::AtomicU8;
use std::sync::atomic::Ordering::Relaxed;

use minics_machine::linux::memory;

use super::lines::{BLOCK_SIZE, LINE_SIZE, LINES_PER_BLOCK};
use crate::abi::CARD_SHIFT;

/// Addresses that lie this far apart share a card.
pub const CARD_PERIOD: usize = 1 << 32;

#[derive(Clone, Copy)]
pub struct Cards {
    table: usize,
}

impl Cards {
    pub fn new() -> io::Result<Cards> {
        Ok(Cards { table: memory::reserve_low(CARD_PERIOD >> CARD_SHIFT)?.start })
    }

    pub fn address(self) -> usize {
        self.table
    }

    fn card(self, address: usize) -> *mut u8 {
        (self.table + ((address % CARD_PERIOD) >> CARD_SHIFT)) as *mut u8
    }

    /// The write barrier for every slot in a range.
    pub fn dirty(self, range: Range<usize>) {
        for line in range.start >> CARD_SHIFT..range.end.div_ceil(1 << CARD_SHIFT) {
            // SAFETY: the table has a card for every address.
            let card = unsafe { AtomicU8::from_ptr(self.card(line << CARD_SHIFT)) };
            card.store(1, Relaxed);
        }
    }

    /// The cards of a block, if any is dirty. They are left clean, unless they are to be kept.
    ///
    /// # Safety
    /// No other thread may be using them.
    #[inline(always)]
    pub(super) unsafe fn take(self, block_start: usize, keep: bool) -> Option<BlockCards> {
        assert!(block_start.is_multiple_of(BLOCK_SIZE));
        // SAFETY: being aligned, the cards do not wrap round; and they are this thread's alone.
        let cards = unsafe { &mut *self.card(block_start).cast::<BlockCards>() };
        if cards.0.iter().fold(0, |all, word| all | word) == 0 {
            return None;
        }
        let taken = *cards;
        if !keep {
            cards.0.fill(0);
        }
        Some(taken)
    }
}

/// The cards of one block, eight to a word.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(super) struct BlockCards([u64; LINES_PER_BLOCK / 8]);

impl BlockCards {
    /// The addresses of the dirty lines, in a block that has these cards.
    #[inline(always)]
    pub fn dirty_lines(&self, block_start: usize) -> impl Iterator<Item = usize> {
        let mut index = 0;
        let mut dirty = self.0[0];
        std::iter::from_fn(move || {
            while dirty == 0 {
                index += 1;
                dirty = *self.0.get(index)?;
            }
            let line = index * 8 + dirty.trailing_zeros() as usize / 8;
            dirty &= dirty - 1;
            Some(block_start + line * LINE_SIZE)
        })
    }
}
