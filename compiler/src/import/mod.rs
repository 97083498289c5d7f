//! Reads symbols from referenced assemblies, by name and on demand.

use crate::symbols::{Attribute, Members, NamespaceId, Symbol, Symbols, TypeDefId, TypeParameterId};

pub(crate) struct Importer<'a>(std::marker::PhantomData<&'a ()>);

pub(crate) fn has_namespace(_: &Symbols, _: &str) -> bool { false }
pub(crate) fn find_type(_: &Symbols, _: NamespaceId, _: &str, _: usize) -> Option<TypeDefId> { None }
pub(crate) fn resolve_bases(_: &Symbols, _: TypeDefId) {}
pub(crate) fn resolve_constraints(_: &Symbols, _: TypeParameterId) {}
pub(crate) fn member_names<'s>(_: &'s Symbols, _: TypeDefId) -> Vec<&'s str> { Vec::new() }
pub(crate) fn members_named(_: &Symbols, _: TypeDefId, _: &str) -> Members { Members::new() }
pub(crate) fn find_attributes(_: &Symbols, _: Symbol, _: &str, _: &str) -> Vec<Attribute> { Vec::new() }
