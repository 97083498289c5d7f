//! Constructors that reach themselves through `: this(...)`.

use indexmap::IndexMap;
use minics_syntax::Span;

use crate::bound::{Body, ExprKind};
use crate::diagnostics::Diagnostics;
use crate::diagnostics::codes::expressions as codes;
use crate::symbols::{MethodId, MethodKind, Symbols};

#[derive(Default)]
pub(crate) struct Chains {
    /// The constructor that each calls, and where.
    links: IndexMap<MethodId, (MethodId, Span)>,
}

impl Chains {
    pub fn record(&mut self, symbols: &Symbols, body: &Body) {
        let method = body.method();
        let is_constructor = |method: MethodId| symbols[method].kind == MethodKind::Constructor;
        let written = is_constructor(method)
            .then(|| symbols.declarations.sources.methods[&method].initializer);
        let Some(initializer) = written.flatten().filter(|written| !written.is_base) else {
            return;
        };
        let called = body.exprs.iter().find_map(|expr| match &expr.kind {
            ExprKind::Call(call) if is_constructor(call.method.def) => Some(call.method.def),
            _ => None,
        });
        self.links.extend(called.map(|called| (method, (called, initializer.span))));
    }

    /// Adds the constructors of later bodies.
    pub fn append(&mut self, later: Chains) {
        self.links.extend(later.links);
    }

    /// Each cycle is reported once.
    pub fn report(&self, diagnostics: &mut Diagnostics) {
        let links = &self.links;
        for (&start, &(first, span)) in links {
            let mut reached =
                std::iter::successors(Some(first), |method| Some(links.get(method)?.0))
                    .take(links.len());
            if first != start && reached.find(|&method| method >= start) == Some(start) {
                diagnostics.push(codes::constructors_call_each_other(span));
            }
        }
    }
}
