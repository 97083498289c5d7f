//! Bound patterns.

#[derive(Clone, Debug)]
pub(crate) struct Pattern;
