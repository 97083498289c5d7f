//! Lowering: from bound trees to the core language of [`crate::lowered`].
//!
//! 1. `statements`, `expressions` and `patterns` translate each construct, and leave `Pending` nodes for nested
//!    functions, `await` and `yield`.
//! 2. `closures` makes a method of each nested function.
//! 3. `spill` lifts suspensions and loops out of expressions.
//! 4. `resumable` makes state machines.
//!
//! `synthesized` writes the members that have no source. Generated code uses only the public members of .NET.

mod build;
mod cache;
mod closures;
mod context;
mod expressions;
mod function;
mod lowerer;
mod patterns;
mod resumable;
mod spill;
mod statements;
mod strings;
mod synthesized;

use crate::bound::Body;
use crate::diagnostics::Diagnostics;
use crate::lowered::Method;
use crate::symbols::Symbols;

/// The code of every method that has any. The bodies must have been bound without errors.
pub(crate) fn lower<'a>(symbols: &'a Symbols<'a>, bodies: Vec<Body>, diagnostics: &mut Diagnostics) -> Vec<Method> {
    let context = context::Context::new(symbols);
    synthesized::define_all(&context);
    for body in bodies {
        lowerer::lower_body(&context, &body);
    }
    let (methods, found) = context.finish();
    diagnostics.append(found);
    methods
}
