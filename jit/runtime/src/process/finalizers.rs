//! Handing unreachable objects to the finaliser thread, which starts when the first is found.

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::{Mutex, PoisonError};

use minics_machine::linux::futex;

use super::Runtime;
use super::thread::Thread;
use crate::console::output::flush_output;

/// A *round* empties the queue of objects that await their finaliser. These count rounds.
#[derive(Default)]
pub(super) struct Finalizers {
    requested: AtomicU32,
    begun: AtomicU32,
    finished: AtomicU32,
    is_started: Mutex<bool>,
}

impl Runtime {
    /// If the system refuses the thread, the objects stay queued until a later request.
    pub(super) fn request_finalizers(&'static self) {
        self.finalizers.requested.fetch_add(1, Release);
        self.start_finalizer_thread();
        futex::wake(&self.finalizers.requested, 1);
    }

    /// Gives whether it is running.
    fn start_finalizer_thread(&'static self) -> bool {
        let mut is_started =
            self.finalizers.is_started.lock().unwrap_or_else(PoisonError::into_inner);
        *is_started = *is_started || self.start_thread(None, 0).is_ok();
        *is_started
    }

    /// On the finaliser thread: ends a round, and waits until the next is due. It is blocked before
    /// it says so, or a collection might find the last object still in one of its registers.
    pub(crate) fn await_finalizable(&self) {
        let rounds = &self.finalizers;
        Thread::current().status.blocked(|| {
            let finished = rounds.begun.load(Relaxed);
            rounds.finished.store(finished, Release);
            futex::wake_all(&rounds.finished);
            flush_output();
            while rounds.requested.load(Acquire) == finished {
                futex::wait(&rounds.requested, finished, None);
            }
            rounds.begun.store(rounds.requested.load(Acquire), Relaxed);
        });
    }

    /// On any other thread: waits until the objects that have been found so far are finalised.
    /// Gives false if there is no thread to do it.
    pub(crate) fn await_finalized(&'static self) -> bool {
        let rounds = &self.finalizers;
        let wanted = rounds.requested.load(Acquire);
        if wanted != 0 && !self.on_service_stack(|| self.start_finalizer_thread()) {
            return false;
        }
        Thread::current().status.blocked(|| {
            loop {
                let finished = rounds.finished.load(Acquire);
                if finished.wrapping_sub(wanted).cast_signed() >= 0 {
                    return;
                }
                flush_output();
                futex::wait(&rounds.finished, finished, None);
            }
        });
        true
    }
}
