//! Memory for code. It is mapped twice, once to write and once to run, so that no page allows both.
//! It runs in the low 2 GB, so every call within it is near, and so is every low address.
//!
//! Emulators such as valgrind and qemu refuse the second mapping, and would not see code change
//! through it. Under them one mapping does both.

use std::ops::Range;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::{io, ptr};

use super::memory;

const LARGEST: usize = 512 << 20;
/// Under `ulimit -v`, each mapping takes this fraction of the limit.
const SHARE_OF_LIMIT: usize = 32;
/// Code is backed with memory so much at a time, which is cheaper than two faults for each page.
const STRIDE: usize = 32 << 10;
const STUB_ALIGNMENT: usize = 16;
/// A store that lies within one of these is seen whole, even by a processor that is fetching it.
const CACHE_LINE: usize = 64;

/// An address in [`CodeMemory`], as it runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct CodeAddress(usize);

impl CodeAddress {
    pub fn get(self) -> usize {
        self.0
    }

    pub fn plus(self, bytes: usize) -> CodeAddress {
        CodeAddress(self.0 + bytes)
    }

    /// Whether a 32-bit displacement here can be changed while other threads run it.
    pub fn can_be_patched(self) -> bool {
        self.0 % CACHE_LINE <= CACHE_LINE - 4
    }
}

/// Functions grow up from the start, and stubs down from the end, which keeps them from spacing out
/// the code. One thread at a time may add to it.
pub struct CodeMemory {
    writable: usize,
    executable: Range<usize>,
    code_end: AtomicUsize,
    stubs_start: AtomicUsize,
}

fn full() -> io::Error {
    io::Error::new(io::ErrorKind::OutOfMemory, "there is no room for more code")
}

impl CodeMemory {
    pub fn new() -> io::Result<CodeMemory> {
        let size = LARGEST.min(memory::address_space_limit() / SHARE_OF_LIMIT) & !0xFFFF;
        let executable = memory::reserve_low(size)?;
        let start = executable.start as *mut libc::c_void;
        let shared = libc::MAP_SHARED | libc::MAP_ANONYMOUS | libc::MAP_NORESERVE | libc::MAP_FIXED;
        let read_write = libc::PROT_READ | libc::PROT_WRITE;
        // SAFETY: the first call replaces a fresh reservation. Remapping no bytes of a shared
        // mapping maps its pages again, where the kernel chooses.
        let writable = unsafe {
            if libc::mmap(start, size, read_write, shared, -1, 0) == libc::MAP_FAILED {
                return Err(io::Error::last_os_error());
            }
            let (writable, protection) = match libc::mremap(start, 0, size, libc::MREMAP_MAYMOVE) {
                libc::MAP_FAILED => (start, read_write | libc::PROT_EXEC),
                second => (second, libc::PROT_READ | libc::PROT_EXEC),
            };
            if libc::mprotect(start, size, protection) != 0 {
                return Err(io::Error::last_os_error());
            }
            writable as usize
        };
        Ok(CodeMemory {
            writable,
            executable,
            code_end: AtomicUsize::new(0),
            stubs_start: AtomicUsize::new(size),
        })
    }

    /// How many bytes it can hold.
    pub fn capacity(&self) -> usize {
        self.executable.len()
    }

    /// How far above its place to run each byte is written.
    pub fn writable_distance(&self) -> isize {
        self.writable as isize - self.executable.start as isize
    }

    /// Whether an address is in a function. Safe in a signal handler.
    pub fn holds(&self, address: usize) -> bool {
        address.wrapping_sub(self.executable.start) < self.code_end.load(Relaxed)
    }

    /// Room for a function, where it is to be written.
    pub fn allocate(&self, size: usize, alignment: usize) -> io::Result<*mut u8> {
        let start = self.code_end.load(Relaxed).next_multiple_of(alignment);
        if start + size > self.stubs_start.load(Relaxed) {
            return Err(full());
        }
        let backed = self.code_end.swap(start + size, Relaxed).next_multiple_of(STRIDE);
        // A small program needs only a page or two of the first stride.
        if backed != 0 && start + size > backed {
            let end = (start + size).next_multiple_of(STRIDE);
            memory::populate(self.writable + backed..self.writable + end);
        }
        Ok((self.writable + start) as *mut u8)
    }

    /// Where the byte at a writable address runs.
    pub fn executable(&self, writable: *const u8) -> CodeAddress {
        CodeAddress(writable as usize - self.writable + self.executable.start)
    }

    pub fn add_stub(&self, bytes: &[u8]) -> io::Result<CodeAddress> {
        let start = self
            .stubs_start
            .load(Relaxed)
            .checked_sub(bytes.len().next_multiple_of(STUB_ALIGNMENT));
        let start = start.filter(|&start| start >= self.code_end.load(Relaxed)).ok_or_else(full)?;
        self.stubs_start.store(start, Relaxed);
        // SAFETY: the range is in the writable mapping, and has just been set aside.
        unsafe {
            ptr::copy_nonoverlapping(
                bytes.as_ptr(),
                (self.writable + start) as *mut u8,
                bytes.len(),
            )
        };
        Ok(CodeAddress(self.executable.start + start))
    }

    fn writable_at(&self, address: CodeAddress, size: usize) -> *mut u8 {
        assert!(self.executable.start <= address.0 && address.0 + size <= self.executable.end);
        (address.0 - self.executable.start + self.writable) as *mut u8
    }

    pub fn read(&self, address: CodeAddress, size: usize) -> Vec<u8> {
        // SAFETY: the range is in the mapping.
        unsafe { std::slice::from_raw_parts(self.writable_at(address, size), size) }.to_vec()
    }

    /// Aims a call or a jump, in one store.
    ///
    /// # Safety
    /// The 32-bit displacement of such an instruction must be at `displacement`, and `target` must
    /// suit it.
    pub unsafe fn aim(&self, displacement: CodeAddress, target: CodeAddress) {
        assert!(displacement.can_be_patched());
        let distance = target.0.wrapping_sub(displacement.0 + 4) as u32;
        // SAFETY: the place is in the mapping, and the caller vouches for what it holds.
        unsafe {
            crate::x86_64::store_unaligned(self.writable_at(displacement, 4).cast(), distance)
        };
    }
}
