//! Asking about many constants at once.
//!
//! An arm that needs one of a few constants is looked at only for those, and constants that have
//! the same effect share the look. That keeps a long `switch` linear.

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

use super::builder::{Builder, MOST_IN_TURN, Pending, State, implied, test_of};
use super::formula::Formula;
use super::values::Values;
use super::{Node, NodeId};
use crate::bound::{PatternId, PlaceholderId, Test};
use crate::symbols::Constant;

struct Case<'a> {
    constant: &'a Constant,
    /// What stands for each step that it passes.
    effects: SmallVec<[PatternId; 2]>,
}

/// `None` if there are too few constants.
pub(super) fn dispatch(builder: &mut Builder, state: &State, input: PlaceholderId) -> Option<Node> {
    let (symbols, body) = (builder.symbols, builder.body);
    let (mut needing, general) = arms_by_point(builder, state, input);
    let mut cases: IndexMap<i128, Case, FxBuildHasher> = IndexMap::default();
    let asked = asked_arms(state, &general);
    let mut only_steps_matter = builder.aliases.is_empty() && asked.len() == state.arms.len();
    for (_, formula) in asked {
        formula.for_each_step_by_effect(&mut |step, effect| match test_of(body, step, input) {
            Some(Test::Equals(constant)) => {
                let case = Case { constant, effects: SmallVec::new() };
                cases.entry(builder.scale.point(constant)).or_insert(case).effects.push(effect);
            }
            Some(Test::Compare(..)) => only_steps_matter = false,
            _ => {}
        });
    }
    let rest = state.values.get(&input)?.without(&Values::points(cases.keys().copied().collect()));
    if cases.len() < 2 + usize::from(rest.is_empty()) {
        return None;
    }
    let mut by_effects: FxHashMap<&[PatternId], NodeId> = FxHashMap::default();
    let mut targets = Vec::new();
    for (&point, case) in &cases {
        let target = by_effects.get(&case.effects[..]).copied().unwrap_or_else(|| {
            let arms = state.arms_at(needing.remove(&point).unwrap_or_default(), &general);
            let left = Values::range(point, point);
            let test = Test::Equals(case.constant.clone());
            let known =
                |step: PatternId| implied(symbols, &test, true, test_of(body, step, input)?);
            builder.node(arms, state.values_with(input, &left), known)
        });
        if only_steps_matter {
            by_effects.insert(&case.effects, target);
        }
        targets.push((case.constant.clone(), target));
        if builder.is_exhausted() {
            break;
        }
    }
    let otherwise = if rest.is_empty() {
        targets.pop()?.1
    } else {
        builder.node(state.arms.iter(), state.values_with(input, &rest), |_| None)
    };
    Some(Node::Dispatch { input, cases: targets, otherwise })
}

/// The positions of the arms that need each value of `input`, and of those that need none.
fn arms_by_point(
    builder: &Builder,
    state: &State,
    input: PlaceholderId,
) -> (FxHashMap<i128, Vec<usize>>, Vec<usize>) {
    let point = |&step: &PatternId| match test_of(builder.body, step, input)? {
        Test::Equals(constant) => Some(builder.scale.point(constant)),
        _ => None,
    };
    let mut needing: FxHashMap<i128, Vec<usize>> = FxHashMap::default();
    let mut general = Vec::new();
    for (position, (_, formula)) in state.arms.iter().enumerate() {
        let points: Option<SmallVec<[i128; 2]>> =
            formula.required_steps().and_then(|steps| steps.iter().map(point).collect());
        match points {
            Some(points) => {
                points.iter().for_each(|&it| needing.entry(it).or_default().push(position))
            }
            None => general.push(position),
        }
    }
    (needing, general)
}

/// The arms whose constants are asked about. Each constant has a path of its own through the
/// guards before its arm, so those that come after many are left for later.
fn asked_arms<'s>(state: &'s State, general: &[usize]) -> &'s [Pending] {
    let mut guards = general.iter().filter(|&&at| state.arms[at].1 == Formula::Known(true));
    match (guards.next(), guards.nth(MOST_IN_TURN)) {
        (Some(&first), Some(_)) => &state.arms[..first],
        _ => &state.arms,
    }
}
