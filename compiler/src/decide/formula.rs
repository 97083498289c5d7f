//! What is left of a pattern once some of its steps are known.

use std::rc::Rc;

use smallvec::SmallVec;

use crate::bound::{Body, PatternId, PatternKind};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Formula {
    Known(bool),
    /// A `Test` or a `Read`.
    Step(PatternId),
    Not(Rc<Formula>),
    /// The first part whose value is `decisive` gives the result: `false` for "and", `true` for
    /// "or".
    Chain {
        decisive: bool,
        parts: Rc<[Formula]>,
    },
}

impl Formula {
    pub fn of(body: &Body, pattern: PatternId) -> Formula {
        let chain = |decisive: bool, parts: &[PatternId]| {
            Formula::chain(decisive, parts.iter().map(|&part| Formula::of(body, part)))
        };
        match &body[pattern].kind {
            PatternKind::Error | PatternKind::Declare { .. } => Formula::Known(true),
            PatternKind::Test(_) | PatternKind::Read(_) => Formula::Step(pattern),
            PatternKind::Not(inner) => Formula::of(body, *inner).negated(),
            PatternKind::All(parts) => chain(false, parts),
            PatternKind::Any(parts) => chain(true, parts),
        }
    }

    fn negated(self) -> Formula {
        match self {
            Formula::Known(value) => Formula::Known(!value),
            other => Formula::Not(Rc::new(other)),
        }
    }

    fn chain(decisive: bool, parts: impl Iterator<Item = Formula>) -> Formula {
        let mut kept = Vec::new();
        for part in parts {
            match part {
                Formula::Known(value) if value == decisive => return part,
                Formula::Known(_) => {}
                Formula::Chain { decisive: inner, parts } if inner == decisive => {
                    kept.extend_from_slice(&parts)
                }
                _ => kept.push(part),
            }
        }
        match kept.len() {
            0 => Formula::Known(!decisive),
            1 => kept.remove(0),
            _ => Formula::Chain { decisive, parts: kept.into() },
        }
    }

    /// With each step that `known` answers replaced by its answer.
    pub fn given(&self, known: &impl Fn(PatternId) -> Option<bool>) -> Formula {
        match self {
            Formula::Known(_) => self.clone(),
            Formula::Step(step) => known(*step).map_or(Formula::Step(*step), Formula::Known),
            Formula::Not(inner) => inner.given(known).negated(),
            Formula::Chain { decisive, parts } => {
                Formula::chain(*decisive, parts.iter().map(|part| part.given(known)))
            }
        }
    }

    pub fn first_step(&self) -> Option<PatternId> {
        match self {
            Formula::Known(_) => None,
            Formula::Step(step) => Some(*step),
            Formula::Not(inner) => inner.first_step(),
            Formula::Chain { parts, .. } => parts[0].first_step(),
        }
    }

    /// The parts of an "or", or else the whole.
    pub fn alternatives(&self) -> &[Formula] {
        match self {
            Formula::Chain { decisive: true, parts } => parts,
            _ => std::slice::from_ref(self),
        }
    }

    /// Whether it is sure to match, given the steps that are.
    pub fn is_irrefutable(&self, passes: &impl Fn(PatternId) -> bool) -> bool {
        match self {
            Formula::Known(value) => *value,
            Formula::Step(step) => passes(*step),
            Formula::Chain { decisive: false, parts } => {
                parts.iter().all(|part| part.is_irrefutable(passes))
            }
            Formula::Not(_) | Formula::Chain { .. } => false,
        }
    }

    /// Visits the steps that may come first, as far as `visit` accepts them. Returns whether it
    /// accepted every step.
    pub fn for_each_leading_step(&self, visit: &mut impl FnMut(PatternId) -> bool) -> bool {
        match self {
            Formula::Known(_) => true,
            Formula::Step(step) => visit(*step),
            Formula::Not(inner) => inner.for_each_leading_step(visit),
            Formula::Chain { parts, .. } => {
                parts.iter().all(|part| part.for_each_leading_step(visit))
            }
        }
    }

    /// Steps of which one must pass for the whole to match, if the formula starts with such.
    pub fn required_steps(&self) -> Option<SmallVec<[PatternId; 2]>> {
        match self {
            Formula::Chain { decisive: false, parts } => parts[0].required_steps(),
            _ => self.alternatives().iter().map(Formula::required_step).collect(),
        }
    }

    /// A step that must pass for the whole to match, if the formula starts with one.
    pub fn required_step(&self) -> Option<PatternId> {
        match self {
            Formula::Step(step) => Some(*step),
            Formula::Chain { decisive: false, parts } => parts[0].required_step(),
            _ => None,
        }
    }

    /// Visits each step with one that stands for it. The steps that are alternatives of one "or"
    /// have the same effect when they pass, so the first stands for them all.
    pub fn for_each_step_by_effect(&self, visit: &mut impl FnMut(PatternId, PatternId)) {
        match self {
            Formula::Known(_) => {}
            Formula::Step(step) => visit(*step, *step),
            Formula::Not(inner) => inner.for_each_step_by_effect(visit),
            Formula::Chain { decisive, parts } => {
                let mut first = None;
                for part in parts.iter() {
                    match *part {
                        Formula::Step(step) if *decisive => visit(step, *first.get_or_insert(step)),
                        _ => part.for_each_step_by_effect(visit),
                    }
                }
            }
        }
    }

    pub fn for_each_step(&self, visit: &mut impl FnMut(PatternId)) {
        match self {
            Formula::Known(_) => {}
            Formula::Step(step) => visit(*step),
            Formula::Not(inner) => inner.for_each_step(visit),
            Formula::Chain { parts, .. } => parts.iter().for_each(|part| part.for_each_step(visit)),
        }
    }
}
