//! The side tables that say what has survived a collection. Marks are sticky: a marked object is an
//! old one.

use std::io;
use std::ops::Range;

use super::object::Object;
use super::space::{BLOCK_SIZE, LARGE_SIZE, LINE_SIZE};
use minics_machine::linux::memory;

pub struct Marks {
    base: usize,
    /// For each line, a bit for each of its 32 words: set where a marked object starts.
    starts: &'static mut [u32],
    /// For each line, whether a marked small object overlaps it.
    lines: &'static mut [u8],
}

impl Marks {
    pub fn new(arena: &Range<usize>) -> io::Result<Marks> {
        let count = arena.len() / LINE_SIZE;
        Ok(Marks {
            base: arena.start,
            starts: memory::reserve_table(count)?,
            lines: memory::reserve_table(count)?,
        })
    }

    #[inline(always)]
    fn line(&self, address: usize) -> usize {
        address.wrapping_sub(self.base) / LINE_SIZE
    }

    /// Whether an object needs no marking: it has a mark, or lies outside the heap and so lives for
    /// ever.
    #[inline(always)]
    pub fn is_marked(&self, address: usize) -> bool {
        self.starts.get(self.line(address)).is_none_or(|bits| bits >> (address / 8 % 32) & 1 != 0)
    }

    #[inline(always)]
    pub fn mark(&mut self, address: usize, size: usize) {
        let (first, last) = (self.line(address), self.line(address + size - 1));
        self.starts[first] |= 1 << (address / 8 % 32);
        if size <= LINE_SIZE {
            (self.lines[first], self.lines[last]) = (1, 1);
        } else if size <= LARGE_SIZE {
            self.lines[first..=last].fill(1);
        }
    }

    pub fn lines(&self, range: Range<usize>) -> &[u8] {
        &self.lines[self.line(range.start)..self.line(range.end)]
    }

    pub fn clear(&mut self, range: Range<usize>) {
        let lines = self.line(range.start)..self.line(range.end);
        self.starts[lines.clone()].fill(0);
        self.lines[lines].fill(0);
    }

    /// The marked objects that start in the line at `line_start`.
    pub fn objects_in_line(&self, line_start: usize) -> impl Iterator<Item = Object> + use<> {
        let mut bits = self.starts[self.line(line_start)];
        std::iter::from_fn(move || {
            let word = (bits != 0).then_some(bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            // SAFETY: only objects are marked, and the marks of the dead are cleared before their
            // memory is reused.
            Some(unsafe { Object::at(line_start + word * 8) })
        })
    }

    /// The marked small object that covers an address.
    pub fn object_covering(&self, address: usize) -> Option<Object> {
        let first_line = self.line(address & !(BLOCK_SIZE - 1));
        let mut line = self.line(address);
        let mut bits = self.starts[line] & (u32::MAX >> (31 - address / 8 % 32));
        while bits == 0 {
            if line == first_line || self.lines[line] == 0 {
                return None;
            }
            line -= 1;
            bits = self.starts[line];
        }
        // SAFETY: as in `objects_in_line`.
        let object =
            unsafe { Object::at(self.base + line * LINE_SIZE + bits.ilog2() as usize * 8) };
        object.extent().contains(&address).then_some(object)
    }
}
