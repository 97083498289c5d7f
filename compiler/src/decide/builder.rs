//! Builds the graph. A node stands for a state: the arms that may still match, what is left of
//! each, and the values that their inputs may still have. Equal states share a node.

use std::collections::BTreeMap;

use indexmap::{IndexMap, IndexSet};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::aliases::{Alias, Aliases};
use super::formula::Formula;
use super::values::{Scale, Values, exact_point};
use super::{Arm, EnumValues, Graph, Node, NodeId};
use crate::bound::{Body, Part, PatternId, PatternKind, PlaceholderId, Read, Test};
use crate::symbols::{Constant, Flags, Member, Symbols, Type};

/// Patterns can describe a graph of exponential size. This bounds the steps looked at while
/// building one.
const WORK_LIMIT: usize = 20_000_000;
const NODE_LIMIT: usize = 200_000;

type Pending = (usize, Formula);

#[derive(Clone, PartialEq, Eq, Hash)]
struct State {
    arms: Vec<Pending>,
    values: BTreeMap<PlaceholderId, Values>,
}

impl State {
    /// Whether a length has this value, if that is known. One that is not tracked decides nothing
    /// any more.
    fn has(&self, (length, value): (PlaceholderId, i32)) -> Option<bool> {
        self.values
            .get(&length)
            .map_or(Some(false), |values| values.decides((value.into(), value.into())))
    }
}

struct Builder<'a> {
    symbols: &'a Symbols<'a>,
    body: &'a Body,
    arms: &'a [Arm],
    scale: Scale,
    aliases: Aliases,
    states: IndexSet<State, FxBuildHasher>,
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
        Builder { symbols, body, arms, scale, aliases, states: IndexSet::default(), work: 0 };
    builder.node(formulas.iter(), values, |_| None);
    let mut nodes = Vec::new();
    while let Some(state) = builder.states.get_index(nodes.len()).cloned() {
        nodes.push(builder.expand(&state));
        if builder.work > WORK_LIMIT || nodes.len() > NODE_LIMIT {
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
    /// The node for what is left of `arms`, given `values` and whatever `known` answers.
    fn node<'p>(
        &mut self,
        arms: impl Iterator<Item = &'p Pending>,
        mut values: BTreeMap<PlaceholderId, Values>,
        known: impl Fn(PatternId) -> Option<bool>,
    ) -> NodeId {
        let answer = |step: PatternId| {
            known(step).or_else(|| {
                values.get(&self.body[step].input)?.decides(self.scale.passing(self.test(step)?)?)
            })
        };
        let (mut left, mut asked, mut work) = (Vec::new(), FxHashSet::default(), 0);
        for (arm, formula) in arms {
            let formula = formula.given(&answer);
            let settles = formula == Formula::Known(true) && !self.arms[*arm].has_guard;
            work += 1;
            formula.for_each_step(&mut |step| {
                work += 1;
                asked.extend(self.test(step).map(|_| self.body[step].input));
            });
            if formula != Formula::Known(false) {
                left.push((*arm, formula));
            }
            if settles {
                break;
            }
        }
        self.work += work;
        let aliases = asked.iter().flat_map(|&input| self.aliases.of(input));
        let deciding_lengths: Vec<PlaceholderId> = aliases
            .filter(|alias| asked.contains(&alias.other))
            .flat_map(|alias| &alias.lengths)
            .map(|at| at.0)
            .collect();
        asked.extend(deciding_lengths);
        values.retain(|input, _| asked.contains(input));
        self.states.insert_full(State { arms: left, values }).0
    }

    fn test(&self, step: PatternId) -> Option<&'a Test> {
        match &self.body[step].kind {
            PatternKind::Test(test) => Some(test),
            _ => None,
        }
    }

    fn expand(&mut self, state: &State) -> Node {
        let Some(&(arm, ref formula)) = state.arms.first() else { return Node::NoMatch };
        let Some(step) = formula.first_step() else {
            let otherwise = self.arms[arm]
                .has_guard
                .then(|| self.node(state.arms[1..].iter(), state.values.clone(), |_| None));
            return Node::Matched { arm, otherwise };
        };
        let (body, input) = (self.body, self.body[step].input);
        match &body[step].kind {
            PatternKind::Read(read) => {
                let done = |other: PatternId| {
                    let same = matches!(&body[other].kind, PatternKind::Read(other) if first_result(other) == first_result(read));
                    (other == step || (same && first_result(read).is_some())).then_some(true)
                };
                Node::Read {
                    read: read.clone(),
                    next: self.node(state.arms.iter(), state.values.clone(), done),
                }
            }
            PatternKind::Test(test) => {
                if let Some((length, value)) = self.undecided_length(state, input) {
                    return self.branch(state, length, &Test::Equals(Constant::Int32(value)));
                }
                let may_dispatch =
                    matches!(test, Test::Equals(_)) && self.aliases.of(input).is_empty();
                let dispatch = if may_dispatch { self.dispatch(state, input) } else { None };
                dispatch.unwrap_or_else(|| self.branch(state, input, test))
            }
            _ => Node::NoMatch,
        }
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
        self.node(state.arms.iter(), values, |step| {
            implied(
                symbols,
                test,
                outcome,
                names.iter().find_map(|&(name, _)| test_of(body, step, name))?,
            )
        })
    }

    /// Asks about every constant at once. An arm that needs one constant is looked at only for that
    /// one, which keeps a long `switch` linear.
    fn dispatch(&mut self, state: &State, input: PlaceholderId) -> Option<Node> {
        let (symbols, body) = (self.symbols, self.body);
        let constant_of = |step: PatternId| match test_of(body, step, input) {
            Some(Test::Equals(constant)) => Some(constant),
            _ => None,
        };
        let mut constants: IndexMap<i128, &Constant, FxBuildHasher> = IndexMap::default();
        let (mut needing, mut general) = (FxHashMap::<i128, Vec<&Pending>>::default(), Vec::new());
        for pending in &state.arms {
            pending.1.for_each_step(&mut |step| {
                constants.extend(
                    constant_of(step).map(|constant| (self.scale.point(constant), constant)),
                )
            });
            match pending.1.required_step().and_then(constant_of) {
                Some(constant) => {
                    needing.entry(self.scale.point(constant)).or_default().push(pending)
                }
                None => general.push(pending),
            }
        }
        let rest =
            state.values.get(&input)?.without(&Values::points(constants.keys().copied().collect()));
        let with = |left: Values| {
            state
                .values
                .iter()
                .filter(|entry| *entry.0 != input)
                .map(|(&other, values)| (other, values.clone()))
                .chain([(input, left)])
                .collect()
        };
        if constants.len() < 2 + usize::from(rest.is_empty()) {
            return None;
        }
        let mut cases = Vec::new();
        for (&point, &constant) in &constants {
            let mut arms: Vec<&Pending> = needing.remove(&point).unwrap_or_default();
            arms.extend(&general);
            arms.sort_by_key(|pending| pending.0);
            let test = Test::Equals(constant.clone());
            let known =
                |step: PatternId| implied(symbols, &test, true, test_of(body, step, input)?);
            cases.push((
                constant.clone(),
                self.node(arms.into_iter(), with(Values::range(point, point)), known),
            ));
        }
        let otherwise = if rest.is_empty() {
            cases.pop()?.1
        } else {
            self.node(general.into_iter(), with(rest), |_| None)
        };
        Some(Node::Dispatch { input, cases, otherwise })
    }
}

fn test_of(body: &Body, step: PatternId, input: PlaceholderId) -> Option<&Test> {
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
fn implied(symbols: &Symbols, test: &Test, outcome: bool, other: &Test) -> Option<bool> {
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

/// Whether no object has both types. The runtime lets an `int[]` pass for a `uint[]`, and variance
/// relates delegates, so those are never ruled out.
fn are_disjoint(symbols: &Symbols, a: Type, b: Type) -> bool {
    let is_plain = |ty: Type| {
        !symbols.is_open(ty) && symbols.element_type(ty).is_none() && !symbols.is_delegate(ty)
    };
    let may_gain = |ty: Type, interface: Type| {
        symbols.is_interface(interface) && !symbols.type_flags(ty).contains(Flags::SEALED)
    };
    is_plain(a) && is_plain(b) && !symbols.is_subtype(b, a) && !may_gain(a, b) && !may_gain(b, a)
}
