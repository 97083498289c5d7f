//! JSON Lines, for tools. `docs/diagnostics.md` lists the fields.

use minics_compiler::diagnostics::{Diagnostic, Help};
use minics_compiler::{SourceSet, Span};
use serde_json::{Value, json};

pub fn render(diagnostic: &Diagnostic, sources: &SourceSet) -> String {
    let related = diagnostic
        .related
        .iter()
        .map(|related| json!({ "message": related.message, "span": span(related.span, sources) }));
    let record = json!({
        "code": diagnostic.code,
        "severity": diagnostic.severity.to_string(),
        "message": diagnostic.message,
        "span": diagnostic.span.map(|at| span(at, sources)),
        "label": diagnostic.label,
        "related": related.collect::<Value>(),
        "notes": diagnostic.notes,
        "help": diagnostic.help.iter().map(|advice| help(advice, sources)).collect::<Value>(),
    });
    format!("{record}\n")
}

fn help(help: &Help, sources: &SourceSet) -> Value {
    let edit = help
        .edit
        .as_ref()
        .map(|edit| json!({ "span": span(edit.span, sources), "replacement": edit.replacement }));
    json!({ "message": help.message, "edit": edit })
}

fn span(span: Span, sources: &SourceSet) -> Value {
    let file = sources.file(span.file);
    let (start, end) = (file.position(span.start), file.position(span.end));
    json!({ "file": file.path, "line": start.line, "column": start.column, "end_line": end.line, "end_column": end.column })
}
