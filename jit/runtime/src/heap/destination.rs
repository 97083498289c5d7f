//! Where one tracing thread puts the objects that it moves.
//!
//! It takes whole lines, so no other thread marks in them. The sweep frees those that it leaves
//! unused.

use std::ops::Range;
use std::sync::Mutex;

use super::lines::{LINE_SIZE, LineSet};
use super::space::Space;
use super::workers::lock;

pub struct Destination {
    run: Range<usize>,
    /// The other free lines of the run's block, all taken at once to spare the lock.
    spare_lines: LineSet,
    block_start: usize,
    /// For objects that are longer than a line and do not fit the run, so that short runs are not
    /// passed over.
    overflow: Range<usize>,
    /// The least size for which the heap has had no room.
    refused_size: usize,
}

#[inline(always)]
fn bump(run: &mut Range<usize>, size: usize) -> Option<usize> {
    let start = run.start;
    if start + size > run.end {
        return None;
    }
    run.start += size;
    Some(start)
}

impl Destination {
    pub fn new() -> Destination {
        Destination {
            run: 0..0,
            spare_lines: LineSet::NONE,
            block_start: 0,
            overflow: 0..0,
            refused_size: usize::MAX,
        }
    }

    #[inline(always)]
    pub fn allocate(&mut self, size: usize, space: &Mutex<&mut Space>) -> Option<usize> {
        bump(&mut self.run, size).or_else(|| self.allocate_elsewhere(size, space))
    }

    #[inline(never)]
    fn allocate_elsewhere(&mut self, size: usize, space: &Mutex<&mut Space>) -> Option<usize> {
        if size >= self.refused_size {
            return None;
        }
        let address = if size > LINE_SIZE {
            self.allocate_in_overflow(size, space)
        } else {
            self.allocate_in_next_run(size, space)
        };
        if address.is_none() {
            self.refused_size = size;
        }
        address
    }

    fn allocate_in_overflow(&mut self, size: usize, space: &Mutex<&mut Space>) -> Option<usize> {
        if size > self.overflow.len() {
            let run = lock(space).take(size, usize::MAX)?.range;
            if run.start != self.overflow.end {
                self.overflow.start = run.start;
            }
            self.overflow.end = run.end;
        }
        bump(&mut self.overflow, size)
    }

    fn allocate_in_next_run(&mut self, size: usize, space: &Mutex<&mut Space>) -> Option<usize> {
        if self.spare_lines == LineSet::NONE {
            (self.block_start, self.spare_lines) = lock(space).take_scattered()?;
        }
        self.run = self.spare_lines.pop_run(self.block_start)?;
        bump(&mut self.run, size)
    }
}
