//! Lists machine code.

use std::fmt::Write;

use minics_jit::{Listing, SourceRange};

use crate::program::Program;
use crate::report::printable;

pub fn machine_code(listing: &Listing, program: &Program) -> String {
    let mut text = format!("; {}: {}\n", printable(&listing.method), listing.description);
    let mut quoted: Option<(&str, u32)> = None;
    for line in &listing.lines {
        if let Some(label) = &line.label {
            _ = writeln!(text, "{label}:");
        }
        if let Some(source) =
            line.source.as_ref().filter(|source| quoted != Some((&source.file, source.line)))
        {
            quoted = Some((&source.file, source.line));
            _ = writeln!(text, "    ; {}", quote(source, program));
        }
        _ = match &line.note {
            Some(note) => writeln!(text, "    {:<44} ; {}", line.text, printable(note)),
            None => writeln!(text, "    {}", line.text),
        };
    }
    text
}

/// The first line of a range, cut short if it is long.
fn quote(range: &SourceRange, program: &Program) -> String {
    const LONGEST: usize = 120;
    let name = range.file.rsplit('/').next().unwrap_or_default();
    let line = program
        .source(&range.file)
        .map(|(_, file)| file.text[file.line_range(range.line)].trim())
        .unwrap_or_default();
    let shown = &line[..line.floor_char_boundary(LONGEST)];
    printable(&format!(
        "{name}:{}: {shown}{}",
        range.line,
        if shown.len() < line.len() { "…" } else { "" }
    ))
}
