//! The range of each integer expression, which tells how narrow a lane can hold it.

use rustc_hash::FxHashMap;

use crate::fold::evident_range;
use crate::passes::facts::{Range, binary_range};
use crate::{Binary, Function, Op, Unary, Value};

/// How many definitions a question may follow.
const DEPTH: u32 = 64;

pub struct Intervals<'a> {
    function: &'a Function,
    known: FxHashMap<Value, Range>,
}

impl<'a> Intervals<'a> {
    pub fn new(function: &'a Function) -> Intervals<'a> {
        Intervals { function, known: FxHashMap::default() }
    }

    /// Takes it that the guard tests a value's range.
    pub fn assume(&mut self, value: Value, range: Range) {
        self.known.insert(value, range);
    }

    pub fn of(&mut self, value: Value) -> Range {
        self.within(value, DEPTH)
    }

    fn within(&mut self, value: Value, depth: u32) -> Range {
        if let Some(&known) = self.known.get(&value) {
            return known;
        }
        let full = Range::full(self.function[value].ty);
        let range = match evident_range(self.function, value) {
            Some((low, high)) => Some(Range::new(low, high)),
            None if depth == 0 => None,
            None => self.computed(value, depth - 1),
        };
        let range = range.filter(|&range| full.includes(range)).unwrap_or(full);
        self.known.insert(value, range);
        range
    }

    /// The range of an operation's result, were it computed without wrapping.
    fn computed(&mut self, value: Value, depth: u32) -> Option<Range> {
        let function = self.function;
        let mut operand = |index: usize| self.within(function.argument(value, index), depth);
        match function[value].op {
            Op::Unary(Unary::SignExtend | Unary::Truncate) => Some(operand(0)),
            Op::Unary(Unary::ZeroExtend) => {
                let narrow = operand(0);
                Some(if narrow.is_natural() { narrow } else { Range::new(0, u32::MAX.into()) })
            }
            Op::Unary(Unary::Negate) => {
                binary_range(Binary::Subtract, 0, Range::new(0, 0), operand(0))
            }
            Op::Select => Some(operand(1).union(operand(2))),
            Op::Binary(operation) => {
                binary_range(operation, function[value].ty.bits().into(), operand(0), operand(1))
            }
            _ => None,
        }
    }
}
