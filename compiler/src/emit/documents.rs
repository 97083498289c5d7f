//! The PDB's documents, and positions in them.

use indexmap::IndexMap;
use minics_il::{self as il, AssemblyBuilder};
use minics_syntax::{Span, SyntaxTree};
use rustc_hash::FxBuildHasher;

use crate::{SourceSet, line_map};

/// The source files in their order, then the other files that `#line` directives name.
pub(super) struct Documents<'e> {
    sources: &'e SourceSet,
    tree: &'e SyntaxTree<'e>,
    /// The paths that directives name, in the order of the text.
    named: IndexMap<String, il::DocumentId, FxBuildHasher>,
    /// The line of the last position asked for. The next is usually on it, or near it.
    recent_line: u32,
}

impl<'e> Documents<'e> {
    pub fn new(sources: &'e SourceSet, tree: &'e SyntaxTree<'e>) -> Self {
        let mut named = IndexMap::default();
        for unit in &tree.units {
            for path in unit.line_directives.iter().filter_map(|line| line.numbering?.path) {
                let path = line_map::named_from(&sources.file(unit.file).path, path);
                named.insert(path, il::DocumentId(0));
            }
        }
        let mut last = il::DocumentId(0);
        for (_, file) in sources.iter() {
            last.0 += 1;
            if let Some(document) = named.get_mut(&file.path) {
                *document = last;
            }
        }
        for document in named.values_mut().filter(|document| document.0 == 0) {
            last.0 += 1;
            *document = last;
        }
        Documents { sources, tree, named, recent_line: 1 }
    }

    pub fn write(&self, builder: &mut AssemblyBuilder) {
        let mut last_file = il::DocumentId(0);
        for (_, file) in self.sources.iter() {
            last_file = builder.add_document(&file.path, Some(file.hash()));
        }
        for (path, _) in self.named.iter().filter(|(_, document)| document.0 > last_file.0) {
            builder.add_document(path, None);
        }
    }

    /// Where the text really is, whatever `#line` says.
    pub fn source_span(&mut self, span: Span) -> il::SourceSpan {
        let file = self.sources.file(span.file);
        let start = file.position_near(span.start, self.recent_line);
        let end = file.position_near(span.end.max(span.start), start.line);
        self.recent_line = start.line;
        il::SourceSpan {
            document: il::DocumentId(span.file.0 + 1),
            line: start.line,
            column: start.column,
            end_line: end.line,
            end_column: end.column,
        }
    }

    /// Where a statement is said to be; `None` under `#line hidden`.
    pub fn sequence_point(&mut self, span: Span) -> Option<il::SourceSpan> {
        let actual = self.source_span(span);
        let Some(mapped) = line_map::renumbered(self.tree, self.sources, span) else {
            return Some(actual);
        };
        if mapped.is_hidden {
            return None;
        }
        let file = &self.sources.file(span.file).path;
        let document = match mapped.path {
            None => actual.document,
            Some(path) => self.named[&line_map::named_from(file, path)],
        };
        let end_line = mapped.line + (actual.end_line - actual.line);
        Some(il::SourceSpan { document, line: mapped.line, end_line, ..actual })
    }
}
