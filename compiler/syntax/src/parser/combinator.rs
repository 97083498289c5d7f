//! The chumsky parsers that the grammar is built from.

use chumsky::error::EmptyErr;
use chumsky::prelude::{IterParser, Parser, custom};

use super::cursor::Cursor;
use super::{Extra, Input, Tokens};
use crate::token::Kind;
use crate::{Ident, Span, fault};

pub(super) trait Grammar<'a: 't, 't, O>:
    Parser<'t, Tokens<'t>, O, Extra<'a, 't>> + Copy
{
    /// Runs a parser that cannot fail here: it is optional, or look-ahead has seen its first token.
    fn run(self, p: &mut Input<'a, 't, '_>) -> O {
        p.parse(self).expect("only a first token can fail to match")
    }
}

impl<'a: 't, 't, O, P: Parser<'t, Tokens<'t>, O, Extra<'a, 't>> + Copy> Grammar<'a, 't, O> for P {}

/// A rule as a parser. It never fails.
pub(super) fn rule<'a: 't, 't, O>(
    rule: impl Fn(&mut Input<'a, 't, '_>) -> O + Copy,
) -> impl Grammar<'a, 't, O> {
    custom(move |p| Ok(rule(p)))
}

/// A rule that may decline, provided that it has taken nothing.
pub(super) fn partial<'a: 't, 't, O>(
    rule: impl Fn(&mut Input<'a, 't, '_>) -> Option<O> + Copy,
) -> impl Grammar<'a, 't, O> {
    custom(move |p| rule(p).ok_or_else(EmptyErr::default))
}

/// A token that must be there for the parser to match.
pub(super) fn token<'a: 't, 't>(kind: Kind) -> impl Grammar<'a, 't, Span> {
    partial(move |p| p.at(kind).then(|| p.take()))
}

/// A contextual keyword that must be there for the parser to match.
pub(super) fn word<'a: 't, 't>(word: &'static str) -> impl Grammar<'a, 't, Span> {
    partial(move |p| p.at_word(word).then(|| p.take()))
}

/// A token whose absence is reported, and then overlooked.
pub(super) fn expect<'a: 't, 't>(kind: Kind) -> impl Grammar<'a, 't, bool> {
    rule(move |p| p.expect(kind))
}

pub(super) fn identifier<'a: 't, 't>() -> impl Grammar<'a, 't, Ident<'a>> {
    rule(|p| p.identifier())
}

/// `inner` between the bracket `open` and its partner, reporting either if it is absent.
pub(super) fn between<'a: 't, 't, O>(
    open: Kind,
    inner: impl Grammar<'a, 't, O>,
) -> impl Grammar<'a, 't, O> {
    rule(move |p| {
        let start = p.position();
        p.expect(open);
        let awaits_colon = std::mem::take(&mut p.context().awaits_colon);
        let output = inner.run(p);
        p.context().awaits_colon = awaits_colon;
        p.close(start, open.closer().unwrap_or(Kind::Greater));
        output
    })
}

/// Most lists hold one or two large items, and a vector's spare room would be most of the tree.
pub(super) fn trimmed<O>(mut items: Vec<O>) -> Vec<O> {
    items.shrink_to_fit();
    items
}

/// One or more of `item`, with commas.
pub(super) fn commas<'a: 't, 't, O>(
    item: fn(&mut Input<'a, 't, '_>) -> O,
) -> impl Grammar<'a, 't, Vec<O>> {
    rule(item).separated_by(token(Kind::Comma)).collect().map(trimmed)
}

/// A list in brackets, which may be empty.
///
/// Where `starts` sees another item in place of a comma, the comma is reported and the list goes
/// on.
pub(super) fn list<'a: 't, 't, O>(
    open: Kind,
    trailing: Trailing,
    starts: fn(&Input<'a, 't, '_>) -> bool,
    item: fn(&mut Input<'a, 't, '_>) -> O,
) -> impl Grammar<'a, 't, Vec<O>> {
    rule(move |p| {
        let close = open.closer().unwrap_or(Kind::Greater);
        let end = p.past_brackets(p.position());
        let separator = partial(move |p| separator(p, close, trailing, end, starts).then_some(()));
        let items =
            rule(item).separated_by(separator).collect().then_ignore(token(Kind::Comma).or_not());
        let inside = rule(move |p| {
            let is_cut_short = matches!(p.kind(), Kind::Semicolon | Kind::OpenBrace) && !starts(p);
            let items =
                if p.at(close) || is_cut_short { Vec::new() } else { trimmed(items.run(p)) };
            if close == Kind::CloseBrace
                && p.at(Kind::Semicolon)
                && p.ahead(1).kind == close
                && p.context().braces_match
            {
                p.report(fault::token_expected(p.here(), ",").with_fix(
                    "remove the `;`",
                    p.here(),
                    "",
                ));
                p.advance();
            }
            items
        });
        between(open, inside).run(p)
    })
}

/// Whether a comma may follow the last item.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Trailing {
    Allowed,
    Refused,
}

fn separator<'a, 't>(
    p: &mut Input<'a, 't, '_>,
    close: Kind,
    trailing: Trailing,
    end: Option<usize>,
    starts: fn(&Input<'a, 't, '_>) -> bool,
) -> bool {
    if p.at(Kind::Comma) {
        return (trailing == Trailing::Refused || p.ahead(1).kind != close) && p.eat(Kind::Comma);
    }
    // `enum E { A; B }` and `new C { A = 1; B = 2 }`.
    let member_follows = matches!(p.ahead(1).kind, Kind::Identifier | Kind::Literal)
        && matches!(
            p.ahead(2).kind,
            Kind::Semicolon | Kind::Comma | Kind::Assign | Kind::CloseBrace | Kind::Arrow
        );
    if p.at(Kind::Semicolon) && close == Kind::CloseBrace && end.is_some() && member_follows {
        p.report(fault::token_expected(p.here(), ",").with_fix("write `,`", p.here(), ","));
        return p.eat(Kind::Semicolon);
    }
    // An item that took nothing would be retried for ever, and one after an unclosed bracket is the
    // next statement.
    let is_fresh = p.position() + 2 >= p.context().quiet_until;
    let lacks_comma =
        !p.at(close) && is_fresh && (end.is_some() || !p.token().starts_line) && starts(p);
    if lacks_comma {
        p.report(p.missing(Kind::Comma));
    }
    lacks_comma
}
