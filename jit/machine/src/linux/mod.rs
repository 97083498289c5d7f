//! What depends on Linux: address space, stacks, limits, signals and timers.

pub mod code_memory;
pub mod memory;
pub mod memory_limit;
pub mod service_thread;
pub mod signals;
pub mod stack;
