//! The C# lexer, parser and syntax tree of minics.

mod span;

pub use span::{FileId, Span};
