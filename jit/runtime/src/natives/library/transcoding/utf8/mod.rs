//! UTF-8, a block at a time. A first pass finds how much of the input is valid and fits, from a bit
//! for each item. A second finds what each item becomes, and packs those together with shuffles.
//! Neither branches within a block, where short and long characters come in no pattern.

mod decoding;
mod encoding;

pub use decoding::{decode_long, decode_run};
pub use encoding::encode_run;

#[inline(always)]
fn count(bits: u64) -> usize {
    bits.count_ones() as usize
}
