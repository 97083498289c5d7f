//! The shape of a function's control flow: order, predecessors, dominators and loops.

mod cache;
mod dominators;
mod edges;
mod forest;
mod nests;
mod scoped;
#[cfg(test)]
mod tests;
mod values;

pub use self::cache::{ControlFlow, FlowCache};
pub use self::dominators::Dominators;
pub use self::edges::{Graph, Incoming};
pub use self::nests::{Loop, Members, loops, loops_containing};
pub(crate) use self::scoped::Scoped;
pub use self::values::{flows_into, homes};
