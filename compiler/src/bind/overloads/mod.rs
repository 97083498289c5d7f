//! Overload resolution (C# standard, "Overload resolution"): which candidates apply, and which of
//! them is best.

mod applicability;
mod better;
mod lacking;
mod report;
mod shortlists;

use std::cell::Cell;
use std::cmp::Ordering;

pub(super) use applicability::{accepts_receiver, breaks_constraint, static_receiver};
pub(super) use better::break_operator_tie;
pub(super) use report::{CallSite, Callee, report_failure};
pub(super) use shortlists::{deciding_type, resolve_methods, shortlist, with_shortlists};

use super::{Binder, ConversionKind, classify_implicit, lookup};
use crate::bound::{CallArgument, ExprId};
use crate::symbols::{
    COMPILER_SERVICES, Constant, Flags, Member, MemberRef, MethodRef, PropertyRef, Signature,
    Symbols, Type,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Callable {
    Method(MethodRef),
    Indexer(PropertyRef),
}

impl Callable {
    pub fn signature<'s>(self, symbols: &'s Symbols) -> &'s Signature {
        match self {
            Callable::Method(method) => symbols.signature(method),
            Callable::Indexer(indexer) => symbols.property_signature(indexer),
        }
    }

    pub fn member(self) -> MemberRef {
        match self {
            Callable::Method(method) => {
                MemberRef { owner: method.owner, def: Member::Method(method.def) }
            }
            Callable::Indexer(indexer) => {
                MemberRef { owner: indexer.owner, def: Member::Property(indexer.def) }
            }
        }
    }

    pub fn method(self) -> Option<MethodRef> {
        let Callable::Method(method) = self else { return None };
        Some(method)
    }

    /// What it overrides, at the furthest remove. That decides where it counts as declared, and
    /// whether it has `params`.
    fn first_declaration(self, symbols: &Symbols) -> Callable {
        let overridden = |callable: &Callable| match *callable {
            Callable::Method(method) => symbols.overridden_method(method).map(Callable::Method),
            Callable::Indexer(indexer) => {
                symbols.overridden_property(indexer).map(Callable::Indexer)
            }
        };
        std::iter::successors(Some(self), overridden).last().unwrap_or(self)
    }

    pub fn display(self, symbols: &Symbols) -> String {
        self.method().map_or_else(
            || symbols.display_member(self.member()),
            |method| symbols.display_method(method),
        )
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Request<'r> {
    pub type_arguments: &'r [Type],
    pub extension: Option<Extended>,
    /// Whether the receiver calls for a static member, if it says.
    pub wants_static: Option<bool>,
    /// For a method group conversion, which takes each argument as it is: no defaults and no
    /// `params`.
    pub is_conversion: bool,
    /// The delegate whose result a candidate's must fit.
    pub delegate: Option<&'r Signature>,
    /// A lambda whose body is at fault gives the error type to inference, so that only that fault
    /// is reported. With this set, the candidate is rejected instead.
    pub needs_sound_lambdas: bool,
    /// If this is given, methods that cannot apply may be passed over, which sets it.
    pub is_partial: Option<&'r Cell<bool>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Extended {
    /// The first argument is the receiver.
    Value,
    Type(Type),
}

/// A member with the arguments matched to its parameters.
#[derive(Clone, Debug)]
pub(super) struct Candidate {
    /// With its type arguments.
    pub callable: Callable,
    /// The element type of its `params`, if they are expanded.
    pub expanded: Option<Type>,
    pub matches: Vec<Match>,
    /// For a static member of an extension block, the type that it is reached through and the one
    /// that it extends.
    pub extended: Option<(Type, Type)>,
}

impl Candidate {
    /// A lambda whose body is at fault for a candidate leaves its type arguments in error.
    pub fn is_sound(&self, symbols: &Symbols) -> bool {
        !self.matches.iter().any(|matched| symbols.contains_error(matched.ty))
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Match {
    pub parameter: usize,
    /// What the argument converts to.
    pub ty: Type,
    /// `None` if it does not, or is passed in the wrong way.
    pub conversion: Option<ConversionKind>,
}

/// Why a candidate does not apply. The numbers are of arguments, except in `Missing`.
#[derive(Clone, Debug)]
pub(super) enum Rejection {
    TypeArgumentCount,
    TooMany,
    Missing { parameter: usize },
    UnknownName(usize),
    NameRepeated(usize),
    NameOfPositional(usize),
    NameOutOfPlace(usize),
    Inference,
    BadArguments(Candidate),
    Constraint(MethodRef),
    Result,
}

pub(super) enum Failure {
    Ambiguous(Callable, Callable),
    Inapplicable(Vec<(Callable, Rejection)>),
}

pub(super) fn resolve(
    b: &mut Binder,
    callables: impl IntoIterator<Item = Callable>,
    arguments: &[CallArgument],
    request: Request,
) -> Result<Candidate, Failure> {
    let symbols = b.symbols;
    let (mut applicable, mut rejected) = (Vec::new(), Vec::new());
    for callable in callables {
        match applicability::check(b, callable, arguments, request) {
            Ok(candidate) => applicable.push(candidate),
            Err(rejection) => rejected.push((callable, rejection)),
        }
    }
    if applicable.len() > 1 {
        let is_static = |candidate: &Candidate| {
            symbols.header(candidate.callable.member().def).flags.contains(Flags::STATIC)
        };
        if let Some(wanted) =
            request.wants_static.filter(|&wanted| applicable.iter().any(|c| is_static(c) == wanted))
        {
            applicable.retain(|candidate| is_static(candidate) == wanted);
        }
        let is_sound = |candidate: &Candidate| candidate.is_sound(symbols);
        if applicable.iter().any(is_sound) {
            applicable.retain(is_sound);
        }
        keep_most_derived(symbols, &mut applicable);
        keep_highest_priority(symbols, &mut applicable);
    }
    match best_of(applicable.len(), |first, second| {
        better::is_better_member(b, &applicable[first], &applicable[second], arguments)
    }) {
        Best::One(index) if may_be_outdone(b, &applicable[index], arguments, &rejected) => {
            Err(Failure::Inapplicable(rejected))
        }
        Best::One(index) => Ok(applicable.swap_remove(index)),
        Best::Ambiguous(first, second) => {
            Err(Failure::Ambiguous(applicable[first].callable, applicable[second].callable))
        }
        Best::None => Err(Failure::Inapplicable(rejected)),
    }
}

/// Whether a candidate that needs a lacked interface may be better than `best`. None beats an exact
/// match.
fn may_be_outdone(
    b: &Binder,
    best: &Candidate,
    arguments: &[CallArgument],
    rejected: &[(Callable, Rejection)],
) -> bool {
    let is_boxed_or_widened = |matched: &Match| {
        matches!(matched.conversion, Some(ConversionKind::Reference | ConversionKind::Boxing))
    };
    best.matches.iter().any(is_boxed_or_widened)
        && lacking::explain(b, arguments, rejected).is_some()
}

/// An applicable member hides every member of its base types.
fn keep_most_derived(symbols: &Symbols, applicable: &mut Vec<Candidate>) {
    let owner =
        |candidate: &Candidate| candidate.callable.first_declaration(symbols).member().owner;
    let owners: Vec<Type> = applicable.iter().map(owner).collect();
    applicable.retain(|candidate| {
        let own = owner(candidate);
        !owners.iter().any(|&other| lookup::hides_members_of(symbols, other, own))
    });
}

/// What its `[OverloadResolutionPriority]` says.
fn priority(symbols: &Symbols, member: Member) -> i128 {
    if symbols.is_lacked(member) {
        return symbols.dotnet_row(member).and_then(|row| row.priority()).unwrap_or(0);
    }
    let name = "OverloadResolutionPriorityAttribute";
    let found = symbols.find_attributes(member.into(), COMPILER_SERVICES, name);
    let written = found.first().and_then(|attribute| attribute.arguments.first()?.as_constant());
    written.and_then(Constant::as_integer).unwrap_or(0)
}

fn keep_highest_priority(symbols: &Symbols, applicable: &mut Vec<Candidate>) {
    let rank = |candidate: &Candidate| {
        let member = candidate.callable.first_declaration(symbols).member();
        (member.owner, priority(symbols, member.def))
    };
    let ranks: Vec<(Type, i128)> = applicable.iter().map(rank).collect();
    let mut is_outranked =
        ranks.iter().map(|own| ranks.iter().any(|other| other.0 == own.0 && other.1 > own.1));
    applicable.retain(|_| is_outranked.next() == Some(false));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Best {
    One(usize),
    Ambiguous(usize, usize),
    None,
}

fn best_of(count: usize, mut is_better: impl FnMut(usize, usize) -> bool) -> Best {
    let Some(best) =
        (0..count).reduce(|best, next| if is_better(next, best) { next } else { best })
    else {
        return Best::None;
    };
    match (0..count).find(|&other| other != best && !is_better(best, other)) {
        Some(rival) => Best::Ambiguous(best.min(rival), best.max(rival)),
        None => Best::One(best),
    }
}

/// Overload resolution for operators: each candidate is a list of parameter types, one for each
/// operand. `break_tie` ranks two of them, by their indices, where the operands do not.
pub(super) fn best_signature(
    b: &mut Binder,
    candidates: &[impl AsRef<[Type]>],
    operands: &[ExprId],
    break_tie: impl Fn(usize, usize) -> Ordering,
) -> Best {
    let mut applicable: Vec<(usize, Vec<Match>)> = Vec::new();
    for (index, types) in candidates.iter().enumerate() {
        let matched = |(parameter, (&operand, &ty)): (usize, (&ExprId, &Type))| {
            Some(Match { parameter, ty, conversion: Some(classify_implicit(b, operand, ty)?) })
        };
        let matches: Option<Vec<Match>> =
            operands.iter().zip(types.as_ref()).enumerate().map(matched).collect();
        applicable.extend(matches.map(|matches| (index, matches)));
    }
    let is_better = |first: usize, second: usize| {
        let order = better::compare_arguments(
            b,
            operands.iter().copied(),
            &applicable[first].1,
            &applicable[second].1,
        );
        order
            .unwrap_or(Ordering::Equal)
            .then_with(|| break_tie(applicable[first].0, applicable[second].0))
            .is_gt()
    };
    match best_of(applicable.len(), is_better) {
        Best::One(index) => Best::One(applicable[index].0),
        Best::Ambiguous(first, second) => {
            Best::Ambiguous(applicable[first].0, applicable[second].0)
        }
        Best::None => Best::None,
    }
}
