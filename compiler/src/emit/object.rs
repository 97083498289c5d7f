//! The code of a batch of methods, before it is part of an assembly.
//!
//! A later batch may add a member to any type, and so move the rows after it. Code therefore holds
//! no real token. It holds indices into its batch's own list of targets, which `link` replaces
//! when the rows are settled.

use std::sync::Arc;

use indexmap::IndexMap;
use minics_il::{BodyBuffer, Token};
use minics_syntax::Span;
use rustc_hash::FxBuildHasher;

use super::documents::Documents;
use super::references::ArrayMethod;
use super::{body, codes};
use crate::diagnostics::{Diagnostic, Diagnostics};
use crate::symbols::{Adopter, FieldRef, MethodId, MethodRef, Symbols, Type};
use crate::{SourceSet, lowered};

/// What a token stands for.
#[derive(PartialEq, Eq, Hash)]
pub(super) enum Target {
    Type(Type),
    Method(MethodRef),
    Field(FieldRef),
    ArrayMethod(Type, ArrayMethod),
    String(Arc<[u16]>),
    /// The field that holds this block of static data.
    Data(Box<[u8]>),
    /// The signature of a method's locals.
    Locals(Box<[Type]>),
}

#[derive(Default)]
pub(crate) struct Object {
    pub(super) bodies: BodyBuffer,
    /// The method of each body.
    pub(super) methods: Vec<AssembledMethod>,
    /// Each with the method that first used it, for errors.
    pub(super) targets: Vec<(Target, Option<Span>)>,
    pub(super) errors: Diagnostics,
}

pub(super) struct AssembledMethod {
    pub def: MethodId,
    /// For the `MoveNext` of a state machine, the method that the user wrote.
    pub kickoff: Option<MethodId>,
}

impl Object {
    /// Makes code from another thread refer to this thread's symbols.
    pub fn relocate(&mut self, adopter: &mut Adopter) {
        for method in &mut self.methods {
            method.def = adopter.method(method.def);
            method.kickoff = method.kickoff.map(|kickoff| adopter.method(kickoff));
        }
        for (target, _) in &mut self.targets {
            match target {
                Target::Type(ty) | Target::ArrayMethod(ty, _) => *ty = adopter.ty(*ty),
                Target::Method(method) => *method = adopter.method_ref(*method),
                Target::Field(field) => *field = adopter.field_ref(*field),
                Target::Locals(types) => types.iter_mut().for_each(|ty| *ty = adopter.ty(*ty)),
                Target::String(_) | Target::Data(_) => {}
            }
        }
    }
}

/// Turns lowered methods into objects.
pub(crate) struct Assembler<'e> {
    pub(super) symbols: &'e Symbols<'e>,
    pub(super) documents: Documents<'e>,
    /// The object being made, less its targets.
    pub(super) object: Object,
    targets: IndexMap<Target, Option<Span>, FxBuildHasher>,
    /// The method being assembled, for errors.
    pub(super) span: Option<Span>,
}

impl<'e> Assembler<'e> {
    pub fn new(symbols: &'e Symbols<'e>, sources: &'e SourceSet) -> Self {
        Assembler {
            symbols,
            documents: Documents::new(sources, symbols.declarations.tree),
            object: Object::default(),
            targets: IndexMap::default(),
            span: None,
        }
    }

    pub fn assemble(&mut self, methods: Vec<lowered::Method>) -> Object {
        for method in methods {
            body::assemble(self, &method);
        }
        Object { targets: self.targets.drain(..).collect(), ..std::mem::take(&mut self.object) }
    }

    pub(super) fn token(&mut self, target: Target) -> Token {
        let entry = self.targets.entry(target);
        let token = Token::deferred(entry.index());
        entry.or_insert(self.span);
        token.unwrap_or_else(|| {
            self.report(codes::too_large(None, "its code uses over 16 million members"));
            Token::NIL
        })
    }

    pub(super) fn report(&mut self, error: Diagnostic) {
        self.object.errors.push(error);
    }

    /// Reports what an earlier phase should have made impossible.
    pub(super) fn fault(&mut self, reason: impl std::fmt::Display) {
        self.report(codes::internal_fault(self.span, reason));
    }
}
