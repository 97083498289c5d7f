//! The heap's memory: one reservation, cut into blocks and lines.
//!
//! Each block knows which of its lines are free, and that is the only record of free memory, so
//! neighbouring runs join of their own accord. A run may span blocks, and so may an object: one of
//! any size wastes less than a line.
//!
//! Allocation takes the lowest run that fits. Between sweeps runs only shrink, so a search can
//! resume where the last one for a run of about that length, or a shorter one, ended. The searches
//! for one class of lengths thus cross the heap once between collections.

use std::io;
use std::ops::Range;
use std::sync::Mutex;

use minics_machine::linux::memory::{self, HUGE_PAGE};

use super::lines::{BLOCK_SIZE, LINE_SIZE, LINES_PER_BLOCK, LineSet};
use super::marks::{Marks, Survivors};
use super::object::Object;
use super::pages::PageVec;
use super::remembered::{GROUP_COUNT, Group};
use super::workers::{Workers, lock};

const LENGTH_CLASSES: usize = 64;
/// Memory that is populated ahead may never be needed, so it is at most one part in so many.
const EXTENT_PER_POPULATED: usize = 16;
const POISON: u8 = 0xDA;
/// How many blocks a worker takes at a time.
const BLOCKS_PER_TASK: usize = 256;
/// A pass over fewer blocks than this does not repay waking the workers.
const LEAST_PARALLEL_BLOCKS: usize = 4096;

#[derive(Clone, Copy)]
pub struct Block {
    free: LineSet,
    /// The bytes of marked objects in it, at its last sweep.
    pub live: u32,
    /// Whether it may hold objects that are not marked, and so needs sweeping.
    pub is_young: bool,
    /// The group that it is to be evacuated with. Until then nothing is allocated in it.
    pub group: Option<Group>,
    /// Whether it has been written to since the system last zeroed it.
    is_touched: bool,
}

impl Block {
    const FRESH: Block =
        Block { free: LineSet::ALL, live: 0, is_young: false, group: None, is_touched: false };

    pub fn is_in_use(&self) -> bool {
        self.free != LineSet::ALL
    }

    fn usage(&self) -> Usage {
        Usage {
            blocks: self.is_in_use().into(),
            lines: LINES_PER_BLOCK - self.free.count(),
            live: self.live as usize,
        }
    }
}

/// Totals over blocks.
#[derive(Clone, Copy, Default)]
struct Usage {
    blocks: usize,
    lines: usize,
    live: usize,
}

impl Usage {
    /// Notes that a part of the total has changed. The arithmetic wraps, so that a total of
    /// changes alone may be negative.
    fn replace(&mut self, before: Usage, after: Usage) {
        self.blocks = self.blocks.wrapping_add(after.blocks).wrapping_sub(before.blocks);
        self.lines = self.lines.wrapping_add(after.lines).wrapping_sub(before.lines);
        self.live = self.live.wrapping_add(after.live).wrapping_sub(before.live);
    }
}

/// Which blocks are worth emptying.
pub struct Evacuation {
    /// Those that had at most this many bytes alive at their last sweep,
    pub most_live: usize,
    /// until they hold this many in all,
    pub budget: usize,
    /// in groups that hold this many.
    pub group_size: usize,
}

/// Lines that have been taken.
pub struct Run {
    pub range: Range<usize>,
    /// The part that may not be zero.
    pub dirty: Range<usize>,
}

pub struct Space {
    pub arena: Range<usize>,
    pub marks: Marks,
    /// The blocks that have ever been used.
    blocks: PageVec<Block>,
    usage: Usage,
    /// How many blocks may be in use at once.
    block_limit: usize,
    /// For each class of lengths, the block at which the last search ended.
    searched_to: [usize; LENGTH_CLASSES],
    /// How far `next_to_populate` has gone.
    populated: usize,
    poisons: bool,
}

/// There are four classes between one power of two and the next.
fn length_class(lines: usize) -> usize {
    let shift = lines.ilog2().saturating_sub(2) as usize;
    (4 * shift + (lines >> shift)).min(LENGTH_CLASSES - 1)
}

impl Space {
    pub fn new(size: usize, block_limit: usize, poisons: bool) -> io::Result<Space> {
        let size = size.next_multiple_of(BLOCK_SIZE);
        let start = memory::reserve(size + HUGE_PAGE)?.start.next_multiple_of(HUGE_PAGE);
        let arena = start..start + size;
        // A short program should not pay for zeroing a huge page.
        memory::prefer_huge_pages(start + HUGE_PAGE..arena.end);
        Ok(Space {
            marks: Marks::new(&arena)?,
            arena,
            blocks: PageVec::default(),
            usage: Usage::default(),
            block_limit,
            searched_to: [0; LENGTH_CLASSES],
            populated: start,
            poisons,
        })
    }

    pub fn blocks(&self) -> &[Block] {
        &self.blocks
    }

    fn block_index(&self, address: usize) -> usize {
        (address - self.arena.start) / BLOCK_SIZE
    }

    pub fn block_start(&self, index: usize) -> usize {
        self.arena.start + index * BLOCK_SIZE
    }

    /// The part of the arena that has ever been used.
    pub fn extent(&self) -> Range<usize> {
        self.arena.start..self.block_start(self.blocks.len())
    }

    /// The next huge page that lies within `reach` bytes past the extent, if there is one that has
    /// not been given before.
    pub fn next_to_populate(&mut self, reach: usize) -> Range<usize> {
        let start = self.populated.max(self.extent().end.next_multiple_of(HUGE_PAGE));
        let room = self.block_limit.saturating_sub(self.usage.blocks);
        let most = room.min(self.blocks.len() / EXTENT_PER_POPULATED) * BLOCK_SIZE;
        if start + HUGE_PAGE > self.arena.end.min(self.extent().end + reach.min(most)) {
            return 0..0;
        }
        self.populated = start + HUGE_PAGE;
        start..self.populated
    }

    pub fn used_blocks(&self) -> usize {
        self.usage.blocks
    }

    /// The bytes that are not available for allocation.
    pub fn occupied(&self) -> usize {
        self.usage.lines * LINE_SIZE
    }

    /// The bytes of the old objects.
    pub fn live(&self) -> usize {
        self.usage.live
    }

    pub fn block_limit(&self) -> usize {
        self.block_limit
    }

    pub fn set_block_limit(&mut self, limit: usize) {
        self.block_limit = limit;
        self.searched_to.fill(0);
    }

    /// Takes the lowest run that has `least` bytes. It goes on towards `most` bytes while the lines
    /// are free, but into no further block.
    pub fn take(&mut self, least: usize, most: usize) -> Option<Run> {
        let start = self.find_run(least.div_ceil(LINE_SIZE))?;
        let last_line = start + (least - 1) / LINE_SIZE * LINE_SIZE;
        let blocks = self.block_index(start)..self.block_index(last_line) + 1;
        let newly_used = blocks.clone().filter(|&index| !self.block(index).is_in_use()).count();
        if newly_used > 0 && self.usage.blocks + newly_used > self.block_limit {
            return None;
        }
        let free = self.block(blocks.end - 1).free.run_from(last_line % BLOCK_SIZE / LINE_SIZE);
        let length = (last_line + free * LINE_SIZE - start).min(most.max(least));
        let range = start..start + length.next_multiple_of(LINE_SIZE);

        let is_touched = |&index: &usize| self.block(index).is_touched;
        let dirty = match (blocks.clone().find(is_touched), blocks.clone().rfind(is_touched)) {
            (Some(first), Some(last)) => {
                range.start.max(self.block_start(first))..range.end.min(self.block_start(last + 1))
            }
            _ => range.end..range.end,
        };
        for index in blocks {
            self.occupy(index, LineSet::overlapping(self.block_start(index), range.clone()));
        }
        Some(Run { range, dirty })
    }

    /// Takes all the free lines of the lowest block that has any, and gives the block's start.
    pub fn take_scattered(&mut self) -> Option<(usize, LineSet)> {
        let start = self.find_run(1)?;
        let index = self.block_index(start);
        let lines = self.block(index).free;
        self.occupy(index, lines);
        Some((self.block_start(index), lines))
    }

    /// Frees whole lines that were taken and never used.
    pub fn give_back(&mut self, range: Range<usize>) {
        for index in self.block_index(range.start)..self.block_index(range.end + BLOCK_SIZE - 1) {
            let lines = LineSet::overlapping(self.block_start(index), range.clone());
            self.set_free(index, self.blocks[index].free.with(lines));
        }
    }

    fn block(&self, index: usize) -> &Block {
        self.blocks.get(index).unwrap_or(&Block::FRESH)
    }

    fn occupy(&mut self, index: usize, lines: LineSet) {
        if index >= self.blocks.len() {
            self.blocks.resize(index + 1, Block::FRESH);
        }
        self.blocks[index].is_young = true;
        self.blocks[index].is_touched = true;
        self.set_free(index, self.blocks[index].free.without(lines));
    }

    fn set_free(&mut self, index: usize, free: LineSet) {
        let block = &mut self.blocks[index];
        let before = block.usage();
        block.free = free;
        self.usage.replace(before, block.usage());
    }

    /// The address of the lowest run of so many free lines.
    fn find_run(&mut self, length: usize) -> Option<usize> {
        let class = length_class(length);
        let from = self.searched_to[..=class].iter().copied().fold(0, usize::max);
        let found = self.search(from, length);
        self.searched_to[class] = found.map_or(self.blocks.len(), |start| self.block_index(start));
        found
    }

    fn search(&self, from: usize, length: usize) -> Option<usize> {
        let is_at_limit = self.usage.blocks >= self.block_limit;
        let end = if is_at_limit { self.blocks.len() } else { self.arena.len() / BLOCK_SIZE };
        // The free lines just before the block.
        let mut carried = 0;
        for index in from..end {
            let block = self.block(index);
            let is_barred = block.group.is_some() || is_at_limit && !block.is_in_use();
            if is_barred || block.free == LineSet::NONE {
                carried = 0;
            } else if carried + block.free.run_from(0) >= length {
                return Some(self.block_start(index) - carried * LINE_SIZE);
            } else if !block.is_in_use() {
                carried += LINES_PER_BLOCK;
            } else if let Some(line) = block.free.find_run(length) {
                return Some(self.block_start(index) + line * LINE_SIZE);
            } else {
                carried = block.free.last_run();
            }
        }
        None
    }

    /// Chooses blocks to evacuate: the sparsest first, and of those the highest.
    pub fn choose_groups(&mut self, evacuation: &Evacuation) {
        let &Evacuation { most_live, budget, group_size } = evacuation;
        let mut chosen = 0;
        for threshold in [most_live / 4, most_live / 2, most_live] {
            for block in self.blocks.iter_mut().rev() {
                let live = block.live as usize;
                let is_worth_it = live <= threshold && chosen + live <= budget;
                if is_worth_it && block.is_in_use() && block.group.is_none() {
                    block.group = Some((chosen / group_size).min(GROUP_COUNT - 1) as Group);
                    chosen += live;
                }
            }
        }
    }

    pub fn disband_groups(&mut self, is_disbanded: impl Fn(Group) -> bool) {
        for block in self.blocks.iter_mut() {
            if block.group.is_some_and(&is_disbanded) {
                block.group = None;
            }
        }
    }

    /// Takes the blocks that these objects start in out of their groups.
    pub fn leave_in_place(&mut self, objects: &[Object]) {
        for object in objects {
            if self.arena.contains(&object.address()) {
                let index = self.block_index(object.address());
                self.blocks[index].group = None;
            }
        }
    }

    /// About how much less will be occupied when every group has been evacuated.
    pub fn reclaimable(&self) -> usize {
        let grouped = self.blocks.iter().filter(|block| block.group.is_some());
        grouped.map(Block::usage).map(|usage| usage.lines * LINE_SIZE - usage.live).sum()
    }

    /// Runs `work` on slices of the blocks, with the address of the first. It is expected to spend
    /// its time on `count` of them.
    fn in_parallel(
        &mut self,
        workers: &Workers,
        count: usize,
        work: impl Fn(usize, &mut [Block]) + Sync,
    ) {
        if count < LEAST_PARALLEL_BLOCKS {
            return work(self.arena.start, &mut self.blocks);
        }
        let starts = self.arena.clone().step_by(BLOCKS_PER_TASK * BLOCK_SIZE);
        let tasks = starts.zip(self.blocks.chunks_mut(BLOCKS_PER_TASK));
        workers.for_each(tasks, |(start, blocks)| work(start, blocks));
    }

    /// Makes every object young again.
    pub fn unmark_all(&mut self, workers: &Workers) {
        let marks = self.marks;
        self.in_parallel(workers, self.usage.blocks, |start, blocks| {
            for (index, block) in blocks.iter_mut().enumerate() {
                if block.live != 0 {
                    marks.clear_block(start + index * BLOCK_SIZE);
                    block.is_young = true;
                }
            }
        });
    }

    /// Makes the objects of a group young again, but for those that run into another block.
    pub fn unmark_group(&mut self, group: Group) {
        for (index, block) in self.blocks.iter_mut().enumerate() {
            if block.group == Some(group) {
                self.marks.clear_within_block(self.arena.start + index * BLOCK_SIZE);
                block.is_young = true;
            }
        }
    }

    /// Frees the lines of the young blocks that hold no marked object, but for those in `kept`.
    ///
    /// # Safety
    /// Every object that is in use must be marked, or lie in `kept`, which must ascend.
    pub unsafe fn sweep(&mut self, workers: &Workers, kept: &[Range<usize>]) {
        let marks = self.marks;
        let poisons = self.poisons;
        let young_blocks = self.blocks.iter().filter(|block| block.is_young).count();
        let usage = Mutex::new(self.usage);
        self.in_parallel(workers, young_blocks, |start, blocks| {
            let mut change = Usage::default();
            for (index, block) in blocks.iter_mut().enumerate() {
                if !block.is_young {
                    continue;
                }
                let block_start = start + index * BLOCK_SIZE;
                let before = *block;
                sweep_block(block, marks.survivors(block_start), lines_in(kept, block_start));
                change.replace(before.usage(), block.usage());
                if poisons {
                    // SAFETY: the caller vouches that these lines hold nothing that is in use.
                    unsafe { poison(block_start, block.free.without(before.free)) };
                }
            }
            lock(&usage).replace(Usage::default(), change);
        });
        self.usage = *lock(&usage);
        self.searched_to.fill(0);
    }

    /// Gives long runs of free blocks back to the system, but for the lowest `keep` bytes of them.
    pub fn release_beyond(&mut self, keep: usize) {
        let mut spared = keep / BLOCK_SIZE;
        let mut end = self.arena.start;
        for run in self.blocks.chunk_by_mut(|a, b| a.is_in_use() == b.is_in_use()) {
            end += run.len() * BLOCK_SIZE;
            if run[0].is_in_use() {
                continue;
            }
            let (kept, surplus) = run.split_at_mut(spared.min(run.len()));
            spared -= kept.len();
            let size = surplus.len() * BLOCK_SIZE;
            if size >= HUGE_PAGE && surplus.iter().any(|block| block.is_touched) {
                // SAFETY: the blocks are free.
                unsafe { memory::release(end - size..end) };
                surplus.fill(Block::FRESH);
            }
        }
    }
}

fn sweep_block(block: &mut Block, survivors: Survivors, kept: LineSet) {
    block.free = LineSet::ALL.without(survivors.lines).without(kept);
    block.live = survivors.bytes as u32;
    block.is_young = kept != LineSet::NONE;
    if !block.is_in_use() {
        block.group = None;
    }
}

/// The lines of a block that overlap any of some ascending ranges.
fn lines_in(ranges: &[Range<usize>], block_start: usize) -> LineSet {
    let mut lines = LineSet::NONE;
    for range in &ranges[ranges.partition_point(|range| range.end <= block_start)..] {
        if range.start >= block_start + BLOCK_SIZE {
            break;
        }
        lines = lines.with(LineSet::overlapping(block_start, range.clone()));
    }
    lines
}

/// # Safety
/// The lines must hold nothing that is in use.
unsafe fn poison(block_start: usize, mut lines: LineSet) {
    while let Some(run) = lines.pop_run(block_start) {
        // SAFETY: the caller vouches for the lines.
        unsafe { fill(run, POISON) };
    }
}

/// # Safety
/// The range must lie in the arena, and hold nothing that is in use.
pub unsafe fn fill(range: Range<usize>, byte: u8) {
    // SAFETY: the caller vouches for the range.
    unsafe { (range.start as *mut u8).write_bytes(byte, range.len()) }
}
