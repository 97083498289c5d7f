//! The units that the heap is cut into, and sets of the lines of one block.

use std::ops::Range;

use crate::abi::CARD_SHIFT;

/// The unit in which memory is freed. Each line has a card.
pub const LINE_SIZE: usize = 1 << CARD_SHIFT;
pub const LINES_PER_BLOCK: usize = u128::BITS as usize;
/// The unit in which memory is swept, evacuated and counted against the heap's limit.
pub const BLOCK_SIZE: usize = LINES_PER_BLOCK * LINE_SIZE;
/// A larger object never moves: copying it would cost more than the lines that it keeps.
pub const LARGEST_MOVED: usize = 8 << 10;

/// The whole lines that a range of addresses overlaps.
pub fn round_out(range: Range<usize>) -> Range<usize> {
    range.start / LINE_SIZE * LINE_SIZE..range.end.next_multiple_of(LINE_SIZE)
}

/// Some of the lines of a block, by their numbers within it.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct LineSet(u128);

impl LineSet {
    pub const NONE: LineSet = LineSet(0);
    pub const ALL: LineSet = LineSet(u128::MAX);

    /// The lines of the block at `block_start` that overlap a range of addresses.
    pub fn overlapping(block_start: usize, range: Range<usize>) -> LineSet {
        let first = range.start.saturating_sub(block_start) / LINE_SIZE;
        let end = range.end.saturating_sub(block_start).div_ceil(LINE_SIZE);
        LineSet::below(end).without(LineSet::below(first))
    }

    fn below(line: usize) -> LineSet {
        if line >= LINES_PER_BLOCK { LineSet::ALL } else { LineSet((1 << line) - 1) }
    }

    /// Asks about each line in ascending order.
    #[inline(always)]
    pub fn from_fn(mut is_member: impl FnMut(usize) -> bool) -> LineSet {
        let mut half_from = |first: usize| {
            let mut bits = 0;
            for line in 0..64 {
                bits |= u64::from(is_member(first + line)) << line;
            }
            u128::from(bits)
        };
        let low = half_from(0);
        let high = half_from(64);
        LineSet(high << 64 | low)
    }

    pub fn with(self, other: LineSet) -> LineSet {
        LineSet(self.0 | other.0)
    }

    pub fn without(self, other: LineSet) -> LineSet {
        LineSet(self.0 & !other.0)
    }

    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The length of the run of members that starts at a line.
    pub fn run_from(self, line: usize) -> usize {
        (self.0 >> line).trailing_ones() as usize
    }

    /// The length of the run of members that ends the block.
    pub fn last_run(self) -> usize {
        self.0.leading_ones() as usize
    }

    /// Where the first run of `length` members starts.
    pub fn find_run(self, length: usize) -> Option<usize> {
        if length > LINES_PER_BLOCK {
            return None;
        }
        // A bit of `starts` is set where a run of `known` members starts.
        let mut starts = self.0;
        let mut known = 1;
        while known < length && starts != 0 {
            let step = known.min(length - known);
            starts &= starts >> step;
            known += step;
        }
        if starts == 0 { None } else { Some(starts.trailing_zeros() as usize) }
    }

    /// Removes the first run, and gives its addresses in the block at `block_start`.
    pub fn pop_run(&mut self, block_start: usize) -> Option<Range<usize>> {
        let first = self.find_run(1)?;
        let end = first + self.run_from(first);
        *self = self.without(LineSet::below(end));
        Some(block_start + first * LINE_SIZE..block_start + end * LINE_SIZE)
    }
}
