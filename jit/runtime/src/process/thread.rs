//! The state of a thread that runs the program.

use std::cell::{Cell, RefCell};
use std::io;
use std::mem::offset_of;

use minics_machine::linux::memory;
use minics_machine::linux::stack::Stack;
use minics_machine::x86_64;

use super::Runtime;
use super::strands::Strands;
use crate::abi;
use crate::heap::AllocationBuffer;
use crate::heap::object::{Object, Slot};
use crate::loader::{Entry, LoadError, Method};

const SERVICE_STACK_SIZE: usize = 16 << 20;
const SIZE_WITH_STATICS: usize = abi::THREAD_STATICS as usize + abi::THREAD_STATICS_SIZE;

/// Compiled code has its address in `r15`, and uses the offsets in [`abi`]. The transfer buffer and
/// the thread-static fields follow it, in pages that cost nothing until they are touched.
#[repr(C)]
pub struct Thread {
    result: Cell<usize>,
    float_result: Cell<u64>,
    transfer_length: Cell<usize>,
    pub(crate) buffer: AllocationBuffer,
    pub(crate) runtime: &'static Runtime,
    /// While the service stack is in use: where the managed stack ends, with the registers saved on
    /// it.
    suspended_at: Cell<usize>,
    pub(crate) strands: Strands,
    pub(crate) service_stack: Stack,
    /// The state of the generator of identity hashes.
    last_hash: Cell<u32>,
    pub(crate) is_finalizing: Cell<bool>,
    /// Whether the last allocation that failed was of an array longer than any may be.
    pub(crate) was_too_long: Cell<bool>,
    /// Why the last virtual call found no code.
    pub(crate) load_error: RefCell<Option<LoadError>>,
}

const _: () = {
    assert!(offset_of!(Thread, result) == abi::RESULT as usize);
    assert!(offset_of!(Thread, float_result) == abi::FLOAT_RESULT as usize);
    assert!(offset_of!(Thread, transfer_length) == abi::TRANSFER_LENGTH as usize);
    assert!(offset_of!(Thread, buffer.cursor) == abi::ALLOCATION_CURSOR as usize);
    assert!(offset_of!(Thread, buffer.limit) == abi::ALLOCATION_LIMIT as usize);
    assert!(size_of::<Thread>() <= abi::TRANSFER as usize);
};

thread_local! {
    static CURRENT: Cell<Option<&'static Thread>> = const { Cell::new(None) };
}

/// See [`Runtime::on_service_stack`].
pub fn on_service_stack<R>(work: impl FnOnce() -> R) -> R {
    let Some(thread) = Thread::try_current().filter(|thread| thread.suspended_at.get() == 0) else {
        return work();
    };
    // SAFETY: nothing runs on the service stack while `suspended_at` is zero.
    let result = unsafe { thread.service_stack.run(&thread.suspended_at, work) };
    thread.suspended_at.set(0);
    result
}

impl Thread {
    /// Makes the calling thread one of the program's.
    pub(super) fn attach(runtime: &'static Runtime, stack_size: usize) -> io::Result<()> {
        let thread = Thread {
            result: Cell::new(0),
            float_result: Cell::new(0),
            transfer_length: Cell::new(0),
            buffer: AllocationBuffer::default(),
            runtime,
            suspended_at: Cell::new(0),
            strands: Strands::new(stack_size)?,
            service_stack: Stack::new(SERVICE_STACK_SIZE)?,
            last_hash: Cell::new(0x2545_F491),
            is_finalizing: Cell::new(false),
            was_too_long: Cell::new(false),
            load_error: RefCell::default(),
        };
        let place = memory::reserve_low(SIZE_WITH_STATICS)?.start as *mut Thread;
        // SAFETY: the place is fresh, aligned, large enough and never freed.
        unsafe {
            place.write(thread);
            CURRENT.set(Some(&*place));
        }
        Ok(())
    }

    #[inline]
    pub fn current() -> &'static Thread {
        Thread::try_current().expect("only a thread of the program asks for itself")
    }

    /// None on a thread that is not the program's. Safe in a signal handler.
    #[inline]
    pub fn try_current() -> Option<&'static Thread> {
        CURRENT.get()
    }

    /// What compiled code has in `r15`.
    pub fn address(&self) -> usize {
        std::ptr::from_ref(self) as usize
    }

    /// The stack that managed code runs on.
    pub(crate) fn stack(&self) -> &Stack {
        self.strands.stack()
    }

    /// The managed stack, given the stack pointer of code that may be running on the service stack.
    pub fn managed_words(&self, stack_pointer: usize) -> &[usize] {
        let words = self.stack().words_from(stack_pointer);
        if words.is_empty() { self.suspended_words() } else { words }
    }

    /// The words of the managed stack and the registers, as seen from the service stack.
    pub(super) fn suspended_words(&self) -> &[usize] {
        self.stack().words_from(self.suspended_at.get())
    }

    /// The variables that on-stack replacement is passing.
    pub(super) fn transfer_words(&self) -> &[usize] {
        let start = self.address() + abi::TRANSFER as usize;
        let length = self.transfer_length.get().min(abi::TRANSFER_WORDS);
        // SAFETY: the buffer follows the structure, and no compiled code runs while it is read.
        unsafe { std::slice::from_raw_parts(start as *const usize, length) }
    }

    /// The words of the thread-static fields.
    pub(crate) fn statics(&self) -> &[Cell<usize>] {
        let start = self.address() + abi::THREAD_STATICS as usize;
        let size = self.runtime.loader().thread_statics.size();
        // SAFETY: the loader gives out no more than follows the structure.
        unsafe { std::slice::from_raw_parts(start as *const Cell<usize>, size / 8) }
    }

    /// The references among them.
    pub(super) fn static_slots(&self) -> impl Iterator<Item = Slot> {
        let offsets = self.runtime.loader().thread_statics.references();
        // SAFETY: the loader has placed a reference at each offset.
        offsets.map(|offset| unsafe { Slot::at(self.address() + offset as usize) })
    }

    /// Marsaglia's xorshift.
    pub(crate) fn next_hash(&self) -> u32 {
        let mut hash = self.last_hash.get();
        hash ^= hash << 13;
        hash ^= hash >> 17;
        hash ^= hash << 5;
        self.last_hash.set(hash);
        hash
    }

    /// Calls managed code, and catches whatever it throws.
    ///
    /// # Safety
    /// `code` must be a managed function that takes at most these two integer arguments.
    pub(crate) unsafe fn enter(&self, code: usize, arguments: [usize; 2]) -> Result<usize, Object> {
        // SAFETY: the caller vouches for the code, and only an object is thrown.
        unsafe {
            x86_64::enter(code, arguments, self.address()).map_err(|thrown| Object::at(thrown))
        }
    }

    /// Calls a static method.
    ///
    /// # Safety
    /// It must take `argument` or nothing.
    pub(crate) unsafe fn call(&self, method: Method, argument: usize) -> Result<usize, Object> {
        let code = on_service_stack(|| method.entry(Entry::Direct));
        // SAFETY: the caller vouches for the argument.
        unsafe { self.enter(code, [argument, 0]) }
    }
}
