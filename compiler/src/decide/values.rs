//! Sets of the values that an input may still have.
//!
//! Every value is a point on a line of integers. An integer is itself. A string, a `decimal` or a
//! floating-point number is known only by its place among the constants that the patterns mention:
//! the n-th is point 2n + 1, and the even points are whatever lies between.

use std::cmp::Ordering;

use crate::bound::{BinaryOperator, Test};
use crate::symbols::{Constant, Special, Type};

/// NaN is below every ordering, so that no comparison holds for it.
const NAN: i128 = i128::MIN / 2;
const LOWEST: i128 = NAN + 1;
const HIGHEST: i128 = i128::MAX / 2;

/// Inclusive ranges, in order, that do not touch.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Values(Vec<(i128, i128)>);

impl Values {
    pub fn range(low: i128, high: i128) -> Values {
        Values(if low <= high { vec![(low, high)] } else { Vec::new() })
    }

    pub fn points(mut points: Vec<i128>) -> Values {
        points.sort_unstable();
        let mut ranges: Vec<(i128, i128)> = Vec::new();
        for point in points {
            match ranges.last_mut() {
                Some(last) if point <= last.1 + 1 => last.1 = point,
                _ => ranges.push((point, point)),
            }
        }
        Values(ranges)
    }

    /// Every value of a primitive type.
    pub fn of_type(ty: Type) -> Values {
        let (low, high): (i128, i128) = match ty.special() {
            Special::Boolean => (0, 1),
            Special::SByte => (i8::MIN.into(), i8::MAX.into()),
            Special::Byte => (0, u8::MAX.into()),
            Special::Int16 => (i16::MIN.into(), i16::MAX.into()),
            Special::Char | Special::UInt16 => (0, u16::MAX.into()),
            Special::Int32 => (i32::MIN.into(), i32::MAX.into()),
            Special::UInt32 => (0, u32::MAX.into()),
            Special::Int64 | Special::IntPtr => (i64::MIN.into(), i64::MAX.into()),
            Special::UInt64 | Special::UIntPtr => (0, u64::MAX.into()),
            Special::Single | Special::Double => (NAN, HIGHEST),
            _ => (LOWEST, HIGHEST),
        };
        Values::range(low, high)
    }

    /// Whether every value here is in the range (`true`), or none is (`false`).
    pub fn decides(&self, (low, high): (i128, i128)) -> Option<bool> {
        let first_not_below = self.0.get(self.0.partition_point(|range| range.1 < low));
        if first_not_below.is_none_or(|range| range.0 > high) {
            return Some(false);
        }
        (self.0.first()?.0 >= low && self.0.last()?.1 <= high).then_some(true)
    }

    pub fn within(&self, (low, high): (i128, i128)) -> Values {
        Values(
            self.0
                .iter()
                .map(|range| (range.0.max(low), range.1.min(high)))
                .filter(|range| range.0 <= range.1)
                .collect(),
        )
    }

    pub fn without(&self, removed: &Values) -> Values {
        let mut kept = Vec::new();
        for &(mut low, high) in &self.0 {
            let first = removed.0.partition_point(|gap| gap.1 < low);
            for gap in removed.0[first..].iter().take_while(|gap| gap.0 <= high) {
                kept.extend((low < gap.0).then_some((low, gap.0 - 1)));
                low = gap.1 + 1;
            }
            kept.extend((low <= high).then_some((low, high)));
        }
        Values(kept)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// Gives each constant its point.
pub(super) struct Scale {
    ranked: Vec<Constant>,
}

impl Scale {
    pub fn new<'c>(constants: impl Iterator<Item = &'c Constant>) -> Scale {
        let mut ranked: Vec<Constant> =
            constants.filter(|constant| exact_point(constant).is_none()).cloned().collect();
        ranked.sort_by(order);
        ranked.dedup_by(|a, b| order(a, b).is_eq());
        Scale { ranked }
    }

    pub fn point(&self, constant: &Constant) -> i128 {
        exact_point(constant).unwrap_or_else(|| {
            2 * self.ranked.partition_point(|other| order(other, constant).is_lt()) as i128 + 1
        })
    }

    /// The points that pass a test of a value.
    pub fn passing(&self, test: &Test) -> Option<(i128, i128)> {
        Some(match test {
            Test::Equals(constant) => (self.point(constant), self.point(constant)),
            Test::Compare(BinaryOperator::Less, constant) => (LOWEST, self.point(constant) - 1),
            Test::Compare(BinaryOperator::LessOrEqual, constant) => (LOWEST, self.point(constant)),
            Test::Compare(BinaryOperator::Greater, constant) => (self.point(constant) + 1, HIGHEST),
            Test::Compare(_, constant) => (self.point(constant), HIGHEST),
            Test::NotNull | Test::Type(_) => return None,
        })
    }
}

pub(super) fn exact_point(constant: &Constant) -> Option<i128> {
    let is_nan = as_float(constant).is_some_and(f64::is_nan);
    constant.as_integer().or(constant.as_bool().map(i128::from)).or(is_nan.then_some(NAN))
}

fn as_float(constant: &Constant) -> Option<f64> {
    match *constant {
        Constant::Single(value) => Some(value.into()),
        Constant::Double(value) => Some(value),
        _ => None,
    }
}

/// A total order. Constants of different kinds never meet at one input, so their order does not
/// matter.
fn order(a: &Constant, b: &Constant) -> Ordering {
    let kind = |constant: &Constant| {
        (matches!(constant, Constant::String(_)), matches!(constant, Constant::Decimal(_)))
    };
    match (a, b) {
        (Constant::String(a), Constant::String(b)) => a.cmp(b),
        (Constant::Decimal(a), Constant::Decimal(b)) => a.cmp(b),
        _ => kind(a)
            .cmp(&kind(b))
            .then(as_float(a).partial_cmp(&as_float(b)).unwrap_or(Ordering::Equal)),
    }
}
