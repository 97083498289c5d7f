//! Counted loops: those that end by adding a constant to a counter, and comparing it with a bound
//! that does not change.

use super::survey::Survey;
use crate::decision::{BoundsCheck, Decision, NotHoisted, Uncounted};
use crate::graph::Loop;
use crate::{Binary, Block, Check, Condition, Exit, Function, Op, Ty, Unary, Value};

/// A loop that usually ends sooner than this would not repay its guard.
const FEWEST_ITERATIONS: u32 = 8;
const LARGEST_STEP: i64 = 64;
const LARGEST_OFFSET: i64 = 1 << 16;

/// The counter, plus a value that the loop does not change, plus a constant.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Index {
    pub variable: Option<Value>,
    pub constant: i64,
}

/// `base + start + size * index`.
#[derive(Clone, Copy)]
pub struct Element {
    pub base: Value,
    pub size: u32,
    pub start: i32,
    pub index: Index,
}

pub struct Counted<'a> {
    pub survey: &'a Survey<'a>,
    pub body: &'a Loop,
    pub latch: Block,
    /// The position of the latch's edge to the header.
    pub back_edge: usize,
    pub counter: Value,
    /// The position of the counter among the header's parameters.
    pub position: usize,
    pub step: i64,
    pub bound: Value,
    pub includes_bound: bool,
    /// The bounds checks that a guard can stand for, each with its index.
    pub checks: Vec<(Value, Index)>,
    /// How many it takes on average.
    iterations: f32,
}

impl<'a> Counted<'a> {
    /// Recognises a hot loop that costs no more than `largest`.
    pub fn new(
        function: &Function,
        survey: &'a Survey,
        body: &'a Loop,
        largest: u32,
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
        let mut next = function.argument(test, 0);
        let mut bound = function.argument(test, 1);
        if !survey.is_invariant(body, bound) {
            std::mem::swap(&mut next, &mut bound);
            condition = condition.swapped();
        }
        if !survey.is_invariant(body, bound) {
            return Err(Uncounted::BoundVaries);
        }
        let carried = &terminator.edges[back_edge].arguments;
        let position =
            carried.iter().position(|&value| value == next).ok_or(Uncounted::NoCounter)?;
        let counter = function[body.header].parameters[position];
        let step = step(function, counter, next)?;
        if !matches!(
            condition,
            Condition::Less | Condition::LessOrEqual | Condition::Below | Condition::NotEqual
        ) {
            return Err(Uncounted::NoUpperBound);
        }
        let entries = survey.entries(function, body).max(f32::MIN_POSITIVE);
        let mut counted = Counted {
            survey,
            body,
            latch,
            back_edge,
            counter,
            position,
            step,
            bound,
            includes_bound: condition == Condition::LessOrEqual,
            checks: Vec::new(),
            iterations: function[body.header].weight / entries,
        };
        counted.runs_at_least(FEWEST_ITERATIONS)?;
        for (_, check) in bounds_checks(function, body) {
            if let Ok(index) = counted.checked_index(function, check) {
                counted.checks.push((check, index));
            }
        }
        Ok(counted)
    }

    pub fn is_invariant(&self, value: Value) -> bool {
        self.survey.is_invariant(self.body, value)
    }

    /// Whether it usually takes this many iterations.
    pub fn runs_at_least(&self, least: u32) -> Result<(), Uncounted> {
        if self.iterations < least as f32 {
            return Err(Uncounted::FewIterations { average: self.iterations as u32, least });
        }
        Ok(())
    }

    /// The index of a bounds check, if a guard can stand for the check.
    pub fn checked_index(&self, function: &Function, check: Value) -> Result<Index, NotHoisted> {
        let index = self.index(function, function.argument(check, 0));
        let index = index.ok_or(NotHoisted::IndexIgnoresCounter)?;
        if self.is_invariant(function.argument(check, 1)) {
            Ok(index)
        } else {
            Err(NotHoisted::LengthVaries)
        }
    }

    /// Whether an instruction is a check that a guard can stand for.
    pub fn hoists(&self, value: Value) -> bool {
        self.checks.iter().any(|&(check, _)| check == value)
    }

    /// Records that a guard stands for those checks, while the loop still has its full weight.
    pub fn record_hoisting(&self, function: &mut Function) {
        if !function.log.is_wanted {
            return;
        }
        for (block, check) in bounds_checks(function, self.body) {
            if self.hoists(check) {
                function.record(block, check, Decision::BoundsCheck(BoundsCheck::Hoisted));
                function.log.leave_unhoisted(check, NotHoisted::LastIterations);
            }
        }
    }

    fn index(&self, function: &Function, value: Value) -> Option<Index> {
        if value == self.counter {
            return Some(Index::default());
        }
        let Op::Binary(operation @ (Binary::Add | Binary::Subtract)) = function[value].op else {
            return None;
        };
        let mut moving = function.argument(value, 0);
        let mut fixed = function.argument(value, 1);
        if operation == Binary::Add && self.is_invariant(moving) {
            std::mem::swap(&mut moving, &mut fixed);
        }
        if self.is_invariant(moving) || !self.is_invariant(fixed) {
            return None;
        }
        let mut index = self.index(function, moving)?;
        match (function.as_constant(fixed), operation) {
            (Some(constant), Binary::Add) => index.constant += constant,
            (Some(constant), _) => index.constant -= constant,
            (None, Binary::Add) if index.variable.is_none() => index.variable = Some(fixed),
            _ => return None,
        }
        if index.constant.abs() <= LARGEST_OFFSET { Some(index) } else { None }
    }

    /// Recognises the address of an element, of an array or a span, that moves with the counter.
    pub fn element(&self, function: &Function, address: Value) -> Option<Element> {
        let &[base, position] = &function[address].arguments[..] else { return None };
        let mut element = Element { base, size: 1, start: 0, index: Index::default() };
        let mut widened = position;
        match (function[address].op, function[position].op) {
            (Op::ElementAddress { size, start, .. }, _) => {
                element = Element { size, start, ..element }
            }
            (Op::Binary(Binary::Add), Op::Binary(Binary::Multiply)) => {
                element.size = function.constant_argument(position, 1)?.try_into().ok()?;
                widened = function.argument(position, 0);
            }
            (Op::Binary(Binary::Add), _) => {}
            _ => return None,
        }
        let Op::Unary(Unary::ZeroExtend | Unary::SignExtend) = function[widened].op else {
            return None;
        };
        element.index = self.index(function, function.argument(widened, 0))?;
        Some(element)
    }

    /// Whether the guard shows that an index is not negative.
    pub fn is_natural(&self, index: Index) -> bool {
        index == Index::default() || self.checks.iter().any(|&(_, checked)| checked == index)
    }
}

/// What is added to the counter to make its next value.
fn step(function: &Function, counter: Value, next: Value) -> Result<i64, Uncounted> {
    let is_sum = matches!(function[next].op, Op::Binary(Binary::Add));
    if !is_sum || function.argument(next, 0) != counter {
        return Err(Uncounted::NoCounter);
    }
    let step = function.constant_argument(next, 1).ok_or(Uncounted::NoCounter)?;
    if function[counter].ty != Ty::I32 {
        return Err(Uncounted::WideCounter);
    }
    if !(1..=LARGEST_STEP).contains(&step) {
        return Err(Uncounted::Step { step, limit: LARGEST_STEP });
    }
    Ok(step)
}

pub fn bounds_checks(function: &Function, body: &Loop) -> Vec<(Block, Value)> {
    let is_check =
        |&(_, value): &(Block, Value)| matches!(function[value].op, Op::Check(Check::Bounds));
    body.instructions(function).filter(is_check).collect()
}

impl Index {
    /// Computes the index as an `I64`, for a value of the counter at which it is not negative.
    pub fn at(self, function: &mut Function, block: Block, counter: Value, location: u32) -> Value {
        let add = Op::Binary(Binary::Add);
        let mut sum = counter;
        if let Some(variable) = self.variable {
            sum = function.append(block, add, Ty::I32, &[sum, variable], location);
        }
        if self.constant != 0 {
            let constant = function.constant(Ty::I32, self.constant);
            sum = function.append(block, add, Ty::I32, &[sum, constant], location);
        }
        function.append(block, Op::Unary(Unary::ZeroExtend), Ty::I64, &[sum], location)
    }
}
