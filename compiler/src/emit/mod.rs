//! Writes the assembly: definitions and attributes from the symbols, and method bodies from the
//! core tree.
//!
//! Rows are numbered in the order of declaration, and references in the order of first use, so the
//! same source gives the same bytes.

mod attributes;
mod body;
mod deferred;
mod definitions;
mod documents;
mod flags;
mod identity;
mod implied;
mod module_initializer;
mod references;
mod rows;
mod static_data;

use minics_il::{AssemblyBuilder, Image};
use minics_syntax::Span;
use rustc_hash::FxHashMap;

use crate::diagnostics::codes::emission as codes;
use crate::diagnostics::{Diagnostic, Diagnostics};
use crate::symbols::{MethodId, Symbols};
use crate::{Options, OutputKind, SourceSet, lowered};

/// Takes each method's code as it is lowered, and writes the definitions once all are known.
pub(crate) struct Emitter<'e> {
    module: Module<'e>,
    code: FxHashMap<MethodId, body::Assembled>,
}

impl<'e> Emitter<'e> {
    pub fn new(symbols: &'e Symbols<'e>, sources: &'e SourceSet, options: &Options) -> Self {
        let mut errors = Diagnostics::default();
        let mut builder = identity::new_assembly(symbols, options, &mut errors);
        let documents = documents::Documents::new(&mut builder, sources);
        let module = Module {
            symbols,
            sources,
            documents,
            rows: Default::default(),
            builder,
            references: Default::default(),
            deferred: Default::default(),
            data: Default::default(),
            span: None,
            errors,
        };
        Emitter { module, code: FxHashMap::default() }
    }

    pub fn add(&mut self, method: lowered::Method) {
        self.code.insert(method.def, body::assemble(&mut self.module, &method));
    }

    /// `None` if the program cannot be written, and then there is an error.
    pub fn finish(self, kind: OutputKind, diagnostics: &mut Diagnostics) -> Option<Image> {
        let Emitter { mut module, code } = self;
        let symbols = module.symbols;
        let types = rows::written_members(symbols);
        let initializers = module_initializer::find(symbols, &types);
        module.rows = rows::Rows::new(&types, !initializers.is_empty());
        deferred::resolve(&mut module);
        module_initializer::write(&mut module, &initializers);
        definitions::write(&mut module, &types, code);
        implied::on_assembly(&mut module, &types, kind);
        static_data::write(&mut module);

        let Module { builder, rows, errors, .. } = module;
        if errors.has_errors() {
            diagnostics.append(errors);
            return None;
        }
        let entry_point = symbols.declarations.entry_point.filter(|_| kind == OutputKind::Program);
        let image = builder.finish(entry_point.and_then(|method| rows.method(method)));
        image.map_err(|reason| diagnostics.push(codes::too_large(None, reason))).ok()
    }
}

/// The assembly being written.
struct Module<'e> {
    symbols: &'e Symbols<'e>,
    sources: &'e SourceSet,
    documents: documents::Documents,
    /// Empty until every method's code has been added.
    rows: rows::Rows,
    builder: AssemblyBuilder,
    references: references::References,
    deferred: deferred::Deferred,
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
}
