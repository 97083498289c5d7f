//! The importer trusts its IL, so a method from a file is verified first. One that is never called
//! is never judged.

use std::sync::OnceLock;

use minics_il::Assembly;
use minics_runtime::{Method, Module};

use super::{Outcome, Stop};

pub struct Verifier {
    /// The program, if minics has just compiled it.
    trusted: Option<Module>,
    references: OnceLock<Vec<Assembly<'static>>>,
}

impl Verifier {
    pub fn new(trusted: Option<Module>) -> Verifier {
        Verifier { trusted, references: OnceLock::new() }
    }

    pub fn check(&self, method: Method) -> Outcome {
        let module = method.module();
        if module.is_core() || Some(module) == self.trusted {
            return Ok(());
        }
        let references = self.references.get_or_init(|| {
            let loader = method.loader();
            let modules = std::iter::once(loader.core()).chain(loader.modules());
            modules.map(|module| module.assembly().clone()).collect()
        });
        minics_il::verify_method(module.assembly(), references, method.row_id())
            .map_err(|fault| Stop::invalid(&fault.to_string()))
    }
}
