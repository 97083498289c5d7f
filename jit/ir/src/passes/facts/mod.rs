//! What branches and passed checks say about values, and what follows from it.
//!
//! A value never changes, so a fact that is learned at the start of a block holds in every block
//! that it dominates. Each question follows a bounded number of facts and definitions.

mod comparisons;
mod intervals;
mod known;

pub use self::comparisons::{decide, is_less};
pub use self::intervals::{binary_range, cannot_overflow, range};
pub use self::known::{Facts, Point, Range, completed_before};
