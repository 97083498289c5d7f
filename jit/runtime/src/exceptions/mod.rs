//! Throwing, catching and reporting.

mod excerpt;
mod folding;
pub mod frames;
pub mod listing;
pub mod report;
pub mod trace;
pub mod unwind;
