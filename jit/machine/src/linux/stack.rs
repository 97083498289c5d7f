//! Stacks of our own, and switching to them.

use std::cell::Cell;
use std::io;
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use crate::x86_64::call_on_stack;

pub const GUARD_SIZE: usize = 64 << 10;

pub struct Stack {
    usable: Range<usize>,
}

impl Stack {
    /// A stack with no guard.
    ///
    /// # Safety
    /// The memory must be whole mapped pages, which serve nothing else and outlive it.
    pub unsafe fn over(memory: Range<usize>) -> Stack {
        Stack { usable: memory }
    }

    /// A stack whose lowest [`GUARD_SIZE`] bytes fault.
    ///
    /// # Safety
    /// As for [`Stack::over`].
    pub unsafe fn guarded(mapping: Range<usize>) -> io::Result<Stack> {
        // SAFETY: the caller vouches for the pages.
        if unsafe { libc::mprotect(mapping.start as *mut _, GUARD_SIZE, libc::PROT_NONE) } != 0 {
            return Err(io::Error::last_os_error());
        }
        Ok(Stack { usable: mapping.start + GUARD_SIZE..mapping.end })
    }

    pub fn bounds(&self) -> Range<usize> {
        self.usable.clone()
    }

    pub fn is_guard(&self, address: usize) -> bool {
        (self.usable.start - GUARD_SIZE..self.usable.start).contains(&address)
    }

    /// The words from `address` to the top, or none if it is not on this stack.
    pub fn words_from(&self, address: usize) -> &[usize] {
        if !self.usable.contains(&address) {
            return &[];
        }
        let start = address.next_multiple_of(8);
        // SAFETY: the range lies in the mapping, and its frames are suspended while the caller
        // reads them.
        unsafe { std::slice::from_raw_parts(start as *const usize, (self.usable.end - start) / 8) }
    }

    /// As `words_from`, but all the words if the address is in the guard.
    pub fn words_in_use(&self, address: usize) -> &[usize] {
        self.words_from(if self.is_guard(address) { self.usable.start } else { address })
    }

    /// Runs `work` on this stack. `left_at` receives the old stack pointer, below the callee-saved
    /// registers.
    ///
    /// # Safety
    /// Nothing else may be running on this stack.
    pub unsafe fn run<R>(&self, left_at: &Cell<usize>, work: impl FnOnce() -> R) -> R {
        extern "C" fn start(step: &mut &mut dyn FnMut()) {
            step();
        }
        let mut work = Some(work);
        let mut outcome = None;
        let mut step = || outcome = work.take().map(|work| catch_unwind(AssertUnwindSafe(work)));
        // SAFETY: the stack is free, and a panic is caught before it reaches the switch.
        unsafe {
            call_on_stack(
                &mut (&mut step as &mut dyn FnMut()),
                start,
                self.usable.end,
                left_at.as_ptr(),
            )
        };
        outcome.expect("the step ran once").unwrap_or_else(|panic| resume_unwind(panic))
    }
}
