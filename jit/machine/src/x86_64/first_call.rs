//! The way from a stub into the compiler, and on into the new code.

use std::arch::naked_asm;

/// What a stub passes in `rax`: something to compile, and the function that gives its code.
#[repr(C)]
pub struct CodeRequest<T: 'static> {
    pub serve: extern "C" fn(&'static CodeRequest<T>) -> usize,
    pub subject: T,
}

/// Serves the [`CodeRequest`] in `rax`. It keeps the registers that carry arguments, and goes on
/// into the code as if that had been called.
///
/// # Safety
/// Only a stub may jump to it.
#[unsafe(naked)]
pub unsafe extern "C" fn first_call() {
    naked_asm!(
        "push rbp; mov rbp, rsp",
        "push rdi; push rsi; push rdx; push rcx; push r8; push r9",
        "sub rsp, 64",
        ".irp n, 0,1,2,3,4,5,6,7",
        "movsd qword ptr [rsp + 8 * \\n], xmm\\n",
        ".endr",
        "mov rdi, rax",
        "call [rax]",
        ".irp n, 0,1,2,3,4,5,6,7",
        "movsd xmm\\n, qword ptr [rsp + 8 * \\n]",
        ".endr",
        "add rsp, 64",
        "pop r9; pop r8; pop rcx; pop rdx; pop rsi; pop rdi",
        "pop rbp",
        "jmp rax",
    )
}
