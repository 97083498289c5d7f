//! The SSA form that sits between IL and machine code, and the passes over it.
//!
//! Blocks take parameters in place of phi nodes. Every variable starts as a frame slot, and
//! `promote` turns those whose address stays private into values. A struct is never a value: it is
//! a few scalars, or it is in memory. [`verify`] lists the invariants.
//!
//! Nothing here can reach the running program. Types and methods are numbers that a [`Program`]
//! answers questions about, addresses are [`Symbol`]s, and counts come from a [`Profile`].

mod access;
mod block;
mod call;
pub mod decision;
pub mod duplicate;
pub mod fold;
mod frame;
mod function;
pub mod graph;
mod groups;
mod ids;
mod location;
mod op;
pub mod passes;
mod print;
mod profile;
mod program;
#[cfg(test)]
mod random;
mod scalar;
mod symbol;
#[cfg(test)]
mod testing;
pub mod vector;
pub mod verify;

pub use access::*;
pub use block::*;
pub use call::*;
pub use frame::*;
pub use function::*;
pub use ids::*;
pub use location::*;
pub use op::*;
pub use profile::*;
pub use program::*;
pub use scalar::*;
pub use symbol::*;
