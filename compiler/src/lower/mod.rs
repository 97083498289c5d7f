//! Lowering: from bound trees to the core language of [`crate::lowered`].
//!
//! 1. `statements`, `expressions` and `patterns` translate each construct, and leave `Pending`
//!    nodes for nested functions, `await` and `yield`.
//! 2. `closures` makes a method of each nested function.
//! 3. `spill` lifts suspensions and loops out of expressions.
//! 4. `resumable` makes state machines.
//!
//! `synthesized` writes the members that have no source. Generated code uses only the public
//! members of .NET.

mod build;
mod cache;
mod closures;
mod context;
mod expressions;
mod function;
mod lowerer;
mod ordinals;
mod patterns;
mod resumable;
mod spill;
mod statements;
mod strings;
mod synthesized;

use crate::bound::Body;
use crate::diagnostics::Diagnostics;
use crate::lowered::Method;
use crate::symbols::{Symbols, TypeDefId};

/// Lowers the batches of one program. What one batch gives does not depend on which were lowered
/// before it.
pub(crate) struct Lowering<'a> {
    symbols: &'a Symbols<'a>,
    ordinals: ordinals::Ordinals,
}

impl<'a> Lowering<'a> {
    pub fn new(symbols: &'a Symbols<'a>) -> Self {
        Lowering { symbols, ordinals: Default::default() }
    }

    /// The code of methods that were bound without errors, of their closures and state machines,
    /// and of the members of `types` that have no source. `batch` goes into synthesized names.
    pub fn lower(
        &self,
        batch: usize,
        bodies: Vec<Body>,
        types: &[TypeDefId],
        diagnostics: &mut Diagnostics,
    ) -> Vec<Method> {
        let context = context::Context::new(self.symbols, &self.ordinals, batch);
        bodies.into_iter().for_each(|body| lowerer::lower_body(&context, &body));
        types.iter().for_each(|&owner| synthesized::define_members(&context, owner));
        context.finish(diagnostics)
    }

    /// The code that is left after so many batches, which are all that there are.
    pub fn finish(&self, batches: usize, diagnostics: &mut Diagnostics) -> Vec<Method> {
        let context = context::Context::new(self.symbols, &self.ordinals, batches);
        synthesized::define_rest(&context);
        context.finish(diagnostics)
    }
}
