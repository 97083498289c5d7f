//! The writer. The same calls give the same bytes.

mod assembly;
mod bodies;
mod code;
mod heaps;
mod layout;
mod metadata;
mod pe;

pub use assembly::{AssemblyBuilder, Image, PlacedBody};
pub use bodies::BodyBuffer;
pub use code::{Code, CodeBuilder, Label};
pub(crate) use heaps::HeapBuilder;
pub use metadata::{MetadataBuilder, NewRow};
