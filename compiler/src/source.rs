//! The text of a compilation, and positions in it as people count them.

use std::ops::Range;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use minics_syntax::{FileId, Span};

const LINE_BREAKS: [char; 5] = ['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'];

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
    /// The line of the last position asked for. The next is usually on it, or on the one after.
    recent_line: AtomicUsize,
    had_invalid_bytes: bool,
}

impl SourceFile {
    pub fn position(&self, offset: u32) -> Position {
        let starts = self.line_starts();
        let holds =
            |&line: &usize| starts.get(line - 1..=line).is_some_and(|ends| (ends[0]..ends[1]).contains(&offset));
        let recent = self.recent_line.load(Relaxed);
        let line = [recent, recent + 1].into_iter().find(holds);
        let line = line.unwrap_or_else(|| starts.partition_point(|&start| start <= offset));
        self.recent_line.store(line, Relaxed);
        let end = self.text.floor_char_boundary(offset as usize);
        let before = &self.text[starts[line - 1] as usize..end];
        let units = if before.is_ascii() { before.len() } else { before.encode_utf16().count() };
        Position { line: line as u32, column: units as u32 + 1 }
    }

    /// The nearest offset to a position, which may lie past the end of its line.
    pub fn offset(&self, position: Position) -> u32 {
        let (line, mut column) = (self.line_range(position.line), 1);
        let reaches = |&(_, c): &(usize, char)| {
            column += c.len_utf16() as u32;
            column > position.column
        };
        self.text[line.clone()].char_indices().find(reaches).map_or(line.end, |(index, _)| line.start + index) as u32
    }

    /// The bytes of a line, counted from 1, without its line break.
    pub fn line_range(&self, line: u32) -> Range<usize> {
        let offset = |index: u32| self.line_starts().get(index as usize).map_or(self.text.len(), |&at| at as usize);
        let start = offset(line.saturating_sub(1));
        start..start + self.text[start..offset(line)].trim_end_matches(LINE_BREAKS).len()
    }

    /// The byte offset at which each line starts.
    pub fn line_starts(&self) -> &[u32] {
        self.line_starts.get_or_init(|| {
            let mut starts = vec![0];
            for (offset, c) in self.text.char_indices() {
                let end = offset + c.len_utf8();
                let ends_line = match c {
                    '\r' => !self.text[end..].starts_with('\n'),
                    _ => LINE_BREAKS.contains(&c),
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
        self.files.push(SourceFile {
            path,
            text,
            line_starts: OnceLock::new(),
            recent_line: 1.into(),
            had_invalid_bytes: false,
        });
        FileId(self.files.len() as u32 - 1)
    }

    /// Says that decoding put U+FFFD in this file, in place of bytes that were not text.
    pub fn mark_invalid_bytes(&mut self, id: FileId) {
        self.files[id.0 as usize].had_invalid_bytes = true;
    }

    /// The first place in each file where bytes could not be decoded.
    pub(crate) fn invalid_bytes(&self) -> impl Iterator<Item = Span> {
        self.iter().filter(|(_, source)| source.had_invalid_bytes).filter_map(|(file, source)| {
            let start = source.text.find(char::REPLACEMENT_CHARACTER)? as u32;
            Some(Span { file, start, end: start + char::REPLACEMENT_CHARACTER.len_utf8() as u32 })
        })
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
