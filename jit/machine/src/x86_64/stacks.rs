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

/// Calls `work` with an address on the stack, above which lies every value that the callers hold.
#[inline(never)]
pub fn with_saved_registers<R>(work: impl FnOnce(usize) -> R) -> R {
    let mut saved = [0_usize; 6];
    let pointer;
    // SAFETY: this writes only the array. Since it may use the stack, nothing lies in the red zone.
    unsafe {
        asm!(
            "mov [rax], rbx; mov [rax + 8], rbp; mov [rax + 16], r12",
            "mov [rax + 24], r13; mov [rax + 32], r14; mov [rax + 40], r15",
            "mov rax, rsp",
            inout("rax") saved.as_mut_ptr() as usize => pointer,
        );
    }
    let result = work(pointer);
    std::hint::black_box(&saved);
    result
}
