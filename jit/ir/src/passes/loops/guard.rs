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

use super::counted::{Counted, Index};
use super::survey::Preheader;
use crate::fold::{Folded, fold};
use crate::{Binary, Block, Condition, Edge, Function, Op, Terminator, Ty, Unary, Value};

/// The share of its former weight that a loop keeps for its last iterations.
pub const REMAINDER: f32 = 0.02;

/// The way into the fast copy, while it is being built.
pub struct Guard {
    pub block: Block,
    /// To the original loop, with the values that it would have started with.
    pub onwards: Edge,
    pub location: u32,
    /// The copy may take a chunk while the counter is less than this `I64`.
    limit: Value,
    conditions: Vec<Value>,
}

impl Guard {
    /// Starts the guard for chunks of this many iterations, in a new block that every entrance
    /// leads to.
    ///
    /// It shows that each checked index is in range, and that each of the `unchecked` is natural
    /// and does not wrap.
    pub fn new(
        function: &mut Function,
        counted: &Counted,
        chunk: u32,
        unchecked: &[Index],
    ) -> Guard {
        counted.record_hoisting(function);
        let location = function[function[counted.latch].terminator.arguments[0]].location;
        let Preheader { block, onwards } = counted.survey.add_preheader(function, counted.body);
        let mut guard =
            Guard { block, onwards, location, limit: counted.bound, conditions: Vec::new() };
        let first = guard.widen(function, guard.onwards.arguments[counted.position]);
        guard.require_natural(function, first);
        guard.limit = guard.widen(function, counted.bound);
        guard.limit = guard.add(function, guard.limit, counted.includes_bound.into());
        let longest = function.constant(Ty::I32, i32::MAX.into());
        for &index in unchecked {
            guard.keep_in_range(function, first, index, longest);
        }
        for &(check, index) in &counted.checks {
            guard.keep_in_range(function, first, index, function.argument(check, 1));
        }
        guard.limit = guard.add(function, guard.limit, -i64::from(chunk) * counted.step);
        guard.require(function, Condition::Less, first, guard.limit);
        guard
    }

    /// Requires that an index starts at zero or more, and lowers the limit to where it would reach
    /// a length.
    fn keep_in_range(
        &mut self,
        function: &mut Function,
        first: Value,
        index: Index,
        length: Value,
    ) {
        let variable = match index.variable {
            Some(variable) => self.widen(function, variable),
            None => function.constant(Ty::I64, 0),
        };
        let offset = self.add(function, variable, index.constant);
        let lowest = self.binary(function, Binary::Add, first, offset);
        self.require_natural(function, lowest);
        let length = self.widen(function, length);
        let end = self.binary(function, Binary::Subtract, length, offset);
        let is_nearer =
            self.emit(function, Op::Compare(Condition::Less), Ty::I32, &[end, self.limit]);
        self.limit = self.emit(function, Op::Select, Ty::I64, &[is_nearer, end, self.limit]);
    }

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

    pub fn binary(
        &self,
        function: &mut Function,
        operation: Binary,
        left: Value,
        right: Value,
    ) -> Value {
        self.emit(function, Op::Binary(operation), Ty::I64, &[left, right])
    }

    pub fn add(&self, function: &mut Function, value: Value, constant: i64) -> Value {
        let constant = function.constant(Ty::I64, constant);
        self.binary(function, Binary::Add, value, constant)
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

    fn require_natural(&mut self, function: &mut Function, value: Value) {
        let zero = function.constant(Ty::I64, 0);
        self.require(function, Condition::GreaterOrEqual, value, zero);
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
