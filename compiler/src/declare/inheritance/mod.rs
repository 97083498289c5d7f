//! Links each member to what it overrides or implements, and reports what is left unimplemented.

mod abstract_members;
mod bridges;
mod comparison;
mod explicit;
mod hiding;
mod interfaces;
mod overrides;

use super::declarer::ExplicitName;
use crate::diagnostics::Diagnostics;
use crate::symbols::{Member, Symbols, TypeDefId};

pub(super) fn link(
    symbols: &Symbols,
    explicit: &[(Member, ExplicitName)],
    diagnostics: &mut Diagnostics,
) {
    for (member, name) in explicit {
        explicit::link(symbols, *member, name, diagnostics);
    }
    let types = symbols.defined_types();
    for member in types.iter().flat_map(|&def| symbols.members(def)) {
        overrides::link(symbols, member, diagnostics);
    }
    for def in types {
        interfaces::map(symbols, def, diagnostics);
    }
}

/// The rules that link nothing.
pub(super) fn check(symbols: &Symbols, def: TypeDefId, diagnostics: &mut Diagnostics) {
    for member in symbols.members(def) {
        hiding::check(symbols, member, diagnostics);
    }
    abstract_members::check(symbols, def, diagnostics);
}
