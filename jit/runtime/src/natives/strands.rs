//! `Minics.Tasks.Strand`: the stacks of the program's threads.

use std::sync::atomic::AtomicI32;

use crate::process::thread::Thread;
use crate::{lifecycle, signals};

natives! {
    "Strand.UsualStackSize" => fn usual_stack_size() -> usize {
        Thread::current().strands.usual_stack_size()
    }
    "Strand.Create" => fn create(stack_size: usize) -> u32 {
        Thread::current().strands.add(stack_size, lifecycle::serve).map_or(0, |number| number as u32)
    }
    "Strand.Switch" => fn switch(number: u32) {
        // SAFETY: the scheduler calls this from managed code, and never for the strand that is
        // running.
        unsafe { Thread::current().strands.switch_to(number as usize, Thread::current().statics()) }
    }
    "Strand.ClearStatics" => fn clear_statics() {
        Thread::current().statics().iter().for_each(|word| word.set(0));
    }
    "Strand.ZeroOnEachTick" => fn zero_on_each_tick(counter: &'static AtomicI32) {
        signals::TURN_LEFT.get_or_init(|| counter);
    }
}
