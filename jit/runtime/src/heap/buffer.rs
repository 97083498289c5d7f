//! Allocation buffers: the memory that one thread allocates from, with no lock.
//!
//! An allocation writes the header and the length at the cursor, and then moves the cursor. So
//! whenever the thread is stopped, there are whole objects below the cursor and nothing that the
//! collector needs above it. A thread that may have been stopped in the midst of that keeps the
//! rest of its buffer across the collection, untouched, and carries on where it was.

use std::ops::Range;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicUsize};

use minics_machine::linux::memory;

use super::object::Object;
use super::space;

/// One thread's. Only that thread moves the cursor on; all else changes under the heap's lock.
#[derive(Default)]
#[repr(C)]
pub struct AllocationBuffer {
    /// The next free byte. The memory from here to the limit is zeroed.
    pub cursor: AtomicUsize,
    /// The end of a line, or zero if the buffer has no memory.
    pub limit: AtomicUsize,
    /// Where the objects start that the heap has not yet been told of.
    start: AtomicUsize,
    /// The bytes that it has been given, less those that it has given back.
    granted: AtomicUsize,
    /// The number of the collection that follows its last refill.
    pub(super) epoch: AtomicUsize,
    /// Whether a `Refill` has yet to be used.
    is_refilling: AtomicBool,
}

impl AllocationBuffer {
    /// Makes an object, if there is room for it. Compiled code does the same.
    ///
    /// # Safety
    /// The buffer must be the calling thread's, and `size` that of the shape at `vtable` with
    /// `length` elements.
    #[inline(always)]
    pub unsafe fn allocate(&self, vtable: u32, size: usize, length: usize) -> Option<Object> {
        let start = self.cursor.load(Relaxed);
        if size > self.limit.load(Relaxed) - start {
            return None;
        }
        // SAFETY: the memory is zeroed, and this thread's.
        let object = unsafe { Object::create(start, vtable, length) };
        self.cursor.store(start + size, Release);
        Some(object)
    }

    /// All that its thread has allocated.
    pub fn bytes_allocated(&self) -> usize {
        self.granted.load(Relaxed) - self.unused().len()
    }

    pub(super) fn has_memory(&self) -> bool {
        self.limit.load(Relaxed) != 0
    }

    pub(super) fn is_refilling(&self) -> bool {
        self.is_refilling.load(Acquire)
    }

    pub(super) fn unused(&self) -> Range<usize> {
        self.cursor.load(Acquire)..self.limit.load(Relaxed)
    }

    /// The objects that have been made since this was last asked.
    pub(super) fn take_objects(&self) -> Range<usize> {
        let cursor = self.cursor.load(Acquire);
        let start = self.start.load(Relaxed);
        self.start.store(cursor, Relaxed);
        start..cursor
    }

    /// Leaves it with no memory, and gives what was unused.
    pub(super) fn take_unused(&self) -> Range<usize> {
        let unused = self.unused();
        self.set(0..0);
        unused
    }

    /// Gives it memory, of which the part in `dirty` is not zeroed yet.
    pub(super) fn refill(
        &self,
        memory: Range<usize>,
        dirty: Range<usize>,
        size: usize,
    ) -> Refill<'_> {
        self.set(memory);
        self.is_refilling.store(true, Relaxed);
        Refill { buffer: self, dirty, size, for_survivors: 0..0 }
    }

    fn set(&self, memory: Range<usize>) {
        self.granted.store(self.bytes_allocated() + memory.len(), Relaxed);
        self.start.store(memory.start, Relaxed);
        self.cursor.store(memory.start, Relaxed);
        self.limit.store(memory.end, Relaxed);
    }
}

/// The part of refilling a buffer that needs no lock. Until it is done, every collection leaves the
/// buffer alone.
#[must_use]
pub struct Refill<'a> {
    buffer: &'a AllocationBuffer,
    dirty: Range<usize>,
    size: usize,
    /// Fresh memory that the next collection is likely to need.
    pub(super) for_survivors: Range<usize>,
}

impl Refill<'_> {
    /// Zeroes the buffer, and makes the object that it was refilled for.
    ///
    /// # Safety
    /// As for [`AllocationBuffer::allocate`], with the size that was asked for; and the buffer must
    /// not have been used since.
    pub unsafe fn allocate(self, vtable: u32, length: usize) -> Object {
        if !self.for_survivors.is_empty() {
            memory::populate(self.for_survivors);
        }
        // SAFETY: the range is a part of the buffer, which holds no object yet; and the caller
        // vouches for the rest.
        let object = unsafe {
            space::fill(self.dirty, 0);
            self.buffer.allocate(vtable, self.size, length)
        };
        self.buffer.is_refilling.store(false, Release);
        object.expect("the buffer was refilled for it")
    }
}
