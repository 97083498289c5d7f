//! Sorts the attributes on a declaration by the symbol that each applies to.

use minics_syntax::{Attribute, ExprKind, Literal, TypeSyntaxKind};

use super::Scope;
use super::members::Declarer;
use super::sources::AttributeSource;
use crate::diagnostics::codes::declarations as codes;
use crate::symbols::{Symbol, Symbols, TypeDefId};

/// `targets` pairs each word that may come before the colon with its symbol. The first is the default.
pub(super) fn apply<'a>(
    declarer: &mut Declarer<'_, 'a>,
    scope: &Scope,
    attributes: &'a [Attribute<'a>],
    targets: &[(&str, Symbol)],
) {
    for syntax in attributes {
        let word = syntax.target.map_or(targets[0].0, |target| target.text);
        let mut symbols = targets.iter().filter(|target| target.0 == word).peekable();
        if let (None, Some(target)) = (symbols.peek(), syntax.target) {
            let mut valid: Vec<String> = targets.iter().map(|target| format!("`{}`", target.0)).collect();
            valid.dedup();
            let is_known =
                ["assembly", "module", "type", "method", "field", "property", "event", "param", "return", "typevar"]
                    .contains(&word);
            let report = if is_known { codes::attribute_target_not_valid } else { codes::attribute_target_unknown };
            declarer.diagnostics.push(report(target.span, word, valid.join(", ")));
        }
        for &(_, symbol) in symbols {
            declarer
                .sources
                .attributes
                .entry(symbol)
                .or_default()
                .push(AttributeSource { scope: scope.clone(), syntax });
        }
    }
}

/// Whether the attribute is spelled `name`. This serves the few that a declaration depends on, since attributes are
/// bound only after every member is declared.
pub(super) fn is_named(symbols: &Symbols, attribute: &Attribute, name: &str) -> bool {
    match &symbols.declarations.tree[attribute.name].kind {
        TypeSyntaxKind::Name(last) | TypeSyntaxKind::Qualified { name: last, .. } => {
            matches!(last.ident.text.strip_prefix(name), Some("" | "Attribute"))
        }
        _ => false,
    }
}

pub(super) fn is_written_on(symbols: &Symbols, def: TypeDefId, name: &str) -> bool {
    symbols.declarations.parts(def).iter().flat_map(|part| &part.syntax.attributes).any(|a| is_named(symbols, a, name))
}

/// The name in `[IndexerName("...")]`.
pub(super) fn indexer_name(symbols: &Symbols, attributes: &[Attribute]) -> Option<String> {
    let argument =
        attributes.iter().find(|attribute| is_named(symbols, attribute, "IndexerName"))?.arguments.first()?;
    match &symbols.declarations.tree[argument.value].kind {
        ExprKind::Literal(Literal::String(units)) => Some(String::from_utf16_lossy(units)),
        _ => None,
    }
}
