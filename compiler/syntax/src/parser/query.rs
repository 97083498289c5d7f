//! Query expressions.

use chumsky::Parser;
use chumsky::prelude::{IterParser, choice};

use super::combinator::{Grammar, commas, expect, identifier, rule, word};
use super::cursor::Cursor;
use super::expression::expression;
use super::scan::{self, TypeContext};
use super::{Input, types};
use crate::fault::{self, Fault};
use crate::token::Kind;
use crate::{
    ExprId, ExprKind, Ident, Ordering, Query, QueryClause, QueryClauseKind, Span, TypeSyntaxId,
};

pub(super) fn is_keyword(p: &Input, index: usize) -> bool {
    [
        "from",
        "let",
        "where",
        "join",
        "on",
        "equals",
        "into",
        "orderby",
        "ascending",
        "descending",
        "select",
        "group",
        "by",
    ]
    .iter()
    .any(|word| p.is_word(index, word))
}

pub(super) fn at_query(p: &Input) -> bool {
    let next = p.position() + 1;
    p.at_word("from")
        && ((p.kind_at(next) == Kind::Identifier && p.kind_at(next + 1) == Kind::In)
            || scan::declared_name(p, next, TypeContext::Element)
                .is_some_and(|name| p.kind_at(name + 1) == Kind::In))
}

pub(super) fn query(p: &mut Input) -> ExprId {
    let start = p.here();
    let was_in_query = std::mem::replace(&mut p.context().in_query, true);
    let value = rule(expression);
    let from = word("from")
        .ignore_then(rule(range_variable))
        .map(|(ty, name, source)| QueryClauseKind::From { ty, name, source });
    let let_ = word("let").ignore_then(identifier()).then_ignore(expect(Kind::Assign)).then(value);
    let body_clause = choice((
        from,
        let_.map(|(name, value)| QueryClauseKind::Let { name, value }),
        word("where").ignore_then(value).map(QueryClauseKind::Where),
        word("join").ignore_then(rule(join)),
        word("orderby").ignore_then(commas(ordering)).map(QueryClauseKind::OrderBy),
    ));
    let group = word("group")
        .ignore_then(value)
        .then_ignore(required("by", fault::by_expected))
        .then(value);
    let last_clause = choice((
        word("select").ignore_then(value).map(QueryClauseKind::Select),
        group.map(|(value, key)| QueryClauseKind::Group { value, key }),
    ));
    let continuation = word("into").ignore_then(identifier()).map(QueryClauseKind::Into);
    let mut clauses = Vec::new();
    loop {
        clauses.extend(clause(body_clause).repeated().collect::<Vec<_>>().run(p));
        match clause(last_clause).or_not().run(p) {
            Some(last) => clauses.push(last),
            None => p.report(fault::query_needs_select(p.gap())),
        }
        let Some(into) = clause(continuation).or_not().run(p) else { break };
        clauses.push(into);
    }
    p.context().in_query = was_in_query;
    p.finish(start, ExprKind::Query(Box::new(Query { clauses })))
}

fn clause<'a: 't, 't>(
    kind: impl Grammar<'a, 't, QueryClauseKind<'a>>,
) -> impl Grammar<'a, 't, QueryClause<'a>> {
    let end = rule(|p| {
        p.link();
        p.previous()
    });
    rule(|p| p.here())
        .then(kind)
        .then(end)
        .map(|((start, kind), end)| QueryClause { kind, span: start.to(end) })
}

fn required<'a: 't, 't>(
    word: &'static str,
    missing: fn(Span) -> Fault,
) -> impl Grammar<'a, 't, ()> {
    rule(move |p| {
        if !p.eat_word(word) {
            p.report(missing(p.gap()));
        }
    })
}

/// `T name in source`, with or without the type.
fn range_variable<'a>(p: &mut Input<'a, '_, '_>) -> (Option<TypeSyntaxId>, Ident<'a>, ExprId) {
    let ty = (p.ahead(1).kind != Kind::In).then(|| types::ty(p));
    let (name, source) = identifier().then_ignore(expect(Kind::In)).then(rule(expression)).run(p);
    (ty, name, source)
}

fn join<'a>(p: &mut Input<'a, '_, '_>) -> QueryClauseKind<'a> {
    let (ty, name, source) = range_variable(p);
    let outer_key = required("on", fault::on_expected).ignore_then(rule(expression)).run(p);
    let inner_key = required("equals", fault::equals_expected).ignore_then(rule(expression)).run(p);
    let into = word("into").ignore_then(identifier()).or_not().run(p);
    QueryClauseKind::Join { ty, name, source, outer_key, inner_key, into }
}

fn ordering(p: &mut Input) -> Ordering {
    p.link();
    Ordering {
        key: expression(p),
        descending: !p.eat_word("ascending") && p.eat_word("descending"),
    }
}
