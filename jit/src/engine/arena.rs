//! Memory for code. It is mapped twice, once to write and once to run, so that no page allows both;
//! and it is one stretch, so that every call within it is a near call.
//!
//! Emulators such as valgrind and qemu refuse the second mapping, and would not see code change
//! through it. Under them one mapping does both.

use std::cell::Cell;
use std::{io, ptr};

use cranelift_jit::{BranchProtection, JITMemoryKind, JITMemoryProvider};
use cranelift_module::ModuleResult;

use super::Engine;

const LARGEST: usize = 512 << 20;
/// Stubs grow down from the end, which keeps them from spacing out the code.
const STUB_SIZE: usize = 16;

pub struct Arena {
    writable: usize,
    executable: usize,
    code_end: Cell<usize>,
    stubs_start: Cell<usize>,
}

impl Arena {
    pub fn new() -> io::Result<Arena> {
        let size = LARGEST.min(minics_machine::linux::memory::address_space_limit() / 32) & !0xFFFF;
        let mapped = |address: *mut libc::c_void| {
            if address == libc::MAP_FAILED { Err(io::Error::last_os_error()) } else { Ok(address) }
        };
        let flags = libc::MAP_SHARED | libc::MAP_ANONYMOUS | libc::MAP_NORESERVE;
        // SAFETY: the kernel picks both addresses. Remapping no bytes of a shared mapping maps its
        // pages again.
        unsafe {
            let writable = mapped(libc::mmap(
                ptr::null_mut(),
                size,
                libc::PROT_READ | libc::PROT_WRITE,
                flags,
                -1,
                0,
            ))?;
            let (executable, protection) =
                match mapped(libc::mremap(writable, 0, size, libc::MREMAP_MAYMOVE)) {
                    Ok(second) => (second, libc::PROT_READ | libc::PROT_EXEC),
                    Err(_) => (writable, libc::PROT_READ | libc::PROT_WRITE | libc::PROT_EXEC),
                };
            if libc::mprotect(executable, size, protection) != 0 {
                return Err(io::Error::last_os_error());
            }
            let (writable, executable) = (writable as usize, executable as usize);
            Ok(Arena { writable, executable, code_end: Cell::new(0), stubs_start: Cell::new(size) })
        }
    }

    fn full() -> io::Error {
        io::Error::new(io::ErrorKind::OutOfMemory, "there is no room for more code")
    }

    /// Where the byte at a writable address runs.
    pub fn executable(&self, writable: *const u8) -> usize {
        writable as usize - self.writable + self.executable
    }

    /// Whether an address is in compiled code.
    pub fn holds(&self, address: usize) -> bool {
        address.wrapping_sub(self.executable) < self.code_end.get()
    }

    pub fn add_stub(&self, bytes: &[u8]) -> io::Result<usize> {
        let start = self.stubs_start.get().checked_sub(bytes.len().next_multiple_of(STUB_SIZE));
        self.stubs_start
            .set(start.filter(|&start| start >= self.code_end.get()).ok_or_else(Arena::full)?);
        let address = self.executable + self.stubs_start.get();
        self.write(address, bytes);
        Ok(address)
    }

    /// Overwrites the code at an executable address.
    pub fn write(&self, address: usize, bytes: &[u8]) {
        let offset = address - self.executable;
        assert!(offset + bytes.len() <= self.code_end.get() || offset >= self.stubs_start.get());
        // SAFETY: the range has been handed out, and the writable mapping is never unmapped.
        unsafe {
            bytes.as_ptr().copy_to_nonoverlapping((self.writable + offset) as *mut u8, bytes.len())
        };
    }

    /// Aims the call or jump whose 32-bit displacement is at an address.
    pub fn aim(&self, displacement: usize, target: usize) {
        self.write(displacement, &(target.wrapping_sub(displacement + 4) as u32).to_le_bytes());
    }
}

/// Gives a `JITModule` its memory from the engine's arena.
pub struct Provider;

impl JITMemoryProvider for Provider {
    fn allocate(&mut self, size: usize, align: u64, _: JITMemoryKind) -> io::Result<*mut u8> {
        let arena = &Engine::current().arena;
        let start = arena.code_end.get().next_multiple_of(align as usize);
        if start + size > arena.stubs_start.get() {
            return Err(Arena::full());
        }
        arena.code_end.set(start + size);
        Ok((arena.writable + start) as *mut u8)
    }

    /// Code lasts as long as the process.
    unsafe fn free_memory(&mut self) {}

    fn finalize(&mut self, _: BranchProtection) -> ModuleResult<()> {
        Ok(())
    }
}
