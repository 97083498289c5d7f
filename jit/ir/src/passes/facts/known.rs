//! Learning facts, and looking them up.

use rustc_hash::FxHashMap;

use crate::fold::negated_type_test;
use crate::graph::{Dominators, Graph, Scoped};
use crate::{Block, Check, Condition, Exit, Function, Op, Ty, TypeId, Value};

/// How many of a value's facts are consulted, latest first.
const RECENT: usize = 12;

/// The least and the greatest signed value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Range {
    pub low: i64,
    pub high: i64,
}

impl Range {
    pub const EMPTY: Range = Range { low: i64::MAX, high: i64::MIN };

    pub fn new(low: i64, high: i64) -> Range {
        Range { low, high }
    }

    pub fn full(ty: Ty) -> Range {
        match ty {
            Ty::I32 => Range::new(i32::MIN.into(), i32::MAX.into()),
            _ => Range::new(i64::MIN, i64::MAX),
        }
    }

    pub fn includes(self, other: Range) -> bool {
        self.low <= other.low && other.high <= self.high
    }

    pub fn union(self, other: Range) -> Range {
        Range::new(self.low.min(other.low), self.high.max(other.high))
    }

    /// Whether nothing in it is negative.
    pub fn is_natural(self) -> bool {
        self.low >= 0
    }
}

#[derive(Clone, Copy)]
enum Fact {
    Relation(Condition, Value),
    Exactly(TypeId),
    InstanceOf(TypeId),
}

/// Facts are learned during walks over the blocks, each in the preorder of the dominator tree.
pub struct Facts<'a> {
    dominators: &'a Dominators,
    /// What each walk has learned, keyed by value.
    walks: Vec<Scoped<'a, Fact>>,
    /// The ranges of block parameters, which hold wherever they are defined.
    pub ranges: FxHashMap<Value, Range>,
}

/// A block, from which to ask questions.
#[derive(Clone, Copy)]
pub struct Point<'a> {
    pub function: &'a Function,
    pub facts: &'a Facts<'a>,
    block: Block,
}

impl<'a> Facts<'a> {
    pub fn new(dominators: &'a Dominators) -> Facts<'a> {
        Facts { dominators, walks: vec![Scoped::new(dominators)], ranges: FxHashMap::default() }
    }

    pub fn start_another_walk(&mut self) {
        self.walks.push(Scoped::new(self.dominators));
    }

    pub fn at<'b>(&'b self, function: &'b Function, block: Block) -> Point<'b> {
        Point { function, facts: self, block }
    }

    fn add(&mut self, scope: Block, value: Value, fact: Fact) {
        let walk = self.walks.last_mut().expect("a walk has started");
        walk.add(value.index(), scope, fact);
    }

    /// Learns that a condition holds of two integers wherever `scope` dominates.
    pub fn relate(
        &mut self,
        function: &Function,
        scope: Block,
        left: Value,
        condition: Condition,
        right: Value,
    ) {
        if !function[left].op.is_floating() {
            self.add(scope, left, Fact::Relation(condition, right));
        }
        if !function[right].op.is_floating() {
            self.add(scope, right, Fact::Relation(condition.swapped(), left));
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

    /// Learns from a check that has passed.
    pub fn pass(&mut self, function: &mut Function, scope: Block, value: Value) {
        let Op::Check(check) = function[value].op else { return };
        let first = function[value].arguments[0];
        match check {
            Check::Null => self.assume(function, scope, first, true),
            Check::Overflow | Check::DivideByZero => self.assume(function, scope, first, false),
            Check::Bounds => {
                self.relate(function, scope, first, Condition::Below, function[value].arguments[1]);
            }
            _ => {}
        }
    }

    fn assume(&mut self, function: &mut Function, scope: Block, flag: Value, is_set: bool) {
        let zero = function.constant(function[flag].ty, 0);
        let condition = if is_set { Condition::NotEqual } else { Condition::Equal };
        self.relate(function, scope, flag, condition, zero);
        if let Some(test) = negated_type_test(function, flag) {
            return self.assume(function, scope, test, !is_set);
        }
        match function[flag].op {
            Op::Compare(condition) => {
                let left = function.argument(flag, 0);
                let right = function.argument(flag, 1);
                if function[left].ty.is_float() {
                    return;
                }
                let condition = if is_set { condition } else { condition.negated(false) };
                self.relate(function, scope, left, condition, right);
                if let Op::VTable = function[left].op
                    && condition == Condition::Equal
                    && let Some(ty) = function.as_vtable(right)
                {
                    self.add(scope, function.argument(left, 0), Fact::Exactly(ty));
                }
            }
            Op::IsInstance { ty, exactly } if is_set => {
                let object = function.argument(flag, 0);
                self.assume(function, scope, object, true);
                if exactly || function.program.is_exact(ty) {
                    self.add(scope, object, Fact::Exactly(ty));
                } else {
                    self.add(scope, object, Fact::InstanceOf(ty));
                }
            }
            _ => {}
        }
    }
}

impl<'a> Point<'a> {
    /// Gives each of a value's recent facts to `visit`, until that has an answer.
    fn find<T>(self, value: Value, mut visit: impl FnMut(Fact) -> Option<T>) -> Option<T> {
        let mut left = RECENT;
        for walk in self.facts.walks.iter().rev() {
            for fact in walk.holding(value.index(), self.block) {
                let answer = visit(fact);
                left -= 1;
                if answer.is_some() || left == 0 {
                    return answer;
                }
            }
        }
        None
    }

    /// The first answer that `visit` has for a condition that holds of the value and another.
    pub fn find_relation<T>(
        self,
        value: Value,
        mut visit: impl FnMut(Condition, Value) -> Option<T>,
    ) -> Option<T> {
        self.find(value, |fact| match fact {
            Fact::Relation(condition, other) => visit(condition, other),
            Fact::Exactly(_) | Fact::InstanceOf(_) => None,
        })
    }

    pub fn for_each_relation(self, value: Value, mut visit: impl FnMut(Condition, Value)) {
        self.find_relation(value, |condition, other| -> Option<()> {
            visit(condition, other);
            None
        });
    }

    pub fn exact_type(self, object: Value) -> Option<TypeId> {
        let tested = self.find(object, |fact| match fact {
            Fact::Exactly(ty) => Some(ty),
            Fact::Relation(..) | Fact::InstanceOf(_) => None,
        });
        tested.or_else(|| self.function.exact_type(object))
    }

    /// Whether a test has shown that an object can be cast to a type.
    pub fn is_instance(self, object: Value, ty: TypeId) -> bool {
        let found = self.find(object, |fact| match fact {
            Fact::Exactly(tested) | Fact::InstanceOf(tested)
                if self.function.program.is_assignable(tested, ty) =>
            {
                Some(())
            }
            _ => None,
        });
        found.is_some()
    }

    /// Whether a flag or a reference is non-zero, if a test has said.
    pub fn is_set(self, value: Value) -> Option<bool> {
        self.find_relation(value, |condition, other| {
            match (condition, self.function.as_constant(other)?) {
                (Condition::NotEqual, 0) => Some(true),
                (Condition::Equal, constant) => Some(constant != 0),
                _ => None,
            }
        })
    }
}

/// The throwing instruction whose normal edge is the only way into a block. What it shows holds
/// from here, and not from its own block, whose unwinding edge leaves before it has finished.
pub fn completed_before(function: &Function, graph: &Graph, block: Block) -> Option<Value> {
    let [(from, 0)] = *graph.incoming(block) else { return None };
    if !function[from].terminator.unwinds() {
        return None;
    }
    function[from].instructions.iter().copied().rfind(|&value| function[value].op.may_throw())
}
