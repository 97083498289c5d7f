//! A generational mark-region collector (sticky Immix): conservative on the stack, precise on the
//! heap, and parallel when there is enough to do.
//!
//! One lock guards the heap, and each thread allocates from a buffer of its own. A collection needs
//! every other thread to be stopped, but they may be stopped at any instruction, even in `malloc`.
//!
//! Invariants between collections:
//! - An object is old if it is marked. Every other object is in the nursery, or is dead.
//! - A free line overlaps no old object, no young one and no buffer.
//! - A reference from an old object to a young one lies under a dirty card.
//!
//! A collection leaves no young object, and what is in a stopped thread's registers is pinned. So
//! two shortcuts of the write barrier are safe wherever the thread is stopped. It may dirty the
//! card before it stores a value that it holds: if a collection cleans the card in between, the
//! value is old by the time it is stored. And it may skip the card when it stores into an object
//! that it allocated while it held the value: if the object has become old, so has the value.

mod buffer;
pub mod cards;
mod collector;
mod destination;
mod lines;
mod marks;
mod nursery;
pub mod object;
mod pages;
mod pins;
mod plan;
mod policy;
mod prefetch_queue;
mod remembered;
mod space;
#[cfg(test)]
mod tests;
mod tracer;
mod verify;
pub mod weak;
mod work;
mod workers;

use std::io;
use std::time::{Duration, Instant};

pub use buffer::{AllocationBuffer, Refill};
use cards::Cards;
use collector::{Collector, Pause, Phase};
use lines::{BLOCK_SIZE, LINE_SIZE};
use nursery::{Nursery, RunLengths};
use object::{OLDEST_GENERATION, Object, Slot};
use pins::Pins;
use policy::{Collection, Load, Policy};
use space::Space;
use weak::WeakTables;

/// Blocks beyond the limit, lent one at a time so that an `OutOfMemoryException` can be made and
/// handled.
const EMERGENCY_BLOCKS: usize = 64;
/// Memory is short when less than one part in so many of the limit is free.
const SHORTAGE: usize = 32;
/// Shorter runs are left for survivors, since each refill takes the heap's lock. At the limit a
/// thread makes do with the second size, and after a full collection with any.
const USUAL_BUFFER: usize = 16 * LINE_SIZE;
const SMALLEST_BUFFER: usize = 4 * LINE_SIZE;
/// .NET puts an object of 85,000 bytes in its oldest generation at once.
const LEAST_BORN_OLD: usize = 85_000;

/// Why a collection runs.
#[derive(Clone, Copy, PartialEq)]
enum Cause {
    Budget,
    Shortage,
    /// `GC.Collect`, of this generation.
    Asked(usize),
}

/// A thread of the program, as a collection sees it.
#[derive(Clone, Copy)]
pub struct Mutator<'a> {
    pub buffer: &'a AllocationBuffer,
    /// Whether it may be in the midst of an allocation. If so it keeps its buffer.
    pub is_interrupted: bool,
}

pub struct Roots<'a> {
    /// Words that may point into objects.
    pub stacks: &'a [&'a [usize]],
    pub slots: &'a [Slot],
    pub pinned: &'a [Object],
    /// Every thread that has a buffer, the collecting one included.
    pub mutators: &'a [Mutator<'a>],
}

#[derive(Default)]
pub struct Counters {
    pub minor_collections: usize,
    pub full_collections: usize,
    /// The full collections that were asked for as collections of generation 1.
    middle_collections: usize,
    pub pauses: Duration,
    pub longest_pause: Duration,
}

impl Counters {
    fn add_pause(&mut self, pause: Duration) {
        self.pauses += pause;
        self.longest_pause = self.longest_pause.max(pause);
    }
}

pub struct Heap {
    space: Space,
    nursery: Nursery,
    /// The limit when no emergency block is on loan.
    block_limit: usize,
    policy: Policy,
    stress: bool,
    /// How much the space's extent grew in the last collection.
    growth_in_last_pause: usize,
    pins: Pins,
    collector: Collector,
    pub weak: WeakTables,
    pub counters: Counters,
}

impl Heap {
    /// At most `limit` bytes will be in use, in about `address_space` bytes of addresses at most.
    pub fn new(limit: usize, address_space: usize, stress: bool, cards: Cards) -> io::Result<Heap> {
        // Spare addresses keep fragmentation from refusing a large object that fits the limit.
        let size = limit.saturating_mul(2).min(address_space);
        let block_limit = limit.min(size).div_ceil(BLOCK_SIZE);
        let space = Space::new(size + EMERGENCY_BLOCKS * BLOCK_SIZE, block_limit, stress)?;
        Ok(Heap {
            collector: Collector::new(&space, cards, stress)?,
            space,
            nursery: Nursery::default(),
            block_limit,
            policy: Policy::new(stress),
            stress,
            growth_in_last_pause: 0,
            pins: Pins::default(),
            weak: WeakTables::default(),
            counters: Counters::default(),
        })
    }

    /// Gives the calling thread's buffer room for `size` bytes, unless a collection is due. The
    /// world must not be stopped, since this is where the collector's threads start.
    pub fn refill<'a>(&mut self, buffer: &'a AllocationBuffer, size: usize) -> Option<Refill<'a>> {
        self.collector.start_workers_if_wanted();
        if self.nursery.size() >= self.policy.budget(self.nursery.allocating_threads()) {
            return None;
        }
        let mut refill = self.refill_from_run(buffer, size, SMALLEST_BUFFER)?;
        // Page faults can be most of a pause that grows the heap, so they are taken beforehand, a
        // little at a time.
        let reach = self.growth_in_last_pause.min(self.nursery.size());
        refill.for_survivors = self.space.next_to_populate(reach);
        Some(refill)
    }

    /// As `refill`, after as many collections as it takes. It fails if memory has run out.
    ///
    /// # Safety
    /// Every other thread must be stopped, and `roots` must lead to every object that is in use.
    pub unsafe fn collect_and_refill<'a>(
        &mut self,
        buffer: &'a AllocationBuffer,
        size: usize,
        roots: &Roots,
    ) -> Option<Refill<'a>> {
        if size > self.limit().max(BLOCK_SIZE) {
            return None;
        }
        let started = Instant::now();
        let first_cause = if self.is_memory_short() { Cause::Shortage } else { Cause::Budget };
        // The first full collection finds the sparse blocks, and the second empties them.
        let last_resort = (Collection::Full, Cause::Shortage);
        let mut refill = None;
        for (kind, cause) in [(self.policy.next, first_cause), last_resort, last_resort] {
            // SAFETY: the caller's promises are passed on.
            unsafe { self.collect(kind, cause, roots) };
            // A minor collection would soon be followed by another.
            if self.is_memory_short() {
                self.policy.next = Collection::Full;
            }
            let shortest_run = if kind == Collection::Full { 0 } else { SMALLEST_BUFFER };
            refill = self.refill_from_run(buffer, size, shortest_run);
            if refill.is_some() {
                break;
            }
        }
        if refill.is_none() {
            self.space.set_block_limit(self.space.block_limit().max(self.space.used_blocks()) + 1);
        }
        self.counters.add_pause(started.elapsed());
        refill
    }

    fn refill_from_run<'a>(
        &mut self,
        buffer: &'a AllocationBuffer,
        size: usize,
        shortest_run: usize,
    ) -> Option<Refill<'a>> {
        if size > self.space.block_limit() * BLOCK_SIZE {
            return None;
        }
        let spare = self.policy.most_spare();
        [USUAL_BUFFER, shortest_run].into_iter().find_map(|least| {
            let lengths = RunLengths { least: least.min(spare), most: size + spare };
            self.nursery.refill(&mut self.space, buffer, size, lengths)
        })
    }

    /// Takes back the buffer of a thread that is ending.
    pub fn retire(&mut self, buffer: &AllocationBuffer) {
        self.nursery.retire(&mut self.space, buffer);
    }

    /// Collects as `GC.Collect` does. The old objects are one generation here, and only their ages
    /// tell .NET's two apart.
    ///
    /// # Safety
    /// As for `collect_and_refill`.
    pub unsafe fn collect_generation(&mut self, generation: usize, roots: &Roots) {
        let started = Instant::now();
        let kind = if generation == 0 { Collection::Minor } else { Collection::Full };
        // SAFETY: the caller's promises are passed on.
        unsafe { self.collect(kind, Cause::Asked(generation), roots) };
        if generation == 1 {
            self.counters.middle_collections += 1;
        }
        self.counters.add_pause(started.elapsed());
    }

    /// # Safety
    /// As for `collect_and_refill`.
    unsafe fn collect(&mut self, kind: Collection, cause: Cause, roots: &Roots) {
        let extent = self.space.extent();
        let allocated = self.nursery.close(&mut self.space, roots.mutators);
        // SAFETY: a closed nursery has its ranges in order.
        let pinned = unsafe { self.pins.find(&self.space, self.nursery.ranges(), roots) };
        let mut pause = Pause {
            space: &mut self.space,
            weak: &mut self.weak,
            slots: roots.slots,
            pinned,
            kept: self.nursery.kept(),
            asked: if let Cause::Asked(generation) = cause { Some(generation) } else { None },
        };
        let collector = &mut self.collector;
        let policy = &mut self.policy;
        let has_marked_all = if kind == Collection::Full {
            let evacuation = policy.evacuation(pause.space.live(), cause == Cause::Shortage);
            collector.collect_all(&mut pause, &evacuation);
            true
        } else {
            let survived = collector.collect_young(&mut pause);
            policy.resize_nursery(allocated, survived);
            let live = pause.space.live();
            if kind == Collection::Cycle && collector.phase() == Phase::Idle {
                collector.begin_cycle(pause.space, &policy.evacuation(live, false));
            }
            collector.phase() == Phase::Marking
                && collector.mark_increment(&mut pause, policy.increment(allocated, survived, live))
        };
        self.nursery.reopen();
        self.growth_in_last_pause = self.space.extent().end - extent.end;
        if self.stress {
            verify::assert_nothing_dangles(&self.space);
        }
        self.prepare_next(has_marked_all, roots);
    }

    /// Counts a collection, and settles when the next comes and what it does.
    fn prepare_next(&mut self, has_marked_all: bool, roots: &Roots) {
        let occupied = self.space.occupied();
        let live = self.space.live();
        if has_marked_all {
            self.counters.full_collections += 1;
            self.policy.allow_growth(occupied - self.space.reclaimable(), live);
            self.space.release_beyond(self.policy.expected_growth(occupied));
        } else {
            self.counters.minor_collections += 1;
        }
        let stack_bytes: usize = roots.stacks.iter().copied().map(size_of_val).sum();
        self.policy.choose_next(&Load {
            occupied,
            live,
            root_bytes: stack_bytes + size_of_val(roots.slots),
            threads: roots.mutators.len(),
            is_in_cycle: self.collector.phase() != Phase::Idle,
        });
        if self.space.used_blocks() < self.block_limit {
            self.space.set_block_limit(self.block_limit);
        }
    }

    pub fn limit(&self) -> usize {
        self.block_limit * BLOCK_SIZE
    }

    fn is_memory_short(&self) -> bool {
        self.space.occupied() > self.limit() - self.limit() / SHORTAGE
    }

    /// Whether even an exception can no longer be made.
    pub fn is_exhausted(&self) -> bool {
        self.space.used_blocks() >= self.block_limit + EMERGENCY_BLOCKS
    }

    /// As `GC.GetGeneration` gives it.
    pub fn generation_of(&self, object: Object) -> usize {
        if !self.space.arena.contains(&object.address()) {
            i32::MAX as usize
        } else if object.size() >= LEAST_BORN_OLD {
            OLDEST_GENERATION
        } else {
            object.age().max(self.space.marks.is_marked(object).into())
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

    /// The bytes of the old objects and the young. A buffer that is left out counts as full.
    pub fn bytes_in_use<'a>(
        &self,
        buffers: impl IntoIterator<Item = &'a AllocationBuffer>,
    ) -> usize {
        self.space.live() + self.bytes_allocated(buffers) - self.nursery.allocated_at_collection()
    }

    /// All that has ever been allocated. A buffer that is left out counts as full.
    pub fn bytes_allocated<'a>(
        &self,
        buffers: impl IntoIterator<Item = &'a AllocationBuffer>,
    ) -> usize {
        self.nursery.allocated(buffers)
    }
}
