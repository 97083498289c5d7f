//! The PDB's documents, and positions in them.

use minics_il::{self as il, AssemblyBuilder};
use minics_syntax::Span;
use rustc_hash::FxHashMap;

use super::Module;
use crate::{SourceSet, line_map};

/// By path: the source files in their order, then the files that `#line` directives name.
pub(super) struct Documents(FxHashMap<String, il::DocumentId>);

impl Documents {
    pub fn new(builder: &mut AssemblyBuilder, sources: &SourceSet) -> Self {
        let files = sources.iter().map(|(_, file)| file);
        Documents(
            files
                .map(|file| {
                    (file.path.clone(), builder.add_document(&file.path, Some(file.hash())))
                })
                .collect(),
        )
    }
}

impl Module<'_> {
    /// Where the text really is, whatever `#line` says.
    pub(super) fn source_span(&self, span: Span) -> il::SourceSpan {
        let file = self.sources.file(span.file);
        let (start, end) = (file.position(span.start), file.position(span.end.max(span.start)));
        il::SourceSpan {
            document: il::DocumentId(span.file.0 + 1),
            line: start.line,
            column: start.column,
            end_line: end.line,
            end_column: end.column,
        }
    }

    /// Where a statement is said to be; `None` under `#line hidden`.
    pub(super) fn sequence_point(&mut self, span: Span) -> Option<il::SourceSpan> {
        let actual = self.source_span(span);
        let Some(mapped) = line_map::renumbered(self.symbols.declarations.tree, self.sources, span)
        else {
            return Some(actual);
        };
        if mapped.is_hidden {
            return None;
        }
        let document = match mapped.path {
            None => actual.document,
            Some(named) => {
                let path = line_map::named_from(&self.sources.file(span.file).path, named);
                *self
                    .documents
                    .0
                    .entry(path)
                    .or_insert_with_key(|path| self.builder.add_document(path, None))
            }
        };
        let end_line = mapped.line + (actual.end_line - actual.line);
        Some(il::SourceSpan { document, line: mapped.line, end_line, ..actual })
    }
}
