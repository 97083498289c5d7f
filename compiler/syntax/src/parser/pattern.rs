//! Patterns.

use chumsky::Parser;
use chumsky::inspector::SimpleState;
use chumsky::pratt::{infix, left};

use super::combinator::{Grammar, Trailing, between, commas, list, rule, word};
use super::cursor::Cursor;
use super::expression::{self, SHIFT};
use super::scan::{self, TypeContext};
use super::{Input, State, query, types};
use crate::token::Kind;
use crate::{
    BinaryOperator, Designation, ExprId, ExprKind, PatternId, PatternKind, Subpattern, SyntaxTree,
};
use crate::{TypeSyntaxId, TypeSyntaxKind, fault};

/// How much of the following text a constant pattern takes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reach {
    /// After `is`, where `x is A | y` is `(x is A) | y`.
    Arithmetic,
    Whole,
}

pub(super) fn pattern(p: &mut Input) -> PatternId {
    combined(p, Reach::Whole)
}

pub(super) fn after_is(p: &mut Input) -> PatternId {
    outermost(p, Reach::Arithmetic)
}

pub(super) fn after_case(p: &mut Input) -> PatternId {
    outermost(p, Reach::Whole)
}

/// Here a lone `_` is a name like any other, as it was before there were patterns.
fn outermost(p: &mut Input, reach: Reach) -> PatternId {
    let is_followed_by_word =
        p.ahead(1).kind == Kind::Identifier && !p.is_word(p.position() + 1, "when");
    if !p.at_word("_") || is_followed_by_word {
        return combined(p, reach);
    }
    let start = p.here();
    let kind = type_or_constant(p, reach);
    let span = p.since(start);
    p.context().tree.add_pattern(kind, span)
}

pub(super) fn at_pattern(p: &Input) -> bool {
    starts_pattern(p.kind())
}

fn starts_pattern(kind: Kind) -> bool {
    use Kind::*;
    scan::starts_expression(kind)
        || matches!(kind, OpenBrace | Less | LessEqual | Greater | GreaterEqual)
}

fn combined(p: &mut Input, reach: Reach) -> PatternId {
    let and = infix(left(2), word("and"), |left, _, right, extra| {
        join(extra.state(), PatternKind::And(left, right), left, right)
    });
    let or = infix(left(1), word("or"), |left, _, right, extra| {
        join(extra.state(), PatternKind::Or(left, right), left, right)
    });
    let operand = rule(move |p| {
        p.link();
        primary(p, reach)
    });
    p.nested(|p| operand.pratt((and, or)).run(p))
}

fn join<'a>(
    state: &mut SimpleState<State<'a>>,
    kind: PatternKind<'a>,
    left: PatternId,
    right: PatternId,
) -> PatternId {
    let span = state.tree[left].span.to(state.tree[right].span);
    state.tree.add_pattern(kind, span)
}

fn primary(p: &mut Input, reach: Reach) -> PatternId {
    let start = p.here();
    let kind = match p.kind() {
        Kind::Identifier if p.at_word("not") && starts_pattern(p.ahead(1).kind) => {
            p.advance();
            PatternKind::Not(p.nested(|p| primary(p, reach)))
        }
        Kind::Identifier
            if p.at_word("var")
                && matches!(p.ahead(1).kind, Kind::Identifier | Kind::OpenParen) =>
        {
            PatternKind::Var(word("var").ignore_then(rule(designation)).run(p))
        }
        Kind::Identifier if p.at_word("_") && p.ahead(1).kind != Kind::Dot => {
            word("_").map(|_| PatternKind::Discard).run(p)
        }
        Kind::Less => relational(p, BinaryOperator::Less),
        Kind::LessEqual => relational(p, BinaryOperator::LessOrEqual),
        Kind::Greater => relational(p, BinaryOperator::Greater),
        Kind::GreaterEqual => relational(p, BinaryOperator::GreaterOrEqual),
        Kind::DotDot => {
            p.advance();
            PatternKind::Slice(at_pattern(p).then(|| pattern(p)))
        }
        Kind::OpenBracket => {
            let elements = list(Kind::OpenBracket, Trailing::Allowed, at_pattern, pattern).run(p);
            PatternKind::List { elements, designation: optional_designation(p) }
        }
        Kind::OpenBrace => recursive(p, None),
        Kind::OpenParen if !at_constant_in_parentheses(p, reach) && !at_tuple_type(p) => {
            recursive(p, None)
        }
        kind if !scan::starts_expression(kind) => {
            p.report(fault::pattern_expected(p.gap()));
            PatternKind::Constant(p.finish(start, ExprKind::Missing))
        }
        _ => type_or_constant(p, reach),
    };
    let span = p.since(start);
    p.context().tree.add_pattern(kind, span)
}

fn relational<'a>(p: &mut Input<'a, '_, '_>, operator: BinaryOperator) -> PatternKind<'a> {
    p.advance();
    PatternKind::Relational { operator, value: expression::arithmetic(p) }
}

pub(super) fn is_keyword(p: &Input, index: usize) -> bool {
    ["and", "or", "when"].iter().any(|word| p.is_word(index, word))
}

/// Whether the token at `index` carries a constant on.
fn continues_constant(p: &Input, index: usize, reach: Reach) -> bool {
    match p.kind_at(index) {
        Kind::Dot => true,
        _ => expression::binary_operator(p, index).is_some_and(|(operator, _)| {
            reach == Reach::Whole || expression::precedence(operator) >= SHIFT
        }),
    }
}

/// `(int)Color.Red` or `(1 + 2) * 3`.
fn at_constant_in_parentheses(p: &Input, reach: Reach) -> bool {
    p.past_brackets(p.position()).is_some_and(|end| continues_constant(p, end, reach))
        || scan::at_cast(p, |next| is_keyword(p, next))
}

/// `(int, int)[]`, since anything else in parentheses is a positional pattern.
fn at_tuple_type(p: &Input) -> bool {
    p.past_brackets(p.position()).is_some_and(|end| scan::past_rank(p, end).is_some())
}

fn type_or_constant<'a>(p: &mut Input<'a, '_, '_>, reach: Reach) -> PatternKind<'a> {
    let is_nameof = p.at_word("nameof") && p.ahead(1).kind == Kind::OpenParen;
    let end = scan::past_type(p, p.position(), TypeContext::Test);
    let is_constant = |end| p.kind_at(end) == Kind::Less || continues_constant(p, end, reach);
    if is_nameof || end.is_none_or(is_constant) {
        return PatternKind::Constant(if reach == Reach::Whole {
            expression::coalescing(p)
        } else {
            expression::arithmetic(p)
        });
    }
    let ty = types::type_in(p, TypeContext::Test);
    if matches!(p.kind(), Kind::OpenParen | Kind::OpenBrace) {
        return recursive(p, Some(ty));
    }
    let designation = optional_designation(p);
    match designation.is_none().then(|| as_expression(&mut p.context().tree, ty)).flatten() {
        Some(constant) => PatternKind::ConstantOrType { constant, ty },
        None => PatternKind::Type { ty, designation },
    }
}

/// A dotted name as an expression, unless it ends with type arguments.
fn as_expression(tree: &mut SyntaxTree, ty: TypeSyntaxId) -> Option<ExprId> {
    let kind = match tree[ty].kind.clone() {
        TypeSyntaxKind::Name(name) if name.type_arguments.is_empty() => ExprKind::Name(name),
        TypeSyntaxKind::Qualified { left, name } if name.type_arguments.is_empty() => {
            let span = tree[left].span;
            let target = as_expression(tree, left)
                .unwrap_or_else(|| tree.add_expr(ExprKind::Type(left), span));
            ExprKind::Member { target, name }
        }
        _ => return None,
    };
    Some(tree.add_expr(kind, tree[ty].span))
}

fn recursive<'a>(p: &mut Input<'a, '_, '_>, ty: Option<TypeSyntaxId>) -> PatternKind<'a> {
    let mut subpatterns =
        |open, trailing| p.at(open).then(|| list(open, trailing, at_pattern, subpattern).run(p));
    let positional = subpatterns(Kind::OpenParen, Trailing::Refused);
    let properties = subpatterns(Kind::OpenBrace, Trailing::Allowed);
    let designation = optional_designation(p);
    match (ty, positional.as_deref(), &properties, &designation) {
        (None, Some([only]), None, None) if only.path.is_empty() => {
            PatternKind::Parenthesized(only.pattern)
        }
        _ => PatternKind::Recursive { ty, positional, properties, designation },
    }
}

fn subpattern<'a>(p: &mut Input<'a, '_, '_>) -> Subpattern<'a> {
    let mut last = p.position();
    while p.kind_at(last) == Kind::Identifier && p.kind_at(last + 1) == Kind::Dot {
        last += 2;
    }
    let mut path = Vec::new();
    if p.kind_at(last) == Kind::Identifier && p.kind_at(last + 1) == Kind::Colon {
        while p.position() <= last {
            path.push(p.take_name());
            p.advance();
        }
    }
    Subpattern { path, pattern: pattern(p) }
}

fn optional_designation<'a>(p: &mut Input<'a, '_, '_>) -> Option<Designation<'a>> {
    let in_query = p.context().in_query;
    let is_keyword = (is_keyword(p, p.position()) && starts_pattern(p.ahead(1).kind))
        || (in_query && query::is_keyword(p, p.position()));
    (p.at(Kind::Identifier) && !is_keyword).then(|| designation(p))
}

pub(super) fn designation<'a>(p: &mut Input<'a, '_, '_>) -> Designation<'a> {
    let start = p.here();
    if p.at(Kind::OpenParen) {
        let is_empty = p.ahead(1).kind == Kind::CloseParen;
        let parts = rule(move |p| if is_empty { Vec::new() } else { commas(designation).run(p) });
        let parts = p.nested(|p| between(Kind::OpenParen, parts).run(p));
        Designation::Tuple(parts, p.since(start))
    } else if p.eat_word("_") {
        Designation::Discard(start)
    } else {
        Designation::Single(p.identifier())
    }
}
