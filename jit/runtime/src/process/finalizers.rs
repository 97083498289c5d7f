//! Handing unreachable objects to the finaliser thread, which starts when the first is found.

use std::sync::Once;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

use minics_machine::linux::futex;

use super::thread::Thread;
use super::{Runtime, ending};
use crate::console::output::flush_output;

/// A *round* empties the queue of objects that await their finaliser. These count rounds.
pub(super) struct Finalizers {
    requested: AtomicU32,
    begun: AtomicU32,
    finished: AtomicU32,
    started: Once,
}

impl Default for Finalizers {
    fn default() -> Finalizers {
        Finalizers {
            requested: 0.into(),
            begun: 0.into(),
            finished: 0.into(),
            started: Once::new(),
        }
    }
}

impl Runtime {
    pub(super) fn request_finalizers(&'static self) {
        self.finalizers.requested.fetch_add(1, Release);
        self.finalizers.started.call_once(|| {
            if let Err(error) = self.start_thread(None, 0) {
                ending::abort(&format!("Could not start the finalizer thread: {error}\n"));
            }
        });
        futex::wake(&self.finalizers.requested, 1);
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
    pub(crate) fn await_finalized(&self) {
        let rounds = &self.finalizers;
        let wanted = rounds.requested.load(Acquire);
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
    }
}
