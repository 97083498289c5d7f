//! The C# lexer, parser and syntax tree of minics.

mod span;
mod tree;

pub use span::{FileId, Span};
pub use tree::*;
