//! The using directives that every program has, and the checks on those that are written.

use super::reserved_names;
use crate::diagnostics::Diagnostics;
use crate::diagnostics::codes::declarations as codes;
use crate::resolve::{self, using_target};
use crate::symbols::{NamespaceOrType, Symbols, Using};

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

pub(super) fn add_implicit(symbols: &mut Symbols) {
    let namespaces =
        IMPLICIT_USINGS.iter().map(|name| symbols.declare_dotted_namespace(name)).collect();
    symbols.declarations.scopes.implicit_usings = namespaces;
}

/// Resolves every directive, used or not, and reports those that repeat another.
pub(super) fn check(symbols: &Symbols, diagnostics: &mut Diagnostics) {
    let all = &symbols.declarations.scopes;
    for (index, using) in all.usings.iter().enumerate() {
        let (found, span) =
            (using_target(symbols, using), symbols.declarations.tree[using.syntax.target].span);
        let is_neighbour = |other: &&Using| {
            other.home == using.home || other.syntax.is_global && using.syntax.is_global
        };
        let neighbours = all.usings[..index]
            .iter()
            .rev()
            .take_while(|other| using.syntax.is_global || other.home == using.home);
        let mut earlier = neighbours.filter(is_neighbour);
        if let Some(alias) = using.syntax.alias {
            reserved_names::check(alias, diagnostics);
            if alias.text == "global" {
                diagnostics.push(codes::alias_named_global(alias.span));
            }
            if let Some(first) = earlier
                .find_map(|other| other.syntax.alias.filter(|other| other.text == alias.text))
            {
                diagnostics.push(
                    codes::duplicate_alias(alias.span, alias.text)
                        .with_related(first.span, "first declared here"),
                );
            }
        } else if let Some(found) = found {
            let repeats = |other: &&Using| {
                other.home == using.home
                    && other.syntax.alias.is_none()
                    && using_target(symbols, other) == Some(found)
            };
            let is_implicit = all[using.home].parent.is_none()
                && matches!(found, NamespaceOrType::Namespace(namespace) if all.implicit_usings.contains(&namespace));
            if let Some(first) = earlier.find(repeats).filter(|_| !is_implicit) {
                let warning = codes::repeated_using(span, found.display(symbols));
                diagnostics.push(warning.with_related(first.syntax.span, "first used here"));
            }
        }
        if let Some(NamespaceOrType::Type(ty)) = found {
            resolve::check_constraints(
                symbols,
                ty,
                using.syntax.alias.map_or(span, |alias| alias.span),
                diagnostics,
            );
        }
    }
}
