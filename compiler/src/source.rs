//! The text of a compilation, and positions in it as people count them.

use std::ops::Range;
use std::path::PathBuf;
use std::sync::OnceLock;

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
    hash: OnceLock<[u8; 32]>,
    is_ascii: bool,
    had_invalid_bytes: bool,
}

impl SourceFile {
    pub fn position(&self, offset: u32) -> Position {
        self.position_near(offset, 1)
    }

    /// The same, but quicker if it is on `guess`, a line, or close to it.
    pub(crate) fn position_near(&self, offset: u32, guess: u32) -> Position {
        let starts = self.line_starts();
        let line = line_of(starts, offset, (guess as usize).clamp(1, starts.len()));
        let (start, end) = (starts[line - 1] as usize, (offset as usize).min(self.text.len()));
        let units = if self.is_ascii { end - start } else { self.units_between(start, end) };
        Position { line: line as u32, column: units as u32 + 1 }
    }

    fn units_between(&self, start: usize, end: usize) -> usize {
        let text = &self.text[start..self.text.floor_char_boundary(end)];
        if text.is_ascii() { text.len() } else { text.encode_utf16().count() }
    }

    /// The nearest offset to a position, which may lie past the end of its line.
    pub fn offset(&self, position: Position) -> u32 {
        let (line, mut column) = (self.line_range(position.line), 1);
        let reaches = |&(_, c): &(usize, char)| {
            column += c.len_utf16() as u32;
            column > position.column
        };
        self.text[line.clone()]
            .char_indices()
            .find(reaches)
            .map_or(line.end, |(index, _)| line.start + index) as u32
    }

    /// The bytes of a line, counted from 1, without its line break.
    pub fn line_range(&self, line: u32) -> Range<usize> {
        let offset = |index: u32| {
            self.line_starts().get(index as usize).map_or(self.text.len(), |&at| at as usize)
        };
        let start = offset(line.saturating_sub(1));
        start..start + self.text[start..offset(line)].trim_end_matches(LINE_BREAKS).len()
    }

    pub(crate) fn hash(&self) -> &[u8; 32] {
        self.hash.get_or_init(|| minics_il::source_hash(&self.text))
    }

    /// The byte offset at which each line starts.
    pub fn line_starts(&self) -> &[u32] {
        self.line_starts.get_or_init(|| {
            let text = self.text.as_bytes();
            let mut starts = vec![0];
            let mut add_break = |end: usize| {
                if !text[end - 1..].starts_with(b"\r\n") {
                    starts.push(end as u32);
                }
            };
            if self.is_ascii {
                memchr::memchr2_iter(b'\n', b'\r', text).for_each(|at| add_break(at + 1));
            } else {
                // Looking only at bytes that could end a line break is several times faster than
                // decoding.
                let ends = (1..).zip(text).filter(|&(_, &byte)| byte <= b'\r' || !byte.is_ascii());
                for (end, _) in ends {
                    if self.text.get(..end).is_some_and(|before| before.ends_with(LINE_BREAKS)) {
                        add_break(end);
                    }
                }
            }
            starts
        })
    }
}

fn line_of(starts: &[u32], offset: u32, guess: usize) -> usize {
    const NEAR: usize = 8;
    let holds = |first: usize, end: usize| {
        starts[first] <= offset && starts.get(end).is_none_or(|&at| offset < at)
    };
    if holds(guess - 1, guess) {
        return guess;
    }
    let near = (guess.saturating_sub(NEAR), (guess + NEAR).min(starts.len()));
    let (first, end) = if holds(near.0, near.1) { near } else { (0, starts.len()) };
    first + starts[first..end].partition_point(|&start| start <= offset)
}

/// The files that make one program.
#[derive(Debug, Default)]
pub struct SourceSet {
    /// The absolute path of the folder that the files' relative paths start from.
    pub folder: PathBuf,
    files: Vec<SourceFile>,
}

impl SourceSet {
    pub fn add(&mut self, path: String, text: String) -> FileId {
        self.files.push(SourceFile {
            path,
            is_ascii: text.is_ascii(),
            text,
            line_starts: OnceLock::new(),
            hash: OnceLock::new(),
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

    /// In bytes.
    pub(crate) fn total_length(&self) -> usize {
        self.files.iter().map(|file| file.text.len()).sum()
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
