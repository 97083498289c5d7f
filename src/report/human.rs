//! Reports for people: the source, labels on it, and help.

use std::fmt::Write;

use ariadne::{Color, ReportKind};
use minics_compiler::SourceSet;
use minics_compiler::diagnostics::Diagnostic;

use super::excerpt::{Annotated, Mark};

/// Past this many, later reports would only scroll the first ones away.
const MOST_SHOWN: usize = 25;

pub fn render(diagnostics: &[Diagnostic], sources: &SourceSet, color: bool) -> String {
    let errors = diagnostics.iter().filter(|diagnostic| diagnostic.is_error()).count();
    let mut room_for_warnings = MOST_SHOWN.saturating_sub(errors);
    let shown = diagnostics.iter().filter(|diagnostic| {
        let fits = diagnostic.is_error() || room_for_warnings > 0;
        room_for_warnings = room_for_warnings.saturating_sub(usize::from(!diagnostic.is_error()));
        fits
    });
    let mut text: String = shown
        .take(MOST_SHOWN)
        .map(|diagnostic| annotate(diagnostic).render(sources, color) + "\n")
        .collect();
    let counts = [(errors, "error"), (diagnostics.len() - errors, "warning")];
    let counts = counts
        .iter()
        .filter(|(count, _)| *count > 0)
        .map(|(count, noun)| format!("{count} {noun}{}", if *count == 1 { "" } else { "s" }));
    text += &counts.collect::<Vec<_>>().join(", ");
    if diagnostics.len() > MOST_SHOWN {
        _ = write!(
            text,
            "; {} not shown (`minics check --format short` lists them all)",
            diagnostics.len() - MOST_SHOWN
        );
    }
    text + "\n"
}

fn annotate(diagnostic: &Diagnostic) -> Annotated<'_> {
    let (kind, color) = if diagnostic.is_error() {
        (ReportKind::Error, Color::Red)
    } else {
        (ReportKind::Warning, Color::Yellow)
    };
    let primary = diagnostic.span.map(|span| Mark {
        span,
        message: diagnostic.label.as_deref().unwrap_or("here"),
        color,
    });
    let related = diagnostic.related.iter().map(|related| Mark {
        span: related.span,
        message: &related.message,
        color: Color::Blue,
    });
    Annotated {
        kind,
        code: Some(diagnostic.code),
        message: &diagnostic.message,
        marks: primary.into_iter().chain(related).collect(),
        notes: diagnostic.notes.iter().map(String::as_str).collect(),
        help: diagnostic.help.iter().map(|help| help.message.as_str()).collect(),
    }
}
