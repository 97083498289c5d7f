//! What is left of a pattern once some of its steps are known.

use std::rc::Rc;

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

    /// A step that must pass for the whole to match, if the formula starts with one.
    pub fn required_step(&self) -> Option<PatternId> {
        match self {
            Formula::Step(step) => Some(*step),
            Formula::Chain { decisive: false, parts } => parts[0].required_step(),
            _ => None,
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
