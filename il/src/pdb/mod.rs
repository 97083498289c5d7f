//! Portable PDBs: which source each instruction came from.
//!
//! Beside the standard sequence points, ours hold a custom record for each method, which maps each
//! call and each instruction that can fault to its expression. The record is a run of entries of
//! compressed integers:
//!
//! ```text
//! entry = offset-delta span (0 | 1 span)       the second span is the expression's subject
//! span  = document line column line-count end-column
//! ```

mod read;
mod write;

use sha2::{Digest, Sha256};

pub use read::Pdb;
pub use write::{MethodDebug, PdbBuilder};

use crate::DocumentId;

/// Lines and columns count from 1, columns in UTF-16 units. The end is just past the last
/// character.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SourceSpan {
    pub document: DocumentId,
    pub line: u32,
    pub column: u32,
    pub end_line: u32,
    pub end_column: u32,
}

/// The lines of a source file, as spans count them. They end as they do in C#.
pub fn source_lines(text: &str) -> impl Iterator<Item = &str> {
    text.split("\r\n").flat_map(|run| run.split(['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}']))
}

/// What a PDB knows a source file's text by.
pub fn source_hash(text: &str) -> [u8; 32] {
    Sha256::digest(text).into()
}

/// From `offset` to the next point, the code comes from `span`, or from no source.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SequencePoint {
    pub offset: u32,
    pub span: Option<SourceSpan>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExpressionSpan {
    pub whole: SourceSpan,
    /// The receiver or the array: what was null, if the instruction met a null.
    pub subject: Option<SourceSpan>,
}

/// A GUID as it is stored, from the digits in the order that they are written.
const fn guid(digits: u128) -> [u8; 16] {
    let [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p] = digits.to_be_bytes();
    [d, c, b, a, f, e, h, g, i, j, k, l, m, n, o, p]
}

const CSHARP: [u8; 16] = guid(0x3f5162f8_07c6_11d3_9053_00c04fa302a1);
const SHA256: [u8; 16] = guid(0x8829d00f_11b8_4213_878b_770e8597ac16);
const EXPRESSION_SPANS: [u8; 16] = guid(0x6d1c5a37_90e4_4b6f_a2c8_51f07be3d94a);
