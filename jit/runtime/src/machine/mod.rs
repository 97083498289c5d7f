//! What depends on x86-64 and Linux: address space, stacks, signals and the stubs that compiled
//! code calls.

mod allocator;
pub mod detour;
pub mod helpers;
pub mod memory;
pub mod memory_limit;
pub mod signals;
pub mod stack;
pub mod strands;
pub mod thread;
