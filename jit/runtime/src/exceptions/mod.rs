//! Throwing, catching and reporting.

pub mod code;
mod excerpt;
mod folding;
pub mod frames;
pub mod listing;
pub mod report;
pub mod trace;
pub mod unwind;
