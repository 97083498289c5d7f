//! The state of a thread that runs the program.

use std::cell::{Cell, RefCell};
use std::io;
use std::mem::offset_of;
use std::ptr::NonNull;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use minics_machine::linux::signals;
use minics_machine::linux::stack::Stack;
use minics_machine::x86_64;

use super::Runtime;
use super::stopping::{Rest, Status};
use super::thread_memory::{StackSizes, ThreadMemory};
use crate::abi;
use crate::heap::AllocationBuffer;
use crate::heap::object::{Object, Slot};
use crate::loader::{Entry, LoadError, Method};

/// How many runs of words [`Thread::words`] gives.
pub(super) const WORD_RUNS: usize = 5;

/// What it means when an exception leaves the managed code that Rust has called.
#[derive(Clone, Copy, PartialEq)]
pub enum Escape {
    IsCaught,
    /// The program ends.
    IsUnhandled,
}

/// Compiled code has its address in `r15`, and uses the offsets in [`abi`]. The transfer buffer and
/// the thread-static fields follow it. It lasts as long as its thread, which a reference to it
/// cannot leave.
#[repr(C)]
pub struct Thread {
    result: Cell<usize>,
    float_result: Cell<u64>,
    transfer_length: Cell<usize>,
    pub(crate) buffer: AllocationBuffer,
    pub(crate) runtime: &'static Runtime,
    pub(crate) status: Status,
    pub(super) memory: ThreadMemory,
    /// No two live threads have the same.
    pub(super) number: u32,
    /// The address of its `System.Threading.Thread`, which is kept in place. Zero for a thread that
    /// the runtime has started.
    pub(super) object: usize,
    /// For the innermost call from Rust.
    pub(crate) escape: Cell<Escape>,
    /// The state of the generator of identity hashes.
    last_hash: Cell<u32>,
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
    let is_free = |thread: &&Thread| thread.status.suspended_at.get() == 0;
    let Some(thread) = Thread::try_current().filter(is_free) else { return work() };
    // SAFETY: nothing runs on the service stack while `suspended_at` is zero.
    let result = unsafe { thread.service_stack().run(&thread.status.suspended_at, work) };
    thread.status.suspended_at.set(0);
    result
}

impl Thread {
    /// Makes the state of a thread that has yet to start, in memory of its own.
    pub(super) fn create(
        runtime: &'static Runtime,
        sizes: StackSizes,
        object: Option<Object>,
    ) -> io::Result<NonNull<Thread>> {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        const HASH_SEED: u32 = 0x2545_F491;
        let memory = ThreadMemory::new(sizes)?;
        let place = memory.state as *mut Thread;
        let number = COUNT.fetch_add(1, Relaxed) & (u32::MAX >> 1);
        let thread = Thread {
            result: Cell::new(0),
            float_result: Cell::new(0),
            transfer_length: Cell::new(0),
            buffer: AllocationBuffer::default(),
            runtime,
            status: Status::new(),
            memory,
            number,
            object: object.map_or(0, Object::address),
            // The product of two odd numbers is never zero.
            last_hash: Cell::new(HASH_SEED.wrapping_mul(2 * number + 1)),
            escape: Cell::new(Escape::IsCaught),
            was_too_long: Cell::new(false),
            load_error: RefCell::default(),
        };
        // SAFETY: the place is fresh, aligned and large enough.
        unsafe {
            place.write(thread);
            Ok(NonNull::new_unchecked(place))
        }
    }

    /// Makes this the calling thread's state.
    ///
    /// # Safety
    /// It must be no other thread's, and must last as long as the calling thread.
    pub(super) unsafe fn attach(&'static self) {
        CURRENT.set(Some(self));
        // SAFETY: the caller vouches for the memory.
        unsafe { signals::set_stack(self.memory.signal_stack.bounds()) };
        signals::unblock(&[signals::STOP_SIGNAL]);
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
        &self.memory.managed_stack
    }

    pub(crate) fn service_stack(&self) -> &Stack {
        &self.memory.service_stack
    }

    /// Runs `work` on the managed stack. Only there may a thread use the heap.
    ///
    /// # Safety
    /// Nothing may be running there already.
    pub(crate) unsafe fn run<R>(&self, work: impl FnOnce() -> R) -> R {
        // SAFETY: the caller vouches for the stack.
        unsafe { self.stack().run(&Cell::new(0), || self.status.running(work)) }
    }

    /// The managed stack, given the stack pointer of code that may be running on the service stack.
    pub fn managed_words(&self, stack_pointer: usize) -> &[usize] {
        let words = self.stack().words_from(stack_pointer);
        if words.is_empty() {
            self.stack().words_from(self.status.suspended_at.get())
        } else {
            words
        }
    }

    /// All the words of a thread at rest that may point into objects.
    pub(super) fn words(&self, rest: Rest) -> [&[usize]; WORD_RUNS] {
        let service = self.service_stack().words_from(rest.stack_pointer);
        let managed_end = if service.is_empty() { rest.stack_pointer } else { rest.suspended_at };
        [
            self.stack().words_in_use(managed_end),
            service,
            self.memory.signal_stack.words_from(rest.registers),
            self.transfer_words(),
            std::slice::from_ref(&self.object),
        ]
    }

    /// The variables that on-stack replacement is passing.
    fn transfer_words(&self) -> &[usize] {
        let start = self.address() + abi::TRANSFER as usize;
        let length = self.transfer_length.get().min(abi::TRANSFER_WORDS);
        // SAFETY: the buffer follows the structure, and no compiled code runs while it is read.
        unsafe { std::slice::from_raw_parts(start as *const usize, length) }
    }

    /// The references among the thread-static fields.
    pub(crate) fn static_slots(&self) -> impl Iterator<Item = Slot> {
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
    pub(crate) unsafe fn enter(
        &self,
        code: usize,
        arguments: [usize; 2],
        escape: Escape,
    ) -> Result<usize, Object> {
        let outer = self.escape.replace(escape);
        // SAFETY: the caller vouches for the code.
        let outcome = unsafe { x86_64::enter(code, arguments, self.address()) };
        self.escape.set(outer);
        // SAFETY: only an object is thrown.
        outcome.map_err(|thrown| unsafe { Object::at(thrown) })
    }

    /// Calls a static method.
    ///
    /// # Safety
    /// It must take `argument` or nothing.
    pub(crate) unsafe fn call(
        &self,
        method: Method,
        argument: usize,
        escape: Escape,
    ) -> Result<usize, Object> {
        let code = on_service_stack(|| method.entry(Entry::Direct));
        // SAFETY: the caller vouches for the argument.
        unsafe { self.enter(code, [argument, 0], escape) }
    }
}
