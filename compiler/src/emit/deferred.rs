//! The members that code refers to. Lowering a later method may add a member to any type, and so
//! move the rows after it. Code therefore holds stand-ins, which are replaced when the rows are
//! settled.

use indexmap::IndexMap;
use minics_il::Token;
use minics_syntax::Span;
use rustc_hash::FxBuildHasher;

use super::{Module, codes, static_data};
use crate::symbols::{FieldRef, MethodRef};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Target {
    Method(MethodRef),
    Field(FieldRef),
    /// The field that holds this block of static data.
    Data(usize),
}

/// Each with the method that first used it, for errors.
pub(super) type Deferred = IndexMap<Target, Option<Span>, FxBuildHasher>;

pub(super) fn token(module: &mut Module, target: Target) -> Token {
    let entry = module.deferred.entry(target);
    let token = Token::deferred(entry.index());
    entry.or_insert(module.span);
    token.unwrap_or_else(|| {
        module.report(codes::too_large(None, "its code uses over 16 million members"));
        Token::NIL
    })
}

pub(super) fn resolve(module: &mut Module) {
    let targets = std::mem::take(&mut module.deferred);
    let resolve_one = |(target, span)| {
        module.span = span;
        match target {
            Target::Method(method) => module.method_token(method),
            Target::Field(field) => module.field_token(field),
            Target::Data(block) => static_data::field_of(module, block),
        }
    };
    let tokens: Vec<Token> = targets.into_iter().map(resolve_one).collect();
    module.builder.resolve_deferred(&tokens);
}
