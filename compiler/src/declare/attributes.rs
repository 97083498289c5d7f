//! Sorts the attributes on a declaration by the symbol that each applies to.

use minics_syntax::{Attribute, ExprKind, Literal};

use super::declarer::Declarer;
use crate::diagnostics::codes::declarations as codes;
use crate::symbols::{AttributeSource, Scope, Symbol, Symbols};

/// `targets` pairs each word that may come before the colon with its symbol. The first is the
/// default.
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
            let mut valid: Vec<String> =
                targets.iter().map(|target| format!("`{}`", target.0)).collect();
            valid.dedup();
            let is_known = [
                "assembly", "module", "type", "method", "field", "property", "event", "param",
                "return", "typevar",
            ]
            .contains(&word);
            let report = if is_known {
                codes::attribute_target_not_valid
            } else {
                codes::attribute_target_unknown
            };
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

/// The name in `[IndexerName("...")]`.
pub(super) fn indexer_name(symbols: &Symbols, attributes: &[Attribute]) -> Option<String> {
    let argument = attributes
        .iter()
        .find(|attribute| symbols.declarations.is_attribute(attribute, "IndexerName"))?
        .arguments
        .first()?;
    match &symbols.declarations.tree[argument.value].kind {
        ExprKind::Literal(Literal::String(units)) => Some(String::from_utf16_lossy(units)),
        _ => None,
    }
}
