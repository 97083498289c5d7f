//! Long runs of arms that are tried in turn: by their guards, or by the type that each needs.
//!
//! The nodes are those that the builder would make one state at a time. They are made in one pass,
//! with no state for the steps along the run.

use rustc_hash::{FxHashMap, FxHashSet};

use super::builder::{Builder, MOST_IN_TURN, Pending, State, Vertex, implied, is_plain, test_of};
use super::formula::Formula;
use super::{Node, NodeId};
use crate::bound::{PatternId, PlaceholderId, Test};
use crate::symbols::{Symbols, Type, Variance};

/// Where to go when the guard of the first arm, which matches, is false.
pub(super) fn after_guard(builder: &mut Builder, state: &State) -> NodeId {
    let later = &state.arms[1..];
    let only_has_guard = |(arm, formula): &&Pending| {
        *formula == Formula::Known(true) && builder.arms[*arm].has_guard
    };
    let length = later.iter().take_while(only_has_guard).count();
    let (run, rest) = later.split_at(if length > MOST_IN_TURN { length } else { 0 });
    let end = builder.node(rest.iter(), |input| state.values.get(&input), |_| None);
    run.iter().rfold(end, |otherwise, &(arm, _)| builder.add(Vertex::Guard { arm, otherwise }))
}

/// The first of the tests of `input`'s type with which the first arms begin, if they are many.
pub(super) fn type_tests(
    builder: &mut Builder,
    state: &State,
    input: PlaceholderId,
) -> Option<Node> {
    let (symbols, body) = (builder.symbols, builder.body);
    let run: Vec<Type> =
        state.arms.iter().map_while(|pending| leading_type(builder, pending, input)).collect();
    if run.len() <= MOST_IN_TURN {
        return None;
    }
    let classes = ArmsByClass::new(builder, state, input);
    let values = |input: PlaceholderId| state.values.get(&input);
    let mut failed: FxHashSet<Type> = FxHashSet::default();
    let mut tests: Vec<(Type, NodeId)> = Vec::new();
    for (position, &ty) in run.iter().enumerate() {
        if is_ruled_out(symbols, &failed, ty) {
            continue;
        }
        let known = |step: PatternId| match test_of(body, step, input)? {
            &Test::Type(asked) if is_ruled_out(symbols, &failed, asked) => Some(false),
            other => implied(symbols, &Test::Type(ty), true, other),
        };
        let when_true = if is_sure_to_match(builder, &state.arms[position]) {
            builder.node(state.arms[position..].iter(), values, known)
        } else {
            let others = &classes.others[classes.others.partition_point(|&at| at < position)..];
            builder.node(state.arms_at(classes.related(symbols, ty), others), values, known)
        };
        tests.push((ty, when_true));
        failed.insert(ty);
        if builder.is_exhausted() {
            break;
        }
    }
    let known = |step: PatternId| match *test_of(body, step, input)? {
        Test::Type(asked) if is_ruled_out(symbols, &failed, asked) => Some(false),
        _ => None,
    };
    let mut when_false = builder.node(state.arms[run.len()..].iter(), values, known);
    for &(ty, when_true) in tests[1..].iter().rev() {
        when_false = builder.add(Vertex::TypeTest { input, ty, when_true, when_false });
    }
    let (ty, when_true) = tests[0];
    Some(Node::Test { input, test: Test::Type(ty), when_true, when_false })
}

/// The type that an arm begins by requiring, if it can be part of a run. An interface excludes
/// next to nothing, so its arm must need no other.
fn leading_type(builder: &Builder, pending: &Pending, input: PlaceholderId) -> Option<Type> {
    let symbols = builder.symbols;
    let ty = required_type(builder, pending, input)?;
    let parameters = &symbols[symbols.definition(ty)?].type_parameters;
    let is_invariant = parameters.iter().all(|&it| symbols[it].variance == Variance::Invariant);
    (!symbols.is_interface(ty) || is_invariant && is_sure_to_match(builder, pending)).then_some(ty)
}

fn required_type(builder: &Builder, (_, formula): &Pending, input: PlaceholderId) -> Option<Type> {
    match *test_of(builder.body, formula.required_step()?, input)? {
        Test::Type(ty) if is_plain(builder.symbols, ty) => Some(ty),
        _ => None,
    }
}

/// Whether the arm is taken once its first test has passed.
fn is_sure_to_match(builder: &Builder, (arm, formula): &Pending) -> bool {
    let first = formula.first_step();
    let passes = |step: PatternId| Some(step) == first || builder.test(step).is_none();
    !builder.arms[*arm].has_guard && formula.is_irrefutable(&passes)
}

fn is_ruled_out(symbols: &Symbols, failed: &FxHashSet<Type>, ty: Type) -> bool {
    if !is_plain(symbols, ty) {
        return failed.iter().any(|&failed| symbols.is_subtype(ty, failed));
    }
    let interfaces = symbols.all_interfaces(ty).iter().copied();
    symbols.base_classes(ty).chain(interfaces).any(|base| failed.contains(&base))
}

/// The positions of a state's arms, by the class or struct that each requires.
#[derive(Default)]
struct ArmsByClass {
    requiring: FxHashMap<Type, Vec<usize>>,
    requiring_derived: FxHashMap<Type, Vec<usize>>,
    others: Vec<usize>,
}

impl ArmsByClass {
    fn new(builder: &Builder, state: &State, input: PlaceholderId) -> Self {
        let symbols = builder.symbols;
        let mut arms = ArmsByClass::default();
        for (position, pending) in state.arms.iter().enumerate() {
            let required = required_type(builder, pending, input);
            let Some(class) = required.filter(|&ty| !symbols.is_interface(ty)) else {
                arms.others.push(position);
                continue;
            };
            arms.requiring.entry(class).or_default().push(position);
            for base in symbols.base_classes(class).skip(1) {
                arms.requiring_derived.entry(base).or_default().push(position);
            }
        }
        arms
    }

    /// Those that an object of the class may match, less `others`.
    fn related(&self, symbols: &Symbols, class: Type) -> Vec<usize> {
        let bases = symbols.base_classes(class).filter_map(|base| self.requiring.get(&base));
        bases.chain(self.requiring_derived.get(&class)).flatten().copied().collect()
    }
}
