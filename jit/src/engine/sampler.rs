//! Where the program's time goes: a timer interrupts it, and notes which compiled code it was in.

use std::cell::Cell;
use std::{mem, ptr};

use super::Engine;

/// The system may round it up to its own tick.
const INTERVAL: libc::timeval = libc::timeval { tv_sec: 0, tv_usec: 1000 };
/// Enough frames to get out of the class library.
const DEPTH: usize = 16;
/// Past this many, every other sample is dropped and half as many are taken.
const CAPACITY: usize = 1 << 14;
/// How far up the stack a native routine's return address is sought.
const NATIVE_WORDS: usize = 2048;

/// An address just past the running instruction, and then the return addresses above it. Zeroes pad
/// it.
pub type Sample = [usize; DEPTH];

#[derive(Default)]
pub struct Sampler {
    samples: Vec<Cell<Sample>>,
    count: Cell<usize>,
    ticks: Cell<u64>,
    thinnings: Cell<u32>,
    /// Compiling is not the program's own time.
    pub is_paused: Cell<bool>,
}

impl Sampler {
    /// Has room for samples only if it is wanted, since a signal's handler may not allocate.
    pub fn new(is_wanted: bool) -> Sampler {
        Sampler {
            samples: vec![Cell::default(); if is_wanted { CAPACITY } else { 0 }],
            ..Sampler::default()
        }
    }

    pub fn start(&self) {
        // SAFETY: zero is a valid `sigaction`, and the handler has the signature that `SA_SIGINFO`
        // calls for.
        unsafe {
            let mut action: libc::sigaction = mem::zeroed();
            action.sa_sigaction = on_tick as *const () as usize;
            action.sa_flags = libc::SA_SIGINFO | libc::SA_RESTART | libc::SA_ONSTACK;
            libc::sigfillset(&mut action.sa_mask);
            libc::sigaction(libc::SIGPROF, &action, ptr::null_mut());
            libc::setitimer(
                libc::ITIMER_PROF,
                &libc::itimerval { it_interval: INTERVAL, it_value: INTERVAL },
                ptr::null_mut(),
            );
        }
    }

    /// Takes no more samples, and gives those that it has.
    pub fn finish(&self) -> impl Iterator<Item = Sample> {
        self.is_paused.set(true);
        self.samples[..self.count.get()].iter().map(Cell::get)
    }

    fn is_due(&self) -> bool {
        !self.is_paused.get()
            && self.ticks.replace(self.ticks.get() + 1).is_multiple_of(1 << self.thinnings.get())
    }

    fn add(&self, sample: Sample) {
        if self.count.get() == CAPACITY {
            (0..CAPACITY / 2)
                .for_each(|index| self.samples[index].set(self.samples[2 * index].get()));
            self.count.set(CAPACITY / 2);
            self.thinnings.update(|thinnings| thinnings + 1);
        }
        self.samples[self.count.replace(self.count.get() + 1)].set(sample);
    }
}

extern "C" fn on_tick(_signal: i32, _information: &libc::siginfo_t, context: &libc::ucontext_t) {
    if let Some(engine) = Engine::try_current().filter(|engine| engine.sampler.is_due()) {
        let register = |number: i32| context.uc_mcontext.gregs[number as usize] as usize;
        let sample =
            take(engine, register(libc::REG_RIP), register(libc::REG_RBP), register(libc::REG_RSP));
        sample.into_iter().for_each(|sample| engine.sampler.add(sample));
    }
}

fn take(
    engine: &Engine,
    instruction: usize,
    frame_pointer: usize,
    stack_pointer: usize,
) -> Option<Sample> {
    let words = minics_runtime::Thread::current().managed_words(stack_pointer);
    let link_at = |address: usize| {
        words.get(address.checked_sub(words.as_ptr() as usize)? / 8..)?.first_chunk::<2>()
    };
    let (first, frame_pointer) = if engine.arena.holds(instruction) {
        (instruction + 1, frame_pointer)
    } else {
        // Native code may have no frame, and then the frame pointer is still its caller's.
        let position =
            words.iter().take(NATIVE_WORDS).position(|&word| engine.arena.holds(word))?;
        let saved = position
            .checked_sub(1)
            .map(|below| words[below])
            .filter(|&saved| link_at(saved).is_some());
        (words[position], saved.unwrap_or(frame_pointer))
    };
    let callers = std::iter::successors(link_at(frame_pointer), |&&[above, _]| link_at(above))
        .map(|link| link[1]);
    let mut sample = [0; DEPTH];
    sample
        .iter_mut()
        .zip(std::iter::once(first).chain(callers))
        .for_each(|(place, address)| *place = address);
    Some(sample)
}
