//! The way that a hot function makes a rare call: through a routine that keeps every register, so
//! that the values of the hot path need not live in the frame for the rare path's sake.

use std::arch::global_asm;

/// How many integer arguments fit after the exchange's address.
pub const DETOUR_ARGUMENTS: usize = 5;

// The first argument is the address of `Thread::result`, which holds the code to call and takes its
// result. An exception may pass through, since a landing pad expects nothing of the registers. The
// collector sees them here.
global_asm!(
    ".globl minics_detour, minics_detour_returned",
    "minics_detour:",
    "push rbp; mov rbp, rsp",
    "push rdi; push rax; push rcx; push rdx; push rsi; push r8; push r9; push r10; push r11",
    "sub rsp, 264",
    ".irp n, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15",
    "movaps [rsp + 16 * \\n], xmm\\n",
    ".endr",
    "mov rax, [rdi]",
    "mov rdi, rsi; mov rsi, rdx; mov rdx, rcx; mov rcx, r8; mov r8, r9",
    "call rax",
    "minics_detour_returned:",
    "mov rdi, [rbp - 8]",
    "mov [rdi], rax; movsd qword ptr [rdi + 8], xmm0",
    ".irp n, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15",
    "movaps xmm\\n, [rsp + 16 * \\n]",
    ".endr",
    "add rsp, 264",
    "pop r11; pop r10; pop r9; pop r8; pop rsi; pop rdx; pop rcx; pop rax; pop rdi",
    "pop rbp",
    "ret",
);

unsafe extern "C" {
    pub fn minics_detour();
    static minics_detour_returned: u8;
}

/// Whether a return address leads back into the routine, whose frame no trace or search should see.
pub fn is_detour(return_address: usize) -> bool {
    return_address == &raw const minics_detour_returned as usize
}
