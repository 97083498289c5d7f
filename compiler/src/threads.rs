//! How many threads a compilation takes, and their stacks.

use std::io;
use std::num::NonZero;
use std::thread::{self, Scope, ScopedJoinHandle};

use minics_syntax::MAX_SEGMENTS;

use crate::{Options, SourceSet};

const MIB: usize = 1 << 20;
/// The stack that the most deeply nested text can need.
const STACK_PER_BYTE: usize = if cfg!(debug_assertions) { 16384 } else { 2048 };
/// Each thread declares the whole program and imports what it uses, so one with less text than this
/// to compile would gain little.
const TEXT_PER_THREAD: usize = 32 << 10;
/// The address space that the system's allocator may reserve for a new thread.
const SPACE_PER_THREAD: usize = 128 * MIB;

#[derive(Clone, Copy)]
pub(crate) struct Threads {
    /// The one that leads is among them.
    pub count: usize,
    pub stack_size: usize,
}

impl Threads {
    pub fn new(sources: &SourceSet, options: &Options) -> Self {
        // Only address space is taken until it is used, but `ulimit -v` counts that too.
        let longest = sources.iter().map(|(_, file)| file.text.len()).max().unwrap_or_default();
        let stack_size = (8 * MIB + longest * STACK_PER_BYTE).min(512 * MIB);
        // Half of the address space is left for the heap.
        let affordable = options.address_space / 2 / (stack_size + SPACE_PER_THREAD);
        let useful = sources.total_length() / TEXT_PER_THREAD;
        let count = match (options.threads, useful.min(affordable)) {
            (Some(count), _) => count.get(),
            (None, 0 | 1) => 1,
            (None, most) => thread::available_parallelism().map_or(1, NonZero::get).min(most),
        };
        Threads { count: count.min(MAX_SEGMENTS), stack_size }
    }

    /// Starts a thread with a stack that is deep enough for any phase.
    pub fn spawn<'scope, T: Send + 'scope>(
        self,
        scope: &'scope Scope<'scope, '_>,
        run: impl FnOnce() -> T + Send + 'scope,
    ) -> io::Result<ScopedJoinHandle<'scope, T>> {
        thread::Builder::new().stack_size(self.stack_size).spawn_scoped(scope, run)
    }

    /// Runs `task` on another thread while this one runs `own`, or else after it.
    pub fn beside(self, task: impl FnOnce() + Send, own: impl FnOnce()) {
        let mut waiting = Some(task);
        let mut run_if_waiting = || waiting.take().into_iter().for_each(|task| task());
        if self.count == 1 {
            own();
        } else {
            thread::scope(|scope| {
                _ = self.spawn(scope, &mut run_if_waiting);
                own();
            });
        }
        run_if_waiting();
    }
}

/// A thread's panic becomes the caller's.
pub(crate) fn join<T>(thread: ScopedJoinHandle<T>) -> T {
    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

pub(crate) fn fits_callers_stack(sources: &SourceSet, options: &Options) -> bool {
    2 * MIB + sources.total_length() * STACK_PER_BYTE <= options.spare_stack
}
