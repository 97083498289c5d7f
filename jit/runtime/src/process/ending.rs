//! The end of the process. The first thread to come to it ends it, while the others run on.

use std::io::Write;
use std::sync::Mutex;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use minics_machine::linux::futex;
use minics_machine::linux::threads::ThreadId;

use super::lock;
use super::thread::on_service_stack;
use crate::console::output::{CRASH_STATUS, finish_output, flush_output};
use crate::console::terminal::restore_terminal;

type Hook = Box<dyn FnOnce() + Send>;

static HOOKS: Mutex<Vec<Hook>> = Mutex::new(Vec::new());

pub fn at_exit(hook: Hook) {
    lock(&HOOKS).push(hook);
}

/// Never returns if another thread is ending the process.
pub fn claim() {
    static ENDER: AtomicU32 = AtomicU32::new(0);
    let own = ThreadId::current().0.cast_unsigned();
    while let Err(other) = ENDER.compare_exchange(0, own, Relaxed, Relaxed)
        && other != own
    {
        futex::wait(&ENDER, other, None);
    }
}

/// Puts the console in order, and runs the hooks.
pub fn wind_up() {
    claim();
    restore_terminal();
    finish_output();
    let hooks = std::mem::take(&mut *lock(&HOOKS));
    for hook in hooks {
        hook();
    }
}

pub fn exit(status: i32) -> ! {
    on_service_stack(|| {
        wind_up();
        std::process::exit(status)
    })
}

/// Writes to standard error, after whatever the program has written, and ends the process.
pub fn abort(text: &str) -> ! {
    claim();
    flush_output();
    // There is nobody to tell if standard error has gone too.
    _ = std::io::stderr().write_all(text.as_bytes());
    exit(CRASH_STATUS)
}
