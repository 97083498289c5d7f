//! Faults. Compiled code checks for null itself, so a fault is either a stack overflow or a bug.

use std::{io, mem, ptr};

use super::memory;
use crate::Runtime;
use crate::exceptions::report;

const SIGNAL_STACK_SIZE: usize = 1 << 20;

pub fn install() -> io::Result<()> {
    let stack = memory::reserve(SIGNAL_STACK_SIZE)?;
    // SAFETY: the structures are zeroed and then filled in, and the signal stack is never unmapped.
    unsafe {
        let stack = libc::stack_t { ss_sp: stack.start as *mut _, ss_flags: 0, ss_size: stack.len() };
        libc::sigaltstack(&stack, ptr::null_mut());
        let mut action: libc::sigaction = mem::zeroed();
        action.sa_sigaction = on_fault as *const () as usize;
        action.sa_flags = libc::SA_SIGINFO | libc::SA_ONSTACK | libc::SA_RESETHAND;
        for signal in [libc::SIGSEGV, libc::SIGBUS, libc::SIGILL, libc::SIGFPE] {
            libc::sigaction(signal, &action, ptr::null_mut());
        }
    }
    Ok(())
}

extern "C" fn on_fault(signal: i32, information: &libc::siginfo_t, context: &libc::ucontext_t) {
    let runtime = Runtime::current();
    let register = |number: i32| context.uc_mcontext.gregs[number as usize] as usize;
    // SAFETY: each of the handled signals carries an address.
    let address = unsafe { information.si_addr() } as usize;
    if runtime.thread.managed_stack.is_guard(address) {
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
