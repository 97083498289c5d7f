//! Taking a mutex.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// A panic ends the process, so there is no point in spreading one through a poisoned lock.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
