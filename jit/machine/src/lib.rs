//! What depends on the operating system or on the processor, each in one module. Nothing here knows
//! of types, objects or methods.

pub mod linux;
pub mod x86_64;
