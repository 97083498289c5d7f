//! Makes a vector loop into a leaf routine in AVX2, which follows its function's own code.
//!
//! The routine takes one argument, the address of a work area in its caller's frame. That holds a
//! word for each of the loop's arguments, then one for each result, and then whatever the routine
//! has to save. So the routine needs no frame, and the collector finds its arrays in its caller's.

mod allocate;
mod arithmetic;
mod emit;
mod instructions;
mod select;

use minics_ir::vector::VectorLoop;

pub struct Routine {
    pub bytes: Vec<u8>,
    /// The offset of the top of its first loop.
    pub top: u32,
    /// The bytes of its work area.
    pub area: u32,
}

/// Where an argument or a result is in the work area. Results are numbered after the arguments.
pub fn word_offset(number: usize) -> i32 {
    8 * number as i32
}

pub fn generate(code: &VectorLoop, arguments: usize) -> Routine {
    let listing = select::select(code, arguments);
    let words = arguments + code.results().count();
    emit::emit(code, &listing, arguments, word_offset(words))
}
