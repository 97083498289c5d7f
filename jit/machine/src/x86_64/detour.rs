//! The way that a hot function makes a rare call: through a routine that keeps every register, so
//! that the values of the hot path need not live in the frame for the rare path's sake.

use std::arch::{global_asm, naked_asm};

use super::{FLOAT_RESULT, RESULT, clear_below};

/// How many integer arguments fit after the address of the code.
pub const DETOUR_ARGUMENTS: usize = 5;

// An exception may pass through, since a landing pad expects nothing of the registers. The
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
    "mov rax, rdi",
    "mov rdi, rsi; mov rsi, rdx; mov rdx, rcx; mov rcx, r8; mov r8, r9",
    "call rax",
    "minics_detour_returned:",
    "mov [r15 + {result}], rax",
    "movsd qword ptr [r15 + {float_result}], xmm0",
    ".irp n, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15",
    "movaps xmm\\n, [rsp + 16 * \\n]",
    ".endr",
    "add rsp, 264",
    "pop r11; pop r10; pop r9; pop r8; pop rsi; pop rdx; pop rcx; pop rax; pop rdi",
    "pop rbp",
    "ret",
    result = const RESULT,
    float_result = const FLOAT_RESULT,
);

unsafe extern "C" {
    /// `(code, arguments...)`: calls the code, and leaves its results in the thread.
    pub fn minics_detour();
    static minics_detour_returned: u8;
}

/// Whether a return address leads back into the routine, whose frame no trace or search should see.
pub fn is_detour(return_address: usize) -> bool {
    return_address == &raw const minics_detour_returned as usize
}

/// Jumps to the code at [`RESULT`], over a cleared stack.
///
/// # Safety
/// Only compiled code may call it, having put a function with no parameters there.
#[unsafe(naked)]
pub unsafe extern "C" fn continue_at_result() {
    naked_asm!(
        "call {clear}",
        "jmp qword ptr [r15 + {result}]",
        clear = sym clear_below,
        result = const RESULT,
    )
}
