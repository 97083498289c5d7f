//! From expanded IR to machine code that has no address yet.
//!
//! The baseline tier has a generator of its own, and the optimised tier works through Cranelift.
//! Both keep the thread's state in a pinned register, and follow Cranelift's `Tail` convention, the
//! one whose callees may throw.

mod code;
mod cranelift;
pub mod x86_64;

pub use code::*;
pub use cranelift::{OptimisingGenerator, host_isa};
pub use x86_64::baseline::generate as generate_baseline;
