//! The allocator of the process's own Rust values.
//!
//! The compilers make millions of small nodes, and the system's allocator took a third of their
//! time. mimalloc was as fast as this, but reserves so many addresses before `main` that minics
//! could not start under `ulimit -v`.
//!
//! A small value is cut from its thread's chunk, or reuses a freed one of its size. Chunks are
//! never given back, but what a thread has when it ends goes to the next that starts.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::sync::Mutex;
use std::{io, mem, ptr};

use minics_machine::linux::memory::{self, HUGE_PAGE, PAGE};

const GRAIN: usize = 16;
const LARGEST_SMALL: usize = 4096;
const FIRST_CHUNK: usize = 256 << 10;
const LARGEST_CHUNK: usize = 4 * HUGE_PAGE;
/// A chunk is backed with memory so much at a time, which is cheaper than a fault for each page.
const STRIDE: usize = 64 << 10;

struct Pools {
    /// For each size, the last value freed. Each holds the address of the one before.
    freed: [Cell<*mut u8>; LARGEST_SMALL / GRAIN],
    cursor: Cell<usize>,
    /// The end of the part of the chunk that is backed.
    limit: Cell<usize>,
    chunk_end: Cell<usize>,
    next_chunk: Cell<usize>,
}

thread_local! {
    static POOLS: Pools = const { Pools::new() };
}

// SAFETY: pools move to another thread only once their own has ended.
unsafe impl Send for Pools {}

/// The pools of the threads that have ended.
static BEQUESTS: Mutex<Vec<Pools>> = Mutex::new(Vec::new());

/// Where a thread's pools are.
pub struct ThreadPools(*const Pools);

// SAFETY: it is used only once its thread has ended.
unsafe impl Send for ThreadPools {}

impl ThreadPools {
    pub fn current() -> ThreadPools {
        ThreadPools(POOLS.with(ptr::from_ref))
    }

    /// # Safety
    /// The thread must have ended, and the memory of its own variables must still be mapped.
    pub unsafe fn bequeath(self) {
        // SAFETY: the caller vouches for the memory.
        bequeath(unsafe { self.0.read() });
    }
}

/// The pools that a thread starts with. The thread that starts it sets them aside, so that the new
/// one takes no addresses beyond those that it was granted.
pub struct Inheritance(Pools);

impl Inheritance {
    pub fn set_aside() -> io::Result<Inheritance> {
        if let Some(pools) = BEQUESTS.lock().ok().and_then(|mut bequests| bequests.pop()) {
            return Ok(Inheritance(pools));
        }
        let pools = Pools::new();
        if !pools.add_chunk() {
            return Err(io::ErrorKind::OutOfMemory.into());
        }
        Ok(Inheritance(pools))
    }

    /// The calling thread must have allocated nothing, or that is lost.
    pub fn accept(&self) {
        let left = &self.0;
        POOLS.with(|pools| {
            pools.freed.iter().zip(&left.freed).for_each(|(own, left)| own.swap(left));
            pools.cursor.swap(&left.cursor);
            pools.limit.swap(&left.limit);
            pools.chunk_end.swap(&left.chunk_end);
            pools.next_chunk.swap(&left.next_chunk);
        });
    }
}

/// One that no thread has accepted goes to the next.
impl Drop for Inheritance {
    fn drop(&mut self) {
        if self.0.chunk_end.get() != 0 {
            bequeath(mem::replace(&mut self.0, Pools::new()));
        }
    }
}

fn bequeath(pools: Pools) {
    if let Ok(mut bequests) = BEQUESTS.lock() {
        bequests.push(pools);
    }
}

impl Pools {
    const fn new() -> Pools {
        Pools {
            freed: [const { Cell::new(ptr::null_mut()) }; LARGEST_SMALL / GRAIN],
            cursor: Cell::new(0),
            limit: Cell::new(0),
            chunk_end: Cell::new(0),
            next_chunk: Cell::new(FIRST_CHUNK),
        }
    }

    #[inline]
    fn take(&self, class: usize) -> *mut u8 {
        let reused = self.freed[class].get();
        if !reused.is_null() {
            // SAFETY: `dealloc` left the next address in it.
            self.freed[class].set(unsafe { *reused.cast() });
            return reused;
        }
        let size = (class + 1) * GRAIN;
        if self.cursor.get() + size > self.limit.get() && !self.add_stride() {
            return ptr::null_mut();
        }
        self.cursor.replace(self.cursor.get() + size) as *mut u8
    }

    #[cold]
    fn add_stride(&self) -> bool {
        if self.limit.get() == self.chunk_end.get() && !self.add_chunk() {
            return false;
        }
        let start = self.limit.replace(self.limit.get() + STRIDE);
        // Not a chunk's first stride, since most threads use only a page or two.
        if start != self.cursor.get() {
            memory::populate(start..start + STRIDE);
        }
        true
    }

    /// Chunks grow, so that only a long compilation pays for zeroing huge pages.
    fn add_chunk(&self) -> bool {
        let size = self.next_chunk.replace((2 * self.next_chunk.get()).min(LARGEST_CHUNK));
        let Ok(chunk) = memory::reserve(size) else { return false };
        if size > HUGE_PAGE {
            memory::prefer_huge_pages(chunk.clone());
        }
        self.cursor.set(chunk.start);
        self.limit.set(chunk.start);
        self.chunk_end.set(chunk.end);
        true
    }
}

#[inline]
fn class_of(size: usize, alignment: usize) -> Option<usize> {
    (size.wrapping_sub(1) < LARGEST_SMALL && alignment <= GRAIN).then(|| (size - 1) / GRAIN)
}

/// Asks for huge pages under a value that fills several. The advice covers whole pages, so that a
/// mapping that the system made for this value alone stays in one piece and can still be grown in
/// place.
fn with_huge_pages(value: *mut u8, size: usize) -> *mut u8 {
    if size >= 2 * HUGE_PAGE && !value.is_null() {
        memory::prefer_huge_pages(value as usize / PAGE * PAGE..value as usize + size);
    }
    value
}

struct Allocator;

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

// SAFETY: a layout always leads to the same class, or always to the system. A class's values are
// aligned to `GRAIN`, are as large as any layout of the class, and are in at most one list while
// free.
unsafe impl GlobalAlloc for Allocator {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        match class_of(layout.size(), layout.align()) {
            Some(class) => POOLS.with(|pools| pools.take(class)),
            // SAFETY: the caller's promises are passed on.
            None => with_huge_pages(unsafe { System.alloc(layout) }, layout.size()),
        }
    }

    #[inline]
    unsafe fn dealloc(&self, value: *mut u8, layout: Layout) {
        match class_of(layout.size(), layout.align()) {
            Some(class) => {
                // SAFETY: the value is no longer in use, and has room for an address.
                POOLS.with(|pools| unsafe { *value.cast() = pools.freed[class].replace(value) })
            }
            // SAFETY: the system made it, with this layout.
            None => unsafe { System.dealloc(value, layout) },
        }
    }

    unsafe fn realloc(&self, value: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller vouches for the value, its layout and the new size.
        unsafe {
            match (class_of(layout.size(), layout.align()), class_of(size, layout.align())) {
                (None, None) => with_huge_pages(System.realloc(value, layout, size), size),
                (old, new) if old == new => value,
                _ => {
                    let moved = self.alloc(Layout::from_size_align_unchecked(size, layout.align()));
                    if !moved.is_null() {
                        moved.copy_from_nonoverlapping(value, layout.size().min(size));
                        self.dealloc(value, layout);
                    }
                    moved
                }
            }
        }
    }
}
