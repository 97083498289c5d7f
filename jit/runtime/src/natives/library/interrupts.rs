//! `Minics.Interrupts`: Ctrl-C, and the waits that it ends.

use std::time::Duration;

use crate::console::output::flush_output;
use crate::signals;

natives! {
    "Interrupts.Keep" => fn keep(wanted: bool) {
        signals::keep_interrupts(wanted);
    }
    "Interrupts.Take" => fn take() -> i32 {
        signals::take_interrupt().unwrap_or(0)
    }
    "Interrupts.Terminate" => fn terminate(signal: i32) {
        signals::terminate(signal);
    }
    "Interrupts.Wait" => fn wait(descriptor: i32, nanoseconds: i64) -> bool {
        flush_output();
        signals::wait(descriptor, u64::try_from(nanoseconds).ok().map(Duration::from_nanos))
    }
}
