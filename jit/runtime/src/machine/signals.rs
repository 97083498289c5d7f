//! Signals.
//!
//! Compiled code checks for null itself, so a fault is either a stack overflow or a bug. The other
//! signals are here for the console. A timer sends the buffered output while the program is busy,
//! and also ends a thread's turn. A signal that ends the program first sends that output and
//! restores the terminal. Ctrl-C may instead be kept for the program to handle.

use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicI32, AtomicU32};
use std::time::Duration;
use std::{io, mem, ptr};

use super::memory;
use crate::exceptions::report;
use crate::{Runtime, natives};

const SIGNAL_STACK_SIZE: usize = 1 << 20;
/// The timer counts the time that the program spends computing, so it cuts no wait short. It has a
/// signal that is ignored by default, which leaves `SIGALRM` to an alarm that the process has
/// inherited.
const TICK: Duration = Duration::from_millis(50);
const TICK_SIGNAL: i32 = libc::SIGURG;
/// How long a dying program waits for a reader to take its last output.
const LAST_OUTPUT_LIMIT: Duration = Duration::from_secs(1);
/// After this many ticks without its handler being run, a second Ctrl-C ends the program.
const UNHEEDED_TICKS: u32 = 40;

const FAULTS: [i32; 4] = [libc::SIGSEGV, libc::SIGBUS, libc::SIGILL, libc::SIGFPE];
const INTERRUPTS: [i32; 2] = [libc::SIGINT, libc::SIGQUIT];
const TERMINATIONS: [i32; 7] = [
    libc::SIGTERM,
    libc::SIGHUP,
    libc::SIGALRM,
    libc::SIGXCPU,
    libc::SIGABRT,
    libc::SIGUSR1,
    libc::SIGUSR2,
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
    let stack = memory::reserve(SIGNAL_STACK_SIZE)?;
    let stack = libc::stack_t { ss_sp: stack.start as *mut _, ss_flags: 0, ss_size: stack.len() };
    // SAFETY: the signal stack is never unmapped, and each handler has the signature that its flags
    // call for.
    unsafe {
        libc::sigaltstack(&stack, ptr::null_mut());
        for signal in FAULTS {
            handle(signal, on_fault as *const (), libc::SA_SIGINFO | libc::SA_RESETHAND);
        }
        for signal in INTERRUPTS.into_iter().chain(TERMINATIONS) {
            if handle(signal, on_termination as *const (), libc::SA_RESTART) == libc::SIG_IGN {
                libc::signal(signal, libc::SIG_IGN);
            }
        }
        handle(libc::SIGCONT, on_continue as *const (), libc::SA_RESTART);
        handle(TICK_SIGNAL, on_tick as *const (), libc::SA_RESTART);
    }
    change_mask(libc::SIG_UNBLOCK, &[TICK_SIGNAL]);
    start_timer(libc::CLOCK_THREAD_CPUTIME_ID, TICK_SIGNAL, TICK);
    Ok(())
}

/// Says whether Ctrl-C and Ctrl-\ are kept for [`take_interrupt`], or end the program.
pub fn keep_interrupts(keep: bool) {
    KEEPS_INTERRUPTS.store(keep, Relaxed);
}

/// The next signal that has been kept.
pub fn take_interrupt() -> Option<i32> {
    let index = KEPT.iter().position(|count| count.load(Relaxed) > 0)?;
    KEPT[index].fetch_sub(1, Relaxed);
    TICKS_WHILE_KEPT.store(0, Relaxed);
    Some(INTERRUPTS[index])
}

/// Waits until a descriptor can be read, and says whether it can. A negative one never can. The
/// wait also ends at the limit, and at a signal. Interrupts are let in only by the waiting call
/// itself, so none slips in just before it.
pub fn wait(descriptor: i32, limit: Option<Duration>) -> bool {
    let usual_mask = change_mask(libc::SIG_BLOCK, &INTERRUPTS);
    let limit = if ENDS_WAIT.swap(false, Relaxed) { Some(Duration::ZERO) } else { limit };
    let limit = limit.map(timespec);
    let mut request = libc::pollfd { fd: descriptor, events: libc::POLLIN, revents: 0 };
    // SAFETY: there is one request, as stated, and the other pointers are null or those of locals.
    unsafe {
        let ready = libc::ppoll(
            &mut request,
            1,
            limit.as_ref().map_or(ptr::null(), ptr::from_ref),
            &usual_mask,
        );
        libc::pthread_sigmask(libc::SIG_SETMASK, &usual_mask, ptr::null_mut());
        ready > 0
    }
}

/// Ends the process as the signal does by default, once the console is in order.
pub fn terminate(signal: i32) {
    // SAFETY: the default action is valid for any signal.
    unsafe { libc::signal(signal, libc::SIG_DFL) };
    change_mask(libc::SIG_UNBLOCK, &[signal]);
    start_timer(libc::CLOCK_MONOTONIC, signal, LAST_OUTPUT_LIMIT);
    natives::restore_terminal();
    natives::flush_output();
    // SAFETY: `raise` has no requirements.
    unsafe { libc::raise(signal) };
}

fn timespec(time: Duration) -> libc::timespec {
    libc::timespec { tv_sec: time.as_secs() as i64, tv_nsec: time.subsec_nanos().into() }
}

/// Sends a signal to this thread again and again.
fn start_timer(clock: libc::clockid_t, signal: i32, interval: Duration) {
    let times = libc::itimerspec { it_interval: timespec(interval), it_value: timespec(interval) };
    // SAFETY: zero is a valid `sigevent`, and the timer is used only if it was made.
    unsafe {
        let mut event: libc::sigevent = mem::zeroed();
        event.sigev_notify = libc::SIGEV_THREAD_ID;
        event.sigev_signo = signal;
        event.sigev_notify_thread_id = libc::gettid();
        let mut timer = ptr::null_mut();
        if libc::timer_create(clock, &mut event, &mut timer) == 0 {
            libc::timer_settime(timer, 0, &times, ptr::null_mut());
        }
    }
}

/// Blocks or unblocks signals, and gives the previous mask.
fn change_mask(how: i32, signals: &[i32]) -> libc::sigset_t {
    // SAFETY: zero is the empty set, and each call is given the addresses of sets.
    unsafe {
        let [mut set, mut previous]: [libc::sigset_t; 2] = mem::zeroed();
        for &signal in signals {
            libc::sigaddset(&mut set, signal);
        }
        libc::pthread_sigmask(how, &set, &mut previous);
        previous
    }
}

/// Gives the previous handler. The timers are held off meanwhile: a crash report leaves the signal
/// stack for the service stack, and a second signal would then overwrite the first one's frames.
///
/// # Safety
/// `handler` must suit `flags`.
unsafe fn handle(signal: i32, handler: *const (), flags: i32) -> libc::sighandler_t {
    // SAFETY: zero is a valid `sigaction`, and the caller vouches for the handler.
    unsafe {
        let [mut action, mut previous]: [libc::sigaction; 2] = mem::zeroed();
        action.sa_sigaction = handler as usize;
        action.sa_flags = flags | libc::SA_ONSTACK;
        libc::sigaddset(&mut action.sa_mask, TICK_SIGNAL);
        libc::sigaddset(&mut action.sa_mask, libc::SIGPROF);
        libc::sigaction(signal, &action, &mut previous);
        previous.sa_sigaction
    }
}

/// The interrupted code may be about to read `errno`.
fn keeping_errno(work: fn()) {
    // SAFETY: `errno` is this thread's.
    unsafe {
        let errno = *libc::__errno_location();
        work();
        *libc::__errno_location() = errno;
    }
}

fn end_turn() {
    if let Some(polls) = TURN_LEFT.get() {
        polls.store(0, Relaxed);
    }
}

extern "C" fn on_tick(_signal: i32) {
    end_turn();
    if KEPT.iter().any(|count| count.load(Relaxed) > 0) {
        TICKS_WHILE_KEPT.fetch_add(1, Relaxed);
    }
    keeping_errno(natives::flush_output);
}

/// A shell puts the terminal in its own modes while the program is stopped.
extern "C" fn on_continue(_signal: i32) {
    keeping_errno(natives::resume_terminal);
}

extern "C" fn on_termination(signal: i32) {
    let kept = INTERRUPTS
        .iter()
        .position(|&each| each == signal)
        .filter(|_| KEEPS_INTERRUPTS.load(Relaxed));
    let Some(index) = kept else { return terminate(signal) };
    if TICKS_WHILE_KEPT.load(Relaxed) >= UNHEEDED_TICKS {
        natives::write_error(
            "MC9001: minics cannot run a CancelKeyPress handler during this computation.\n",
        );
        return terminate(signal);
    }
    KEPT[index].fetch_add(1, Relaxed);
    ENDS_WAIT.store(true, Relaxed);
    end_turn();
}

extern "C" fn on_fault(signal: i32, information: &libc::siginfo_t, context: &libc::ucontext_t) {
    let runtime = Runtime::current();
    let register = |number: i32| context.uc_mcontext.gregs[number as usize] as usize;
    // SAFETY: each of the handled signals carries an address.
    let address = unsafe { information.si_addr() } as usize;
    if runtime.thread.strands.stack().is_guard(address) {
        report::stack_overflow(runtime, register(libc::REG_RBP), register(libc::REG_RSP));
    }
    if runtime.thread.service_stack.is_guard(address) {
        report::abort(
            "Stack overflow.\nThe program's types or code nest too deeply to be compiled.\n",
        );
    }
    report::fault(
        runtime,
        signal,
        address,
        register(libc::REG_RIP),
        [register(libc::REG_RBP), register(libc::REG_RSP)],
    );
}
