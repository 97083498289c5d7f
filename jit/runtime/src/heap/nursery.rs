//! The young objects: handing memory to allocation buffers, taking it back, and counting it.

use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;

use super::Mutator;
use super::buffer::{AllocationBuffer, Refill};
use super::lines::{self, LARGEST_MOVED, LINE_SIZE};
use super::pages::PageVec;
use super::space::Space;

/// How many bytes a buffer is given, unless the object that it is refilled for needs more.
pub struct RunLengths {
    pub least: usize,
    pub most: usize,
}

#[derive(Default)]
pub struct Nursery {
    /// Each is young objects from end to end. A buffer's latest are added when it is refilled.
    ranges: PageVec<Range<usize>>,
    /// The lines of the buffers that were kept across the last collection, in address order.
    kept: PageVec<Range<usize>>,
    buffers_with_memory: usize,
    /// The bytes that buffers have ever been given, less those that they have given back.
    granted: usize,
    granted_at_collection: usize,
    allocated_at_collection: usize,
    collections: usize,
    /// How many buffers have been refilled since the last collection.
    allocating_threads: usize,
}

impl Nursery {
    pub fn ranges(&self) -> &[Range<usize>] {
        &self.ranges
    }

    pub fn kept(&self) -> &[Range<usize>] {
        &self.kept
    }

    pub fn allocating_threads(&self) -> usize {
        self.allocating_threads
    }

    /// The bytes that have been handed out since the last collection.
    pub fn size(&self) -> usize {
        self.granted.saturating_sub(self.granted_at_collection)
    }

    /// All that has ever been allocated.
    pub fn allocated<'a>(&self, buffers: impl IntoIterator<Item = &'a AllocationBuffer>) -> usize {
        self.granted - buffers.into_iter().map(|buffer| buffer.unused().len()).sum::<usize>()
    }

    pub fn allocated_at_collection(&self) -> usize {
        self.allocated_at_collection
    }

    /// Exchanges a buffer's memory for a run with room for `size` bytes.
    pub fn refill<'a>(
        &mut self,
        space: &mut Space,
        buffer: &'a AllocationBuffer,
        size: usize,
        lengths: RunLengths,
    ) -> Option<Refill<'a>> {
        let unused = self.retire(space, buffer);
        // An object that will never move has its lines to itself, so that when it has died another
        // of its size fits there.
        let is_large = size > LARGEST_MOVED;
        let most = if is_large { size } else { lengths.most };
        let mut run = space.take(size.max(lengths.least), most)?;
        // Most often the run is the rest of the old memory and what follows it. Then nothing is
        // zeroed twice, and no gap need be left.
        if run.range.start == unused.start.next_multiple_of(LINE_SIZE) {
            run.dirty.start = unused.end.clamp(run.dirty.start, run.dirty.end);
            if !is_large {
                run.range.start = unused.start;
            }
        }
        self.granted += run.range.len();
        self.buffers_with_memory += 1;
        if buffer.epoch.load(Relaxed) != self.collections + 1 {
            buffer.epoch.store(self.collections + 1, Relaxed);
            self.allocating_threads += 1;
        }
        Some(buffer.refill(run.range, run.dirty, size))
    }

    /// Takes a buffer's memory back, and gives the part that was unused.
    pub fn retire(&mut self, space: &mut Space, buffer: &AllocationBuffer) -> Range<usize> {
        if !buffer.has_memory() {
            return 0..0;
        }
        assert!(!buffer.is_refilling(), "a refill was not used");
        self.record_objects(buffer);
        let unused = buffer.take_unused();
        space.give_back(unused.start.next_multiple_of(LINE_SIZE)..unused.end);
        self.granted -= unused.len();
        self.buffers_with_memory -= 1;
        unused
    }

    fn record_objects(&mut self, buffer: &AllocationBuffer) {
        let objects = buffer.take_objects();
        if !objects.is_empty() {
            self.ranges.push(objects);
        }
    }

    /// Starts a collection. Afterwards `ranges` has every young object, in address order. It gives
    /// the bytes that have been allocated since the last one.
    pub fn close(&mut self, space: &mut Space, mutators: &[Mutator]) -> usize {
        self.kept.clear();
        let mut kept_buffers = 0;
        for &Mutator { buffer, is_interrupted } in mutators {
            if buffer.has_memory() && (is_interrupted || buffer.is_refilling()) {
                self.record_objects(buffer);
                self.kept.push(lines::round_out(buffer.unused()));
                kept_buffers += 1;
            } else {
                self.retire(space, buffer);
            }
        }
        assert_eq!(kept_buffers, self.buffers_with_memory, "a collection needs every buffer");
        self.kept.retain(|range| !range.is_empty());
        self.kept.sort_unstable_by_key(|range| range.start);
        self.ranges.sort_unstable_by_key(|range| range.start);

        let before = self.allocated_at_collection;
        self.allocated_at_collection = self.allocated(mutators.iter().map(|each| each.buffer));
        self.allocated_at_collection - before
    }

    /// Ends a collection, which has left no young object.
    pub fn reopen(&mut self) {
        self.ranges.clear();
        self.granted_at_collection = self.granted;
        self.collections += 1;
        self.allocating_threads = 0;
    }
}
