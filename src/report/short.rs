//! MSBuild's format, which editors and CI systems already parse.

use minics_compiler::diagnostics::Diagnostic;
use minics_compiler::{Position, SourceSet};

use super::printable;

pub fn render(diagnostic: &Diagnostic, sources: &SourceSet) -> String {
    let Diagnostic { code, severity, message, span, .. } = diagnostic;
    let origin = span.map_or_else(
        || "minics".to_owned(),
        |span| {
            let file = sources.file(span.file);
            let Position { line, column } = file.position(span.start);
            format!("{}({line},{column})", file.path)
        },
    );
    printable(&format!("{origin}: {severity} {code}: {message}")) + "\n"
}
