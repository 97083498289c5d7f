//! The indices and elements that move in step with a loop's counter.

use smallvec::SmallVec;

use crate::{Binary, Function, Op, Unary, Value};

const LARGEST_OFFSET: i64 = 1 << 16;

/// Tells whether a value is the same on every iteration.
pub type IsInvariant<'a> = &'a dyn Fn(Value) -> bool;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Term {
    pub value: Value,
    pub is_subtracted: bool,
}

/// A variable of the loop, plus some values that the loop does not change, plus a constant. The sum
/// wraps at 32 bits, so its order does not matter.
#[derive(Clone)]
pub struct Index {
    /// The `I32` that the loop computes it as.
    pub value: Value,
    pub variable: Value,
    pub terms: SmallVec<[Term; 2]>,
    pub constant: i64,
}

impl Index {
    pub fn of(function: &Function, value: Value, is_invariant: IsInvariant) -> Option<Index> {
        let mut index = Index { value, variable: value, terms: SmallVec::new(), constant: 0 };
        while let Op::Binary(operation @ (Binary::Add | Binary::Subtract)) =
            function[index.variable].op
        {
            let mut moving = function.argument(index.variable, 0);
            let mut fixed = function.argument(index.variable, 1);
            if operation == Binary::Add && is_invariant(moving) {
                std::mem::swap(&mut moving, &mut fixed);
            }
            if is_invariant(moving) || !is_invariant(fixed) {
                return None;
            }
            index.add(function, fixed, operation == Binary::Subtract);
            index.variable = moving;
        }
        index.terms.sort();
        if index.constant.abs() <= LARGEST_OFFSET { Some(index) } else { None }
    }

    fn add(&mut self, function: &Function, value: Value, is_subtracted: bool) {
        match function[value].op {
            Op::Constant(constant) if is_subtracted => self.constant -= constant,
            Op::Constant(constant) => self.constant += constant,
            Op::Binary(Binary::Add) if function.constant_argument(value, 1).is_some() => {
                self.add(function, function.argument(value, 0), is_subtracted);
                self.add(function, function.argument(value, 1), is_subtracted);
            }
            _ => self.terms.push(Term { value, is_subtracted }),
        }
    }

    /// Whether two indices differ by a constant.
    pub fn neighbours(&self, other: &Index) -> bool {
        self.variable == other.variable && self.terms == other.terms
    }
}

/// `base + start + size * index`.
#[derive(Clone)]
pub struct Element {
    pub base: Value,
    pub size: u32,
    pub start: i32,
    pub index: Index,
}

impl Element {
    /// Recognises the address of an element of an array or a span, or one that `Unsafe.Add` gives.
    pub fn of(function: &Function, address: Value, is_invariant: IsInvariant) -> Option<Element> {
        let &[base, position, ..] = &function[address].arguments[..] else { return None };
        let (size, start, widened) = match (function[address].op, function[position].op) {
            (Op::ElementAddress { size, start, .. }, _) => (size, start, position),
            (Op::Binary(Binary::Add), Op::Binary(Binary::Multiply)) => {
                let size = function.constant_argument(position, 1)?.try_into().ok()?;
                (size, 0, function.argument(position, 0))
            }
            (Op::Binary(Binary::Add), _) => (1, 0, position),
            _ => return None,
        };
        let Op::Unary(Unary::ZeroExtend | Unary::SignExtend) = function[widened].op else {
            return None;
        };
        let index = Index::of(function, function.argument(widened, 0), is_invariant)?;
        Some(Element { base, size, start, index })
    }
}

/// Neighbouring indices that must all be from zero to just under a length.
pub struct IndexRange {
    pub lowest: Index,
    /// How much greater the highest is.
    pub reach: i64,
    pub length: Value,
}

#[derive(Default)]
pub struct IndexRanges(pub Vec<IndexRange>);

impl IndexRanges {
    pub fn add(&mut self, index: Index, length: Value) {
        let is_near =
            |range: &&mut IndexRange| range.length == length && range.lowest.neighbours(&index);
        let Some(range) = self.0.iter_mut().find(is_near) else {
            return self.0.push(IndexRange { lowest: index, reach: 0, length });
        };
        let distance = index.constant - range.lowest.constant;
        if distance < 0 {
            range.lowest = index;
            range.reach -= distance;
        } else {
            range.reach = range.reach.max(distance);
        }
    }

    /// Whether they show that an index is not negative.
    pub fn cover(&self, index: &Index) -> bool {
        self.0.iter().any(|IndexRange { lowest, reach, .. }| {
            lowest.neighbours(index) && (0..=*reach).contains(&(index.constant - lowest.constant))
        })
    }
}
