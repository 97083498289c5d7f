//! Counted loops: those that end by adding a constant to a counter, and comparing it with a bound
//! that does not change.

use rustc_hash::FxHashSet;

use super::index::{Element, Index};
use super::survey::Survey;
use crate::decision::{BoundsCheck, Decision, NotHoisted, Uncounted};
use crate::graph::Loop;
use crate::passes::Settings;
use crate::{Binary, Block, Check, Condition, Exit, Function, Op, Ty, Value};

/// A loop that usually ends sooner than this would not repay its guard.
const FEWEST_ITERATIONS: u32 = 8;
/// In iterations.
const LONG_LOOP: f32 = 100.0;
const LARGEST_STEP: i64 = 64;

pub struct Counted<'a> {
    pub survey: &'a Survey<'a>,
    pub body: &'a Loop,
    pub latch: Block,
    /// The position of the latch's edge to the header.
    pub back_edge: usize,
    /// The position of the counter among the header's parameters.
    pub position: usize,
    /// It is negative if the loop counts down.
    pub step: i64,
    pub bound: Value,
    /// The loop goes on at least until the counter would be this far past the bound.
    pub overshoot: i64,
    pub is_unsigned: bool,
    /// How many it takes on average.
    pub iterations: f32,
    /// The harmless computations in the loop that give the same on every iteration.
    repeated: FxHashSet<Value>,
}

impl<'a> Counted<'a> {
    /// Recognises a hot loop that costs no more than `largest`.
    pub fn new(
        function: &Function,
        survey: &'a Survey,
        body: &'a Loop,
        largest: u32,
        settings: &Settings,
    ) -> Result<Counted<'a>, Uncounted> {
        survey.can_copy(function, body, largest)?;
        let mut latches = survey.latches(body);
        let (Some(latch), None) = (latches.next(), latches.next()) else {
            return Err(Uncounted::SeveralBackEdges);
        };
        let terminator = &function[latch].terminator;
        let Exit::Branch = terminator.exit else { return Err(Uncounted::NoTestAtEnd) };
        let test = terminator.arguments[0];
        let Op::Compare(mut condition) = function[test].op else {
            return Err(Uncounted::NoTestAtEnd);
        };
        let back_edge = usize::from(terminator.edges[0].target != body.header);
        if back_edge == 1 {
            condition = condition.negated(false);
        }
        let repeated = repeated_computations(function, survey, body);
        let is_invariant = |value| survey.is_invariant(body, value) || repeated.contains(&value);
        let mut tested = function.argument(test, 0);
        let mut bound = function.argument(test, 1);
        if !is_invariant(bound) {
            std::mem::swap(&mut tested, &mut bound);
            condition = condition.swapped();
        }
        if !is_invariant(bound) {
            return Err(Uncounted::BoundVaries);
        }
        let (counter, lead) = displaced(function, tested);
        let position = function[body.header].parameters.iter().position(|&it| it == counter);
        let position = position.ok_or(Uncounted::NoCounter)?;
        let step = step(function, counter, function.passed((latch, back_edge), position));
        let step = step.filter(|step| step.signum() * lead >= 0).ok_or(Uncounted::NoCounter)?;
        if function[counter].ty != Ty::I32 {
            return Err(Uncounted::WideCounter);
        }
        if step.abs() > LARGEST_STEP {
            return Err(Uncounted::Step { step, limit: LARGEST_STEP });
        }
        let rising = if step < 0 { condition.swapped() } else { condition };
        let includes_bound = match rising {
            Condition::Less | Condition::Below | Condition::NotEqual => false,
            Condition::LessOrEqual | Condition::BelowOrEqual => true,
            _ => return Err(Uncounted::NoBound),
        };
        let entries = survey.entries(function, body).max(f32::MIN_POSITIVE);
        let least = if settings.assumes_long_loops { LONG_LOOP } else { 0.0 };
        let counted = Counted {
            survey,
            body,
            latch,
            back_edge,
            position,
            step,
            bound,
            overshoot: i64::from(includes_bound) - (lead.abs() - step.abs()).max(0),
            is_unsigned: !rising.is_signed() && rising != Condition::NotEqual,
            iterations: least.max(function[body.header].weight / entries),
            repeated,
        };
        counted.runs_at_least(FEWEST_ITERATIONS)?;
        Ok(counted)
    }

    pub fn is_invariant(&self, value: Value) -> bool {
        self.survey.is_invariant(self.body, value) || self.repeated.contains(&value)
    }

    /// Whether it usually takes this many iterations.
    pub fn runs_at_least(&self, least: u32) -> Result<(), Uncounted> {
        if self.iterations < least as f32 {
            return Err(Uncounted::FewIterations { average: self.iterations as u32, least });
        }
        Ok(())
    }

    /// The position of one of the loop's variables among the header's parameters.
    pub fn position_of(&self, function: &Function, variable: Value) -> Option<usize> {
        function[self.body.header].parameters.iter().position(|&it| it == variable)
    }

    /// The constant that each iteration adds to a value, if that is one of the loop's variables.
    pub fn step_of(&self, function: &Function, variable: Value) -> Option<i64> {
        let position = self.position_of(function, variable)?;
        step(function, variable, function.passed((self.latch, self.back_edge), position))
    }

    pub fn keeps_pace(&self, function: &Function, index: &Index) -> bool {
        function[index.value].ty == Ty::I32
            && self.step_of(function, index.variable) == Some(self.step)
    }

    /// The index of a bounds check, if a guard can stand for the check.
    pub fn checked_index(&self, function: &Function, check: Value) -> Result<Index, NotHoisted> {
        let index = Index::of(function, function.argument(check, 0), &|it| self.is_invariant(it));
        let index = index.filter(|index| self.keeps_pace(function, index));
        let index = index.ok_or(NotHoisted::IndexIgnoresCounter)?;
        if self.is_invariant(function.argument(check, 1)) {
            Ok(index)
        } else {
            Err(NotHoisted::LengthVaries)
        }
    }

    /// Recognises the address of an element that moves with the counter.
    pub fn element(&self, function: &Function, address: Value) -> Option<Element> {
        let element = Element::of(function, address, &|it| self.is_invariant(it))?;
        if self.keeps_pace(function, &element.index) { Some(element) } else { None }
    }
}

fn repeated_computations(function: &Function, survey: &Survey, body: &Loop) -> FxHashSet<Value> {
    let mut repeated = FxHashSet::default();
    for (_, value) in body.instructions(function) {
        let instruction = &function[value];
        let is_invariant = |it: &Value| survey.is_invariant(body, *it) || repeated.contains(it);
        if instruction.op.is_speculable(instruction.ty)
            && instruction.arguments.iter().all(is_invariant)
        {
            repeated.insert(value);
        }
    }
    repeated
}

/// An integer, as another plus a constant.
pub fn displaced(function: &Function, value: Value) -> (Value, i64) {
    if function[value].op == Op::Binary(Binary::Add)
        && !function[value].ty.is_float()
        && let Some(constant) = function.constant_argument(value, 1)
    {
        return (function.argument(value, 0), constant);
    }
    (value, 0)
}

/// What is added to a variable to make its next value.
pub fn step(function: &Function, variable: Value, next: Value) -> Option<i64> {
    let (start, step) = displaced(function, next);
    if start == variable && step != 0 { Some(step) } else { None }
}

pub fn bounds_checks(function: &Function, body: &Loop) -> Vec<(Block, Value)> {
    let is_check =
        |&(_, value): &(Block, Value)| matches!(function[value].op, Op::Check(Check::Bounds));
    body.instructions(function).filter(is_check).collect()
}

/// Records that a guard stands for some checks, while the loop still has its full weight.
pub fn record_hoisting(function: &mut Function, checks: &[(Block, Value)]) {
    for &(block, check) in checks {
        function.record(block, check, Decision::BoundsCheck(BoundsCheck::Hoisted));
        function.log.leave_unhoisted(check, NotHoisted::LastIterations);
    }
}
