//! Backs memory on another core, ahead of its use. A long compilation otherwise spends from a sixth
//! to a half of its time waiting for the kernel to zero pages.

use std::ops::Range;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Condvar, Mutex, PoisonError};

use minics_machine::linux::memory::{self, HUGE_PAGE};

/// The allocator cannot allocate, so there is room for a fixed number of requests.
const MOST_REQUESTS: usize = 4;

type Requests = [Range<usize>; MOST_REQUESTS];

/// It changes only under the lock, but is read without it so that a running program takes none.
static IS_OPEN: AtomicBool = AtomicBool::new(false);
static REQUESTS: Mutex<Requests> = Mutex::new([const { 0..0 }; MOST_REQUESTS]);
static CHANGED: Condvar = Condvar::new();

fn change(how: impl FnOnce(&mut Requests)) {
    how(&mut REQUESTS.lock().unwrap_or_else(PoisonError::into_inner));
    CHANGED.notify_one();
}

/// Runs some work that will allocate tens of megabytes.
pub fn with_prefaulting<R>(work: impl FnOnce() -> R) -> R {
    struct Closer;

    impl Drop for Closer {
        fn drop(&mut self) {
            change(|_| IS_OPEN.store(false, Relaxed));
        }
    }

    change(|_| IS_OPEN.store(true, Relaxed));
    std::thread::scope(|scope| {
        let _closer = Closer;
        // Without the thread, each page is backed as it is touched.
        _ = std::thread::Builder::new().spawn_scoped(scope, serve);
        work()
    })
}

/// Says that some huge pages will be written to soon, from the first on. It is only advice.
pub(crate) fn expect(range: Range<usize>) {
    if !IS_OPEN.load(Relaxed) {
        return;
    }
    change(|requests| {
        if let Some(free) = requests.iter_mut().find(|known| Range::is_empty(known)) {
            *free = range.start.next_multiple_of(HUGE_PAGE)..range.end / HUGE_PAGE * HUGE_PAGE;
        }
    });
}

fn serve() {
    while let Some(page) = next_page() {
        memory::populate(page..page + HUGE_PAGE);
    }
}

/// One page at a time, since no mapping can change while the kernel works on it.
fn next_page() -> Option<usize> {
    let mut requests = REQUESTS.lock().ok()?;
    while IS_OPEN.load(Relaxed) {
        if let Some(range) = requests.iter_mut().find(|range| !Range::is_empty(range)) {
            range.start += HUGE_PAGE;
            return Some(range.start - HUGE_PAGE);
        }
        requests = CHANGED.wait(requests).ok()?;
    }
    None
}
