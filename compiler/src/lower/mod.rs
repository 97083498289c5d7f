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

/// Lowers the bodies of one program.
pub(crate) struct Lowering<'a> {
    context: context::Context<'a>,
}

impl<'a> Lowering<'a> {
    pub fn new(symbols: &'a Symbols<'a>) -> Self {
        Lowering { context: context::Context::new(symbols) }
    }

    /// The code of methods that were bound without errors, and of their closures and state
    /// machines.
    pub fn lower(&self, bodies: Vec<Body>, diagnostics: &mut Diagnostics) -> Vec<Method> {
        bodies.into_iter().for_each(|body| lowerer::lower_body(&self.context, &body));
        self.context.take_methods(diagnostics)
    }

    /// The code of a type's members that have no source. Every body must have been bound.
    pub fn synthesize(&self, owner: TypeDefId, diagnostics: &mut Diagnostics) -> Vec<Method> {
        synthesized::define_members(&self.context, owner);
        self.context.take_methods(diagnostics)
    }
}
