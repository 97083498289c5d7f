//! The list of the program's threads, and how one starts and ends.

use std::ffi::c_void;
use std::io;
use std::ptr::NonNull;
use std::sync::{Mutex, MutexGuard, OnceLock};

use minics_machine::linux::memory;
use minics_machine::linux::threads::{self, Joiner};

use super::thread::Thread;
use super::thread_memory::StackSizes;
use super::{Runtime, lock};
use crate::allocator::{Inheritance, ThreadPools};
use crate::console::output;
use crate::heap::object::Object;

/// What a new thread does in managed code, given its `System.Threading.Thread`. The thread that has
/// none runs finalisers.
pub type ThreadBody = fn(Option<Object>);

/// A thread that has not yet been freed.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Listed(NonNull<Thread>);

// SAFETY: another thread uses only the allocation buffer and the status, which are made for that,
// and the rest only while it holds the thread or once the thread has ended.
unsafe impl Send for Listed {}

impl Listed {
    pub fn get(&self) -> &Thread {
        // SAFETY: a thread is freed only once it has left the list.
        unsafe { self.0.as_ref() }
    }
}

/// A thread that has left the list. It cannot free the memory that it runs in, so one that starts
/// or ends later does.
struct Ended {
    thread: Listed,
    joiner: Joiner,
    pools: ThreadPools,
}

#[derive(Default)]
pub(super) struct Threads {
    list: Mutex<Vec<Listed>>,
    ended: Mutex<Vec<Ended>>,
    pub body: OnceLock<ThreadBody>,
}

impl Threads {
    /// No thread starts or ends meanwhile. Whoever wants the heap too takes that first.
    pub fn list(&self) -> MutexGuard<'_, Vec<Listed>> {
        lock(&self.list)
    }

    /// Frees the threads that the system has finished with. It waits for none: each would wait for
    /// the one before, and they would queue up.
    fn free_ended(&self) {
        let gone: Vec<Ended> =
            lock(&self.ended).extract_if(.., |ended| ended.joiner.try_join()).collect();
        for Ended { thread, pools, .. } in gone {
            // SAFETY: the thread has left the list and has ended, and its memory is still mapped.
            unsafe {
                pools.bequeath();
                free(thread);
            }
        }
    }
}

impl Runtime {
    /// Makes the calling thread the program's first.
    pub(super) fn attach_main_thread(&'static self) -> io::Result<()> {
        let thread = Thread::create(self, StackSizes::for_main(self.settings.stack_size), None)?;
        self.threads.list().push(Listed(thread));
        // SAFETY: it is new, and is never freed.
        unsafe { thread.as_ref().attach() };
        Ok(())
    }

    /// Starts a thread with at least so many bytes of stack.
    pub(crate) fn start_thread(
        &'static self,
        object: Option<Object>,
        stack_size: usize,
    ) -> io::Result<()> {
        self.threads.free_ended();
        output::expect_other_threads();
        let sizes = StackSizes::for_another(self.settings.stack_size, stack_size);
        if !sizes.leave_room_for_the_runtime() {
            return Err(io::ErrorKind::OutOfMemory.into());
        }
        let pools = Inheritance::set_aside()?;
        let thread = Listed(Thread::create(self, sizes, object)?);
        let system_stack = thread.get().memory.system_stack.clone();
        self.threads.list().push(thread);
        let birth = Box::into_raw(Box::new(Birth { thread, pools }));
        // SAFETY: the memory is the new thread's until it has been joined.
        let started = unsafe { threads::spawn(system_stack, live, birth.cast()) };
        if started.is_err() {
            self.threads.list().retain(|&other| other != thread);
            // SAFETY: it has left the list, and never ran.
            unsafe {
                drop(Box::from_raw(birth));
                free(thread);
            }
        }
        started
    }

    fn end_thread(&self, ended: Ended) {
        let thread = ended.thread.get();
        let mut heap = self.heap();
        heap.retire(&thread.buffer);
        self.threads.list().retain(|&other| other != ended.thread);
        drop(heap);
        // SAFETY: nothing runs on that stack any more. A deep recursion would leave much in it.
        unsafe { memory::release(thread.stack().bounds()) };
        self.threads.free_ended();
        lock(&self.threads.ended).push(ended);
    }
}

/// What a new thread is handed.
struct Birth {
    thread: Listed,
    pools: Inheritance,
}

/// The whole life of every thread but the first.
extern "C" fn live(birth: *mut c_void) -> *mut c_void {
    // SAFETY: `start_thread` has given up the box.
    let birth: Box<Birth> = unsafe { Box::from_raw(birth.cast()) };
    birth.pools.accept();
    // SAFETY: the thread's state lasts until it has been joined.
    let thread: &'static Thread = unsafe { birth.thread.0.as_ref() };
    drop(birth);
    let runtime = thread.runtime;
    let body = runtime.threads.body.get().expect("the program has started");
    // SAFETY: the state is this thread's alone, its stack is unused, and its object is a root.
    let joiner = unsafe {
        thread.attach();
        thread.run(|| body((thread.object != 0).then(|| Object::at(thread.object))));
        Joiner::of_current()
    };
    let pools = ThreadPools::current();
    runtime.end_thread(Ended { thread: Listed(thread.into()), joiner, pools });
    std::ptr::null_mut()
}

/// # Safety
/// Nothing may use the thread's memory again.
unsafe fn free(thread: Listed) {
    // SAFETY: the caller vouches for it.
    unsafe {
        let whole = thread.0.read().memory.whole;
        memory::unmap(whole);
    }
}
