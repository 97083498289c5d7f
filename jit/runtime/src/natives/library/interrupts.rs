//! `Minics.Interrupts`: Ctrl-C.

use crate::process::thread::Thread;
use crate::signals;

natives! {
    "Interrupts.Keep" => fn keep(wanted: bool) {
        signals::keep_interrupts(wanted);
    }
    "Interrupts.Take" => fn take() -> i32 {
        Thread::current().status.blocked(signals::take_interrupt)
    }
    "Interrupts.Terminate" => fn terminate(signal: i32) {
        signals::terminate(signal);
    }
}
