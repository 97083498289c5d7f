//! The side table that says what has survived a collection.
//!
//! Marks are sticky: a marked object is an old one. Each line has one word, which sums up the
//! marked objects that start in it, so marking an object is one update of one word. The sweep finds
//! a block's free lines and live bytes from those words, and never reads the dead.

use std::io;
use std::ops::Range;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::{AcqRel, Acquire, Relaxed, Release};

use minics_machine::linux::memory::{self, HUGE_PAGE};
use minics_machine::x86_64::prefetch;

use super::lines::{BLOCK_SIZE, LINE_SIZE, LINES_PER_BLOCK, LineSet};
use super::object::Object;

const WORD: usize = 8;

/// The marked objects that start in one line, as far as they lie in its block. Adding the summary
/// of one object to that of others gives the summary of them all: they start at different words,
/// and only one of them can run past the line's end.
#[derive(Clone, Copy)]
struct Summary(u64);

impl Summary {
    const BYTES_SHIFT: u32 = 32;
    const OVERHANG_SHIFT: u32 = 56;

    #[inline(always)]
    fn of_object(extent: Range<usize>) -> Summary {
        let bytes = (extent.end - extent.start) as u64;
        let overhang = ((extent.end - 1) / LINE_SIZE - extent.start / LINE_SIZE) as u64;
        let start = u64::from(start_bit(extent.start));
        Summary(start | bytes << Self::BYTES_SHIFT | overhang << Self::OVERHANG_SHIFT)
    }

    /// A bit for each of the line's words, set where an object starts.
    fn starts(self) -> u32 {
        self.0 as u32
    }

    fn bytes(self) -> usize {
        (self.0 >> Self::BYTES_SHIFT) as u16 as usize
    }

    /// How many of the following lines the last object overlaps.
    fn overhang(self) -> usize {
        (self.0 >> Self::OVERHANG_SHIFT) as usize
    }
}

#[inline(always)]
fn start_bit(address: usize) -> u32 {
    1 << (address % LINE_SIZE / WORD)
}

/// What has survived in a block.
pub struct Survivors {
    pub lines: LineSet,
    pub bytes: usize,
}

#[derive(Clone, Copy)]
pub struct Marks {
    base: usize,
    /// A `Summary` for each line.
    lines: &'static [AtomicU64],
    /// For each block, the marked object that runs into it from an earlier one, or zero.
    entering: &'static [AtomicU64],
}

impl Marks {
    /// The arena must start at a multiple of the size of a block.
    pub fn new(arena: &Range<usize>) -> io::Result<Marks> {
        let lines = memory::reserve_words(arena.len() / LINE_SIZE)?;
        // A small heap should not pay for zeroing a huge page.
        let table = lines.as_ptr_range();
        memory::prefer_huge_pages(table.start as usize + HUGE_PAGE..table.end as usize);
        let entering = memory::reserve_words(arena.len() / BLOCK_SIZE)?;
        Ok(Marks { base: arena.start, lines, entering })
    }

    #[inline(always)]
    fn line_index(&self, address: usize) -> usize {
        address.wrapping_sub(self.base) / LINE_SIZE
    }

    fn block_index(&self, address: usize) -> usize {
        (address - self.base) / BLOCK_SIZE
    }

    fn summary(&self, address: usize) -> Summary {
        Summary(self.lines[self.line_index(address)].load(Acquire))
    }

    fn lines_of_block(&self, block_start: usize) -> &[AtomicU64; LINES_PER_BLOCK] {
        self.lines[self.line_index(block_start)..].first_chunk().expect("it is in the arena")
    }

    #[inline(always)]
    pub fn prefetch(&self, address: usize) {
        prefetch(self.lines.as_ptr().wrapping_add(self.line_index(address)) as usize);
    }

    /// Whether an object has a mark, or lies outside the heap and so lives for ever.
    #[inline(always)]
    pub fn is_marked(&self, object: Object) -> bool {
        let Some(line) = self.lines.get(self.line_index(object.address())) else { return true };
        Summary(line.load(Acquire)).starts() & start_bit(object.address()) != 0
    }

    /// Marks an object that has no mark, in a line where no other thread is marking.
    #[inline(always)]
    pub fn mark(&self, object: Object, size: usize) {
        let line = &self.lines[self.line_index(object.address())];
        let summary = self.summarise(object, size);
        line.store(line.load(Relaxed) + summary.0, Release);
    }

    /// Marks an object, unless another thread has: then it gives false.
    #[inline(always)]
    pub fn race_to_mark(&self, object: Object, size: usize) -> bool {
        let line = &self.lines[self.line_index(object.address())];
        let summary = self.summarise(object, size);
        let add = |before| {
            let is_marked = Summary(before).starts() & summary.starts() != 0;
            if is_marked { None } else { Some(before + summary.0) }
        };
        line.fetch_update(AcqRel, Acquire, add).is_ok()
    }

    /// Summarises the part of an object that lies in its first block, and records it as entering
    /// any others.
    #[inline(always)]
    fn summarise(&self, object: Object, size: usize) -> Summary {
        let start = object.address();
        let mut end = start + size;
        let block_end = (start / BLOCK_SIZE + 1) * BLOCK_SIZE;
        if end > block_end {
            self.record_entering(object, block_end..end);
            end = block_end;
        }
        Summary::of_object(start..end)
    }

    #[cold]
    fn record_entering(&self, object: Object, rest: Range<usize>) {
        for block_start in rest.step_by(BLOCK_SIZE) {
            self.entering[self.block_index(block_start)].store(object.address() as u64, Release);
        }
    }

    /// The marked object that starts before a block and runs into it.
    pub fn object_entering(&self, block_start: usize) -> Option<Object> {
        match self.entering[self.block_index(block_start)].load(Acquire) {
            0 => None,
            // SAFETY: as in `object_at`.
            address => Some(unsafe { Object::at(address as usize) }),
        }
    }

    /// How much of a block that object covers.
    fn bytes_entering(&self, block_start: usize) -> usize {
        let Some(object) = self.object_entering(block_start) else { return 0 };
        BLOCK_SIZE.min(object.extent().end - block_start)
    }

    fn clear_lines(&self, block_start: usize) {
        for line in self.lines_of_block(block_start) {
            line.store(0, Relaxed);
        }
    }

    pub fn clear_block(&self, block_start: usize) {
        // No object starts inside a long array.
        if self.bytes_entering(block_start) < BLOCK_SIZE {
            self.clear_lines(block_start);
        }
        self.entering[self.block_index(block_start)].store(0, Relaxed);
    }

    /// Unmarks the objects that lie wholly in a block.
    pub fn clear_within_block(&self, block_start: usize) {
        let last_word = block_start + BLOCK_SIZE - WORD;
        let last = self.object_covering(last_word).filter(|last| last.address() >= block_start);
        self.clear_lines(block_start);
        if let Some(last) = last
            && last.extent().end > block_start + BLOCK_SIZE
        {
            self.mark(last, last.size());
        }
    }

    pub fn survivors(&self, block_start: usize) -> Survivors {
        let summaries = self.lines_of_block(block_start);
        let mut bytes = self.bytes_entering(block_start);
        // Most blocks of the nursery, and the insides of long arrays, need no more than this.
        if bytes == BLOCK_SIZE
            || summaries.iter().fold(0, |all, line| all | line.load(Relaxed)) == 0
        {
            let lines = LineSet::overlapping(block_start, block_start..block_start + bytes);
            return Survivors { lines, bytes };
        }
        let mut covered_lines = bytes.div_ceil(LINE_SIZE);
        let lines = LineSet::from_fn(|line| {
            let summary = Summary(summaries[line].load(Relaxed));
            let own_lines = usize::from(summary.starts() != 0) + summary.overhang();
            bytes += summary.bytes();
            covered_lines = covered_lines.max(line + own_lines);
            line < covered_lines
        });
        Survivors { lines, bytes }
    }

    /// The marked objects that start in the line at `line_start`.
    pub fn objects_in_line(&self, line_start: usize) -> impl Iterator<Item = Object> + use<> {
        let mut starts = self.summary(line_start).starts();
        std::iter::from_fn(move || {
            if starts == 0 {
                return None;
            }
            let object = object_at(line_start, starts.trailing_zeros());
            starts &= starts - 1;
            Some(object)
        })
    }

    /// The last marked object that starts in a range within one block. The range starts a line.
    pub fn last_object_in(&self, range: Range<usize>) -> Option<Object> {
        let last = range.clone().next_back()?;
        let mut line_start = last / LINE_SIZE * LINE_SIZE;
        let up_to_last = start_bit(last) | (start_bit(last) - 1);
        let mut starts = self.summary(last).starts() & up_to_last;
        while starts == 0 {
            if line_start == range.start {
                return None;
            }
            line_start -= LINE_SIZE;
            starts = self.summary(line_start).starts();
        }
        Some(object_at(line_start, starts.ilog2()))
    }

    /// The marked object that covers an address in the arena.
    pub fn object_covering(&self, address: usize) -> Option<Object> {
        let block_start = address / BLOCK_SIZE * BLOCK_SIZE;
        self.last_object_in(block_start..address + 1)
            .or_else(|| self.object_entering(block_start))
            .filter(|object| object.extent().contains(&address))
    }
}

/// The object whose mark is bit `word` of a line's starts.
fn object_at(line_start: usize, word: u32) -> Object {
    // SAFETY: only objects are marked, and their marks are cleared before their memory is reused.
    unsafe { Object::at(line_start + word as usize * WORD) }
}
