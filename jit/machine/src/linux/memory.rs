//! Address space. A mapping lasts as long as the process, unless its owner unmaps it.

use std::io;
use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};

pub const PAGE: usize = 4096;
pub const HUGE_PAGE: usize = 2 << 20;

/// Where the search for low addresses starts, clear of any executable that is linked at a fixed
/// place.
const LOW_START: usize = 1 << 30;
const LOW_END: usize = 1 << 31;
/// How far the search moves on when an address is taken.
const LOW_STEP: usize = 16 << 20;

/// Reserves zeroed memory, which costs nothing until it is touched.
pub fn reserve(size: usize) -> io::Result<Range<usize>> {
    map(size, 0)
}

/// Reserves zeroed memory in the low 2 GB. It suggests addresses, since emulators refuse or ignore
/// `MAP_32BIT`.
pub fn reserve_low(size: usize) -> io::Result<Range<usize>> {
    static NEXT: AtomicUsize = AtomicUsize::new(LOW_START);
    let size = size.next_multiple_of(PAGE);
    for wanted in (NEXT.load(Relaxed)..LOW_END.saturating_sub(size)).step_by(LOW_STEP) {
        let mapping = map(size, wanted)?;
        if mapping.end <= LOW_END {
            NEXT.store(wanted + size, Relaxed);
            return Ok(mapping);
        }
        // SAFETY: nothing knows of the mapping yet.
        unsafe { libc::munmap(mapping.start as *mut _, size) };
    }
    Err(io::ErrorKind::OutOfMemory.into())
}

/// The kernel chooses the address if `wanted` is zero or is taken.
fn map(size: usize, wanted: usize) -> io::Result<Range<usize>> {
    let flags = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS | libc::MAP_NORESERVE;
    // SAFETY: without `MAP_FIXED`, a fresh anonymous mapping overlaps nothing.
    let start = unsafe {
        libc::mmap(wanted as *mut _, size, libc::PROT_READ | libc::PROT_WRITE, flags, -1, 0)
    };
    if start == libc::MAP_FAILED {
        Err(io::Error::last_os_error())
    } else {
        Ok(start as usize..start as usize + size)
    }
}

/// Reserves a table of zeroed words for good.
pub fn reserve_words(length: usize) -> io::Result<&'static [AtomicU64]> {
    let start = reserve(length * size_of::<AtomicU64>())?.start;
    // SAFETY: the mapping is fresh, aligned and never unmapped.
    Ok(unsafe { std::slice::from_raw_parts(start as *const AtomicU64, length) })
}

/// Has the system back some pages with memory now, rather than when they are first written to.
pub fn populate(range: Range<usize>) {
    // SAFETY: this advice changes no contents, and the kernel is free to refuse it.
    unsafe { libc::madvise(range.start as *mut _, range.len(), libc::MADV_POPULATE_WRITE) };
}

/// Lengthens a mapping to `size` bytes. It may move, with its contents.
///
/// # Safety
/// The range must be a whole mapping, and nothing may point into it.
pub unsafe fn grow(mapping: Range<usize>, size: usize) -> io::Result<Range<usize>> {
    // SAFETY: the caller vouches for the mapping.
    let start =
        unsafe { libc::mremap(mapping.start as *mut _, mapping.len(), size, libc::MREMAP_MAYMOVE) };
    if start == libc::MAP_FAILED {
        return Err(io::Error::last_os_error());
    }
    Ok(start as usize..start as usize + size)
}

/// # Safety
/// The range must be a whole mapping that holds nothing in use.
pub unsafe fn unmap(mapping: Range<usize>) {
    // SAFETY: the caller vouches for the mapping.
    unsafe { libc::munmap(mapping.start as *mut _, mapping.len()) };
}

pub fn prefer_huge_pages(range: Range<usize>) {
    // SAFETY: this advice changes no contents, and the kernel is free to refuse it.
    unsafe { libc::madvise(range.start as *mut _, range.len(), libc::MADV_HUGEPAGE) };
}

pub fn avoid_huge_pages(range: Range<usize>) {
    // SAFETY: this advice changes no contents.
    unsafe { libc::madvise(range.start as *mut _, range.len(), libc::MADV_NOHUGEPAGE) };
}

/// Hands pages back to the system. They read as zeroes afterwards.
///
/// # Safety
/// The range must be whole reserved pages that hold nothing in use.
pub unsafe fn release(range: Range<usize>) {
    // SAFETY: the caller vouches for the range.
    unsafe { libc::madvise(range.start as *mut _, range.len(), libc::MADV_DONTNEED) };
}

/// The cap that `ulimit -v` or `ulimit -d` puts on mappings, or `usize::MAX`.
pub fn address_space_limit() -> usize {
    let limit_of = |resource| {
        let mut limit =
            libc::rlimit { rlim_cur: libc::RLIM_INFINITY, rlim_max: libc::RLIM_INFINITY };
        // SAFETY: the pointer is to a local of the right type.
        unsafe { libc::getrlimit(resource, &mut limit) };
        limit.rlim_cur as usize
    };
    limit_of(libc::RLIMIT_AS).min(limit_of(libc::RLIMIT_DATA))
}

/// Zeroed memory in the low 2 GB for what code embeds: vtables, statics, literals and type objects.
pub struct LowSpace {
    free: Mutex<Range<usize>>,
    on_exhaustion: fn() -> !,
}

impl Default for LowSpace {
    fn default() -> LowSpace {
        LowSpace::new(|| panic!("the low 2 GB of the address space are full"))
    }
}

impl LowSpace {
    const CHUNK: usize = 1 << 20;

    /// `on_exhaustion` is called when the system has no more to give.
    pub const fn new(on_exhaustion: fn() -> !) -> LowSpace {
        LowSpace { free: Mutex::new(0..0), on_exhaustion }
    }

    /// Returns an 8-aligned address.
    pub fn allocate(&self, size: usize) -> usize {
        self.try_allocate(size.next_multiple_of(8)).unwrap_or_else(|| (self.on_exhaustion)())
    }

    fn try_allocate(&self, size: usize) -> Option<usize> {
        let mut free = self.free.lock().ok()?;
        if size > free.len() {
            *free = reserve_low(size.max(Self::CHUNK)).ok()?;
        }
        let address = free.start;
        free.start += size;
        Some(address)
    }
}

/// Whether a thread may take so many addresses. The last are kept for loading and compiling.
pub fn can_spare(size: usize) -> bool {
    const KEPT: usize = 32 << 20;
    size.saturating_add(KEPT) < address_space_left()
}

/// glibc reserves 64 MB of addresses at each thread's first `malloc`, and does so after the thread
/// has been granted its room. Where addresses are limited, this has all threads share one arena.
pub fn economise_addresses() {
    if address_space_limit() != usize::MAX {
        // SAFETY: the call only sets a number.
        unsafe { libc::mallopt(libc::M_ARENA_MAX, 1) };
    }
}

/// How much more may be mapped.
pub fn address_space_left() -> usize {
    let limit = address_space_limit();
    if limit == usize::MAX {
        return limit;
    }
    let pages = std::fs::read_to_string("/proc/self/statm")
        .ok()
        .and_then(|text| text.split(' ').next()?.parse().ok());
    limit.saturating_sub(pages.map_or(limit / 2, |pages: usize| pages * PAGE))
}
