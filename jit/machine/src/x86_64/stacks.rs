//! Moving between stacks.

use std::arch::{asm, naked_asm};

/// More than all but the rarest frames.
const CLEARED_SIZE: usize = 8 << 10;

#[inline(always)]
pub fn stack_pointer() -> usize {
    let pointer;
    // SAFETY: this only reads a register.
    unsafe { asm!("mov {}, rsp", out(reg) pointer, options(nomem, nostack)) };
    pointer
}

/// Zeroes the free stack just below the caller, where frames that have ended left their references.
/// A later frame would show those to the collector, in the places that it has yet to write. It
/// changes no register but `rcx`.
#[unsafe(naked)]
pub extern "C" fn clear_below() {
    naked_asm!(
        "mov ecx, {size} / 8",
        "2: push 0; dec ecx; jnz 2b",
        "add rsp, {size}",
        "ret",
        size = const CLEARED_SIZE,
    )
}

/// Calls `start(step)` with the stack pointer at `top`. `left_at` first receives the old stack
/// pointer, below the callee-saved registers.
///
/// # Safety
/// `top` must be the aligned end of a stack that nothing is running on, and `start` must not
/// unwind.
#[unsafe(naked)]
pub unsafe extern "C" fn call_on_stack(
    step: &mut &mut dyn FnMut(),
    start: extern "C" fn(&mut &mut dyn FnMut()),
    top: usize,
    left_at: *mut usize,
) {
    naked_asm!(
        "push rbp; mov rbp, rsp",
        "push rbx; push r12; push r13; push r14; push r15",
        "mov [rcx], rsp",
        "mov rsp, rdx",
        "call rsi",
        "mov rsp, rbp; pop rbp",
        "ret",
    )
}

/// Leaves this stack, noting where, and resumes another.
///
/// # Safety
/// `resume_at` must be what an earlier call noted, or the address of a [`first_frame`].
#[unsafe(naked)]
pub unsafe extern "C" fn swap_stacks(left_at: *mut usize, resume_at: usize) {
    naked_asm!(
        "push rbp; push rbx; push r12; push r13; push r14; push r15",
        "mov [rdi], rsp",
        "mov rsp, rsi",
        "pop r15; pop r14; pop r13; pop r12; pop rbx; pop rbp",
        "ret",
    )
}

/// The words at the top of a fresh stack that make [`swap_stacks`] call `start`: six registers and
/// a return address. The word above aligns the stack as a call would.
pub fn first_frame(start: extern "C" fn() -> !) -> [usize; 8] {
    [0, 0, 0, 0, 0, 0, start as usize, 0]
}
