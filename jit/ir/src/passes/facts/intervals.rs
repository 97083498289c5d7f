//! The range of an integer, from its definition and its relations to others.

use super::known::{Point, Range};
use crate::fold::evident_range;
use crate::{Binary, Condition, Op, Unary, Value};

/// How many definitions a question may follow.
const DEPTH: u32 = 3;
/// How many it may still follow once it has gone through a relation.
const DEPTH_PAST_RELATION: u32 = 1;

pub fn range(point: Point, value: Value) -> Range {
    range_within(point, value, DEPTH)
}

pub(super) fn range_within(point: Point, value: Value, depth: u32) -> Range {
    let instruction = &point.function[value];
    let full = Range::full(instruction.ty);
    let known = match instruction.op {
        Op::Parameter => point.facts.ranges.get(&value).copied(),
        _ => evident_range(point.function, value).map(|(low, high)| Range::new(low, high)),
    };
    if depth == 0 || instruction.op.is_floating() {
        return known.unwrap_or(full);
    }
    let computed = known.or_else(|| computed_range(point, value, depth - 1));
    let mut range = computed.filter(|&range| full.includes(range)).unwrap_or(full);
    point.for_each_relation(value, |condition, other| {
        if !matches!(condition, Condition::Above | Condition::AboveOrEqual) {
            let other = range_within(point, other, DEPTH_PAST_RELATION.min(depth - 1));
            range = narrowed(range, condition, other);
        }
    });
    range
}

/// What is left of a value's range, when a condition holds of it and a value in another range.
fn narrowed(range: Range, condition: Condition, other: Range) -> Range {
    let allowed = match condition {
        Condition::Equal => other,
        Condition::NotEqual if other == Range::new(range.low, range.low) => {
            Range::new(range.low.saturating_add(1), i64::MAX)
        }
        Condition::Less => Range::new(i64::MIN, other.high.saturating_sub(1)),
        Condition::LessOrEqual => Range::new(i64::MIN, other.high),
        Condition::Greater => Range::new(other.low.saturating_add(1), i64::MAX),
        Condition::GreaterOrEqual => Range::new(other.low, i64::MAX),
        Condition::Below if other.is_natural() => Range::new(0, other.high.saturating_sub(1)),
        Condition::BelowOrEqual if other.is_natural() => Range::new(0, other.high),
        _ => return range,
    };
    Range::new(range.low.max(allowed.low), range.high.min(allowed.high))
}

/// Whether an `Op::Overflows` on signed operands is certain to say no.
pub fn cannot_overflow(point: Point, test: Value) -> bool {
    let function = point.function;
    let full = Range::full(function[function.argument(test, 0)].ty);
    computed_range(point, test, DEPTH).is_some_and(|range| full.includes(range))
}

/// The range of an operation's result, were it computed without wrapping.
fn computed_range(point: Point, value: Value, depth: u32) -> Option<Range> {
    let function = point.function;
    let operand = |index: usize| range_within(point, function.argument(value, index), depth);
    match function[value].op {
        Op::Unary(Unary::SignExtend | Unary::Truncate) => Some(operand(0)),
        Op::Unary(Unary::ZeroExtend) => {
            let narrow = operand(0);
            Some(if narrow.is_natural() { narrow } else { Range::new(0, u32::MAX.into()) })
        }
        Op::Select => Some(operand(1).union(operand(2))),
        Op::Binary(Binary::Or | Binary::Xor | Binary::ShiftLeft) => None,
        Op::Binary(operation) | Op::Overflows { operation, .. } => {
            binary_range(operation, function[value].ty.bits().into(), operand(0), operand(1))
        }
        _ => None,
    }
}

/// The range of an operation on integers of so many bits, were it computed without wrapping.
pub fn binary_range(operation: Binary, bits: i64, left: Range, right: Range) -> Option<Range> {
    let Range { low, high } = left;
    let Range { low: least, high: most } = right;
    let is_count = least == most && (1..bits).contains(&least);
    Some(match operation {
        Binary::Add => Range::new(low.checked_add(least)?, high.checked_add(most)?),
        Binary::Subtract => Range::new(low.checked_sub(most)?, high.checked_sub(least)?),
        Binary::Multiply => {
            let mut products = Range::EMPTY;
            for (left, right) in [(low, least), (low, most), (high, least), (high, most)] {
                let product = left.checked_mul(right)?;
                products = products.union(Range::new(product, product));
            }
            products
        }
        Binary::ShiftLeft if is_count && least < i64::from(i64::BITS - 1) => {
            Range::new(low.checked_mul(1 << least)?, high.checked_mul(1 << least)?)
        }
        Binary::Or | Binary::Xor if low >= 0 && least >= 0 => {
            Range::new(0, i64::MAX >> ((high | most | 1).leading_zeros() - 1))
        }
        Binary::Min => Range::new(low.min(least), high.min(most)),
        Binary::Max => Range::new(low.max(least), high.max(most)),
        Binary::MinUnsigned | Binary::MaxUnsigned => left.union(right),
        Binary::And if least >= 0 => Range::new(0, most),
        Binary::And if low >= 0 => Range::new(0, high),
        Binary::ShiftRight if is_count => Range::new(low >> least, high >> least),
        Binary::ShiftRightUnsigned if is_count && low >= 0 => {
            Range::new(low >> least, high >> least)
        }
        Binary::ShiftRightUnsigned if is_count => {
            let all_ones = u64::MAX >> (i64::from(u64::BITS) - bits);
            Range::new(0, (all_ones >> least) as i64)
        }
        Binary::Divide if least > 0 => Range::new(low.min(0) / least, high.max(0) / least),
        Binary::DivideUnsigned if least > 0 && low >= 0 => Range::new(0, high / least),
        Binary::Remainder if least >= 0 && most > 0 => {
            Range::new(if low >= 0 { 0 } else { 1 - most }, most - 1)
        }
        Binary::RemainderUnsigned if least >= 0 && most > 0 => Range::new(0, most - 1),
        _ => return None,
    })
}
