//! The namespace bodies around a name, and what their using directives bring.

use std::borrow::Cow;
use std::cell::OnceCell;

use indexmap::IndexSet;
use minics_syntax::TypeSyntaxKind;
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

use super::type_names;
use crate::diagnostics::Diagnostics;
use crate::diagnostics::codes::declarations as codes;
use crate::dotnet::{self, Listing};
use crate::symbols::{
    Imports, NamespaceId, NamespaceOrType, NamespaceScope, Origin, Place, Scope, Symbols, Type,
    TypeDefId, Using, UsingList, UsingTarget,
};

impl Scope {
    /// The namespace bodies around the name, innermost first.
    pub fn levels<'s>(
        &self,
        symbols: &'s Symbols<'s>,
    ) -> impl Iterator<Item = Level<'s>> + use<'s> {
        let scopes = &symbols.declarations.scopes;
        let hidden = (self.place == Place::Using).then_some(self.namespace_scope);
        std::iter::successors(Some(self.namespace_scope), |id| scopes[*id].parent).map(move |id| {
            Level {
                symbols,
                namespace: scopes[id].namespace,
                with_usings: (Some(id) != hidden).then(|| &scopes[id]),
            }
        })
    }
}

/// One step outwards in a lookup: a namespace's own members, then what its using directives bring.
#[derive(Clone, Copy)]
pub(crate) struct Level<'s> {
    symbols: &'s Symbols<'s>,
    pub namespace: NamespaceId,
    with_usings: Option<&'s NamespaceScope>,
}

impl<'s> Level<'s> {
    fn is_file(self) -> bool {
        self.with_usings.is_some_and(|scope| scope.parent.is_none())
    }

    fn using_indices(self) -> impl DoubleEndedIterator<Item = usize> {
        let all = &self.symbols.declarations.scopes;
        let global: &[usize] = if self.is_file() { &all.global_usings } else { &[] };
        global.iter().chain(self.with_usings.into_iter().flat_map(|scope| &scope.usings)).copied()
    }

    fn usings(self) -> impl Iterator<Item = &'s Using<'s>> {
        self.using_indices().map(move |index| &self.symbols.declarations.scopes.usings[index])
    }

    fn imports(self) -> Option<&'s Imports> {
        let scope = self.with_usings?;
        match (scope.usings.is_empty(), self.is_file()) {
            (true, true) => Some(&self.symbols.declarations.scopes.global_imports),
            (true, false) => None,
            (false, _) => Some(&scope.imports),
        }
    }

    /// `Some(Type::ERROR)` for an alias whose target is in error.
    pub fn alias(self, name: &str) -> Option<NamespaceOrType> {
        let usings = &self.symbols.declarations.scopes.usings;
        let aliases = self.imports()?.aliases.get_or_init(|| {
            let alias = |index: usize| Some((usings[index].syntax.alias?.text.into(), index));
            // Of two with one name, the first counts.
            self.using_indices().rev().filter_map(alias).collect()
        });
        let target = using_target(self.symbols, &usings[*aliases.get(name)?]);
        Some(target.unwrap_or(NamespaceOrType::Type(Type::ERROR)))
    }

    /// What the directives of one kind name. `make` turns that into the list, which is kept in
    /// `cell` unless one of them is still being resolved.
    fn list<List: Clone>(
        self,
        cell: &'s OnceCell<List>,
        is_static: bool,
        make: impl FnOnce(Vec<NamespaceOrType>) -> List,
    ) -> Cow<'s, List> {
        if let Some(known) = cell.get() {
            return Cow::Borrowed(known);
        }
        let directives = || {
            self.usings().filter(|it| it.syntax.alias.is_none() && it.syntax.is_static == is_static)
        };
        let list = make(directives().filter_map(|it| using_target(self.symbols, it)).collect());
        if directives().any(|using| matches!(using.target.get(), UsingTarget::Resolving)) {
            return Cow::Owned(list);
        }
        Cow::Borrowed(cell.get_or_init(|| list))
    }

    fn namespace_list(self) -> Option<Cow<'s, UsingList<NamespaceId, NamespaceId>>> {
        let symbols = self.symbols;
        Some(self.list(&self.imports()?.namespaces, false, |targets| {
            let mut all: IndexSet<NamespaceId, FxBuildHasher> = IndexSet::default();
            if self.is_file() {
                all.extend(&symbols.declarations.scopes.implicit_usings);
            }
            all.extend(targets.into_iter().filter_map(|target| match target {
                NamespaceOrType::Namespace(namespace) => Some(namespace),
                NamespaceOrType::Type(_) => None,
            }));
            UsingList::new(all.into_iter().collect(), |namespace| {
                let name = &symbols[namespace].full_name;
                let is_foreign =
                    symbols.importer.metadata.has_namespace(name) || dotnet::has_namespace(name);
                (!is_foreign).then_some(namespace)
            })
        }))
    }

    fn static_list(self) -> Option<Cow<'s, UsingList<Type, TypeDefId>>> {
        let symbols = self.symbols;
        Some(self.list(&self.imports()?.static_types, true, |targets| {
            let types = targets.into_iter().filter_map(|target| match target {
                NamespaceOrType::Type(ty) => Some(ty),
                NamespaceOrType::Namespace(_) => None,
            });
            let all: IndexSet<Type, FxBuildHasher> = types.collect();
            UsingList::new(all.into_iter().collect(), |ty| {
                symbols.definition(ty).filter(|&def| symbols[def].origin == Origin::Source)
            })
        }))
    }

    pub fn used_namespaces(self) -> Vec<NamespaceId> {
        self.namespace_list().map(|list| list.all.clone()).unwrap_or_default()
    }

    /// The used namespaces, less perhaps those that are only in source and not among `homes`.
    pub(super) fn used_namespaces_among(
        self,
        homes: impl FnOnce() -> Vec<NamespaceId>,
    ) -> SmallVec<[NamespaceId; 16]> {
        self.namespace_list().map(|list| list.candidates(homes)).unwrap_or_default()
    }

    pub(super) fn used_namespaces_with_type(self, name: &str) -> SmallVec<[NamespaceId; 16]> {
        let symbols = self.symbols;
        self.used_namespaces_among(|| {
            types_named(symbols, name).iter().map(|&def| symbols[def].namespace).collect()
        })
    }

    /// The types of its `using static` directives.
    pub fn static_types(self) -> Vec<Type> {
        self.static_list().map(|list| list.all.clone()).unwrap_or_default()
    }

    /// Those that may have a nested type of that name.
    pub(super) fn static_types_with_type(self, name: &str) -> SmallVec<[Type; 16]> {
        let symbols = self.symbols;
        let homes =
            || types_named(symbols, name).iter().filter_map(|&it| symbols[it].outer).collect();
        self.static_list().map(|list| list.candidates(homes)).unwrap_or_default()
    }

    /// Those that may have a member of that name, once every member is declared.
    pub fn static_types_with_member(self, name: &str) -> SmallVec<[Type; 16]> {
        let homes = || types_with_member(self.symbols, name).to_vec();
        self.static_list().map(|list| list.candidates(homes)).unwrap_or_default()
    }

    /// The namespace and the name of each type that only .NET has, among its `using static`
    /// directives.
    pub(super) fn lacked_static_types(self) -> impl Iterator<Item = (NamespaceId, &'s str)> {
        self.usings().filter_map(move |using| {
            match (using.target.get(), &self.symbols.declarations.tree[using.syntax.target].kind) {
                (UsingTarget::Lacked(namespace), TypeSyntaxKind::Qualified { name, .. }) => {
                    Some((namespace, name.ident.text))
                }
                _ => None,
            }
        })
    }
}

fn types_named<'s>(symbols: &'s Symbols, name: &str) -> &'s [TypeDefId] {
    let index = symbols
        .resolution
        .types_named
        .get_or_init(|| index_types(symbols, |def| vec![symbols[def].name.as_str()]));
    index.get(name).map_or(&[], Vec::as_slice)
}

fn types_with_member<'s>(symbols: &'s Symbols, name: &str) -> &'s [TypeDefId] {
    let index = symbols
        .resolution
        .types_with_member
        .get_or_init(|| index_types(symbols, |def| symbols.member_names(def)));
    index.get(name).map_or(&[], Vec::as_slice)
}

fn index_types<'s>(
    symbols: &'s Symbols,
    names: impl Fn(TypeDefId) -> Vec<&'s str>,
) -> FxHashMap<Box<str>, Vec<TypeDefId>> {
    let mut index: FxHashMap<Box<str>, Vec<TypeDefId>> = FxHashMap::default();
    for &def in symbols.declarations.parts.keys() {
        for name in names(def) {
            let types = index.entry(name.into()).or_default();
            if types.last() != Some(&def) {
                types.push(def);
            }
        }
    }
    index
}

/// What a directive names, resolved when first asked for. `None` if it is in error.
pub(crate) fn using_target(symbols: &Symbols, using: &Using) -> Option<NamespaceOrType> {
    match using.target.get() {
        UsingTarget::Resolved(target) => return Some(target),
        UsingTarget::Resolving | UsingTarget::None | UsingTarget::Lacked(_) => return None,
        UsingTarget::Unresolved => using.target.set(UsingTarget::Resolving),
    }
    let (syntax, mut diagnostics) = (using.syntax, Diagnostics::default());
    let span = symbols.declarations.tree[syntax.target].span;
    let scope = Scope::new(using.home, None, Place::Using);
    let found =
        type_names::resolve_namespace_or_type(symbols, &scope, syntax.target, &mut diagnostics);
    match found {
        NamespaceOrType::Type(ty) if ty.is_error() => {
            if let Some(namespace) = namespace_of_lacked_type(symbols, &scope, using) {
                using.target.set(UsingTarget::Lacked(namespace));
                return None;
            }
        }
        NamespaceOrType::Type(ty) if syntax.alias.is_none() && !syntax.is_static => {
            let error = codes::using_names_a_type(span, symbols.display(ty));
            diagnostics.push(error.with_fix(
                "to use its static members, add `static`",
                span.at_start(),
                "static ",
            ));
        }
        NamespaceOrType::Namespace(namespace) if syntax.alias.is_none() && syntax.is_static => {
            diagnostics
                .push(codes::using_static_names_a_namespace(span, &symbols[namespace].full_name));
        }
        _ => using.target.set(UsingTarget::Resolved(found)),
    }
    if matches!(using.target.get(), UsingTarget::Resolving) {
        using.target.set(UsingTarget::None);
    }
    symbols.resolution.diagnostics.borrow_mut().append(diagnostics);
    using_target(symbols, using)
}

/// A type with extension methods does not count: without them, a call could silently mean another
/// method.
fn namespace_of_lacked_type(
    symbols: &Symbols,
    scope: &Scope,
    using: &Using,
) -> Option<NamespaceId> {
    let TypeSyntaxKind::Qualified { left, name } =
        &symbols.declarations.tree[using.syntax.target].kind
    else {
        return None;
    };
    let container =
        type_names::resolve_namespace_or_type(symbols, scope, *left, &mut Diagnostics::default());
    let NamespaceOrType::Namespace(namespace) = container else { return None };
    let (path, text) = (&symbols[namespace].full_name, name.ident.text);
    let is_plain =
        using.syntax.is_static && using.syntax.alias.is_none() && name.type_arguments.is_empty();
    (is_plain && !Listing::find(path, text)?.has_extensions()).then_some(namespace)
}
