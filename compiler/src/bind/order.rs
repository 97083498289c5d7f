//! The order in which a program is bound.

use super::constructor_chains::Chains;
use super::{attributes, bodies, constants, obsolete};
use crate::SourceSet;
use crate::bound::Body;
use crate::diagnostics::Diagnostics;
use crate::symbols::{Flags, MethodId, MethodSource, Symbols};

/// With fewer bodies at a time, each phase's code falls out of the processor's cache between its
/// turns. With more, their trees do.
const BATCH: usize = 64;

/// Gives the bodies of a program a few at a time, so that they can be compiled and freed before the
/// next are made.
pub(crate) struct Bodies<'a> {
    symbols: &'a Symbols<'a>,
    sources: &'a SourceSet,
    bound: std::vec::IntoIter<Body>,
    unbound: std::vec::IntoIter<(&'a MethodId, &'a MethodSource<'a>)>,
    chains: Chains,
}

impl<'a> Bodies<'a> {
    /// Fills in what bodies depend on: constants, default values, attributes and the fields of
    /// every type.
    pub fn new(
        symbols: &'a Symbols<'a>,
        sources: &'a SourceSet,
        diagnostics: &mut Diagnostics,
    ) -> Self {
        constants::bind_all(symbols, sources, diagnostics);
        attributes::bind_all(symbols, sources, diagnostics);
        obsolete::check_signatures(symbols, diagnostics);
        obsolete::check_overrides(symbols, diagnostics);
        // A member that uses a primary constructor's parameter adds a field, which that constructor
        // must then store.
        let may_add_field = |method: MethodId| {
            symbols.declarations.primary_constructor(symbols[method].owner).is_some()
        };
        let (mut first, rest): (Vec<_>, Vec<_>) = symbols
            .declarations
            .sources
            .methods
            .iter()
            .partition(|&(&method, _)| may_add_field(method));
        first.sort_by_key(|&(&method, _)| symbols[method].flags.contains(Flags::PRIMARY));
        let bind =
            |(&method, source)| bodies::bind_method(symbols, sources, method, source, diagnostics);
        let bound: Vec<Body> = first.into_iter().map(bind).collect();
        Bodies {
            symbols,
            sources,
            bound: bound.into_iter(),
            unbound: rest.into_iter(),
            chains: Chains::default(),
        }
    }

    pub fn next_batch(&mut self, diagnostics: &mut Diagnostics) -> Option<Vec<Body>> {
        let batch: Vec<Body> = std::iter::from_fn(|| self.next(diagnostics)).take(BATCH).collect();
        (!batch.is_empty()).then_some(batch)
    }

    fn next(&mut self, diagnostics: &mut Diagnostics) -> Option<Body> {
        let body = self.bound.next().or_else(|| {
            let (&method, source) = self.unbound.next()?;
            Some(bodies::bind_method(self.symbols, self.sources, method, source, diagnostics))
        })?;
        self.chains.record(self.symbols, &body);
        Some(body)
    }

    /// Reports what only all the bodies together can show.
    pub fn finish(self, diagnostics: &mut Diagnostics) {
        self.chains.report(diagnostics);
    }
}
