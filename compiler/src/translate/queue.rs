//! Which batches have been taken.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Each thread works out for itself how many batches there are, and says so when it takes one.
#[derive(Default)]
pub(super) struct Queue(Mutex<Taken>);

#[derive(Default)]
struct Taken {
    from_front: usize,
    from_back: usize,
    is_closed: bool,
}

impl Queue {
    fn taken(&self) -> MutexGuard<'_, Taken> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn take_first(&self, count: usize) -> Option<usize> {
        let mut taken = self.taken();
        if taken.from_front + taken.from_back == count {
            return None;
        }
        taken.from_front += 1;
        Some(taken.from_front - 1)
    }

    /// Never gives batch 0, which holds what the leader bound ahead of the others.
    pub fn take_last(&self, count: usize) -> Option<usize> {
        let mut taken = self.taken();
        if taken.is_closed || taken.from_front.max(1) + taken.from_back == count {
            return None;
        }
        taken.from_back += 1;
        Some(count - taken.from_back)
    }

    /// Leaves the rest to the leader.
    pub fn close(&self) {
        self.taken().is_closed = true;
    }
}
