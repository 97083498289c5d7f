//! Where `#line` directives say that code came from (C# standard, "Line directives").

use std::path::{Component, Path, PathBuf};

use minics_syntax::{LineDirective, Span, SyntaxTree};

use crate::SourceSet;

#[derive(Clone, Copy)]
pub(crate) struct MappedLine<'a> {
    /// As the directive spells it; `None` for the file itself.
    pub path: Option<&'a str>,
    pub line: u32,
    pub is_hidden: bool,
}

/// The line at which `span` starts; `None` if no directive comes before it.
pub(crate) fn renumbered<'a>(
    tree: &SyntaxTree<'a>,
    sources: &SourceSet,
    span: Span,
) -> Option<MappedLine<'a>> {
    let directives = &tree.units[span.file.0 as usize].line_directives;
    let before = directives.partition_point(|directive| directive.span.start < span.start);
    let &LineDirective { numbering, is_hidden, .. } = directives[..before].last()?;
    let file = sources.file(span.file);
    let actual = file.position(span.start).line;
    let Some(numbering) = numbering else {
        return Some(MappedLine { path: None, line: actual, is_hidden });
    };
    let line = numbering.line + actual - file.position(numbering.start).line - 1;
    Some(MappedLine { path: numbering.path, line, is_hidden })
}

/// What `[CallerLineNumber]` gives.
pub(crate) fn caller_line(tree: &SyntaxTree, sources: &SourceSet, span: Span) -> u32 {
    match renumbered(tree, sources, span) {
        Some(mapped) => mapped.line,
        None => sources.file(span.file).position(span.start).line,
    }
}

/// What `[CallerFilePath]` gives: an absolute path.
pub(crate) fn caller_path(tree: &SyntaxTree, sources: &SourceSet, span: Span) -> String {
    let file = &sources.file(span.file).path;
    match renumbered(tree, sources, span).and_then(|mapped| mapped.path) {
        Some("") => String::new(),
        Some(named) => without_dots(&sources.folder.join(named_from(file, named))),
        None => without_dots(&sources.folder.join(file)),
    }
}

/// The path that a directive in `file` means: a relative one starts from that file's folder.
pub(crate) fn named_from(file: &str, named: &str) -> String {
    without_dots(&Path::new(file).parent().unwrap_or(Path::new("")).join(named))
}

/// Takes out `.` and `..` by the text alone, as .NET does.
fn without_dots(path: &Path) -> String {
    let mut plain = PathBuf::new();
    for component in path.components() {
        match (component, plain.components().next_back()) {
            (Component::CurDir, _) | (Component::ParentDir, Some(Component::RootDir)) => {}
            (Component::ParentDir, Some(Component::Normal(_))) => _ = plain.pop(),
            _ => plain.push(component),
        }
    }
    plain.display().to_string()
}
