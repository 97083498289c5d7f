//! `Minics.Tasks.Strand`: the stacks of the program's threads.

use std::sync::atomic::AtomicI32;

use crate::machine::signals;
use crate::{Runtime, lifecycle};

natives! {
    "Strand.UsualStackSize" => fn usual_stack_size() -> usize {
        Runtime::current().thread.strands.usual_stack_size()
    }
    "Strand.Create" => fn create(stack_size: usize) -> u32 {
        Runtime::current().thread.strands.add(stack_size, lifecycle::serve).map_or(0, |number| number as u32)
    }
    "Strand.Switch" => fn switch(number: u32) {
        // SAFETY: the scheduler calls this from managed code, and never for the strand that is
        // running.
        unsafe { Runtime::current().thread.strands.switch_to(number as usize) }
    }
    "Strand.ClearStatics" => fn clear_statics() {
        Runtime::current().thread.strands.clear_statics();
    }
    "Strand.ZeroOnEachTick" => fn zero_on_each_tick(counter: &'static AtomicI32) {
        signals::TURN_LEFT.get_or_init(|| counter);
    }
}
