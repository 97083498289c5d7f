//! Reshapes hot innermost loops. Most of these passes only copy blocks: `simplify` then finds what
//! the copy has made redundant, so they need not reason about exceptions or memory.

mod counted;
mod guard;
pub mod peel;
pub mod rotate;
mod survey;
pub mod unroll;
pub mod vectorise;
pub mod version;
