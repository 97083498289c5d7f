//! What branches and passed checks say about values, and what follows from it.

use minics_runtime::Type;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::ir::fold::evident_range;
use crate::ir::graph::{Dominators, Graph};
use crate::ir::{Binary, Block, Check, Condition, Exit, Function, Op, Ty, Unary, Value};

/// The least and the greatest signed value.
pub type Range = (i64, i64);

/// How many definitions and relations a question may follow.
const DEPTH: u32 = 3;
/// How many of a value's facts are consulted, latest first.
const RECENT: usize = 12;

#[derive(Clone, Copy)]
enum Fact {
    Relation(Condition, Value),
    Exactly(Type),
}

pub struct Facts<'a> {
    pub dominators: &'a Dominators,
    /// Each fact holds in the blocks that its block dominates.
    known: FxHashMap<Value, SmallVec<[(Block, Fact); 2]>>,
    /// Ranges that hold wherever the value is defined.
    pub ranges: FxHashMap<Value, Range>,
}

pub fn full_range(ty: Ty) -> Range {
    if ty == Ty::I32 { (i32::MIN.into(), i32::MAX.into()) } else { (i64::MIN, i64::MAX) }
}

impl<'a> Facts<'a> {
    pub fn new(dominators: &'a Dominators) -> Facts<'a> {
        Facts { dominators, known: FxHashMap::default(), ranges: FxHashMap::default() }
    }

    fn about(&self, value: Value, at: Block) -> impl Iterator<Item = Fact> {
        let facts = self.known.get(&value).into_iter().flatten().rev().take(16 * RECENT);
        facts
            .filter(move |(scope, _)| self.dominators.dominates(*scope, at))
            .map(|&(_, fact)| fact)
            .take(RECENT)
    }

    fn relations(&self, value: Value, at: Block) -> impl Iterator<Item = (Condition, Value)> {
        self.about(value, at).filter_map(|fact| match fact {
            Fact::Relation(condition, other) => Some((condition, other)),
            Fact::Exactly(_) => None,
        })
    }

    fn relate(
        &mut self,
        function: &Function,
        scope: Block,
        left: Value,
        condition: Condition,
        right: Value,
    ) {
        for (value, condition, other) in
            [(left, condition, right), (right, condition.swapped(), left)]
        {
            if !function[value].op.is_floating() {
                self.known
                    .entry(value)
                    .or_default()
                    .push((scope, Fact::Relation(condition, other)));
            }
        }
    }

    /// Learns from the branch that is the only way into a block.
    pub fn enter(&mut self, function: &mut Function, graph: &Graph, block: Block) {
        if let [(from, edge)] = *graph.incoming(block)
            && function[from].terminator.exit == Exit::Branch
        {
            self.assume(function, block, function[from].terminator.arguments[0], edge == 0);
        }
    }

    fn assume(&mut self, function: &mut Function, scope: Block, flag: Value, is_set: bool) {
        let zero = function.constant(function[flag].ty, 0);
        self.relate(
            function,
            scope,
            flag,
            if is_set { Condition::NotEqual } else { Condition::Equal },
            zero,
        );
        match function[flag].op {
            Op::Compare(condition) => {
                let (left, right) = (function.argument(flag, 0), function.argument(flag, 1));
                if function[left].ty.is_float() {
                    return;
                }
                let condition = if is_set { condition } else { condition.negated(false) };
                self.relate(function, scope, left, condition, right);
                if let (Op::VTable, Condition::Equal, Some(vtable)) =
                    (function[left].op, condition, function.as_constant(right))
                {
                    // SAFETY: a vtable is only ever compared with another's address.
                    let ty = unsafe { Type::from_vtable(vtable as u32) };
                    self.known
                        .entry(function.argument(left, 0))
                        .or_default()
                        .push((scope, Fact::Exactly(ty)));
                }
            }
            Op::IsInstance { ty, exactly } if is_set => {
                let object = function.argument(flag, 0);
                self.assume(function, scope, object, true);
                if exactly || ty.is_exact() {
                    self.known.entry(object).or_default().push((scope, Fact::Exactly(ty)));
                }
            }
            _ => {}
        }
    }

    /// Learns from a check that has passed.
    pub fn pass(&mut self, function: &mut Function, scope: Block, value: Value) {
        let first = function[value].arguments[0];
        match function[value].op {
            Op::Check(Check::Null) => self.assume(function, scope, first, true),
            Op::Check(Check::Overflow | Check::DivideByZero) => {
                self.assume(function, scope, first, false)
            }
            Op::Check(Check::Bounds) => {
                self.relate(function, scope, first, Condition::Below, function[value].arguments[1])
            }
            _ => {}
        }
    }

    pub fn exact_type(&self, function: &Function, object: Value, at: Block) -> Option<Type> {
        let tested = self.about(object, at).find_map(|fact| match fact {
            Fact::Exactly(ty) => Some(ty),
            Fact::Relation(..) => None,
        });
        tested.or_else(|| function.exact_type(object))
    }

    /// Whether a flag or a reference is non-zero, if a test has said.
    pub fn is_set(&self, function: &Function, value: Value, at: Block) -> Option<bool> {
        self.relations(value, at).find_map(|(condition, other)| {
            match (condition, function.as_constant(other)?) {
                (Condition::NotEqual, 0) => Some(true),
                (Condition::Equal, constant) => Some(constant != 0),
                _ => None,
            }
        })
    }

    pub fn range(&self, function: &Function, value: Value, at: Block) -> Range {
        self.range_within(function, value, at, DEPTH)
    }

    fn range_within(&self, function: &Function, value: Value, at: Block, depth: u32) -> Range {
        let full = full_range(function[value].ty);
        let known = evident_range(function, value).or_else(|| self.ranges.get(&value).copied());
        if depth == 0 || function[value].op.is_floating() {
            return known.unwrap_or(full);
        }
        let computed = known.or_else(|| self.computed_range(function, value, at, depth - 1));
        let (mut low, mut high) =
            computed.filter(|&(low, high)| full.0 <= low && high <= full.1).unwrap_or(full);
        for (condition, other) in self.relations(value, at) {
            let (least, most) = self.range_within(function, other, at, depth.min(2) - 1);
            match condition {
                Condition::Equal => (low, high) = (low.max(least), high.min(most)),
                Condition::NotEqual if least == most && least == low => low = low.saturating_add(1),
                Condition::Less => high = high.min(most.saturating_sub(1)),
                Condition::LessOrEqual => high = high.min(most),
                Condition::Greater => low = low.max(least.saturating_add(1)),
                Condition::GreaterOrEqual => low = low.max(least),
                Condition::Below if least >= 0 => (low, high) = (low.max(0), high.min(most - 1)),
                Condition::BelowOrEqual if least >= 0 => (low, high) = (low.max(0), high.min(most)),
                _ => {}
            }
        }
        (low, high)
    }

    /// Whether an `Op::Overflows` on signed operands is certain to say no.
    pub fn cannot_overflow(&self, function: &Function, test: Value, at: Block) -> bool {
        let (least, most) = full_range(function[function.argument(test, 0)].ty);
        self.computed_range(function, test, at, DEPTH)
            .is_some_and(|(low, high)| least <= low && high <= most)
    }

    /// The range of an operation's result, were it computed without wrapping.
    fn computed_range(
        &self,
        function: &Function,
        value: Value,
        at: Block,
        depth: u32,
    ) -> Option<Range> {
        let operand =
            |index: usize| self.range_within(function, function.argument(value, index), at, depth);
        let operation = match function[value].op {
            Op::Unary(Unary::SignExtend | Unary::Truncate) => return Some(operand(0)),
            Op::Unary(Unary::ZeroExtend) => {
                return Some(
                    Some(operand(0)).filter(|range| range.0 >= 0).unwrap_or((0, u32::MAX.into())),
                );
            }
            Op::Select => {
                return Some((operand(1).0.min(operand(2).0), operand(1).1.max(operand(2).1)));
            }
            Op::Binary(operation) | Op::Overflows { operation, .. } => operation,
            _ => return None,
        };
        let ((low, high), (least, most)) = (operand(0), operand(1));
        let bits = if function[value].ty == Ty::I32 { 32 } else { 64 };
        let is_count = least == most && (1..bits).contains(&least);
        match operation {
            Binary::Add => Some((low.checked_add(least)?, high.checked_add(most)?)),
            Binary::Subtract => Some((low.checked_sub(most)?, high.checked_sub(least)?)),
            Binary::Multiply if low >= 0 && least >= 0 => {
                Some((low.checked_mul(least)?, high.checked_mul(most)?))
            }
            Binary::And if least >= 0 => Some((0, most)),
            Binary::And if low >= 0 => Some((0, high)),
            Binary::ShiftRight if is_count => Some((low >> least, high >> least)),
            Binary::ShiftRightUnsigned if is_count && low >= 0 => {
                Some((low >> least, high >> least))
            }
            Binary::ShiftRightUnsigned if is_count => {
                Some((0, (u64::MAX >> (64 - bits + least)) as i64))
            }
            Binary::Divide if least > 0 => Some((low.min(0) / least, high.max(0) / least)),
            Binary::DivideUnsigned if least > 0 && low >= 0 => Some((0, high / least)),
            Binary::Remainder if least >= 0 && most > 0 => {
                Some((if low >= 0 { 0 } else { 1 - most }, most - 1))
            }
            Binary::RemainderUnsigned if least >= 0 && most > 0 => Some((0, most - 1)),
            _ => None,
        }
    }

    /// The outcome of a comparison of integers, if it is certain.
    pub fn decide(
        &self,
        function: &Function,
        condition: Condition,
        left: Value,
        right: Value,
        at: Block,
    ) -> Option<bool> {
        let opposite = condition.negated(false);
        for (known, _) in self.relations(left, at).filter(|&(_, other)| other == right) {
            if implies(known, condition) || implies(known, opposite) {
                return Some(implies(known, condition));
            }
        }
        let (first, second) = (self.range(function, left, at), self.range(function, right, at));
        let proves = |condition: Condition| {
            let both_natural = first.0 >= 0 && second.0 >= 0;
            let less = || first.1 < second.0 || self.is_less(function, left, right, at, true);
            let at_most = || first.1 <= second.0 || self.is_less(function, left, right, at, false);
            match condition {
                Condition::Equal => first.0 == first.1 && first == second,
                Condition::NotEqual => first.1 < second.0 || second.1 < first.0,
                Condition::Less => less(),
                Condition::LessOrEqual => at_most(),
                Condition::Below => first.0 >= 0 && less(),
                Condition::BelowOrEqual => first.0 >= 0 && at_most(),
                Condition::Greater => first.0 > second.1,
                Condition::GreaterOrEqual => first.0 >= second.1,
                Condition::Above => both_natural && first.0 > second.1,
                Condition::AboveOrEqual => both_natural && first.0 >= second.1,
            }
        };
        [(condition, true), (opposite, false)]
            .into_iter()
            .find(|&(condition, _)| proves(condition))
            .map(|(_, answer)| answer)
    }

    /// Whether `left < right`, or `left <= right`, follows from a short chain of relations.
    pub fn is_less(
        &self,
        function: &Function,
        left: Value,
        right: Value,
        at: Block,
        strictly: bool,
    ) -> bool {
        self.excess(function, left, right, at, DEPTH)
            .is_some_and(|excess| excess <= -i64::from(strictly))
    }

    /// A number that `left - right` cannot exceed.
    fn excess(
        &self,
        function: &Function,
        left: Value,
        right: Value,
        at: Block,
        depth: u32,
    ) -> Option<i64> {
        if left == right {
            return Some(0);
        }
        let depth = depth.checked_sub(1)?;
        let natural = |value: Value| self.range_within(function, value, at, 1).0 >= 0;
        let through = |other: Value, step: i64| {
            self.excess(function, other, right, at, depth)?.checked_add(step)
        };
        let by_relation =
            self.relations(left, at).filter_map(|(condition, other)| match condition {
                Condition::Less => through(other, -1),
                Condition::LessOrEqual | Condition::Equal => through(other, 0),
                Condition::Below if natural(other) => through(other, -1),
                Condition::BelowOrEqual if natural(other) => through(other, 0),
                _ => None,
            });
        let operand = |index: usize| function.argument(left, index);
        let by_definition = match function[left].op {
            Op::Binary(Binary::Add) => function.as_constant(operand(1)).and_then(|step| {
                let ((low, high), full) =
                    (self.range_within(function, operand(0), at, 1), full_range(function[left].ty));
                let cannot_wrap =
                    low.checked_add(step)? >= full.0 && high.checked_add(step)? <= full.1;
                cannot_wrap.then(|| through(operand(0), step))?
            }),
            Op::Binary(Binary::Subtract) if natural(operand(0)) && natural(operand(1)) => {
                through(operand(0), 0)
            }
            Op::Binary(Binary::Remainder | Binary::RemainderUnsigned) if natural(operand(1)) => {
                through(operand(1), -1)
            }
            Op::Binary(Binary::And) if natural(operand(1)) => through(operand(1), 0),
            _ => None,
        };
        by_relation.chain(by_definition).min()
    }

    /// Records that `value <= bound` wherever `scope` dominates.
    pub fn bound_above(&mut self, function: &Function, scope: Block, value: Value, bound: Value) {
        self.relate(function, scope, value, Condition::LessOrEqual, bound);
    }
}

fn implies(known: Condition, asked: Condition) -> bool {
    use Condition::*;
    known == asked
        || matches!(
            (known, asked),
            (Less, LessOrEqual | NotEqual)
                | (Greater, GreaterOrEqual | NotEqual)
                | (Below, BelowOrEqual | NotEqual)
                | (Above, AboveOrEqual | NotEqual)
                | (Equal, LessOrEqual | GreaterOrEqual | BelowOrEqual | AboveOrEqual)
        )
}

/// The block from which the facts of a throwing instruction in `block` hold: an unwinding edge
/// leaves before the instruction has finished.
pub fn scope_after(function: &Function, graph: &Graph, block: Block) -> Option<Block> {
    let terminator = &function[block].terminator;
    match terminator.exit {
        Exit::Unwind(_) => {
            Some(terminator.edges[0].target).filter(|&next| graph.incoming(next).len() == 1)
        }
        _ => Some(block),
    }
}
