//! Counted loops, and the guard under which a faster copy of one may run.
//!
//! The copy goes in front of the loop and takes several turns at a time, for as long as every index
//! stays in range and the loop would go on. The loop itself then takes the last turns, so it alone
//! ever leaves or fails a bounds check.
//!
//!     do { body(i) } while (++i < n)
//!  => limit = min(n, lengths) - turns;  while (i < limit) { body(i .. i + turns); i += turns }
//!     do { body(i) } while (++i < n)

use super::loops::{Survey, add_preheader};
use crate::ir::fold::{Folded, fold};
use crate::ir::graph::Loop;
use crate::ir::{
    Binary, Block, Check, Condition, Edge, Exit, Function, Op, Terminator, Ty, Unary, Value,
};

/// A loop that usually ends sooner than this would not repay its guard.
const FEWEST_TURNS: f32 = 8.0;
const LARGEST_STEP: i64 = 64;
const LARGEST_OFFSET: i64 = 1 << 16;
/// The share of its former weight that a loop keeps for its last turns.
pub const REMAINDER: f32 = 0.02;

/// The counter, plus a value that the loop does not change, plus a constant.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Index {
    variable: Option<Value>,
    constant: i64,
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
    survey: &'a Survey,
    pub body: &'a Loop,
    pub latch: Block,
    /// The position of the latch's edge to the header.
    pub back_edge: usize,
    /// The position of the counter among the header's parameters.
    pub position: usize,
    pub step: i64,
    bound: Value,
    includes_bound: bool,
    /// The bounds checks that the guard makes needless, each with its index.
    pub checks: Vec<(Value, Index)>,
    turns: f32,
}

/// The way into the fast copy, while it is being built.
pub struct Guard {
    pub block: Block,
    /// To the original loop, with the values that it would have started with.
    pub onwards: Edge,
    pub location: u32,
    /// The copy may take a chunk of turns while the counter is less than this `I64`.
    limit: Value,
    conditions: Vec<Value>,
}

impl<'a> Counted<'a> {
    /// Recognises a loop that ends by adding a constant to a counter and comparing it with a fixed
    /// bound.
    pub fn new(function: &Function, survey: &'a Survey, body: &'a Loop) -> Option<Counted<'a>> {
        let [latch] = survey.latches(body)[..] else { return None };
        let terminator = Some(&function[latch].terminator)
            .filter(|terminator| terminator.exit == Exit::Branch)?;
        let back_edge = terminator.edges.iter().position(|edge| edge.target == body.header)?;
        let test = terminator.arguments[0];
        let Op::Compare(condition) = function[test].op else { return None };
        let condition = if back_edge == 0 { condition } else { condition.negated(false) };
        let (left, right) = (function.argument(test, 0), function.argument(test, 1));
        let (next, bound, condition) = if survey.is_invariant(body, right) {
            (left, right, condition)
        } else {
            (right, left, condition.swapped())
        };
        let position =
            terminator.edges[back_edge].arguments.iter().position(|&value| value == next)?;
        let counter = function[body.header].parameters[position];
        let is_increment =
            function[next].op == Op::Binary(Binary::Add) && function.argument(next, 0) == counter;
        let step = is_increment.then(|| function.as_constant(function.argument(next, 1)))??;

        let entrances =
            survey.graph.incoming(body.header).iter().filter(|&&(from, _)| from != latch);
        let entries: f32 = entrances.map(|&(from, _)| function[from].weight).sum();
        let turns = function[body.header].weight / entries.max(f32::MIN_POSITIVE);
        let is_counted = function[counter].ty == Ty::I32
            && (1..=LARGEST_STEP).contains(&step)
            && survey.is_invariant(body, bound)
            && matches!(
                condition,
                Condition::Less | Condition::LessOrEqual | Condition::Below | Condition::NotEqual
            );
        if !is_counted || turns < FEWEST_TURNS {
            return None;
        }
        let includes_bound = condition == Condition::LessOrEqual;
        let mut counted = Counted {
            survey,
            body,
            latch,
            back_edge,
            position,
            step,
            bound,
            includes_bound,
            checks: Vec::new(),
            turns,
        };
        for (_, value) in body
            .instructions(function)
            .filter(|&(_, value)| function[value].op == Op::Check(Check::Bounds))
        {
            if let Some(index) = counted.index(function, function.argument(value, 0))
                && counted.is_invariant(function.argument(value, 1))
            {
                counted.checks.push((value, index));
            }
        }
        Some(counted)
    }

    pub fn is_invariant(&self, value: Value) -> bool {
        self.survey.is_invariant(self.body, value)
    }

    pub fn counter(&self, function: &Function) -> Value {
        function[self.body.header].parameters[self.position]
    }

    /// Whether it usually runs for long enough to take chunks of this many turns.
    pub fn fills(&self, chunk: i64) -> bool {
        self.turns >= 2.0 * chunk as f32
    }

    fn index(&self, function: &Function, value: Value) -> Option<Index> {
        if value == self.counter(function) {
            return Some(Index::default());
        }
        let Op::Binary(operation @ (Binary::Add | Binary::Subtract)) = function[value].op else {
            return None;
        };
        let (mut moving, mut fixed) = (function.argument(value, 0), function.argument(value, 1));
        if operation == Binary::Add && self.is_invariant(moving) {
            (moving, fixed) = (fixed, moving);
        }
        if self.is_invariant(moving) || !self.is_invariant(fixed) {
            return None;
        }
        let inner = self.index(function, moving)?;
        match (function.as_constant(fixed), operation) {
            (Some(constant), _) => {
                let constant =
                    inner.constant + if operation == Binary::Add { constant } else { -constant };
                (constant.abs() <= LARGEST_OFFSET).then_some(Index { constant, ..inner })
            }
            (None, Binary::Add) if inner.variable.is_none() => {
                Some(Index { variable: Some(fixed), ..inner })
            }
            _ => None,
        }
    }

    /// Recognises the address of an element, of an array or a span, that moves with the counter.
    pub fn element(&self, function: &Function, address: Value) -> Option<Element> {
        let &[base, position] = &function[address].arguments[..] else { return None };
        let (size, start, widened) = match (function[address].op, function[position].op) {
            (Op::ElementAddress { size, start, .. }, _) => (size, start, position),
            (Op::Binary(Binary::Add), Op::Binary(Binary::Multiply)) => {
                let size = function.as_constant(function.argument(position, 1))?.try_into().ok()?;
                (size, 0, function.argument(position, 0))
            }
            (Op::Binary(Binary::Add), _) => (1, 0, position),
            _ => return None,
        };
        let is_widened =
            matches!(function[widened].op, Op::Unary(Unary::ZeroExtend | Unary::SignExtend));
        let index = is_widened.then(|| self.index(function, function.argument(widened, 0)))??;
        Some(Element { base, size, start, index })
    }

    /// Whether the guard shows that an index is not negative.
    pub fn is_natural(&self, index: Index) -> bool {
        index == Index::default() || self.checks.iter().any(|&(_, checked)| checked == index)
    }

    /// Starts the guard for chunks of this many turns, in a new block that every entrance leads to.
    ///
    /// It shows that each checked index is in range, and that each of the `unchecked` is natural
    /// and does not wrap.
    pub fn guard(&self, function: &mut Function, chunk: i64, unchecked: &[Index]) -> Guard {
        let location = function[function[self.latch].terminator.arguments[0]].location;
        let (block, onwards) = add_preheader(function, self.body);
        let mut guard =
            Guard { block, onwards, location, limit: self.bound, conditions: Vec::new() };
        let first = guard.widen(function, guard.onwards.arguments[self.position]);
        let zero = function.constant(Ty::I64, 0);
        guard.require(function, Condition::GreaterOrEqual, first, zero);
        guard.limit = guard.widen(function, self.bound);
        guard.limit = guard.add(function, guard.limit, self.includes_bound.into());
        let longest = function.constant(Ty::I32, i32::MAX.into());
        let mut lengths: Vec<_> = unchecked.iter().map(|&index| (index, longest)).collect();
        lengths
            .extend(self.checks.iter().map(|&(check, index)| (index, function.argument(check, 1))));
        for (index, length) in lengths {
            let variable = index.variable.map_or(zero, |variable| guard.widen(function, variable));
            let offset = guard.add(function, variable, index.constant);
            let lowest = guard.emit(function, Op::Binary(Binary::Add), Ty::I64, &[first, offset]);
            guard.require(function, Condition::GreaterOrEqual, lowest, zero);
            let length = guard.widen(function, length);
            let end =
                guard.emit(function, Op::Binary(Binary::Subtract), Ty::I64, &[length, offset]);
            let is_nearer =
                guard.emit(function, Op::Compare(Condition::Less), Ty::I32, &[end, guard.limit]);
            guard.limit = guard.emit(function, Op::Select, Ty::I64, &[is_nearer, end, guard.limit]);
        }
        guard.limit = guard.add(function, guard.limit, -chunk * self.step);
        guard.require(function, Condition::Less, first, guard.limit);
        guard
    }
}

impl Index {
    /// Computes the index as an `I64`, for a value of the counter at which it is not negative.
    pub fn at(self, function: &mut Function, block: Block, counter: Value, location: u32) -> Value {
        let constant = Some(self.constant)
            .filter(|&constant| constant != 0)
            .map(|constant| function.constant(Ty::I32, constant));
        let terms = self.variable.into_iter().chain(constant);
        let sum = terms.fold(counter, |sum, term| {
            function.append(block, Op::Binary(Binary::Add), Ty::I32, &[sum, term], location)
        });
        function.append(block, Op::Unary(Unary::ZeroExtend), Ty::I64, &[sum], location)
    }
}

impl Guard {
    pub fn emit(&self, function: &mut Function, op: Op, ty: Ty, arguments: &[Value]) -> Value {
        let value = function.create(op, ty, arguments, self.location);
        if let Folded::Into(simpler) = fold(function, value) {
            return simpler;
        }
        function[self.block].instructions.push(value);
        value
    }

    fn widen(&self, function: &mut Function, value: Value) -> Value {
        self.emit(function, Op::Unary(Unary::SignExtend), Ty::I64, &[value])
    }

    pub fn add(&self, function: &mut Function, value: Value, constant: i64) -> Value {
        let constant = function.constant(Ty::I64, constant);
        self.emit(function, Op::Binary(Binary::Add), Ty::I64, &[value, constant])
    }

    pub fn require(
        &mut self,
        function: &mut Function,
        condition: Condition,
        left: Value,
        right: Value,
    ) {
        let holds = self.emit(function, Op::Compare(condition), Ty::I32, &[left, right]);
        self.conditions.push(holds);
    }

    /// Ends the guard with `entrance`, the way into the copy. Gives the limit for the copy's
    /// counter, as an `I32`.
    pub fn close(self, function: &mut Function, entrance: Edge) -> Value {
        let limit = self.emit(function, Op::Unary(Unary::Truncate), Ty::I32, &[self.limit]);
        let mut block = self.block;
        for condition in self.conditions {
            if function.as_constant(condition) == Some(1) {
                continue;
            }
            let next = function.add_block(function[block].weight);
            function[block].terminator =
                Terminator::branch(condition, Edge::to(next), self.onwards.clone());
            block = next;
        }
        function[block].terminator = Terminator::jump(entrance);
        limit
    }
}
