//! Namespaces, merged from source and from every reference.

use std::cell::RefCell;

use minics_syntax::FileId;
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::{NamespaceId, Symbols, TypeDefId};
use crate::dotnet;

type Types = SmallVec<[TypeDefId; 2]>;
type Answers = SmallVec<[(usize, Option<TypeDefId>); 1]>;

#[derive(Debug, Default)]
pub(crate) struct Namespace {
    pub name: String,
    /// Dotted; empty for the global namespace.
    pub full_name: String,
    pub parent: Option<NamespaceId>,
    children: RefCell<FxHashMap<Box<str>, NamespaceId>>,
    /// The names that the references turned out to have no namespace of.
    not_children: RefCell<FxHashSet<Box<str>>>,
    defined: RefCell<FxHashMap<Box<str>, Types>>,
    /// What the references have said of each name so far, by arity.
    imported: RefCell<FxHashMap<Box<str>, Answers>>,
}

impl NamespaceId {
    pub const GLOBAL: NamespaceId = NamespaceId(0);
}

impl Namespace {
    pub(super) fn global() -> Self {
        Namespace::default()
    }

    pub(super) fn add_type(&self, name: &str, def: TypeDefId) {
        self.defined.borrow_mut().entry(name.into()).or_default().push(def);
    }

    /// The source types of that name, of any arity.
    pub fn source_types(&self, name: &str) -> Types {
        self.defined.borrow().get(name).cloned().unwrap_or_default()
    }

    pub fn find_source_type(
        &self,
        name: &str,
        is_wanted: impl Fn(TypeDefId) -> bool,
    ) -> Option<TypeDefId> {
        self.defined.borrow().get(name)?.iter().copied().find(|&def| is_wanted(def))
    }

    /// Whether a namespace of that name has been declared or imported so far.
    pub fn has_child(&self, name: &str) -> bool {
        self.children.borrow().contains_key(name)
    }

    pub fn qualify(&self, name: &str) -> String {
        if self.parent.is_none() { name.to_owned() } else { format!("{}.{name}", self.full_name) }
    }
}

impl Symbols<'_> {
    /// The namespace `name` in `parent`, which this brings into being if need be.
    pub fn declare_namespace(&self, parent: NamespaceId, name: &str) -> NamespaceId {
        if let Some(&child) = self[parent].children.borrow().get(name) {
            return child;
        }
        let full_name = self[parent].qualify(name);
        let child = Namespace {
            name: name.to_owned(),
            full_name,
            parent: Some(parent),
            ..Namespace::default()
        };
        let child = self.new_namespace(child);
        self[parent].children.borrow_mut().insert(name.into(), child);
        child
    }

    pub fn declare_dotted_namespace(&self, full_name: &str) -> NamespaceId {
        let parts = full_name.split('.').filter(|part| !part.is_empty());
        parts.fold(NamespaceId::GLOBAL, |parent, part| self.declare_namespace(parent, part))
    }

    pub fn child_namespace(&self, parent: NamespaceId, name: &str) -> Option<NamespaceId> {
        let known = self[parent].children.borrow().get(name).copied();
        if known.is_some() || self[parent].not_children.borrow().contains(name) {
            return known;
        }
        // A namespace of .NET exists even if minics has none of its types, so that an idle `using`
        // does no harm.
        let full_name = self[parent].qualify(name);
        let is_dotnet =
            || !self.importer.references.is_empty() && dotnet::has_namespace(&full_name);
        if self.importer.metadata.has_namespace(&full_name) || is_dotnet() {
            return Some(self.declare_namespace(parent, name));
        }
        self[parent].not_children.borrow_mut().insert(name.into());
        None
    }

    pub fn find_namespace(&self, full_name: &str) -> Option<NamespaceId> {
        let mut parts = full_name.split('.').filter(|part| !part.is_empty());
        parts.try_fold(NamespaceId::GLOBAL, |parent, part| self.child_namespace(parent, part))
    }

    /// The names of the namespace's types, in no order.
    pub fn type_names(&self, namespace: NamespaceId) -> Vec<String> {
        let mut names = self.importer.metadata.type_names(self, namespace);
        names.extend(self[namespace].defined.borrow().keys().map(|name| name.to_string()));
        names
    }

    /// The names of its types and of the namespaces inside it, in no order.
    pub fn names_in_namespace(&self, namespace: NamespaceId) -> Vec<String> {
        let mut names = [
            self.type_names(namespace),
            self.importer.metadata.child_namespace_names(&self[namespace].full_name),
        ]
        .concat();
        names.extend(self[namespace].children.borrow().keys().map(|name| name.to_string()));
        names
    }

    /// A type of the namespace, other than a `file` type. Source wins over the references.
    pub fn namespace_type(
        &self,
        namespace: NamespaceId,
        name: &str,
        arity: usize,
    ) -> Option<TypeDefId> {
        let source = self[namespace]
            .find_source_type(name, |def| self[def].arity == arity && self[def].file.is_none());
        source.or_else(|| self.imported_type(namespace, name, arity))
    }

    /// The same, but a `file` type of `file` wins over both.
    pub fn type_seen_from(
        &self,
        file: FileId,
        namespace: NamespaceId,
        name: &str,
        arity: usize,
    ) -> Option<TypeDefId> {
        let source = self[namespace].defined.borrow().get(name).and_then(|types| {
            let of_file = |file| {
                types
                    .iter()
                    .copied()
                    .find(|&def| self[def].arity == arity && self[def].file == file)
            };
            of_file(Some(file)).or_else(|| of_file(None))
        });
        source.or_else(|| self.imported_type(namespace, name, arity))
    }

    fn imported_type(&self, namespace: NamespaceId, name: &str, arity: usize) -> Option<TypeDefId> {
        let answers = &self[namespace].imported;
        if let Some(&(_, known)) =
            answers.borrow().get(name).into_iter().flatten().find(|answer| answer.0 == arity)
        {
            return known;
        }
        let found = self.importer.metadata.find_type(self, namespace, name, arity);
        answers.borrow_mut().entry(name.into()).or_default().push((arity, found));
        found
    }
}
