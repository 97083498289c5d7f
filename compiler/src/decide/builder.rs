//! Builds the graph. A node stands for a state: the arms that may still match, what is left of
//! each, and the values that their inputs may still have. Equal states share a node.
//!
//! Making a state takes a look at each of its arms, so trying n arms in turn would take n² steps.
//! Constants are therefore asked about at once, ranges by binary search, and types and guards in
//! [runs](super::runs).

use std::collections::BTreeMap;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::aliases::{Alias, Aliases};
use super::dispatch::dispatch;
use super::formula::Formula;
use super::values::{Scale, Values, exact_point};
use super::{Arm, EnumValues, Graph, Node, NodeId, runs};
use crate::bound::{Body, Part, PatternId, PatternKind, PlaceholderId, Read, Test};
use crate::symbols::{Constant, Flags, Member, Symbols, Type};

/// Patterns can describe a graph of exponential size. This bounds the steps looked at while
/// building one.
const WORK_LIMIT: usize = 20_000_000;
const NODE_LIMIT: usize = 200_000;

/// Up to this many ranges' ends, types or guards are simply tried in turn.
pub(super) const MOST_IN_TURN: usize = 8;

/// An arm, and what is left of it. One that is an "or" has an entry for each alternative.
pub(super) type Pending = (usize, Formula);

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct State {
    pub arms: Vec<Pending>,
    pub values: BTreeMap<PlaceholderId, Values>,
}

/// What a node is made from.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Vertex {
    State(State),
    Guard { arm: usize, otherwise: NodeId },
    TypeTest { input: PlaceholderId, ty: Type, when_true: NodeId, when_false: NodeId },
}

impl State {
    /// The arms at the positions of both lists, in order. `sorted` is read only as far as needed.
    pub fn arms_at<'s>(
        &'s self,
        mut few: Vec<usize>,
        sorted: &'s [usize],
    ) -> impl Iterator<Item = &'s Pending> {
        few.sort_unstable();
        few.dedup();
        let mut few = few.into_iter().peekable();
        let mut sorted = sorted.iter().copied().peekable();
        std::iter::from_fn(move || {
            let earlier = sorted.next_if(|&next| few.peek().is_none_or(|&other| next < other));
            Some(&self.arms[earlier.or_else(|| few.next())?])
        })
    }

    pub fn values_with<'s>(
        &'s self,
        input: PlaceholderId,
        left: &'s Values,
    ) -> impl Fn(PlaceholderId) -> Option<&'s Values> {
        move |other| if other == input { Some(left) } else { self.values.get(&other) }
    }

    /// Whether a length has this value, if that is known. One that is not tracked decides nothing
    /// any more.
    fn has(&self, (length, value): (PlaceholderId, i32)) -> Option<bool> {
        self.values
            .get(&length)
            .map_or(Some(false), |values| values.decides((value.into(), value.into())))
    }
}

pub(super) struct Builder<'a> {
    pub symbols: &'a Symbols<'a>,
    pub body: &'a Body,
    pub arms: &'a [Arm],
    pub scale: Scale,
    pub aliases: Aliases,
    vertices: IndexSet<Vertex, FxBuildHasher>,
    work: usize,
}

pub(super) fn build(
    symbols: &Symbols,
    body: &Body,
    arms: &[Arm],
    enums: EnumValues,
) -> Option<Graph> {
    let formulas: Vec<Pending> =
        arms.iter().map(|arm| Formula::of(body, arm.pattern)).enumerate().collect();
    let (mut constants, mut values, mut lengths) = (Vec::new(), BTreeMap::new(), Vec::new());
    let mut steps = Vec::new();
    for (_, formula) in &formulas {
        formula.for_each_step(&mut |step| steps.push(step));
    }
    for &step in &steps {
        match &body[step].kind {
            PatternKind::Test(Test::Equals(constant) | Test::Compare(_, constant)) => {
                constants.push(constant);
                values
                    .entry(body[step].input)
                    .or_insert_with(|| all_values(symbols, body[body[step].input], enums));
            }
            PatternKind::Read(Read::Value { result, part: Part::Length(_), .. }) => {
                lengths.push(*result)
            }
            _ => {}
        }
    }
    values.extend(lengths.into_iter().map(|length| (length, Values::range(0, i32::MAX.into()))));

    let scale = Scale::new(constants.into_iter());
    let aliases = Aliases::find(body, &steps);
    let mut builder =
        Builder { symbols, body, arms, scale, aliases, vertices: IndexSet::default(), work: 0 };
    builder.node(formulas.iter(), |input| values.get(&input), |_| None);
    let mut nodes = Vec::new();
    while let Some(vertex) = builder.vertices.get_index(nodes.len()).cloned() {
        nodes.push(builder.expand(vertex));
        if builder.is_exhausted() || nodes.len() > NODE_LIMIT {
            return None;
        }
    }
    Some(Graph { nodes })
}

fn all_values(symbols: &Symbols, ty: Type, enums: EnumValues) -> Values {
    match (symbols.enum_underlying(ty), symbols.definition(ty)) {
        (Some(_), Some(def)) if enums == EnumValues::Named => {
            let value = |member: Member| match member {
                Member::Field(field) if symbols[field].flags.contains(Flags::CONST) => {
                    exact_point(symbols[field].constant.get()?.as_ref()?)
                }
                _ => None,
            };
            Values::points(symbols.members(def).into_iter().filter_map(value).collect())
        }
        (underlying, _) => Values::of_type(underlying.unwrap_or(ty)),
    }
}

impl<'a> Builder<'a> {
    pub fn is_exhausted(&self) -> bool {
        self.work > WORK_LIMIT
    }

    /// The node for what is left of `arms`, given `values` and whatever `known` answers.
    pub fn node<'p>(
        &mut self,
        arms: impl Iterator<Item = &'p Pending>,
        values: impl Fn(PlaceholderId) -> Option<&'p Values>,
        known: impl Fn(PatternId) -> Option<bool>,
    ) -> NodeId {
        let answer = |step: PatternId| {
            known(step).or_else(|| {
                values(self.body[step].input)?.decides(self.scale.passing(self.test(step)?)?)
            })
        };
        let (left, mut work) = self.simplify(arms, &answer);
        let mut asked = FxHashSet::default();
        for (_, formula) in &left {
            formula.for_each_step(&mut |step| {
                work += 1;
                asked.extend(self.test(step).map(|_| self.body[step].input));
            });
        }
        self.work += work;
        let aliases = asked.iter().flat_map(|&input| self.aliases.of(input));
        let deciding_lengths: Vec<PlaceholderId> = aliases
            .filter(|alias| asked.contains(&alias.other))
            .flat_map(|alias| &alias.lengths)
            .map(|at| at.0)
            .collect();
        asked.extend(deciding_lengths);
        let kept = |input: PlaceholderId| Some((input, values(input)?.clone()));
        let values = asked.into_iter().filter_map(kept).collect();
        self.add(Vertex::State(State { arms: left, values }))
    }

    /// The arms that may still be the first to match, and how many were looked at.
    fn simplify<'p>(
        &self,
        arms: impl Iterator<Item = &'p Pending>,
        answer: &impl Fn(PatternId) -> Option<bool>,
    ) -> (Vec<Pending>, usize) {
        let is_read = |step: PatternId| self.test(step).is_none();
        let mut left: Vec<Pending> = Vec::new();
        let mut looked_at = 0;
        for &(arm, ref formula) in arms {
            looked_at += 1;
            if left.last() == Some(&(arm, Formula::Known(true))) {
                continue;
            }
            let formula = formula.given(answer);
            match formula {
                Formula::Known(false) => continue,
                Formula::Known(true) => while left.pop_if(|last| last.0 == arm).is_some() {},
                _ => {}
            }
            left.extend(formula.alternatives().iter().map(|part| (arm, part.clone())));
            if !self.arms[arm].has_guard && formula.is_irrefutable(&is_read) {
                break;
            }
        }
        (left, looked_at)
    }

    pub fn add(&mut self, vertex: Vertex) -> NodeId {
        self.work += 1;
        self.vertices.insert_full(vertex).0
    }

    pub fn test(&self, step: PatternId) -> Option<&'a Test> {
        match &self.body[step].kind {
            PatternKind::Test(test) => Some(test),
            _ => None,
        }
    }

    fn expand(&mut self, vertex: Vertex) -> Node {
        match vertex {
            Vertex::State(state) => self.expand_state(&state),
            Vertex::Guard { arm, otherwise } => Node::Matched { arm, otherwise: Some(otherwise) },
            Vertex::TypeTest { input, ty, when_true, when_false } => {
                Node::Test { input, test: Test::Type(ty), when_true, when_false }
            }
        }
    }

    fn expand_state(&mut self, state: &State) -> Node {
        let values = |input: PlaceholderId| state.values.get(&input);
        let Some(&(arm, ref formula)) = state.arms.first() else { return Node::NoMatch };
        let Some(step) = formula.first_step() else {
            let otherwise = self.arms[arm].has_guard.then(|| runs::after_guard(self, state));
            return Node::Matched { arm, otherwise };
        };
        let (body, input) = (self.body, self.body[step].input);
        match &body[step].kind {
            PatternKind::Read(read) => {
                let done = |other: PatternId| {
                    let same = matches!(&body[other].kind, PatternKind::Read(other) if first_result(other) == first_result(read));
                    (other == step || (same && first_result(read).is_some())).then_some(true)
                };
                Node::Read { read: read.clone(), next: self.node(state.arms.iter(), values, done) }
            }
            PatternKind::Test(test) => {
                if let Some((length, value)) = self.undecided_length(state, input) {
                    return self.branch(state, length, &Test::Equals(Constant::Int32(value)));
                }
                if !self.aliases.of(input).is_empty() {
                    return self.branch(state, input, test);
                }
                if let Some(middle) = self.middle_comparison(state, input) {
                    return self.branch(state, input, middle);
                }
                let at_once = match test {
                    Test::Equals(_) => dispatch(self, state, input),
                    Test::Type(_) => runs::type_tests(self, state, input),
                    Test::NotNull | Test::Compare(..) => None,
                };
                at_once.unwrap_or_else(|| self.branch(state, input, test))
            }
            _ => Node::NoMatch,
        }
    }

    /// If the first arms begin with many comparisons of `input`, the one that halves them.
    fn middle_comparison(&self, state: &State, input: PlaceholderId) -> Option<&'a Test> {
        let mut comparisons: Vec<(i128, &Test)> = Vec::new();
        for (_, formula) in &state.arms {
            let mut leads = false;
            formula.for_each_leading_step(&mut |step| {
                let Some(test) = test_of(self.body, step, input) else { return false };
                if let Test::Compare(_, constant) = test {
                    comparisons.push((self.scale.point(constant), test));
                }
                leads = true;
                true
            });
            if !leads {
                break;
            }
        }
        if comparisons.len() <= MOST_IN_TURN {
            return None;
        }
        comparisons.sort_by_key(|comparison| comparison.0);
        Some(comparisons[comparisons.len() / 2].1)
    }

    fn branch(&mut self, state: &State, input: PlaceholderId, test: &Test) -> Node {
        let [when_true, when_false] =
            [true, false].map(|outcome| self.after(state, input, test, outcome));
        Node::Test { input, test: test.clone(), when_true, when_false }
    }

    /// A length to ask about first, since it decides whether a test of `input` also answers one of
    /// another part.
    fn undecided_length(
        &self,
        state: &State,
        input: PlaceholderId,
    ) -> Option<(PlaceholderId, i32)> {
        let is_asked = |alias: &&Alias| {
            let mut found = false;
            for (_, formula) in &state.arms {
                formula.for_each_step(&mut |step| {
                    found |= test_of(self.body, step, alias.other).is_some()
                });
            }
            found
        };
        let is_possible =
            |alias: &&Alias| alias.lengths.iter().all(|&length| state.has(length) != Some(false));
        let aliases = self.aliases.of(input).iter().filter(is_possible).filter(is_asked);
        aliases
            .flat_map(|alias| &alias.lengths)
            .copied()
            .find(|&length| state.has(length).is_none())
    }

    fn after(&mut self, state: &State, input: PlaceholderId, test: &Test, outcome: bool) -> NodeId {
        let holds =
            |alias: &&Alias| alias.lengths.iter().all(|&length| state.has(length) == Some(true));
        let mut names = vec![(input, 0)];
        names.extend(
            self.aliases.of(input).iter().filter(holds).map(|alias| (alias.other, alias.shift)),
        );
        let mut values = state.values.clone();
        for &(name, shift) in &names {
            if let (Some((low, high)), Some(left)) =
                (self.scale.passing(test), values.get_mut(&name))
            {
                let (low, high) = (low + shift, high + shift);
                *left = if outcome {
                    left.within((low, high))
                } else {
                    left.without(&Values::range(low, high))
                };
            }
        }
        let (symbols, body) = (self.symbols, self.body);
        self.node(
            state.arms.iter(),
            |name| values.get(&name),
            |step| {
                implied(
                    symbols,
                    test,
                    outcome,
                    names.iter().find_map(|&(name, _)| test_of(body, step, name))?,
                )
            },
        )
    }
}

pub(super) fn test_of(body: &Body, step: PatternId, input: PlaceholderId) -> Option<&Test> {
    match &body[step].kind {
        PatternKind::Test(test) if body[step].input == input => Some(test),
        _ => None,
    }
}

fn first_result(read: &Read) -> Option<PlaceholderId> {
    match read {
        Read::Value { result, .. } => Some(*result),
        Read::Call { results, .. } => results.first().copied(),
    }
}

/// The answer to `other`, where `test` of the same input has given `outcome`. Values are compared
/// elsewhere.
pub(super) fn implied(symbols: &Symbols, test: &Test, outcome: bool, other: &Test) -> Option<bool> {
    match (test, outcome, other) {
        (Test::NotNull, false, _) => Some(false),
        (_, true, Test::NotNull) => Some(true),
        (&Test::Type(passed), true, &Test::Type(asked)) if symbols.is_subtype(passed, asked) => {
            Some(true)
        }
        (&Test::Type(passed), true, &Test::Type(asked)) if are_disjoint(symbols, passed, asked) => {
            Some(false)
        }
        (&Test::Type(failed), false, &Test::Type(asked)) if symbols.is_subtype(asked, failed) => {
            Some(false)
        }
        _ => None,
    }
}

/// The runtime lets an `int[]` pass for a `uint[]`, and variance relates delegates, so those are
/// never ruled out.
pub(super) fn is_plain(symbols: &Symbols, ty: Type) -> bool {
    !symbols.is_open(ty) && symbols.element_type(ty).is_none() && !symbols.is_delegate(ty)
}

/// Whether no object has both types.
fn are_disjoint(symbols: &Symbols, a: Type, b: Type) -> bool {
    let may_gain = |ty: Type, interface: Type| {
        symbols.is_interface(interface) && !symbols.type_flags(ty).contains(Flags::SEALED)
    };
    is_plain(symbols, a)
        && is_plain(symbols, b)
        && !symbols.is_subtype(b, a)
        && !may_gain(a, b)
        && !may_gain(b, a)
}
