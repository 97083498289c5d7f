//! Stubs: addresses that lead to a unit's best code, and compile it at the first call.
//!
//!     jmp code;  mov rax, handle;  mov r11, trampoline;  jmp r11
//!
//! Until there is code, the jump leads to the next instruction.

use super::assembler::{Assembler, JUMP_SIZE};
use super::operands::{R11, RAX};

/// Where the displacement of a stub's jump is.
pub const DISPLACEMENT_OFFSET: usize = 1;
/// Where a stub asks for code.
pub const REQUEST_OFFSET: usize = JUMP_SIZE as usize;

/// The trampoline receives `handle` in `rax`.
pub fn assemble(handle: u64, trampoline: u64) -> Vec<u8> {
    let mut out = Assembler::new(0, 32);
    let request = out.label();
    out.jmp(request);
    out.bind(request);
    out.mov_immediate(RAX, handle);
    out.mov_immediate(R11, trampoline);
    out.jmp_indirect(R11);
    out.finish().0
}
