//! List patterns.
//!
//!     [a, .. b, c]    =>    Length >= 2, then a on x[0], b on x[1..^1] and c on x[Length - 1]

use minics_syntax::{self as syntax, PatternKind as Syntax, Span};

use super::matcher::{Input, Matcher, Steps};
use super::parts::read_member;
use crate::bind::operators::binary;
use crate::bind::{Binder, construct, forms, lookup_members, try_call_member};
use crate::bound::{BinaryOperator, ExprId, ExprKind, Part, PatternKind, PlaceholderId, Test};
use crate::diagnostics::codes::statements as faults;
use crate::symbols::{Constant, INDEXER, MemberRef, Type};

pub(super) fn is_indexable(b: &Binder, ty: Type) -> bool {
    b.symbols.element_type(ty).is_some() || !lookup_members(b, ty, INDEXER).is_empty()
}

pub(super) fn add_list(
    matcher: &mut Matcher,
    b: &mut Binder,
    elements: &[syntax::PatternId],
    steps: &mut Steps,
) {
    let (ty, span) = (steps.ty(b), steps.span);
    let Some(name) = (!ty.is_error()).then(|| forms::length_name(b, ty)).flatten() else {
        steps.fail(
            b,
            (!b.symbols.contains_error(ty))
                .then(|| faults::not_countable(span, b.symbols.display(ty))),
        );
        for &element in elements {
            let inner =
                if let Syntax::Slice(inner) = b.tree[element].kind { inner } else { Some(element) };
            steps.push(
                matcher
                    .bind_steps(b, steps.input, span, |matcher, b, steps| {
                        inner.into_iter().for_each(|inner| matcher.add_steps(b, inner, steps))
                    })
                    .0,
            );
        }
        return;
    };
    let length = read_member(matcher, b, name, span, steps);
    let slice =
        elements.iter().position(|&element| matches!(b.tree[element].kind, Syntax::Slice(_)));
    let test = match slice {
        Some(_) => Test::Compare(
            BinaryOperator::GreaterOrEqual,
            Constant::Int32(elements.len() as i32 - 1),
        ),
        None => Test::Equals(Constant::Int32(elements.len() as i32)),
    };
    steps.add(b, PatternKind::Test(test), length);
    for (position, &element) in elements.iter().enumerate() {
        let after = elements.len() - position - 1;
        let (part, pattern) = match b.tree[element].kind {
            Syntax::Discard => continue,
            Syntax::Slice(None) if slice == Some(position) => continue,
            Syntax::Slice(Some(inner)) if slice == Some(position) => {
                (Part::Slice { before: position, after, length }, inner)
            }
            _ if slice.is_some_and(|slice| slice < position) => {
                (Part::Element { index: after + 1, from_end: true, length }, element)
            }
            _ => (Part::Element { index: position, from_end: false, length }, element),
        };
        let receiver = steps.value(b);
        let value = by_slice_method(b, receiver, &part, length).unwrap_or_else(|| {
            let argument = subscript(b, ty, &part, length, span);
            forms::element_at(b, receiver, argument, span)
        });
        let input = Input::of(matcher.read(b, part, value, steps));
        steps.push(matcher.bind(b, pattern, input).0);
    }
}

fn has_indexer(b: &Binder, list: Type, parameter: Type) -> bool {
    let mut indexers =
        lookup_members(b, list, INDEXER).into_iter().filter_map(MemberRef::as_property);
    indexers
        .any(|indexer| matches!(b.symbols.property_signature(indexer).parameters[..], [only] if only.ty == parameter))
}

fn less(b: &mut Binder, length: PlaceholderId, count: usize, span: Span) -> ExprId {
    let (length, count) = (
        b.add(ExprKind::Placeholder(length), Type::INT32, span),
        b.literal(Constant::Int32(count as i32), span),
    );
    binary(b, syntax::BinaryOperator::Subtract, length, count, span)
}

/// `list.Slice(start, count)`, where `list[a..b]` would mean that but read the length a second
/// time.
fn by_slice_method(
    b: &mut Binder,
    list: ExprId,
    part: &Part,
    length: PlaceholderId,
) -> Option<ExprId> {
    let (&Part::Slice { before, after, .. }, ty, span) = (part, b[list].ty, b[list].span) else {
        return None;
    };
    if has_indexer(b, ty, b.symbols.well_known_type("System", "Range", &[])?) {
        return None;
    }
    let arguments = [
        b.literal(Constant::Int32(before as i32), span).into(),
        less(b, length, before + after, span).into(),
    ];
    try_call_member(b, list, "Slice", &arguments, false, span)
}

fn subscript(b: &mut Binder, list: Type, part: &Part, length: PlaceholderId, span: Span) -> ExprId {
    let index_type = b.symbols.well_known_type("System", "Index", &[]);
    let by_int = b.symbols.element_type(list).is_some()
        || !index_type.is_some_and(|index| has_indexer(b, list, index));
    match *part {
        Part::Slice { before, after, .. } => {
            let (ends, range) = (
                [new_index(b, before, false, span).into(), new_index(b, after, true, span).into()],
                b.well_known("System", "Range", &[], span),
            );
            construct(b, range, &ends, span)
        }
        Part::Element { index, from_end, .. } if !by_int => new_index(b, index, from_end, span),
        Part::Element { index, from_end: false, .. } => {
            b.literal(Constant::Int32(index as i32), span)
        }
        Part::Element { index, from_end: true, .. } => less(b, length, index, span),
        _ => b.error(span, &[]),
    }
}

fn new_index(b: &mut Binder, value: usize, from_end: bool, span: Span) -> ExprId {
    let arguments = [Constant::Int32(value as i32), Constant::Boolean(from_end)]
        .map(|argument| b.literal(argument, span).into());
    let index = b.well_known("System", "Index", &[], span);
    construct(b, index, &arguments, span)
}
