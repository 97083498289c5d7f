//! Writes the assembly: definitions and attributes from the symbols, and method bodies from the core tree.
//!
//! Rows are numbered in the order of declaration, and references in the order of first use, so the same source
//! gives the same bytes.

mod attributes;
mod body;
mod definitions;
mod flags;
mod implied;
mod module_initializer;
mod references;
mod rows;
mod static_data;

use minics_il::{self as il, AssemblyBuilder, Image};
use minics_syntax::Span;

use crate::diagnostics::codes::emission as codes;
use crate::diagnostics::{Diagnostic, Diagnostics};
use crate::symbols::Symbols;
use crate::{Options, OutputKind, SourceSet, lowered};

const COMPILER_SERVICES: &str = "System.Runtime.CompilerServices";

/// `None` if the program cannot be written, and then there is an error.
pub(crate) fn emit(
    symbols: &Symbols,
    methods: Vec<lowered::Method>,
    sources: &SourceSet,
    options: &Options,
    diagnostics: &mut Diagnostics,
) -> Option<Image> {
    let mut builder = AssemblyBuilder::new(&options.assembly_name);
    for (_, file) in sources.iter() {
        builder.add_document(&file.path, &file.text);
    }
    let initializers = module_initializer::find(symbols);
    let rows = rows::Rows::new(symbols, !initializers.is_empty());
    let mut module = Module {
        symbols,
        sources,
        rows: &rows,
        builder,
        references: references::References::default(),
        data: static_data::StaticData::default(),
        span: None,
        errors: Diagnostics::default(),
    };
    module_initializer::write(&mut module, &initializers);
    definitions::write(&mut module, methods);
    implied::on_assembly(&mut module, options.kind);
    static_data::write(&mut module);

    let Module { builder, errors, .. } = module;
    if errors.has_errors() {
        diagnostics.append(errors);
        return None;
    }
    let entry_point = symbols.declarations.entry_point.filter(|_| options.kind == OutputKind::Program);
    let image = builder.finish(entry_point.and_then(|method| rows.method(method)));
    image.map_err(|reason| diagnostics.push(codes::too_large(None, reason))).ok()
}

/// The assembly being written.
struct Module<'e> {
    symbols: &'e Symbols<'e>,
    sources: &'e SourceSet,
    rows: &'e rows::Rows,
    builder: AssemblyBuilder,
    references: references::References,
    data: static_data::StaticData,
    /// The declaration being written, for errors.
    span: Option<Span>,
    errors: Diagnostics,
}

impl Module<'_> {
    fn report(&mut self, error: Diagnostic) {
        self.errors.push(error);
    }

    /// Reports what an earlier phase should have made impossible.
    fn fault(&mut self, reason: impl std::fmt::Display) {
        self.report(codes::internal_fault(self.span, reason));
    }

    fn source_span(&self, span: Span) -> il::SourceSpan {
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
}
