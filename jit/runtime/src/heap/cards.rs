//! The card table, which remembers the lines that references have been stored into.
//!
//! It is indexed by the low 32 bits of an address, so the barrier needs no range check. A store to
//! the stack, or 4 GB further up the heap, dirties an innocent card, which costs only a look at
//! that line.

use std::io;
use std::ops::Range;

use super::space::LINES_PER_BLOCK;
use crate::abi::CARD_SHIFT;
use minics_machine::linux::memory;

#[derive(Clone, Copy)]
pub struct Cards {
    table: usize,
}

impl Cards {
    pub fn new() -> io::Result<Cards> {
        Ok(Cards { table: memory::reserve_low(1 << (32 - CARD_SHIFT))?.start })
    }

    pub fn address(self) -> usize {
        self.table
    }

    fn card(self, address: usize) -> *mut u8 {
        (self.table + (address as u32 >> CARD_SHIFT) as usize) as *mut u8
    }

    /// The write barrier for every slot in a range.
    pub fn dirty(self, range: Range<usize>) {
        for line in range.start >> CARD_SHIFT..range.end.div_ceil(1 << CARD_SHIFT) {
            // SAFETY: the table has a card for every address.
            unsafe { *self.card(line << CARD_SHIFT) = 1 };
        }
    }

    /// The cards of the block that starts at `address`, eight to a word.
    pub(super) fn of_block(self, address: usize) -> [u64; LINES_PER_BLOCK / 8] {
        // SAFETY: blocks are aligned, so their cards are aligned and do not wrap round.
        unsafe { *self.card(address).cast() }
    }

    pub(super) fn clean_block(self, address: usize) {
        // SAFETY: as in `of_block`.
        unsafe { self.card(address).write_bytes(0, LINES_PER_BLOCK) }
    }
}
