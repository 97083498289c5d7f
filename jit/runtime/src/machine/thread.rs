//! The state of the system thread that runs the program.

use std::cell::Cell;
use std::io;

use super::memory::LowSpace;
use super::stack::Stack;
use super::strands::Strands;
use crate::heap::Window;

/// Compiled code reads and writes the first three fields; see [`crate::abi`].
#[repr(C)]
pub struct Thread {
    pub window: Window,
    pub result: Cell<usize>,
    pub float_result: Cell<u64>,
    /// While the service stack is in use: where the managed stack ends, with the registers saved on
    /// it.
    suspended_at: Cell<usize>,
    pub strands: Strands,
    pub service_stack: Stack,
}

const SERVICE_STACK_SIZE: usize = 16 << 20;

impl Thread {
    pub fn new(space: &LowSpace, stack_size: usize) -> io::Result<&'static Thread> {
        let thread = Thread {
            window: Window::default(),
            result: Cell::new(0),
            float_result: Cell::new(0),
            suspended_at: Cell::new(0),
            strands: Strands::new(stack_size)?,
            service_stack: Stack::new(SERVICE_STACK_SIZE)?,
        };
        let place = space.allocate(size_of::<Thread>()) as *mut Thread;
        // SAFETY: the place is fresh, aligned, large enough and never freed.
        unsafe {
            place.write(thread);
            Ok(&*place)
        }
    }

    /// Runs `work` on the service stack, where the depth of the program's recursion cannot hurt it.
    pub fn on_service_stack<R>(&self, work: impl FnOnce() -> R) -> R {
        if self.suspended_at.get() != 0 {
            return work();
        }
        // SAFETY: nothing runs on the service stack while `suspended_at` is zero.
        let result = unsafe { self.service_stack.run(&self.suspended_at, work) };
        self.suspended_at.set(0);
        result
    }

    /// The words of the managed stack and the registers, as seen from the service stack.
    pub fn suspended_words(&self) -> &[usize] {
        self.strands.stack().words_from(self.suspended_at.get())
    }
}
