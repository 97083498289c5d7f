//! Draws marks on source text with ariadne.
//!
//! ariadne prints a line whole however long it is, and passes control characters through. So it is
//! never shown the file itself, only an excerpt: the marked lines, cut to a window and made
//! printable, at their own line numbers.

use std::collections::BTreeMap;
use std::ops::Range;

use ariadne::{Color, Config, IndexType, Label, Report, ReportKind};
use minics_compiler::{FileId, SourceFile, SourceSet, Span};

use super::{printable, printable_char};

/// Lines up to this many bytes are shown whole.
const WHOLE_LINE: usize = 160;
/// On a longer line, this many bytes stay on each side of a mark's start.
const WINDOW: usize = 50;

pub struct Mark<'a> {
    pub span: Span,
    pub message: &'a str,
    pub color: Color,
}

pub struct Annotated<'a> {
    pub kind: ReportKind<'a>,
    pub code: Option<&'a str>,
    pub message: &'a str,
    /// The first is the one that the report is about.
    pub marks: Vec<Mark<'a>>,
    pub notes: Vec<&'a str>,
    pub help: Vec<&'a str>,
}

impl Annotated<'_> {
    pub fn render(&self, sources: &SourceSet, color: bool) -> String {
        let mut by_file: BTreeMap<FileId, Vec<Span>> = BTreeMap::new();
        for mark in &self.marks {
            by_file.entry(mark.span.file).or_default().push(mark.span);
        }
        let excerpts: BTreeMap<FileId, Excerpt> = by_file
            .iter()
            .map(|(&file, spans)| (file, Excerpt::new(sources.file(file), spans)))
            .collect();
        let locate = |span: Span| {
            (printable(&sources.file(span.file).path), excerpts[&span.file].ranges[&span].clone())
        };

        let anchor = self.marks.first().map_or((String::new(), 0..0), |mark| locate(mark.span));
        let mut report = Report::build(self.kind, anchor)
            .with_config(Config::default().with_color(color).with_index_type(IndexType::Byte))
            .with_message(printable(self.message));
        if let Some(code) = self.code {
            report = report.with_code(code);
        }
        let mut marks: Vec<&Mark> = self.marks.iter().collect();
        let main_file = marks.first().map(|mark| mark.span.file);
        marks.sort_by_key(|mark| (Some(mark.span.file) != main_file, mark.span));
        report.add_labels(marks.iter().map(|mark| {
            Label::new(locate(mark.span))
                .with_message(printable(mark.message))
                .with_color(mark.color)
        }));

        let texts = excerpts
            .iter()
            .map(|(&file, excerpt)| (printable(&sources.file(file).path), excerpt.text.as_str()));
        let mut bytes = Vec::new();
        // Writing to memory cannot fail.
        _ = report.finish().write(ariadne::sources(texts), &mut bytes);
        let mut text = String::from_utf8_lossy(&bytes).into_owned();
        for (&file, spans) in &by_file {
            text = with_true_columns(text, sources.file(file), &excerpts[&file], spans);
        }
        for (title, lines) in [("note", &self.notes), ("help", &self.help)] {
            text.extend(lines.iter().map(|line| format!("  {title}: {}\n", printable(line))));
        }
        text
    }
}

/// ariadne heads a file with a column counted in the excerpt; people need the one in the file.
fn with_true_columns(text: String, file: &SourceFile, excerpt: &Excerpt, spans: &[Span]) -> String {
    let path = printable(&file.path);
    let headings = spans.iter().map(|span| {
        let position = file.position(span.start);
        let before = &excerpt.text[..excerpt.ranges[span].start];
        let shown = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
        (
            format!("{path}:{}:{shown} ", position.line),
            format!("{path}:{}:{} ", position.line, position.column),
        )
    });
    match headings.into_iter().find(|(shown, _)| text.contains(shown)) {
        Some((shown, real)) => text.replacen(&shown, &real, 1),
        None => text,
    }
}

struct Excerpt {
    text: String,
    /// Where each span lies in `text`: never empty, and never past its first line.
    ranges: BTreeMap<Span, Range<usize>>,
}

impl Excerpt {
    fn new(file: &SourceFile, spans: &[Span]) -> Self {
        let mut by_line: BTreeMap<u32, Vec<Span>> = BTreeMap::new();
        for &span in spans {
            by_line.entry(file.position(span.start).line).or_default().push(span);
        }
        let mut excerpt = Excerpt { text: String::new(), ranges: BTreeMap::new() };
        let mut next_line = 1;
        for (line, spans) in by_line {
            excerpt.text.extend((next_line..line).map(|_| '\n'));
            excerpt.push_line(file, line, &spans);
            next_line = line + 1;
        }
        excerpt
    }

    fn push_line(&mut self, file: &SourceFile, line: u32, spans: &[Span]) {
        let range = file.line_range(line);
        let is_shown = |offset: usize| {
            range.len() <= WHOLE_LINE
                || spans.iter().any(|span| offset.abs_diff(span.start as usize) <= WINDOW)
        };
        // Each character that is shown, as (offset in the file, range in the excerpt).
        let mut shown: Vec<(usize, Range<usize>)> = Vec::new();
        let mut in_gap = false;
        // A space follows the line, for a mark at its end to point at.
        for (index, c) in file.text[range.clone()].char_indices().chain([(range.len(), ' ')]) {
            let (offset, start) = (range.start + index, self.text.len());
            if is_shown(offset) {
                self.text.push(printable_char(c));
                shown.push((offset, start..self.text.len()));
                in_gap = false;
            } else if !std::mem::replace(&mut in_gap, true) {
                self.text.push('…');
            }
        }
        self.text.push('\n');
        for &span in spans {
            let first = shown
                .partition_point(|(offset, _)| *offset < span.start as usize)
                .min(shown.len() - 1);
            let end = (span.end as usize).min(range.end);
            let last =
                shown.partition_point(|(offset, _)| *offset < end).saturating_sub(1).max(first);
            self.ranges.insert(span, shown[first].1.start..shown[last].1.end);
        }
    }
}
