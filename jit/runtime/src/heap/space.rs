//! The heap's memory: one reservation, cut into blocks and lines.
//!
//! Small objects are bump-allocated into *holes*, runs of free lines within a block. A large object
//! has a run of whole blocks to itself.

use std::io;
use std::ops::Range;

use super::marks::Marks;
use crate::abi::CARD_SHIFT;
use minics_machine::linux::memory::{self, HUGE_PAGE};

pub const LINE_SIZE: usize = 1 << CARD_SHIFT;
pub const BLOCK_SIZE: usize = 32 << 10;
pub const LINES_PER_BLOCK: usize = BLOCK_SIZE / LINE_SIZE;
/// Anything bigger is a large object. No window is bigger, so compiled code may try its window for
/// any size.
pub const LARGE_SIZE: usize = BLOCK_SIZE;
const HOLE_CLASSES: usize = LINES_PER_BLOCK.ilog2() as usize + 1;
const POISON: u8 = 0xDA;

#[derive(Clone, Copy, PartialEq)]
pub enum Use {
    Free,
    Small,
    /// Part of the large object that starts in the given block.
    Large(u32),
}

#[derive(Clone, Copy)]
pub struct Block {
    pub usage: Use,
    /// Whether it has been written to since the system last zeroed it.
    is_touched: bool,
    /// Whether a full collection moves its objects out.
    pub is_evacuating: bool,
    /// The bytes of the marked small objects in it.
    pub live: u32,
}

pub struct Space {
    pub arena: Range<usize>,
    pub marks: Marks,
    /// The blocks that have ever been used.
    pub blocks: Vec<Block>,
    /// How many blocks may be in use at once.
    pub block_limit: usize,
    pub used_blocks: usize,
    /// Runs of free blocks, highest first.
    free_runs: Vec<Range<usize>>,
    /// Class `n` has the holes of `2^n` lines or more.
    holes: [Vec<Range<usize>>; HOLE_CLASSES],
    hole_bytes: usize,
    poisons: bool,
}

impl Space {
    pub fn new(size: usize, poisons: bool) -> io::Result<Space> {
        let size = size.next_multiple_of(BLOCK_SIZE);
        let start = memory::reserve(size + HUGE_PAGE)?.start.next_multiple_of(HUGE_PAGE);
        let arena = start..start + size;
        // A short program should not pay for zeroing a huge page.
        memory::prefer_huge_pages(start + HUGE_PAGE.min(size)..arena.end);
        let mut space = Space {
            marks: Marks::new(&arena)?,
            arena,
            blocks: Vec::new(),
            block_limit: 0,
            used_blocks: 0,
            free_runs: Vec::new(),
            holes: Default::default(),
            hole_bytes: 0,
            poisons,
        };
        space.find_free_runs();
        Ok(space)
    }

    #[inline(always)]
    pub fn block_index(&self, address: usize) -> usize {
        address.wrapping_sub(self.arena.start) / BLOCK_SIZE
    }

    pub fn block_start(&self, index: usize) -> usize {
        self.arena.start + index * BLOCK_SIZE
    }

    pub fn block_range(&self, index: usize) -> Range<usize> {
        self.block_start(index)..self.block_start(index + 1)
    }

    /// The bytes that are not available for allocation.
    pub fn occupied(&self) -> usize {
        self.used_blocks * BLOCK_SIZE - self.hole_bytes
    }

    /// Takes the smallest hole that certainly has `size` bytes, or else a free block.
    pub fn take_hole(&mut self, size: usize, zeroed: bool) -> Option<Range<usize>> {
        let class = size.div_ceil(LINE_SIZE).next_power_of_two().ilog2() as usize;
        let Some(hole) = self.holes[class..].iter_mut().find_map(Vec::pop) else {
            let index = self.take_blocks(1, if zeroed { BLOCK_SIZE } else { 0 })?;
            self.blocks[index].usage = Use::Small;
            return Some(self.block_range(index));
        };
        self.hole_bytes -= hole.len();
        if zeroed {
            fill(hole.clone(), 0);
        }
        Some(hole)
    }

    /// Takes zeroed memory for a large object.
    pub fn take_large(&mut self, size: usize) -> Option<usize> {
        let count = size.div_ceil(BLOCK_SIZE);
        let first = self.take_blocks(count, size)?;
        for block in &mut self.blocks[first..first + count] {
            block.usage = Use::Large(first as u32);
        }
        Some(self.block_start(first))
    }

    /// Takes the lowest run that fits, and zeroes its first `zeroed` bytes.
    fn take_blocks(&mut self, count: usize, zeroed: usize) -> Option<usize> {
        if self.used_blocks + count > self.block_limit {
            return None;
        }
        let position = self.free_runs.iter().rposition(|run| run.len() >= count)?;
        let first = self.free_runs[position].start;
        self.free_runs[position].start += count;
        if self.free_runs[position].is_empty() {
            self.free_runs.remove(position);
        }
        let fresh = Block { usage: Use::Free, is_touched: false, is_evacuating: false, live: 0 };
        self.blocks.resize(self.blocks.len().max(first + count), fresh);
        let end = self.block_start(first) + zeroed;
        for index in first..first + count {
            if std::mem::replace(&mut self.blocks[index], Block { is_touched: true, ..fresh })
                .is_touched
            {
                fill(self.block_start(index)..end.min(self.block_start(index + 1)), 0);
            }
        }
        self.used_blocks += count;
        Some(first)
    }

    /// Frees the unmarked lines of a line-aligned range within one block.
    pub fn sweep_lines(&mut self, range: Range<usize>) {
        let index = self.block_index(range.start);
        if range.len() == BLOCK_SIZE && self.blocks[index].live == 0 {
            return self.free_block(index);
        }
        let mut cursor = range.start;
        while let Some(marked) =
            self.marks.lines(cursor..range.end).iter().position(|&mark| mark == 0)
        {
            let start = cursor + marked * LINE_SIZE;
            let free =
                self.marks.lines(start..range.end).iter().take_while(|&&mark| mark == 0).count();
            cursor = start + free * LINE_SIZE;
            if self.poisons {
                fill(start..cursor, POISON);
            }
            self.hole_bytes += free * LINE_SIZE;
            self.holes[free.ilog2() as usize].push(start..cursor);
        }
    }

    /// Frees the large object at `address` unless it is marked.
    pub fn sweep_large(&mut self, address: usize) {
        if !self.marks.is_marked(address) {
            let first = self.block_index(address);
            let count = self.blocks[first..]
                .iter()
                .take_while(|block| block.usage == Use::Large(first as u32))
                .count();
            (first..first + count).for_each(|index| self.free_block(index));
        }
    }

    fn free_block(&mut self, index: usize) {
        self.blocks[index].usage = Use::Free;
        self.used_blocks -= 1;
        if self.poisons {
            fill(self.block_range(index), POISON);
        }
    }

    /// Makes every object young again, and chooses the blocks that are worth emptying.
    pub fn unmark_all(&mut self, evacuate_below: u32) {
        self.forget_holes();
        for index in 0..self.blocks.len() {
            let (start, block) = (self.block_start(index), &mut self.blocks[index]);
            block.is_evacuating =
                block.usage == Use::Small && std::mem::take(&mut block.live) < evacuate_below;
            match block.usage {
                Use::Small => self.marks.clear(start..start + BLOCK_SIZE),
                Use::Large(first) if first as usize == index => {
                    self.marks.clear(start..start + LINE_SIZE)
                }
                _ => {}
            }
        }
    }

    fn forget_holes(&mut self) {
        self.holes.iter_mut().for_each(Vec::clear);
        self.hole_bytes = 0;
    }

    pub fn sweep_all(&mut self) {
        self.forget_holes();
        for index in (0..self.blocks.len()).rev() {
            match self.blocks[index].usage {
                Use::Small => self.sweep_lines(self.block_range(index)),
                Use::Large(first) if first as usize == index => {
                    self.sweep_large(self.block_start(index))
                }
                _ => {}
            }
        }
    }

    /// Makes the blocks that sweeping has freed available.
    pub fn find_free_runs(&mut self) {
        self.free_runs.clear();
        self.free_runs.push(self.blocks.len()..self.arena.len() / BLOCK_SIZE);
        for (index, _) in
            self.blocks.iter().enumerate().rev().filter(|(_, block)| block.usage == Use::Free)
        {
            match self.free_runs.last_mut() {
                Some(run) if run.start == index + 1 => run.start = index,
                _ => self.free_runs.push(index..index + 1),
            }
        }
    }

    /// Gives free blocks back to the system, but for the lowest `keep` bytes of them.
    pub fn release_beyond(&mut self, keep: usize) {
        let mut spared = keep / BLOCK_SIZE;
        for run in self.free_runs.iter().rev() {
            let end = run.end.min(self.blocks.len());
            let start = end.min(run.start + spared);
            spared -= start - run.start;
            if (end - start) * BLOCK_SIZE >= HUGE_PAGE
                && self.blocks[start..end].iter().any(|block| block.is_touched)
            {
                // SAFETY: the blocks are free.
                unsafe { memory::release(self.block_start(start)..self.block_start(end)) };
                self.blocks[start..end].iter_mut().for_each(|block| block.is_touched = false);
            }
        }
    }
}

fn fill(range: Range<usize>, byte: u8) {
    // SAFETY: every caller passes a part of the arena that holds no live object.
    unsafe { (range.start as *mut u8).write_bytes(byte, range.len()) }
}
