//! The outcome of a comparison of integers: from an earlier one, from ranges, or from a short chain
//! of relations.

use super::intervals::{range, range_within};
use super::known::{Point, Range};
use crate::{Binary, Condition, Op, Value};

/// How many relations and definitions a chain may have.
const LONGEST_CHAIN: u32 = 3;

/// The outcome of a comparison, if it is certain.
pub fn decide(point: Point, condition: Condition, left: Value, right: Value) -> Option<bool> {
    let opposite = condition.negated(false);
    let repeated = point.find_relation(left, |known, other| match other == right {
        true if implies(known, condition) => Some(true),
        true if implies(known, opposite) => Some(false),
        _ => None,
    });
    if repeated.is_some() {
        return repeated;
    }
    let is_symbol = |value: Value| point.function.as_symbol(value).is_some();
    if is_symbol(right) && matches!(condition, Condition::Equal | Condition::NotEqual) {
        // What equals another symbol does not equal this one.
        return point.find_relation(left, |known, other| {
            let is_another = known == Condition::Equal && is_symbol(other);
            if is_another { Some(condition == Condition::NotEqual) } else { None }
        });
    }
    let first = range(point, left);
    let second = range(point, right);
    let is_below = || first.high < second.low || is_less(point, left, right, true);
    let is_at_most = || first.high <= second.low || is_less(point, left, right, false);
    let are_natural = first.is_natural() && second.is_natural();
    let proves = |condition: Condition| match condition {
        Condition::Equal => first.low == first.high && first == second,
        Condition::NotEqual => first.high < second.low || second.high < first.low,
        Condition::Less => is_below(),
        Condition::LessOrEqual => is_at_most(),
        Condition::Below => first.is_natural() && is_below(),
        Condition::BelowOrEqual => first.is_natural() && is_at_most(),
        Condition::Greater => first.low > second.high,
        Condition::GreaterOrEqual => first.low >= second.high,
        Condition::Above => are_natural && first.low > second.high,
        Condition::AboveOrEqual => are_natural && first.low >= second.high,
    };
    if proves(condition) {
        Some(true)
    } else if proves(opposite) {
        Some(false)
    } else {
        None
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

/// Whether `left < right`, or `left <= right`, follows from a short chain of relations.
pub fn is_less(point: Point, left: Value, right: Value, strictly: bool) -> bool {
    let most = if strictly { -1 } else { 0 };
    excess(point, left, right, LONGEST_CHAIN).is_some_and(|excess| excess <= most)
}

/// A number that `left - right` cannot exceed.
fn excess(point: Point, left: Value, right: Value, depth: u32) -> Option<i64> {
    if left == right {
        return Some(0);
    }
    let depth = depth.checked_sub(1)?;
    let function = point.function;
    let is_natural = |value: Value| range_within(point, value, 1).is_natural();
    // The excess, were `left` no more than `other + step`. Few chains arrive, so this is asked
    // before whether it is.
    let through = |other: Value, step: i64| excess(point, other, right, depth)?.checked_add(step);
    let through_natural =
        |other: Value, step: i64| through(other, step).filter(|_| is_natural(other));
    let operand = |index: usize| function.argument(left, index);
    let mut least = match function[left].op {
        Op::Binary(Binary::Add) => function.as_constant(operand(1)).and_then(|step| {
            through(operand(0), step).filter(|_| cannot_wrap(point, operand(0), step))
        }),
        Op::Binary(Binary::Subtract) => {
            through_natural(operand(0), 0).filter(|_| is_natural(operand(1)))
        }
        Op::Binary(Binary::Remainder | Binary::RemainderUnsigned) => {
            through_natural(operand(1), -1)
        }
        Op::Binary(Binary::And) => through_natural(operand(1), 0),
        _ => None,
    };
    point.for_each_relation(left, |condition, other| {
        let found = match condition {
            Condition::Less => through(other, -1),
            Condition::LessOrEqual | Condition::Equal => through(other, 0),
            Condition::Below => through_natural(other, -1),
            Condition::BelowOrEqual => through_natural(other, 0),
            _ => None,
        };
        if let Some(found) = found {
            least = Some(least.map_or(found, |least| least.min(found)));
        }
    });
    least
}

fn cannot_wrap(point: Point, value: Value, step: i64) -> bool {
    let Range { low, high } = range_within(point, value, 1);
    match (low.checked_add(step), high.checked_add(step)) {
        (Some(low), Some(high)) => {
            Range::full(point.function[value].ty).includes(Range::new(low, high))
        }
        _ => false,
    }
}
