//! Where a name is written: the namespaces, using directives, types and type parameters around it.

use std::cell::Cell;

use minics_syntax::{FileId, UsingDirective};
use smallvec::SmallVec;

use super::lookup::NamespaceOrType;
use super::type_names;
use crate::diagnostics::Diagnostics;
use crate::diagnostics::codes::declarations as codes;
use crate::symbols::{NamespaceId, Symbols, Type, TypeDefId, TypeParameterId};

/// Those of a console project.
const IMPLICIT_USINGS: &[&str] = &[
    "System",
    "System.Collections.Generic",
    "System.IO",
    "System.Linq",
    "System.Net.Http",
    "System.Threading",
    "System.Threading.Tasks",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NamespaceScopeId(usize);

#[derive(Clone, Debug)]
pub(crate) struct Scope {
    pub(super) namespace_scope: NamespaceScopeId,
    /// The innermost type around the name.
    pub ty: Option<TypeDefId>,
    /// Those of the methods and local functions around it, outermost first.
    pub method_parameters: SmallVec<[TypeParameterId; 4]>,
    pub(super) place: Place,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Place {
    Body,
    /// In a type's base list or constraints, which see its type parameters but not its members.
    Header,
    /// In a using directive, which does not see its neighbours.
    Using,
}

impl Scope {
    pub(super) fn new(namespace_scope: NamespaceScopeId, ty: Option<TypeDefId>, place: Place) -> Self {
        Scope { namespace_scope, ty, method_parameters: SmallVec::new(), place }
    }

    #[must_use]
    pub fn with_type_parameters(&self, parameters: &[TypeParameterId]) -> Scope {
        let mut inner = self.clone();
        inner.method_parameters.extend_from_slice(parameters);
        inner
    }

    pub fn file(&self, symbols: &Symbols) -> FileId {
        symbols.declarations.scopes.scopes[self.namespace_scope.0].file
    }

    /// The namespace bodies around the name, innermost first.
    pub fn levels<'s>(&self, symbols: &'s Symbols<'s>) -> impl Iterator<Item = Level<'s>> + use<'s> {
        let scopes = &symbols.declarations.scopes.scopes;
        let hidden = (self.place == Place::Using).then_some(self.namespace_scope);
        std::iter::successors(Some(self.namespace_scope), |id| scopes[id.0].parent).map(move |id| Level {
            symbols,
            namespace: scopes[id.0].namespace,
            with_usings: (Some(id) != hidden).then(|| &scopes[id.0]),
        })
    }
}

/// A file or a namespace body. `namespace A.B { }` makes two.
#[derive(Debug)]
struct NamespaceScope {
    namespace: NamespaceId,
    parent: Option<NamespaceScopeId>,
    file: FileId,
    usings: Vec<usize>,
}

#[derive(Clone, Copy, Debug)]
enum Target {
    Unresolved,
    /// Also the state of a directive in error, and of one being resolved.
    None,
    Resolved(NamespaceOrType),
}

#[derive(Debug)]
struct Using<'a> {
    syntax: &'a UsingDirective<'a>,
    home: NamespaceScopeId,
    target: Cell<Target>,
}

#[derive(Debug, Default)]
pub(super) struct NamespaceScopes<'a> {
    scopes: Vec<NamespaceScope>,
    usings: Vec<Using<'a>>,
    global_usings: Vec<usize>,
    implicit_usings: Vec<NamespaceId>,
}

impl<'a> NamespaceScopes<'a> {
    pub fn add(
        &mut self,
        namespace: NamespaceId,
        parent: Option<NamespaceScopeId>,
        file: FileId,
        directives: &'a [UsingDirective<'a>],
    ) -> NamespaceScopeId {
        let home = NamespaceScopeId(self.scopes.len());
        let mut usings = Vec::new();
        for syntax in directives {
            let list = if syntax.is_global && parent.is_none() { &mut self.global_usings } else { &mut usings };
            list.push(self.usings.len());
            self.usings.push(Using { syntax, home, target: Cell::new(Target::Unresolved) });
        }
        self.scopes.push(NamespaceScope { namespace, parent, file, usings });
        home
    }
}

pub(super) fn add_implicit_usings(symbols: &mut Symbols) {
    let namespaces = IMPLICIT_USINGS.iter().map(|name| symbols.declare_dotted_namespace(name)).collect();
    symbols.declarations.scopes.implicit_usings = namespaces;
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

    fn usings(self) -> impl Iterator<Item = &'s Using<'s>> {
        let all = &self.symbols.declarations.scopes;
        let global: &[usize] = if self.is_file() { &all.global_usings } else { &[] };
        global
            .iter()
            .chain(self.with_usings.into_iter().flat_map(|scope| &scope.usings))
            .map(|&index| &all.usings[index])
    }

    /// `Some(Type::ERROR)` for an alias whose target is in error.
    pub(super) fn alias(self, name: &str) -> Option<NamespaceOrType> {
        let using = self.usings().find(|using| using.syntax.alias.is_some_and(|alias| alias.text == name))?;
        Some(target(self.symbols, using).unwrap_or(NamespaceOrType::Type(Type::ERROR)))
    }

    pub fn used_namespaces(self) -> SmallVec<[NamespaceId; 16]> {
        let implicit: &[NamespaceId] =
            if self.is_file() { &self.symbols.declarations.scopes.implicit_usings } else { &[] };
        let mut namespaces = SmallVec::from_slice(implicit);
        for using in self.usings().filter(|using| using.syntax.alias.is_none() && !using.syntax.is_static) {
            if let Some(NamespaceOrType::Namespace(namespace)) = target(self.symbols, using)
                && !namespaces.contains(&namespace)
            {
                namespaces.push(namespace);
            }
        }
        namespaces
    }

    /// The types of its `using static` directives.
    pub fn static_types(self) -> Vec<Type> {
        let mut types = Vec::new();
        for using in self.usings().filter(|using| using.syntax.alias.is_none() && using.syntax.is_static) {
            if let Some(NamespaceOrType::Type(ty)) = target(self.symbols, using)
                && !types.contains(&ty)
            {
                types.push(ty);
            }
        }
        types
    }
}

fn target(symbols: &Symbols, using: &Using) -> Option<NamespaceOrType> {
    match using.target.get() {
        Target::Resolved(target) => return Some(target),
        Target::None => return None,
        Target::Unresolved => using.target.set(Target::None),
    }
    let (syntax, mut diagnostics) = (using.syntax, Diagnostics::default());
    let span = symbols.declarations.tree[syntax.target].span;
    let scope = Scope::new(using.home, None, Place::Using);
    let found = type_names::resolve_namespace_or_type(symbols, &scope, syntax.target, &mut diagnostics);
    match found {
        NamespaceOrType::Type(ty) if ty.is_error() => {}
        NamespaceOrType::Type(ty) if syntax.alias.is_none() && !syntax.is_static => {
            let error = codes::using_names_a_type(span, symbols.display(ty));
            diagnostics.push(error.with_fix("to use its static members, add `static`", span.at_start(), "static "));
        }
        NamespaceOrType::Namespace(namespace) if syntax.alias.is_none() && syntax.is_static => {
            diagnostics.push(codes::using_static_names_a_namespace(span, &symbols[namespace].full_name));
        }
        _ => using.target.set(Target::Resolved(found)),
    }
    symbols.declarations.on_demand.borrow_mut().append(diagnostics);
    target(symbols, using)
}

/// Resolves every directive, used or not, and reports those that repeat another.
pub(super) fn check_usings(symbols: &Symbols, diagnostics: &mut Diagnostics) {
    let all = &symbols.declarations.scopes;
    for (index, using) in all.usings.iter().enumerate() {
        let (found, span) = (target(symbols, using), symbols.declarations.tree[using.syntax.target].span);
        let is_neighbour =
            |other: &&Using| other.home == using.home || other.syntax.is_global && using.syntax.is_global;
        let neighbours =
            all.usings[..index].iter().rev().take_while(|other| using.syntax.is_global || other.home == using.home);
        let mut earlier = neighbours.filter(is_neighbour);
        if let Some(alias) = using.syntax.alias {
            super::types::check_name(alias, diagnostics);
            if alias.text == "global" {
                diagnostics.push(codes::alias_named_global(alias.span));
            }
            if let Some(first) = earlier.find_map(|other| other.syntax.alias.filter(|other| other.text == alias.text)) {
                diagnostics.push(
                    codes::duplicate_alias(alias.span, alias.text).with_related(first.span, "first declared here"),
                );
            }
        } else if let Some(found) = found {
            let repeats = |other: &&Using| {
                other.home == using.home && other.syntax.alias.is_none() && target(symbols, other) == Some(found)
            };
            let is_implicit = all.scopes[using.home.0].parent.is_none()
                && matches!(found, NamespaceOrType::Namespace(namespace) if all.implicit_usings.contains(&namespace));
            if let Some(first) = earlier.find(repeats).filter(|_| !is_implicit) {
                let warning = codes::repeated_using(span, found.display(symbols));
                diagnostics.push(warning.with_related(first.syntax.span, "first used here"));
            }
        }
        if let Some(NamespaceOrType::Type(ty)) = found {
            super::satisfaction::check_type(
                symbols,
                ty,
                using.syntax.alias.map_or(span, |alias| alias.span),
                diagnostics,
            );
        }
    }
}
