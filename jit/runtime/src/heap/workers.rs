//! The collector's own threads.
//!
//! A job is an offer: the collecting thread does it too, can finish it alone, and waits only for
//! the workers that took it up. So a worker that is slow to start, or to be scheduled, delays
//! nothing. Workers never call `malloc` and block every signal, and the process exits without them.

use std::sync::{Condvar, Mutex, MutexGuard, OnceLock};

use minics_machine::linux::service_thread;

/// One lock guards the work that they share, and more threads than this would queue for it.
const MOST_WORKERS: usize = 31;
/// Tracing does not recurse.
const STACK_SIZE: usize = 256 << 10;
const POISONED: &str = "a panic in a collection ends the process";

/// How many threads can run at once. The first call reads files, so the world must not be stopped.
pub fn core_count() -> usize {
    static CORES: OnceLock<usize> = OnceLock::new();
    *CORES.get_or_init(|| std::thread::available_parallelism().map_or(1, usize::from))
}

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect(POISONED)
}

pub fn wait<'a, T>(condition: &Condvar, guard: MutexGuard<'a, T>) -> MutexGuard<'a, T> {
    condition.wait(guard).expect(POISONED)
}

type Job<'a> = &'a (dyn Fn() + Sync);

#[derive(Default)]
struct Offer {
    job: Option<Job<'static>>,
    /// Tells one job from the next, so that a worker takes each up once.
    number: usize,
    workers_inside: usize,
}

#[derive(Default)]
struct Board {
    offer: Mutex<Offer>,
    offered: Condvar,
    all_left: Condvar,
}

impl Board {
    fn serve(&self) {
        let mut last_number = 0;
        let mut offer = lock(&self.offer);
        loop {
            let Some(job) = offer.job.filter(|_| offer.number != last_number) else {
                offer = wait(&self.offered, offer);
                continue;
            };
            last_number = offer.number;
            offer.workers_inside += 1;
            drop(offer);
            job();
            offer = lock(&self.offer);
            offer.workers_inside -= 1;
            if offer.workers_inside == 0 {
                self.all_left.notify_one();
            }
        }
    }
}

/// Takes an offer back when it is dropped, and waits for the workers that took it up.
struct Withdrawal(&'static Board);

impl Drop for Withdrawal {
    fn drop(&mut self) {
        // The workers might wait for ever for this thread's share of the job.
        if std::thread::panicking() {
            std::process::abort();
        }
        let mut offer = lock(&self.0.offer);
        offer.job = None;
        while offer.workers_inside > 0 {
            offer = wait(&self.0.all_left, offer);
        }
    }
}

#[derive(Default)]
pub struct Workers {
    /// Present once a thread has started.
    board: Option<&'static Board>,
    has_tried_to_start: bool,
}

impl Workers {
    /// Starts a thread for each of `cores` but the collecting thread's, or as many as the system
    /// allows. Only the first call does anything. The world must not be stopped.
    pub fn start(&mut self, cores: usize) {
        if self.has_tried_to_start {
            return;
        }
        self.has_tried_to_start = true;
        let board: &'static Board = Box::leak(Box::default());
        for _ in 0..MOST_WORKERS.min(cores - 1) {
            if service_thread::spawn(c"collector", STACK_SIZE, || board.serve()).is_err() {
                break;
            }
            self.board = Some(board);
        }
    }

    #[cfg(test)]
    pub fn exist(&self) -> bool {
        self.board.is_some()
    }

    /// Runs `own` here, and `job` on each worker that wakes before `own` has returned.
    pub fn run(&self, job: Job, own: impl FnOnce()) {
        let Some(board) = self.board else { return own() };
        let _withdrawal = Withdrawal(board);
        let mut offer = lock(&board.offer);
        // SAFETY: no worker has the job once the withdrawal has been dropped.
        offer.job = Some(unsafe { std::mem::transmute::<Job, Job<'static>>(job) });
        offer.number += 1;
        drop(offer);
        board.offered.notify_all();
        own();
    }

    pub fn for_each<T>(&self, items: impl Iterator<Item = T> + Send, work: impl Fn(T) + Sync) {
        let items = Mutex::new(items);
        let next = || lock(&items).next();
        let job = || {
            while let Some(item) = next() {
                work(item);
            }
        };
        self.run(&job, job);
    }
}
