//! Signals.
//!
//! Compiled code checks for null itself, so a fault is either a stack overflow or a bug. The other signals are here
//! for the buffered output: a timer sends it while the program is busy, and it is sent before the program is ended.
//! The same timer ends a thread's turn.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicI32, Ordering};
use std::{io, mem, ptr};

use super::memory;
use crate::exceptions::report;
use crate::{Runtime, natives};

const SIGNAL_STACK_SIZE: usize = 1 << 20;
const FLUSH_INTERVAL: libc::timeval = libc::timeval { tv_sec: 0, tv_usec: 50_000 };

/// The scheduler's count of the polls that the running thread has left.
pub static TURN_LEFT: OnceLock<&AtomicI32> = OnceLock::new();

pub fn install() -> io::Result<()> {
    let stack = memory::reserve(SIGNAL_STACK_SIZE)?;
    let stack = libc::stack_t { ss_sp: stack.start as *mut _, ss_flags: 0, ss_size: stack.len() };
    let timer = libc::itimerval { it_interval: FLUSH_INTERVAL, it_value: FLUSH_INTERVAL };
    // SAFETY: the signal stack is never unmapped, and each handler has the signature that its flags call for.
    unsafe {
        libc::sigaltstack(&stack, ptr::null_mut());
        for signal in [libc::SIGSEGV, libc::SIGBUS, libc::SIGILL, libc::SIGFPE] {
            handle(signal, on_fault as *const (), libc::SA_SIGINFO | libc::SA_RESETHAND);
        }
        for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP, libc::SIGXCPU] {
            if handle(signal, on_termination as *const (), libc::SA_RESETHAND) == libc::SIG_IGN {
                libc::signal(signal, libc::SIG_IGN);
            }
        }
        handle(libc::SIGALRM, on_timer as *const (), libc::SA_RESTART);
        libc::setitimer(libc::ITIMER_REAL, &timer, ptr::null_mut());
    }
    Ok(())
}

/// Gives the previous handler. The timers are held off meanwhile: a crash report leaves the signal stack for the service
/// stack, and a second signal would then overwrite the first one's frames.
///
/// # Safety
/// `handler` must suit `flags`.
unsafe fn handle(signal: i32, handler: *const (), flags: i32) -> libc::sighandler_t {
    // SAFETY: zero is a valid `sigaction`, and the caller vouches for the handler.
    unsafe {
        let [mut action, mut previous]: [libc::sigaction; 2] = mem::zeroed();
        action.sa_sigaction = handler as usize;
        action.sa_flags = flags | libc::SA_ONSTACK;
        libc::sigaddset(&mut action.sa_mask, libc::SIGALRM);
        libc::sigaddset(&mut action.sa_mask, libc::SIGPROF);
        libc::sigaction(signal, &action, &mut previous);
        previous.sa_sigaction
    }
}

extern "C" fn on_timer(_signal: i32) {
    if let Some(polls) = TURN_LEFT.get() {
        polls.store(0, Ordering::Relaxed);
    }
    // SAFETY: `errno` is this thread's, and the interrupted code may be about to read it.
    unsafe {
        let errno = *libc::__errno_location();
        natives::flush_output();
        *libc::__errno_location() = errno;
    }
}

extern "C" fn on_termination(signal: i32) {
    natives::flush_output();
    // SAFETY: the handler has been reset, so this ends the process as the signal would have.
    unsafe { libc::raise(signal) };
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
        report::abort("Stack overflow.\nThe program's types or code nest too deeply to be compiled.\n");
    }
    report::fault(
        runtime,
        signal,
        address,
        register(libc::REG_RIP),
        [register(libc::REG_RBP), register(libc::REG_RSP)],
    );
}
