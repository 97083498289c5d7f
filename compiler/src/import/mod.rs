//! Reads symbols from referenced assemblies, by name and on demand.
//!
//! A reference to a type is resolved by its name among all the references, whichever assembly it says the type is
//! in. That follows forwarders, and lets a library built against .NET link against minics's own class library.
//! Private and internal members are left out, but for the instance fields of structs.

mod attributes;
mod members;
mod signatures;
mod types;

use std::cell::RefCell;

use minics_il::{self as il, Assembly};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

pub(crate) use attributes::find_attributes;
pub(crate) use members::{implements_explicitly, member_names, members_named};
pub(crate) use types::{nested_types, resolve_bases, resolve_constraints};

use crate::symbols::{Accessibility, MethodId, NamespaceId, Origin, Symbols, TypeDefId, TypeParameterId};

pub(crate) struct Importer<'a> {
    pub references: &'a [Assembly<'a>],
    /// Every namespace with a public type at any depth, and the references that have one directly in it.
    namespaces: FxHashMap<&'a str, SmallVec<[u32; 2]>>,
    types: RefCell<FxHashMap<(u32, il::Token), TypeDefId>>,
    methods: RefCell<FxHashMap<(u32, il::MethodDefId), MethodId>>,
    /// The type and method parameters that the constraints of a type parameter can mention.
    generic_contexts: RefCell<FxHashMap<TypeParameterId, signatures::GenericContext>>,
}

impl<'a> Importer<'a> {
    pub fn new(references: &'a [Assembly<'a>]) -> Self {
        let mut namespaces: FxHashMap<&str, SmallVec<[u32; 2]>> = FxHashMap::default();
        for (index, assembly) in (0..).zip(references) {
            let mut previous = None;
            for (_, row) in public_types(assembly) {
                if previous.replace(row.namespace) == Some(row.namespace) {
                    continue;
                }
                let holders = namespaces.entry(row.namespace).or_default();
                if holders.last() != Some(&index) {
                    holders.push(index);
                }
                for (dot, _) in row.namespace.match_indices('.') {
                    namespaces.entry(&row.namespace[..dot]).or_default();
                }
            }
        }
        let (types, methods, generic_contexts) = Default::default();
        Importer { references, namespaces, types, methods, generic_contexts }
    }
}

/// One reference, with the compilation that reads it.
#[derive(Clone, Copy)]
struct Reader<'s> {
    symbols: &'s Symbols<'s>,
    index: u32,
    assembly: &'s Assembly<'s>,
}

impl<'s> Reader<'s> {
    fn new(symbols: &'s Symbols<'s>, index: u32) -> Self {
        Reader { symbols, index, assembly: &symbols.importer.references[index as usize] }
    }

    /// The reader of an imported definition, and its row.
    fn of(symbols: &'s Symbols<'s>, origin: Origin) -> Option<(Self, u32)> {
        let Origin::Imported { assembly, row } = origin else { return None };
        Some((Reader::new(symbols, assembly), row))
    }

    fn origin(self, row: u32) -> Origin {
        Origin::Imported { assembly: self.index, row }
    }
}

fn accessibility(access: il::Access) -> Accessibility {
    match access {
        il::Access::Private => Accessibility::Private,
        il::Access::FamilyAndAssembly => Accessibility::PrivateProtected,
        il::Access::Assembly => Accessibility::Internal,
        il::Access::Family => Accessibility::Protected,
        il::Access::FamilyOrAssembly => Accessibility::ProtectedInternal,
        il::Access::Public => Accessibility::Public,
    }
}

/// Whether another assembly can use it at all.
fn is_exported(access: il::Access) -> bool {
    matches!(access, il::Access::Public | il::Access::Family | il::Access::FamilyOrAssembly)
}

fn public_types<'s>(assembly: &'s Assembly<'s>) -> impl Iterator<Item = (il::TypeDefId, il::TypeDef<'s>)> {
    let rows = assembly.ids().map(|id| (id, assembly.type_def(id)));
    rows.filter(|(_, row)| !row.flags.is_nested() && row.flags.access() == il::Access::Public)
}

fn readers_of<'s>(symbols: &'s Symbols<'s>, namespace: &str) -> impl Iterator<Item = Reader<'s>> + use<'s> {
    symbols.importer.namespaces.get(namespace).into_iter().flatten().map(|&index| Reader::new(symbols, index))
}

/// ``List`1`` is `("List", 1)`.
fn split_arity(name: &str) -> (&str, usize) {
    name.rsplit_once('`').and_then(|(name, arity)| Some((name, arity.parse().ok()?))).unwrap_or((name, 0))
}

pub(crate) fn has_namespace(symbols: &Symbols, full_name: &str) -> bool {
    symbols.importer.namespaces.contains_key(full_name)
}

/// A public type that is not nested.
pub(crate) fn find_type(symbols: &Symbols, namespace: NamespaceId, name: &str, arity: usize) -> Option<TypeDefId> {
    let namespace = &symbols[namespace].full_name;
    if arity == 0 {
        find_named(symbols, namespace, name)
    } else {
        find_named(symbols, namespace, &format!("{name}`{arity}"))
    }
}

fn find_named(symbols: &Symbols, namespace: &str, metadata_name: &str) -> Option<TypeDefId> {
    readers_of(symbols, namespace).find_map(|reader| {
        let id = reader.assembly.find_type(namespace, metadata_name)?;
        is_exported(reader.assembly.type_def(id).flags.access()).then(|| types::type_def(reader, id))
    })
}

pub(crate) fn type_names(symbols: &Symbols, namespace: NamespaceId) -> Vec<String> {
    let namespace = &symbols[namespace].full_name;
    let rows = readers_of(symbols, namespace).flat_map(|reader| public_types(reader.assembly));
    rows.filter(|(_, row)| row.namespace == namespace).map(|(_, row)| split_arity(row.name).0.to_owned()).collect()
}

pub(crate) fn child_namespace_names(symbols: &Symbols, namespace: NamespaceId) -> Vec<String> {
    let split = symbols.importer.namespaces.keys().map(|name| name.rsplit_once('.').unwrap_or(("", name)));
    split.filter(|&(parent, _)| parent == symbols[namespace].full_name).map(|(_, name)| name.to_owned()).collect()
}

/// The shortest namespace that has a public type of that name.
pub(crate) fn namespace_with_type<'s>(symbols: &'s Symbols, name: &str, arity: usize) -> Option<&'s str> {
    let name = if arity == 0 { name.to_owned() } else { format!("{name}`{arity}") };
    let holders =
        symbols.importer.namespaces.keys().filter(|namespace| find_named(symbols, namespace, &name).is_some());
    holders.copied().min_by_key(|&namespace| (namespace.len(), namespace))
}

/// The classes of a namespace that hold extension members.
pub(crate) fn extension_classes(symbols: &Symbols, namespace: NamespaceId) -> Vec<TypeDefId> {
    let namespace = &symbols[namespace].full_name;
    let mut classes = Vec::new();
    for reader in readers_of(symbols, namespace) {
        for (id, row) in public_types(reader.assembly) {
            if row.flags.contains(il::TypeFlags::ABSTRACT | il::TypeFlags::SEALED)
                && row.namespace == namespace
                && attributes::Markers::of(reader, id.token()).contains(attributes::Markers::EXTENSION)
            {
                classes.push(types::type_def(reader, id));
            }
        }
    }
    classes
}
