//! What depends on Linux: address space, stacks, threads, limits, signals and timers.

pub mod code_memory;
pub mod futex;
pub mod memory;
pub mod memory_limit;
pub mod service_thread;
pub mod signals;
pub mod stack;
pub mod threads;
