//! Where the program's time goes: a timer interrupts it, and notes which compiled code it was in.

use std::cell::Cell;
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use minics_machine::linux::code_memory::CodeMemory;
use minics_machine::linux::signals::{self, Cause, SIGPROF, SIGURG, Signal};
use minics_machine::x86_64::Context;
use minics_runtime::Thread;

use crate::lock::lock;

const INTERVAL: Duration = Duration::from_millis(1);
/// Enough frames to get out of the class library.
const DEPTH: usize = 16;
/// Past this many, every other sample is dropped and half as many are taken.
const CAPACITY: usize = 1 << 14;
/// How far up the stack a native routine's return address is sought.
const NATIVE_WORDS: usize = 2048;

/// An address just past the running instruction, and then the return addresses above it. Zeroes pad
/// it.
pub type Sample = [usize; DEPTH];

/// A signal's handler can reach only what is static.
static SAMPLER: OnceLock<Sampler> = OnceLock::new();

thread_local! {
    static IS_PAUSED: Cell<bool> = const { Cell::new(false) };
}

pub struct Sampler {
    memory: &'static CodeMemory,
    /// The handler never waits for this lock, and never allocates.
    samples: Mutex<Samples>,
}

struct Samples {
    taken: Vec<Sample>,
    ticks: u64,
    /// One tick in this many is sampled.
    stride: u64,
}

/// Runs work that is not the program's own.
pub fn unsampled<R>(work: impl FnOnce() -> R) -> R {
    let was_paused = IS_PAUSED.replace(true);
    let result = work();
    IS_PAUSED.set(was_paused);
    result
}

impl Sampler {
    pub fn start(memory: &'static CodeMemory) {
        let samples = Samples { taken: Vec::with_capacity(CAPACITY), ticks: 0, stride: 1 };
        SAMPLER.get_or_init(|| Sampler { memory, samples: Mutex::new(samples) });
        // SAFETY: the handler only reads the stack, and writes to memory that it has locked.
        unsafe { signals::handle(SIGPROF, on_tick, &[SIGURG]) };
        signals::start_profiling(INTERVAL);
    }

    /// The samples so far.
    pub fn samples() -> Vec<Sample> {
        SAMPLER.get().map_or_else(Vec::new, |sampler| lock(&sampler.samples).taken.clone())
    }

    fn take(&self, thread: &Thread, context: &Context) -> Option<Sample> {
        let words = thread.managed_words(context.stack_pointer());
        // A saved frame pointer, and the return address above it.
        let link_at = |address: usize| {
            let position = address.checked_sub(words.as_ptr() as usize)? / 8;
            words.get(position..)?.first_chunk::<2>()
        };
        let mut innermost = context.instruction_pointer() + 1;
        let mut frame_pointer = context.frame_pointer();
        if !self.memory.holds(context.instruction_pointer()) {
            let mut nearest = words.iter().take(NATIVE_WORDS);
            let position = nearest.position(|&word| self.memory.holds(word))?;
            innermost = words[position];
            // Native code may have no frame, and then the frame pointer is still its caller's.
            if position > 0 && link_at(words[position - 1]).is_some() {
                frame_pointer = words[position - 1];
            }
        }
        let links = std::iter::successors(link_at(frame_pointer), |&&[above, _]| link_at(above));
        let mut sample = [0; DEPTH];
        sample[0] = innermost;
        for (place, &[_, return_address]) in sample[1..].iter_mut().zip(links) {
            *place = return_address;
        }
        Some(sample)
    }
}

impl Samples {
    fn is_due(&mut self) -> bool {
        self.ticks += 1;
        self.ticks.is_multiple_of(self.stride)
    }

    fn add(&mut self, sample: Sample) {
        if self.taken.len() == CAPACITY {
            let mut keeps = [true, false].into_iter().cycle();
            self.taken.retain(|_| keeps.next() == Some(true));
            self.stride *= 2;
        }
        self.taken.push(sample);
    }
}

extern "C" fn on_tick(_: Signal, _: &Cause, context: &Context) {
    if let Some(sampler) = SAMPLER.get()
        && let Some(thread) = Thread::try_current()
        && !IS_PAUSED.get()
        && let Ok(mut samples) = sampler.samples.try_lock()
        && samples.is_due()
        && let Some(sample) = sampler.take(thread, context)
    {
        samples.add(sample);
    }
}
