//! Stacks of our own, and switching to them.

use std::cell::Cell;
use std::io;
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use super::memory;
use crate::x86_64::call_on_stack;

const GUARD_SIZE: usize = 64 << 10;

pub struct Stack {
    usable: Range<usize>,
}

impl Stack {
    pub fn new(size: usize) -> io::Result<Stack> {
        let mapping = memory::reserve((size & !0xFFF).saturating_add(2 * GUARD_SIZE))?;
        // SAFETY: the guard is the start of a fresh mapping.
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
