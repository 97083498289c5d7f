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
pub(crate) fn nested_types(_: &Symbols, _: TypeDefId, _: &str) -> smallvec::SmallVec<[TypeDefId; 2]> { Default::default() }
pub(crate) fn type_names(_: &Symbols, _: NamespaceId) -> Vec<String> { Vec::new() }
pub(crate) fn child_namespace_names(_: &Symbols, _: NamespaceId) -> Vec<String> { Vec::new() }
pub(crate) fn extension_classes(_: &Symbols, _: NamespaceId) -> Vec<TypeDefId> { Vec::new() }
pub(crate) fn namespace_with_type<'s>(_: &'s Symbols, _: &str, _: usize) -> Option<&'s str> { None }
