//! The writer. The same calls give the same bytes.

mod heaps;
mod metadata;

pub(crate) use heaps::HeapBuilder;
pub use metadata::{MetadataBuilder, NewRow};
