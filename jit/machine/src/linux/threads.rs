//! Threads that run in memory of their maker's choosing.

use std::ffi::c_void;
use std::ops::Range;
use std::{io, mem};

use super::signals::Signal;

/// The kernel's number for a thread. None is zero.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ThreadId(pub i32);

impl ThreadId {
    pub fn current() -> ThreadId {
        // SAFETY: `gettid` has no requirements.
        ThreadId(unsafe { libc::gettid() })
    }

    /// Does nothing unless the thread is one of this process.
    pub fn send(self, signal: Signal) {
        // SAFETY: the call reads no memory.
        unsafe { libc::syscall(libc::SYS_tgkill, std::process::id(), self.0, signal) };
    }
}

/// The right to learn of a thread's end.
pub struct Joiner(Option<libc::pthread_t>);

impl Joiner {
    /// # Safety
    /// The calling thread must come from [`spawn`], and must make only one.
    pub unsafe fn of_current() -> Joiner {
        // SAFETY: `pthread_self` has no requirements.
        Joiner(Some(unsafe { libc::pthread_self() }))
    }

    /// Says whether the thread has ended, and so no longer uses its stack. It never waits.
    pub fn try_join(&mut self) -> bool {
        // SAFETY: the thread has not been joined, and this is the only joiner.
        let join = |thread| unsafe { libc::pthread_tryjoin_np(thread, std::ptr::null_mut()) == 0 };
        if self.0.is_some_and(join) {
            self.0 = None;
        }
        self.0.is_none()
    }
}

/// Starts a thread that calls `start(argument)`.
///
/// # Safety
/// `stack` must serve nothing else until the thread has been joined. The thread's own variables are
/// kept in it too.
pub unsafe fn spawn(
    stack: Range<usize>,
    start: extern "C" fn(*mut c_void) -> *mut c_void,
    argument: *mut c_void,
) -> io::Result<()> {
    // SAFETY: the attributes are initialised before use, and the caller vouches for the stack.
    let status = unsafe {
        let mut attributes = mem::zeroed();
        libc::pthread_attr_init(&mut attributes);
        let mut status =
            libc::pthread_attr_setstack(&mut attributes, stack.start as _, stack.len());
        if status == 0 {
            status = libc::pthread_create(&mut mem::zeroed(), &attributes, start, argument);
        }
        libc::pthread_attr_destroy(&mut attributes);
        status
    };
    if status == 0 { Ok(()) } else { Err(io::Error::from_raw_os_error(status)) }
}

/// Offers the processor to another thread.
pub fn yield_now() {
    // SAFETY: `sched_yield` has no requirements.
    unsafe { libc::sched_yield() };
}
