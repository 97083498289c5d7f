//! Who runs a static constructor, and who waits for it (ECMA-335 II.10.5.3.3).
//!
//! The first thread to need a type runs its constructor, and the others wait. But a thread does not
//! wait for itself, nor for a thread that is waiting for it, however indirectly: it goes on, and
//! sees the type as it is. So the graph of waits never has a cycle.

use std::sync::atomic::Ordering::{Acquire, Release};
use std::sync::{Condvar, Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::thread::{Thread, on_service_stack};
use super::{Runtime, lock};
use crate::abi::INITIALIZED;
use crate::console::output::flush_output;
use crate::loader::Type;

// The other values of a type's state.
const NOT_BEGUN: u32 = 0;
const FAILED: u32 = 2;
/// Plus the number of the thread that is running the constructor.
const RUNNING: u32 = 3;

pub enum Turn {
    /// The caller must run the constructor, and then call [`Runtime::end_initializer`].
    Run,
    GoOn,
    Failed,
}

#[derive(Default)]
pub(super) struct Initializers {
    /// The type that each thread waits for, by the state that stands for that thread. A type's
    /// state changes only under this lock.
    awaited: Mutex<FxHashMap<u32, Type>>,
    ended: Condvar,
}

fn state_of(ty: Type) -> u32 {
    ty.runtime_data().initialization.load(Acquire)
}

impl Runtime {
    /// The type must have a static constructor.
    pub(crate) fn begin_initializer(&self, ty: Type) -> Turn {
        let thread = Thread::current();
        let own = RUNNING + thread.number;
        match state_of(ty) {
            FAILED => Turn::Failed,
            state if state == INITIALIZED || state == own => Turn::GoOn,
            _ => thread.status.blocked(|| self.initializers.take_turn(ty, own)),
        }
    }

    pub(crate) fn end_initializer(&self, ty: Type, has_succeeded: bool) {
        if has_succeeded {
            on_service_stack(|| self.settle_statics(ty));
        }
        let awaited = lock(&self.initializers.awaited);
        let state = if has_succeeded { INITIALIZED } else { FAILED };
        ty.runtime_data().initialization.store(state, Release);
        if !awaited.is_empty() {
            self.initializers.ended.notify_all();
        }
    }
}

impl Initializers {
    fn take_turn(&self, ty: Type, own: u32) -> Turn {
        let mut awaited = lock(&self.awaited);
        loop {
            let runner = match state_of(ty) {
                NOT_BEGUN => {
                    ty.runtime_data().initialization.store(own, Release);
                    return Turn::Run;
                }
                INITIALIZED => return Turn::GoOn,
                FAILED => return Turn::Failed,
                runner => runner,
            };
            let waits_for = |thread: &u32| awaited.get(thread).map(|&ty| state_of(ty));
            if std::iter::successors(Some(runner), waits_for).any(|thread| thread == own) {
                return Turn::GoOn;
            }
            awaited.insert(own, ty);
            flush_output();
            awaited = self.ended.wait(awaited).unwrap_or_else(PoisonError::into_inner);
            awaited.remove(&own);
        }
    }
}
