//! Stopping a thread for a collection, whatever it is doing.
//!
//! A thread is *running* or *blocked*. A blocked one has said where its stacks end, and touches no
//! reference until it is running again; so the collector need only *hold* it, which keeps it from
//! going on. A running one is sent a signal, whose handler blocks it where it is. Compiled code may
//! be stopped at any instruction, and has no polls. Rust code that may not be defers the stop.
//!
//! ```text
//! Running  ⇄  Blocked          across: by the thread
//!    ↓          ⇅              up and down: by the collector
//! Requested →  Held
//! ```
//!
//! A thread may be stopped while it holds any lock but those that the collector takes first.

use std::cell::Cell;
use std::sync::atomic::Ordering::{AcqRel, Acquire, Relaxed, Release, SeqCst};
use std::sync::atomic::{AtomicBool, AtomicU32, compiler_fence};

use minics_machine::linux::futex;
use minics_machine::linux::signals::STOP_SIGNAL;
use minics_machine::linux::threads::ThreadId;
use minics_machine::x86_64::{Context, with_saved_registers};

const RUNNING: u32 = 0;
const BLOCKED: u32 = 1;
const REQUESTED: u32 = 2;
const HELD: u32 = 3;

/// About as long as a thread on another core takes to answer the signal.
const SPINS_FOR_ANSWER: u32 = 400;

/// Counts the ends of collections. Held threads sleep on it.
static RESUMPTIONS: AtomicU32 = AtomicU32::new(0);

/// Where a thread that is not running was left.
#[derive(Clone, Copy, Default)]
pub struct Rest {
    /// Below all that is in use on the stack that it was on. Zero if it has no managed frame.
    pub stack_pointer: usize,
    /// Where the managed stack ends, if that was the service stack.
    pub suspended_at: usize,
    /// If a signal interrupted it: where its registers start on the signal stack. Otherwise zero.
    pub registers: usize,
}

pub struct Status {
    state: AtomicU32,
    /// Only the thread and its own handlers use this.
    defers: AtomicBool,
    /// The thread writes it while running, and the collector reads it while holding the thread.
    rest: Cell<Rest>,
    id: Cell<ThreadId>,
    /// While the service stack is in use: where the managed stack ends, with the registers saved on
    /// it.
    pub suspended_at: Cell<usize>,
}

/// What the thread itself does.
impl Status {
    /// A thread starts blocked, with no frames.
    pub fn new() -> Status {
        Status {
            state: AtomicU32::new(BLOCKED),
            defers: AtomicBool::new(false),
            rest: Cell::default(),
            id: Cell::new(ThreadId(0)),
            suspended_at: Cell::new(0),
        }
    }

    /// Runs a thread's whole life in managed code.
    pub fn running<R>(&self, work: impl FnOnce() -> R) -> R {
        self.id.set(ThreadId::current());
        self.unblock();
        let result = work();
        self.block(Rest::default());
        result
    }

    /// Runs `work` without holding up any collection. It may use the objects that its callers hold,
    /// which stay in place, but must neither read nor write a reference.
    pub fn blocked<R>(&self, work: impl FnOnce() -> R) -> R {
        with_saved_registers(|stack_pointer| self.blocked_at(stack_pointer, 0, work))
    }

    /// As `blocked`, in a handler that runs on the signal stack.
    pub fn blocked_in_handler<R>(&self, context: &Context, work: impl FnOnce() -> R) -> R {
        self.blocked_at(context.lowest_in_use(), context.address(), work)
    }

    fn blocked_at<R>(&self, stack_pointer: usize, registers: usize, work: impl FnOnce() -> R) -> R {
        if matches!(self.state.load(Relaxed), BLOCKED | HELD) {
            return work();
        }
        self.block(Rest { stack_pointer, suspended_at: self.suspended_at.get(), registers });
        let result = work();
        self.unblock();
        result
    }

    fn block(&self, rest: Rest) {
        // A handler would leave its own place where this one belongs.
        self.set_defers(true);
        self.rest.set(rest);
        if self.state.compare_exchange(RUNNING, BLOCKED, AcqRel, Acquire).is_err() {
            self.state.store(HELD, Release);
            futex::wake(&self.state, 1);
        }
        self.set_defers(false);
    }

    fn unblock(&self) {
        loop {
            let resumptions = RESUMPTIONS.load(Acquire);
            if self.state.compare_exchange(BLOCKED, RUNNING, AcqRel, Acquire).is_ok() {
                return;
            }
            futex::wait(&RESUMPTIONS, resumptions, None);
        }
    }

    #[inline(always)]
    fn set_defers(&self, defers: bool) {
        compiler_fence(SeqCst);
        self.defers.store(defers, Relaxed);
        compiler_fence(SeqCst);
    }

    /// Whether a handler must leave the thread as it is.
    pub fn defers(&self) -> bool {
        self.defers.load(Relaxed)
    }

    /// Runs `work` with no collection in the midst of it. It must be brief, and take no lock.
    #[inline(always)]
    pub fn uninterrupted(&self, work: impl FnOnce()) {
        self.set_defers(true);
        work();
        self.set_defers(false);
        if self.state.load(Relaxed) == REQUESTED {
            self.stop_here();
        }
    }

    #[cold]
    fn stop_here(&self) {
        self.blocked(|| ());
    }

    /// The handler of [`STOP_SIGNAL`]. The signal is stale if the thread has blocked meanwhile.
    pub fn answer(&self, context: &Context) {
        if !self.defers() && self.state.load(Relaxed) == REQUESTED {
            self.blocked_in_handler(context, || ());
        }
    }
}

/// What the collector does to another thread.
impl Status {
    pub fn request_stop(&self) {
        let next = |state| Some(if state == BLOCKED { HELD } else { REQUESTED });
        if self.state.try_update(AcqRel, Acquire, next) == Ok(RUNNING) {
            self.id.get().send(STOP_SIGNAL);
        }
    }

    pub fn await_stop(&self) {
        let mut spins = 0;
        while self.state.load(Acquire) == REQUESTED {
            if spins < SPINS_FOR_ANSWER {
                spins += 1;
                std::hint::spin_loop();
            } else {
                futex::wait(&self.state, REQUESTED, None);
            }
        }
    }

    /// The thread must be held.
    pub fn rest(&self) -> Rest {
        self.rest.get()
    }

    /// Lets held threads go on.
    pub fn resume<'a>(held: impl Iterator<Item = &'a Status>) {
        let mut is_any = false;
        for status in held {
            status.state.store(BLOCKED, Release);
            is_any = true;
        }
        if is_any {
            RESUMPTIONS.fetch_add(1, Release);
            futex::wake_all(&RESUMPTIONS);
        }
    }
}
