//! The namespace bodies around a name, and what their using directives bring.

use minics_syntax::TypeSyntaxKind;
use smallvec::SmallVec;

use super::type_names;
use crate::diagnostics::Diagnostics;
use crate::diagnostics::codes::declarations as codes;
use crate::dotnet::Listing;
use crate::symbols::{
    NamespaceId, NamespaceOrType, NamespaceScope, Place, Scope, Symbols, Type, Using, UsingTarget,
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

    fn usings(self) -> impl Iterator<Item = &'s Using<'s>> {
        let all = &self.symbols.declarations.scopes;
        let global: &[usize] = if self.is_file() { &all.global_usings } else { &[] };
        global
            .iter()
            .chain(self.with_usings.into_iter().flat_map(|scope| &scope.usings))
            .map(|&index| &all.usings[index])
    }

    /// `Some(Type::ERROR)` for an alias whose target is in error.
    pub fn alias(self, name: &str) -> Option<NamespaceOrType> {
        let using = self
            .usings()
            .find(|using| using.syntax.alias.is_some_and(|alias| alias.text == name))?;
        Some(using_target(self.symbols, using).unwrap_or(NamespaceOrType::Type(Type::ERROR)))
    }

    pub fn used_namespaces(self) -> SmallVec<[NamespaceId; 16]> {
        let implicit: &[NamespaceId] =
            if self.is_file() { &self.symbols.declarations.scopes.implicit_usings } else { &[] };
        let mut namespaces = SmallVec::from_slice(implicit);
        for using in
            self.usings().filter(|using| using.syntax.alias.is_none() && !using.syntax.is_static)
        {
            if let Some(NamespaceOrType::Namespace(namespace)) = using_target(self.symbols, using)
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
        for using in
            self.usings().filter(|using| using.syntax.alias.is_none() && using.syntax.is_static)
        {
            if let Some(NamespaceOrType::Type(ty)) = using_target(self.symbols, using)
                && !types.contains(&ty)
            {
                types.push(ty);
            }
        }
        types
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

/// What a directive names, resolved when first asked for. `None` if it is in error.
pub(crate) fn using_target(symbols: &Symbols, using: &Using) -> Option<NamespaceOrType> {
    match using.target.get() {
        UsingTarget::Resolved(target) => return Some(target),
        UsingTarget::None | UsingTarget::Lacked(_) => return None,
        UsingTarget::Unresolved => using.target.set(UsingTarget::None),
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
