//! What is left to trace, and how threads share it.
//!
//! Each thread works from a list of its own, which takes no lock and no fence. One that has run dry
//! waits at the pool, and the next busy thread to notice leaves about half of its list there.
//!
//! Work is only ever in the pool or with a busy thread, and a thread only becomes busy by taking
//! from the pool. Two things follow. When the pool is empty and no thread is busy, the trace is
//! over. When it is empty and one thread is busy, that thread is alone until it next gives work
//! away, and needs no atomic instructions: a long linked list costs what it would on one core.

use std::ops::Range;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicIsize};
use std::sync::{Condvar, Mutex};

use super::object::Object;
use super::pages::PageVec;
use super::workers::{lock, wait};

/// Fewer objects than this are most likely the links of a list, which threads cannot share.
const LEAST_SHARED_OBJECTS: usize = 4;
/// How often a thread looks for work before it sleeps: some tens of microseconds.
const SPINS_BEFORE_SLEEP: usize = 2000;

/// Places to look for references in. A long task is halved before it is done.
#[derive(Clone, Copy)]
pub enum Source {
    /// The elements of an array, by address.
    Elements(Object),
    /// The dirty cards of blocks, by the block's index.
    Cards,
    /// The root slots, by index.
    Roots,
}

#[derive(Clone)]
pub struct Task {
    pub source: Source,
    pub range: Range<usize>,
}

#[derive(Default)]
pub struct WorkList {
    /// Objects that are marked, and whose references have yet to be followed.
    pub objects: PageVec<Object>,
    pub tasks: PageVec<Task>,
}

impl WorkList {
    pub fn is_empty(&self) -> bool {
        self.objects.is_empty() && self.tasks.is_empty()
    }

    pub fn append(&mut self, other: &mut WorkList) {
        self.objects.append(&mut other.objects);
        self.tasks.append(&mut other.tasks);
    }

    /// Moves the oldest task, or else the oldest objects: those lead to the most work.
    fn move_share(&mut self, shares: usize, to: &mut WorkList) {
        if self.tasks.is_empty() {
            let count = self.objects.len().div_ceil(shares);
            to.objects.extend(self.objects.drain(..count));
        } else {
            to.tasks.push(self.tasks.remove(0));
        }
    }
}

/// How many bytes a trace may yet mark, and what it has put off for want of more.
pub struct Quota<'a> {
    left: AtomicIsize,
    postponed: Mutex<&'a mut WorkList>,
}

impl Quota<'_> {
    pub fn new(bytes: usize, postponed: &mut WorkList) -> Quota<'_> {
        Quota { left: AtomicIsize::new(bytes as isize), postponed: Mutex::new(postponed) }
    }

    /// Says whether any is left.
    pub fn spend(&self, bytes: usize) -> bool {
        self.left.fetch_sub(bytes as isize, Relaxed) > bytes as isize
    }

    /// Takes the work that can wait for another pause. The roots and the cards cannot.
    pub fn postpone(&self, list: &mut WorkList) {
        let mut postponed = lock(&self.postponed);
        postponed.objects.append(&mut list.objects);
        list.tasks.retain(|task| {
            let can_wait = matches!(task.source, Source::Elements(_));
            if can_wait {
                postponed.tasks.push(task.clone());
            }
            !can_wait
        });
    }
}

#[derive(Default)]
struct PoolState {
    work: WorkList,
    busy: usize,
    waiting: usize,
}

/// Busy threads poll it, so it has its cache lines to itself.
#[derive(Default)]
#[repr(align(128))]
pub struct Pool {
    state: Mutex<PoolState>,
    changed: Condvar,
    // These follow from the state, and are read without its lock.
    is_hungry: AtomicBool,
    is_contended: AtomicBool,
    has_news: AtomicBool,
}

impl Pool {
    /// Starts a trace in which only the caller is busy.
    pub fn open(&self) {
        let mut state = lock(&self.state);
        state.busy = 1;
        self.publish(&state);
    }

    fn publish(&self, state: &PoolState) {
        let has_work = !state.work.is_empty();
        self.is_hungry.store(state.waiting > 0 && !has_work, Relaxed);
        self.is_contended.store(state.busy > 1 || has_work, Release);
        self.has_news.store(state.busy == 0 || has_work, Relaxed);
    }

    /// Whether a thread is waiting for work.
    pub fn is_hungry(&self) -> bool {
        self.is_hungry.load(Relaxed)
    }

    /// Whether a busy thread may be tracing beside others.
    pub fn is_contended(&self) -> bool {
        self.is_contended.load(Acquire)
    }

    /// Takes about half of a busy thread's work, if it has enough to share.
    pub fn accept_from(&self, list: &mut WorkList) {
        if list.tasks.is_empty() && list.objects.len() < LEAST_SHARED_OBJECTS {
            return;
        }
        let mut state = lock(&self.state);
        list.move_share(2, &mut state.work);
        self.publish(&state);
        drop(state);
        self.changed.notify_all();
    }

    /// Notes that a busy thread has run dry.
    pub fn rest(&self) {
        let mut state = lock(&self.state);
        state.busy -= 1;
        self.publish(&state);
        if state.busy == 0 {
            drop(state);
            self.changed.notify_all();
        }
    }

    /// Waits for work, and makes the caller busy with it. It gives false when the trace is over.
    pub fn take_into(&self, list: &mut WorkList) -> bool {
        let mut state = lock(&self.state);
        state.waiting += 1;
        self.publish(&state);
        drop(state);
        for _ in 0..SPINS_BEFORE_SLEEP {
            if self.has_news.load(Relaxed) {
                break;
            }
            std::hint::spin_loop();
        }

        let mut state = lock(&self.state);
        while state.work.is_empty() && state.busy > 0 {
            state = wait(&self.changed, state);
        }
        let has_work = !state.work.is_empty();
        if has_work {
            let shares = state.waiting;
            state.work.move_share(shares, list);
            state.busy += 1;
        }
        state.waiting -= 1;
        self.publish(&state);
        has_work
    }
}
