//! Sleeping until a word changes (futex(2)). Both calls are safe in a signal handler.

use std::ptr;
use std::sync::atomic::AtomicU32;
use std::time::Duration;

use super::signals::timespec;

/// Sleeps if the word holds `expected`: until a wake or the limit, or for no reason.
pub fn wait(word: &AtomicU32, expected: u32, limit: Option<Duration>) {
    let limit = limit.map(timespec);
    let limit = limit.as_ref().map_or(ptr::null(), ptr::from_ref);
    let operation = libc::FUTEX_WAIT | libc::FUTEX_PRIVATE_FLAG;
    // SAFETY: the call only reads the word and the limit.
    unsafe { libc::syscall(libc::SYS_futex, word.as_ptr(), operation, expected, limit) };
}

/// Wakes at most so many of the threads that sleep on a word.
pub fn wake(word: &AtomicU32, count: i32) {
    let operation = libc::FUTEX_WAKE | libc::FUTEX_PRIVATE_FLAG;
    // SAFETY: the call uses only the word's address.
    unsafe { libc::syscall(libc::SYS_futex, word.as_ptr(), operation, count) };
}

pub fn wake_all(word: &AtomicU32) {
    wake(word, i32::MAX);
}
