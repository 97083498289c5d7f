//! A generational mark-region collector (sticky Immix): conservative on the stack, precise on the
//! heap.
//!
//! Invariants between collections:
//! - An object is old if it is marked. Every other object is in `nursery` or `young_large`, or is
//!   dead.
//! - No line holds both an old object and a young one.
//! - A reference from an old object to a young one lies under a dirty card.

pub mod cards;
mod marks;
pub mod object;
mod pins;
mod policy;
mod space;
#[cfg(test)]
mod tests;
mod tracer;
mod verify;
pub mod weak;

use std::cell::Cell;
use std::io;
use std::ops::Range;
use std::time::{Duration, Instant};

use cards::Cards;
use object::{OLDEST_GENERATION, Object, Slot};
use policy::{Outcome, Policy};
use space::{BLOCK_SIZE, LARGE_SIZE, LINE_SIZE, Space, Use};
use tracer::Tracer;
use weak::WeakTables;

/// Blocks beyond the limit, lent one at a time so that an `OutOfMemoryException` can be made and
/// handled.
const EMERGENCY_BLOCKS: usize = 64;
/// The program refills its window too often if it is given smaller holes. They are left for
/// survivors.
const SMALLEST_WINDOW: usize = 4 * LINE_SIZE;
/// .NET puts an object of 85,000 bytes in its oldest generation at once.
const LEAST_BORN_OLD: usize = 85_000;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Collection {
    Minor,
    Full,
}

/// The zeroed memory that compiled code bump-allocates from.
#[derive(Default)]
#[repr(C)]
pub struct Window {
    pub cursor: Cell<usize>,
    pub limit: Cell<usize>,
}

impl Window {
    pub fn bump(&self, size: usize) -> Option<usize> {
        (size <= self.room()).then(|| self.cursor.replace(self.cursor.get() + size))
    }

    fn room(&self) -> usize {
        self.limit.get() - self.cursor.get()
    }

    fn set(&self, range: Range<usize>) {
        self.cursor.set(range.start);
        self.limit.set(range.end);
    }
}

pub struct Roots<'a> {
    /// Words that may point into objects.
    pub stacks: &'a [&'a [usize]],
    pub slots: &'a [Slot],
    pub pinned: &'a [Object],
}

#[derive(Default)]
pub struct Counters {
    pub minor_collections: usize,
    pub full_collections: usize,
    /// The full collections that were asked for as collections of generation 1.
    middle_collections: usize,
    pub pauses: Duration,
    /// Up to the last collection.
    allocated: usize,
}

pub struct Heap {
    space: Space,
    cards: Cards,
    window: &'static Window,
    nursery: Vec<Range<usize>>,
    young_large: Vec<usize>,
    young_bytes: usize,
    old_bytes: usize,
    block_limit: usize,
    policy: Policy,
    stress: bool,
    /// The generation of the collection that the program is asking for.
    asked: Option<usize>,
    pub weak: WeakTables,
    pub counters: Counters,
}

impl Heap {
    /// At most `limit` bytes will be in use, in about `address_space` bytes of addresses at most.
    pub fn new(
        limit: usize,
        address_space: usize,
        stress: bool,
        cards: Cards,
        window: &'static Window,
    ) -> io::Result<Heap> {
        let emergency = EMERGENCY_BLOCKS * BLOCK_SIZE;
        // Spare addresses keep fragmentation from refusing a large object that fits the limit.
        let size = limit.saturating_mul(2).min(address_space) + emergency;
        let mut space = Space::new(size, stress)?;
        space.block_limit = limit.min(size - emergency).div_ceil(BLOCK_SIZE);
        Ok(Heap {
            block_limit: space.block_limit,
            space,
            cards,
            window,
            nursery: Vec::new(),
            young_large: Vec::new(),
            young_bytes: 0,
            old_bytes: 0,
            policy: Policy::new(stress),
            stress,
            asked: None,
            weak: WeakTables::default(),
            counters: Counters::default(),
        })
    }

    /// Zeroed memory, unless a collection is due.
    pub fn allocate(&mut self, size: usize) -> Option<usize> {
        if self.young_bytes >= self.policy.budget { None } else { self.take(size, SMALLEST_WINDOW) }
    }

    /// Zeroed memory, after as many collections as it takes.
    pub fn collect_and_allocate(&mut self, size: usize, roots: &Roots) -> Option<usize> {
        if size > LARGE_SIZE.max(self.block_limit * BLOCK_SIZE) {
            return None;
        }
        // The first full collection finds the sparse blocks, and the second empties them.
        for kind in [self.policy.next, Collection::Full, Collection::Full] {
            self.collect(kind, roots);
            // With the heap nearly full, a minor collection would soon be followed by another.
            let is_tight =
                self.space.occupied() / BLOCK_SIZE > self.block_limit - self.block_limit / 32;
            if let Some(address) =
                self.take(size, if kind == Collection::Full { 0 } else { SMALLEST_WINDOW })
            {
                self.policy.next = if is_tight { Collection::Full } else { self.policy.next };
                return Some(address);
            }
        }
        self.space.block_limit = self.space.block_limit.max(self.space.used_blocks) + 1;
        None
    }

    pub fn limit(&self) -> usize {
        self.block_limit * BLOCK_SIZE
    }

    /// Whether even an exception can no longer be made.
    pub fn is_exhausted(&self) -> bool {
        self.space.used_blocks >= self.block_limit + EMERGENCY_BLOCKS
    }

    fn take(&mut self, size: usize, smallest_window: usize) -> Option<usize> {
        if size > LARGE_SIZE {
            let address = self.space.take_large(size)?;
            self.young_large.push(address);
            self.young_bytes += size;
            return Some(address);
        }
        let hole = self.space.take_hole(size.max(smallest_window), true)?;
        let length = if self.stress {
            hole.len().min(size + self.policy.budget / 8 * 8)
        } else {
            hole.len()
        };
        self.young_bytes = self.young_bytes + length - self.window.room();
        self.window.set(hole.start..hole.start + length);
        self.nursery.push(hole);
        self.window.bump(size)
    }

    /// Collects as `GC.Collect` does. The old objects are one generation here, and only their ages
    /// tell .NET's two apart.
    pub fn collect_generation(&mut self, generation: usize, roots: &Roots) {
        self.asked = Some(generation);
        self.collect(if generation == 0 { Collection::Minor } else { Collection::Full }, roots);
        self.asked = None;
        if generation == 1 {
            self.counters.middle_collections += 1;
        }
    }

    fn collect(&mut self, kind: Collection, roots: &Roots) {
        let started = Instant::now();
        let allocated = std::mem::take(&mut self.young_bytes) - self.window.room();
        self.window.set(0..0);
        let traced = self.trace(kind, roots);
        self.sweep(kind);
        if self.stress
            && let Some((object, offset)) = verify::find_dangling(&self.space)
        {
            panic!(
                "after a {kind:?} collection, a {} has a dangling reference at offset {offset}",
                object.ty()
            );
        }

        let occupied = self.space.occupied();
        let root_bytes =
            roots.stacks.iter().copied().map(size_of_val).sum::<usize>() + size_of_val(roots.slots);
        self.policy.update(
            kind,
            &Outcome { allocated, traced, occupied, live: self.old_bytes, root_bytes },
        );
        match kind {
            Collection::Minor => self.counters.minor_collections += 1,
            Collection::Full => {
                self.counters.full_collections += 1;
                self.space.release_beyond(self.policy.expected_growth(occupied));
            }
        }
        if self.space.used_blocks < self.block_limit {
            self.space.block_limit = self.block_limit;
        }
        self.counters.allocated += allocated;
        self.counters.pauses += started.elapsed();
    }

    /// Marks what is reachable, and gives the bytes of the small objects that it marked.
    fn trace(&mut self, kind: Collection, roots: &Roots) -> usize {
        self.nursery.sort_unstable_by_key(|range| range.start);
        let space = &self.space;
        let pinned = pins::find(space, &self.nursery, roots.stacks);
        let dirty_blocks: Vec<usize> = (0..space.blocks.len())
            .filter(|&index| space.blocks[index].usage != Use::Free)
            .filter(|&index| {
                self.cards.of_block(space.block_start(index)).iter().fold(0, |a, b| a | b) != 0
            })
            .collect();
        let has_old_objects = |&index: &usize| match space.blocks[index].usage {
            Use::Large(first) => space.marks.is_marked(space.block_start(first as usize)),
            _ => space.blocks[index].live != 0,
        };
        let mut remembered: Vec<usize> =
            dirty_blocks.iter().copied().filter(has_old_objects).collect();
        if kind == Collection::Full {
            remembered.clear();
            self.space.unmark_all(if self.stress { u32::MAX } else { BLOCK_SIZE as u32 / 2 });
            self.old_bytes = 0;
        }

        let mut tracer = Tracer::new(&mut self.space, kind == Collection::Minor, self.asked);
        pinned.iter().chain(roots.pinned).for_each(|&object| tracer.pin(object));
        remembered.into_iter().for_each(|index| tracer.visit_cards(self.cards, index));
        roots.slots.iter().for_each(|&slot| tracer.visit(slot));
        tracer.drain();
        self.weak.process(&mut tracer, kind == Collection::Full);
        tracer.return_destination();
        self.old_bytes += tracer.small_bytes + tracer.large_bytes;
        let traced = tracer.small_bytes;

        // Last, since blocks that lie 4 GB apart share their cards.
        dirty_blocks
            .into_iter()
            .for_each(|index| self.cards.clean_block(self.space.block_start(index)));
        traced
    }

    fn sweep(&mut self, kind: Collection) {
        if kind == Collection::Full {
            self.space.sweep_all();
        } else {
            self.nursery.iter().rev().for_each(|range| self.space.sweep_lines(range.clone()));
            self.young_large.iter().for_each(|&address| self.space.sweep_large(address));
        }
        self.nursery.clear();
        self.young_large.clear();
        self.space.find_free_runs();
    }

    /// As `GC.GetGeneration` gives it.
    pub fn generation_of(&self, object: Object) -> usize {
        if !self.space.arena.contains(&object.address()) {
            i32::MAX as usize
        } else if object.size() >= LEAST_BORN_OLD {
            OLDEST_GENERATION
        } else {
            object.age().max(self.space.marks.is_marked(object.address()).into())
        }
    }

    /// As `GC.CollectionCount` gives it.
    pub fn collection_count(&self, generation: usize) -> usize {
        let counters = &self.counters;
        match generation {
            0 => counters.minor_collections + counters.full_collections,
            1 => counters.full_collections,
            OLDEST_GENERATION => counters.full_collections - counters.middle_collections,
            _ => 0,
        }
    }

    pub fn bytes_in_use(&self) -> usize {
        self.old_bytes + self.young_bytes - self.window.room()
    }

    pub fn bytes_allocated(&self) -> usize {
        self.counters.allocated + self.young_bytes - self.window.room()
    }
}
