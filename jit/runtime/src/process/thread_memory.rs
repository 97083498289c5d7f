//! The one mapping that holds a thread. Its pages cost nothing until they are touched.
//!
//! ```text
//! guard, service stack, guard, managed stack, signal stack, system stack, Thread and what follows it
//! ```
//!
//! The system stack is where the C library starts and ends the thread; the main thread has its own.

use std::io;
use std::ops::Range;

use minics_machine::linux::memory::{self, PAGE};
use minics_machine::linux::stack::{GUARD_SIZE, Stack};

use crate::abi;

const USUAL_STACK_SIZE: usize = 256 << 20;
const SERVICE_STACK_SIZE: usize = 16 << 20;
/// However short of addresses the process is.
const LEAST_STACK_SIZE: usize = 1 << 20;
/// What a thread has on .NET.
const FAIR_STACK_SIZE: usize = 8 << 20;
/// Crash reports are written on it.
const SIGNAL_STACK_SIZE: usize = 512 << 10;
const SYSTEM_STACK_SIZE: usize = 128 << 10;
const STATE_SIZE: usize =
    (abi::THREAD_STATICS as usize + abi::THREAD_STATICS_SIZE).next_multiple_of(PAGE);

#[derive(Clone, Copy)]
pub struct StackSizes {
    managed: usize,
    service: usize,
}

impl StackSizes {
    /// `chosen` is the user's size for every thread.
    pub fn for_main(chosen: Option<usize>) -> StackSizes {
        let usual = USUAL_STACK_SIZE.min(memory::address_space_limit() / 4);
        StackSizes { managed: chosen.unwrap_or(usual), service: SERVICE_STACK_SIZE }
    }

    /// Under `ulimit -v`, a stack takes a small share of the addresses that are left, so that there
    /// is room for many, but a fair size while it can. `least` is what the program has asked for.
    pub fn for_another(chosen: Option<usize>, least: usize) -> StackSizes {
        const SHARES: usize = 256;
        const FAIR_SHARES: usize = 16;
        let left = memory::address_space_left();
        let share = LEAST_STACK_SIZE.max(left / SHARES);
        let fair = FAIR_STACK_SIZE.min(left / FAIR_SHARES);
        let managed = chosen.unwrap_or(USUAL_STACK_SIZE.min(share.max(fair)));
        StackSizes { managed: managed.max(least), service: SERVICE_STACK_SIZE.min(share) }
    }

    pub fn leave_room_for_the_runtime(self) -> bool {
        memory::can_spare(self.managed.saturating_add(self.service))
    }
}

pub struct ThreadMemory {
    pub whole: Range<usize>,
    pub service_stack: Stack,
    pub managed_stack: Stack,
    pub signal_stack: Stack,
    pub system_stack: Range<usize>,
    /// Where the `Thread` goes.
    pub state: usize,
}

impl ThreadMemory {
    pub fn new(sizes: StackSizes) -> io::Result<ThreadMemory> {
        // A second guard's worth is a margin for the frames of natives.
        let guarded = |size: usize| (size & !(PAGE - 1)).saturating_add(2 * GUARD_SIZE);
        let parts = [
            guarded(sizes.service),
            guarded(sizes.managed),
            SIGNAL_STACK_SIZE,
            SYSTEM_STACK_SIZE,
            STATE_SIZE,
        ];
        let whole = memory::reserve(parts.into_iter().fold(0, usize::saturating_add))?;
        // Most threads use a page or two of each part.
        memory::avoid_huge_pages(whole.clone());
        let mut end = whole.start;
        let [service, managed, signal, system, state] = parts.map(|size| {
            end += size;
            end - size..end
        });
        // SAFETY: each is a part of a fresh mapping, which outlives the thread.
        let stacks =
            unsafe { (Stack::guarded(service), Stack::guarded(managed), Stack::over(signal)) };
        match stacks {
            (Ok(service_stack), Ok(managed_stack), signal_stack) => Ok(ThreadMemory {
                whole,
                service_stack,
                managed_stack,
                signal_stack,
                system_stack: system,
                state: state.start,
            }),
            (Err(error), ..) | (_, Err(error), _) => {
                // SAFETY: nothing knows of the mapping.
                unsafe { memory::unmap(whole) };
                Err(error)
            }
        }
    }
}
