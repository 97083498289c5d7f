//! All that the JIT knows of x86-64 instructions, apart from what it leaves to Cranelift.

mod assembler;
pub(crate) mod baseline;
pub mod disassembler;
mod operands;
pub mod stub;
#[cfg(test)]
mod tests;
pub(crate) mod vector_loop;
mod vex;

/// `int3`, which fills the gaps between functions.
pub const PADDING_BYTE: u8 = 0xCC;

/// Whether the processor can run a vector loop.
pub fn has_vectors() -> bool {
    is_x86_feature_detected!("avx2")
}

pub(crate) fn has_fused_multiply_add() -> bool {
    is_x86_feature_detected!("fma")
}
