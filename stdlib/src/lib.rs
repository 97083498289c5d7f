//! The class library of minics. It is written in C#, compiled by the build script and embedded
//! here.

/// The library as an ECMA-335 assembly.
pub static ASSEMBLY: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/stdlib.dll"));
