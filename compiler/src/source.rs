//! The text of a compilation, and positions in it as people count them.

use std::sync::OnceLock;

use minics_syntax::{FileId, Span};

/// A line and a column, both from 1. Columns count UTF-16 units, as Roslyn's do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    pub line: u32,
    pub column: u32,
}

#[derive(Debug)]
pub struct SourceFile {
    pub path: String,
    pub text: String,
    line_starts: OnceLock<Vec<u32>>,
}

impl SourceFile {
    pub fn position(&self, offset: u32) -> Position {
        let starts = self.line_starts();
        let line = starts.partition_point(|&start| start <= offset);
        let end = self.text.floor_char_boundary(offset as usize);
        let before = &self.text[starts[line - 1] as usize..end];
        let units = if before.is_ascii() { before.len() } else { before.encode_utf16().count() };
        Position { line: line as u32, column: units as u32 + 1 }
    }

    /// The byte offset at which each line starts.
    pub fn line_starts(&self) -> &[u32] {
        self.line_starts.get_or_init(|| {
            let mut starts = vec![0];
            for (offset, c) in self.text.char_indices() {
                let end = offset + c.len_utf8();
                let ends_line = match c {
                    '\r' => !self.text[end..].starts_with('\n'),
                    _ => matches!(c, '\n' | '\u{85}' | '\u{2028}' | '\u{2029}'),
                };
                if ends_line {
                    starts.push(end as u32);
                }
            }
            starts
        })
    }
}

/// The files that make one program.
#[derive(Debug, Default)]
pub struct SourceSet {
    files: Vec<SourceFile>,
}

impl SourceSet {
    pub fn add(&mut self, path: String, text: String) -> FileId {
        self.files.push(SourceFile { path, text, line_starts: OnceLock::new() });
        FileId(self.files.len() as u32 - 1)
    }

    pub fn file(&self, id: FileId) -> &SourceFile {
        &self.files[id.0 as usize]
    }

    pub fn text(&self, span: Span) -> &str {
        &self.file(span.file).text[span.range()]
    }

    pub fn iter(&self) -> impl Iterator<Item = (FileId, &SourceFile)> {
        (0..).map(FileId).zip(&self.files)
    }
}
