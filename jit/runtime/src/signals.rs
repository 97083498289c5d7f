//! Signals.
//!
//! Compiled code checks for null itself, so a fault is either a stack overflow or a bug. The other
//! signals are here for the console. A timer sends the buffered output while the program is busy,
//! and also ends a thread's turn. A signal that ends the program first sends that output and
//! restores the terminal. Ctrl-C may instead be kept for the program to handle.

use std::io;
use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicI32, AtomicU32};
use std::time::Duration;

use minics_machine::linux::memory;
use minics_machine::linux::signals::{self, Cause, Clock, Handler, Signal};
use minics_machine::x86_64::Context;

use crate::console::{output, terminal};
use crate::exceptions::report;
use crate::process::ending;
use crate::process::thread::Thread;

const SIGNAL_STACK_SIZE: usize = 1 << 20;
/// The timer counts the time that the program spends computing, so it cuts no wait short. It has a
/// signal that is ignored by default, which leaves `SIGALRM` to an alarm that the process has
/// inherited.
const TICK: Duration = Duration::from_millis(50);
const TICK_SIGNAL: Signal = signals::SIGURG;
/// How long a dying program waits for a reader to take its last output.
const LAST_OUTPUT_LIMIT: Duration = Duration::from_secs(1);
/// After this many ticks without its handler being run, a second Ctrl-C ends the program.
const UNHEEDED_TICKS: u32 = 40;

const FAULTS: [Signal; 4] = [signals::SIGSEGV, signals::SIGBUS, signals::SIGILL, signals::SIGFPE];
const INTERRUPTS: [Signal; 2] = [signals::SIGINT, signals::SIGQUIT];
const TERMINATIONS: [Signal; 7] = [
    signals::SIGTERM,
    signals::SIGHUP,
    signals::SIGALRM,
    signals::SIGXCPU,
    signals::SIGABRT,
    signals::SIGUSR1,
    signals::SIGUSR2,
];

/// The scheduler's count of the polls that the running thread has left.
pub static TURN_LEFT: OnceLock<&AtomicI32> = OnceLock::new();

static KEEPS_INTERRUPTS: AtomicBool = AtomicBool::new(false);
/// How many of each of [`INTERRUPTS`] the program has yet to take.
static KEPT: [AtomicU32; 2] = [const { AtomicU32::new(0) }; 2];
/// An interrupt has come that has not yet ended a wait.
static ENDS_WAIT: AtomicBool = AtomicBool::new(false);
static TICKS_WHILE_KEPT: AtomicU32 = AtomicU32::new(0);

pub fn install() -> io::Result<()> {
    // SAFETY: the memory is fresh and is never unmapped.
    unsafe { signals::set_stack(memory::reserve(SIGNAL_STACK_SIZE)?) };
    for signal in FAULTS {
        handle(signal, on_fault);
    }
    for signal in INTERRUPTS.into_iter().chain(TERMINATIONS) {
        if !signals::is_ignored(signal) {
            handle(signal, on_termination);
        }
    }
    handle(signals::SIGCONT, on_continue);
    handle(TICK_SIGNAL, on_tick);
    signals::unblock(&[TICK_SIGNAL]);
    signals::start_timer(Clock::ThreadTime, TICK_SIGNAL, TICK);
    Ok(())
}

/// The timers are held off meanwhile: a crash report leaves the signal stack for the service stack,
/// and a second signal would then overwrite the first one's frames.
fn handle(signal: Signal, handler: Handler) {
    // SAFETY: each handler here either takes no lock and allocates nothing, or ends the process.
    unsafe { signals::handle(signal, handler, &[TICK_SIGNAL, signals::SIGPROF]) };
}

/// Says whether Ctrl-C and Ctrl-\ are kept for [`take_interrupt`], or end the program.
pub fn keep_interrupts(keep: bool) {
    KEEPS_INTERRUPTS.store(keep, Relaxed);
}

/// The next signal that has been kept.
pub fn take_interrupt() -> Option<Signal> {
    let index = KEPT.iter().position(|count| count.load(Relaxed) > 0)?;
    KEPT[index].fetch_sub(1, Relaxed);
    TICKS_WHILE_KEPT.store(0, Relaxed);
    Some(INTERRUPTS[index])
}

/// Waits until a descriptor can be read, and says whether it can. A negative one never can. The
/// wait also ends at the limit, and at a signal. Interrupts are let in only by the waiting call
/// itself, so none slips in just before it.
pub fn wait(descriptor: i32, limit: Option<Duration>) -> bool {
    let usual_mask = signals::block(&INTERRUPTS);
    let limit = if ENDS_WAIT.swap(false, Relaxed) { Some(Duration::ZERO) } else { limit };
    let is_ready = signals::wait_until_readable(descriptor, limit, usual_mask);
    usual_mask.restore();
    is_ready
}

/// Ends the process as the signal does by default, once the console is in order.
pub fn terminate(signal: Signal) {
    signals::reset(signal);
    signals::start_timer(Clock::Monotonic, signal, LAST_OUTPUT_LIMIT);
    terminal::restore_terminal();
    output::flush_output();
    signals::raise(signal);
}

fn end_turn() {
    if let Some(polls) = TURN_LEFT.get() {
        polls.store(0, Relaxed);
    }
}

extern "C" fn on_tick(_: Signal, _: &Cause, _: &Context) {
    end_turn();
    if KEPT.iter().any(|count| count.load(Relaxed) > 0) {
        TICKS_WHILE_KEPT.fetch_add(1, Relaxed);
    }
    signals::keeping_errno(output::flush_output);
}

/// A shell puts the terminal in its own modes while the program is stopped.
extern "C" fn on_continue(_: Signal, _: &Cause, _: &Context) {
    signals::keeping_errno(terminal::resume_terminal);
}

extern "C" fn on_termination(signal: Signal, _: &Cause, _: &Context) {
    let kept = INTERRUPTS
        .iter()
        .position(|&each| each == signal)
        .filter(|_| KEEPS_INTERRUPTS.load(Relaxed));
    let Some(index) = kept else { return terminate(signal) };
    if TICKS_WHILE_KEPT.load(Relaxed) >= UNHEEDED_TICKS {
        output::write_error(
            "MC9001: minics cannot run a CancelKeyPress handler during this computation.\n",
        );
        return terminate(signal);
    }
    KEPT[index].fetch_add(1, Relaxed);
    ENDS_WAIT.store(true, Relaxed);
    end_turn();
}

extern "C" fn on_fault(signal: Signal, cause: &Cause, context: &Context) {
    // A fault within the report ends the process at once.
    signals::reset(signal);
    let address = cause.address();
    if let Some(thread) = Thread::try_current() {
        if thread.stack().is_guard(address) {
            report::stack_overflow(thread, context);
        }
        if thread.service_stack.is_guard(address) {
            ending::abort(
                "Stack overflow.\nThe program's types or code nest too deeply to be compiled.\n",
            );
        }
    }
    report::fault(signal, address, context);
}
