//! The guard under which a faster copy of a counted loop may run.
//!
//! The copy goes in front of the loop and takes a chunk of iterations at a time, for as long as
//! every index stays in range and the loop would go on. The loop itself then takes the last
//! iterations, so it alone ever ends by its test or fails one of those bounds checks.
//!
//!     do { body(i) } while (++i < n)
//!  => limit = min(n, lengths) - chunk;  while (i < limit) { body(i .. i + chunk); i += chunk }
//!     do { body(i) } while (++i < n)
//!
//! The guard computes in 64 bits, so none of its sums wraps.

use rustc_hash::FxHashMap;

use super::counted::Counted;
use super::index::{IndexRange, IndexRanges};
use super::survey::Preheader;
use crate::fold::{Folded, fold};
use crate::{Binary, Block, Condition, Edge, Function, Op, Terminator, Ty, Unary, Value, Values};

/// The way into the fast copy, while it is being built.
pub struct Guard<'a> {
    pub function: &'a mut Function,
    counted: &'a Counted<'a>,
    /// Control comes here if all that has been required holds.
    pub block: Block,
    /// To the original loop, with the values that it would have started with.
    pub onwards: Edge,
    pub location: u32,
    /// An `I64`. The copy may move the counter by any distance that is less.
    pub room: Value,
    /// What the loop's values are on its first iteration.
    firsts: FxHashMap<Value, Value>,
}

impl<'a> Guard<'a> {
    /// Starts the guard, in a new block that every entrance leads to.
    pub fn new(function: &'a mut Function, counted: &'a Counted<'a>) -> Guard<'a> {
        let location = function[function[counted.latch].terminator.arguments[0]].location;
        let Preheader { block, onwards } = counted.survey.add_preheader(function, counted.body);
        let variables = function[counted.body.header].parameters.iter().copied();
        let firsts = variables.zip(onwards.arguments.iter().copied()).collect();
        let room = counted.bound;
        let mut guard = Guard { function, counted, block, onwards, location, room, firsts };
        let first = guard.widen(guard.onwards.arguments[counted.position]);
        let bound = guard.evaluate(counted.bound);
        let bound = guard.widen(bound);
        if counted.is_unsigned {
            guard.require_natural(first);
            guard.require_natural(bound);
        }
        let distance = match counted.step {
            ..0 => guard.binary(Binary::Subtract, first, bound),
            _ => guard.binary(Binary::Subtract, bound, first),
        };
        guard.room = guard.binary_with(Binary::Add, distance, counted.overshoot);
        guard
    }

    /// Computes what a value is on the first iteration. That must be safe here.
    pub fn evaluate(&mut self, value: Value) -> Value {
        if let Some(&known) = self.firsts.get(&value) {
            return known;
        }
        let instruction = self.function[value].clone();
        if instruction.op.is_floating() || self.counted.survey.precedes(self.counted.body, value) {
            return value;
        }
        let arguments: Values = instruction.arguments.iter().map(|&it| self.evaluate(it)).collect();
        let first = self.emit(instruction.op, instruction.ty, &arguments);
        self.firsts.insert(value, first);
        first
    }

    /// Requires that the indices start in range, and leaves no more room than keeps them so.
    pub fn keep_in_range(&mut self, ranges: &IndexRanges) {
        for IndexRange { lowest, reach, length } in &ranges.0 {
            let lowest = self.evaluate(lowest.value);
            let lowest = self.widen(lowest);
            let highest = self.binary_with(Binary::Add, lowest, *reach);
            let length = self.evaluate(*length);
            let length = self.widen(length);
            let room = if self.counted.step < 0 {
                self.require(Condition::Less, highest, length);
                self.binary_with(Binary::Add, lowest, 1)
            } else {
                self.require_natural(lowest);
                self.binary(Binary::Subtract, length, highest)
            };
            self.room = self.binary(Binary::Min, self.room, room);
        }
    }

    pub fn emit(&mut self, op: Op, ty: Ty, arguments: &[Value]) -> Value {
        let value = self.function.create(op, ty, arguments, self.location);
        if let Folded::Into(simpler) = fold(self.function, value) {
            return simpler;
        }
        self.function[self.block].instructions.push(value);
        value
    }

    pub fn widen(&mut self, value: Value) -> Value {
        self.emit(Op::Unary(Unary::SignExtend), Ty::I64, &[value])
    }

    pub fn truncate(&mut self, value: Value) -> Value {
        self.emit(Op::Unary(Unary::Truncate), Ty::I32, &[value])
    }

    pub fn binary(&mut self, operation: Binary, left: Value, right: Value) -> Value {
        self.emit(Op::Binary(operation), self.function[left].ty, &[left, right])
    }

    pub fn binary_with(&mut self, operation: Binary, left: Value, right: i64) -> Value {
        let right = self.function.constant(self.function[left].ty, right);
        self.binary(operation, left, right)
    }

    /// Leaves for the original loop unless a flag is as it is wanted.
    pub fn require_flag(&mut self, flag: Value, is_set: bool) {
        if self.function.as_constant(flag).is_some_and(|constant| (constant != 0) == is_set) {
            return;
        }
        let next = self.function.add_block(self.function[self.block].weight);
        let mut terminator = Terminator::branch(flag, Edge::to(next), self.onwards.clone());
        if !is_set {
            terminator.edges.reverse();
        }
        self.function[self.block].terminator = terminator;
        self.block = next;
    }

    pub fn require(&mut self, condition: Condition, left: Value, right: Value) {
        let holds = self.emit(Op::Compare(condition), Ty::I32, &[left, right]);
        self.require_flag(holds, true);
    }

    pub fn require_with(&mut self, condition: Condition, left: Value, right: i64) {
        let right = self.function.constant(self.function[left].ty, right);
        self.require(condition, left, right);
    }

    fn require_natural(&mut self, value: Value) {
        self.require_with(Condition::GreaterOrEqual, value, 0);
    }

    pub fn close(self, entrance: Edge) {
        self.function[self.block].terminator = Terminator::jump(entrance);
    }
}
