//! Sums, products and quotients of decimals. Each is rounded once, with ties to even.
//!
//! All is inlined, since a decimal that goes through memory in parts is slow to read back whole.

use std::cmp::Ordering;

use super::{MAX_MAGNITUDE, MAX_SCALE, Stored};
use crate::natives::library::limbs::Divisor;
use crate::natives::library::numbers::{POWERS_OF_TEN, decimal_exponent};

/// The exponent of the last power of ten that 64 bits hold.
const MOST_NARROW_POWER: i32 = 19;

static POWER_DIVISORS: [Divisor; MOST_NARROW_POWER as usize + 1] = {
    let mut divisors = [Divisor::new(1); _];
    let mut exponent = 0;
    while exponent < divisors.len() {
        divisors[exponent] = Divisor::new(POWERS_OF_TEN[exponent] as u64);
        exponent += 1;
    }
    divisors
};

/// Holds the product of two magnitudes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Wide {
    high: u64,
    low: u128,
}

impl Wide {
    fn new(low: u128) -> Wide {
        Wide { high: 0, low }
    }

    fn product(left: u128, right: u128) -> Wide {
        let (low, high) = left.carrying_mul(right, 0);
        Wide { high: high as u64, low }
    }

    fn plus(self, other: Wide) -> Wide {
        let (low, carry) = self.low.overflowing_add(other.low);
        Wide { high: self.high + other.high + u64::from(carry), low }
    }

    fn minus(self, other: Wide) -> Wide {
        let (low, borrow) = self.low.overflowing_sub(other.low);
        Wide { high: self.high - other.high - u64::from(borrow), low }
    }

    /// How many digits must be dropped for it to fit in a magnitude.
    #[inline(always)]
    fn excess_digits(self) -> i32 {
        let top = u128::from(self.high) << 32 | self.low >> 96;
        let fewest = decimal_exponent((u128::BITS - top.leading_zeros()) as i32);
        fewest + i32::from(top >= POWERS_OF_TEN[fewest as usize])
    }

    /// The quotient and the remainder.
    #[inline(always)]
    fn divide(self, divisor: Divisor) -> (Wide, u64) {
        let mut limbs = [self.low as u64, (self.low >> 64) as u64, self.high];
        let remainder = match self.high {
            0 => divisor.divide(&mut limbs[..2]),
            _ => divisor.divide(&mut limbs),
        };
        (Wide { high: limbs[2], low: u128::from(limbs[1]) << 64 | u128::from(limbs[0]) }, remainder)
    }
}

/// The quotient and the remainder. Narrow operands take one instruction, and no call.
#[inline(always)]
fn divide(dividend: u128, divisor: u128) -> (u128, u128) {
    if let Ok(dividend) = u64::try_from(dividend)
        && let Ok(divisor) = u64::try_from(divisor)
    {
        return ((dividend / divisor).into(), (dividend % divisor).into());
    }
    (dividend / divisor, dividend % divisor)
}

/// The nearest decimal, or `None` if it overflows. `has_more` says that the exact value is a little
/// larger; there is then at least one digit to drop.
#[inline(always)]
fn rounded(negative: bool, mut value: Wide, mut scale: i32, mut has_more: bool) -> Option<Stored> {
    if value <= Wide::new(MAX_MAGNITUDE) && scale <= MAX_SCALE as i32 {
        return Some(Stored::new(negative, value.low, scale.try_into().ok()?));
    }
    let mut remainder = 0;
    let mut divisor = 2;
    let mut excess = value.excess_digits().max(scale - MAX_SCALE as i32);
    scale -= excess;
    while excess > 0 {
        let dropped = excess.min(MOST_NARROW_POWER);
        has_more |= remainder != 0;
        divisor = POWERS_OF_TEN[dropped as usize] as u64;
        (value, remainder) = value.divide(POWER_DIVISORS[dropped as usize]);
        excess -= dropped;
    }
    let breaks_tie = has_more || value.low % 2 == 1;
    let magnitude = value.low + u128::from(remainder + u64::from(breaks_tie) > divisor / 2);
    if magnitude > MAX_MAGNITUDE {
        // It is 2^96, which ends in a six.
        return Some(Stored::new(negative, magnitude / 10 + 1, (scale - 1).try_into().ok()?));
    }
    Some(Stored::new(negative, magnitude, scale.try_into().ok()?))
}

/// Both magnitudes at the larger scale, and that scale.
#[inline(always)]
fn aligned(left: Stored, right: Stored) -> (Wide, Wide, u32) {
    let power = POWERS_OF_TEN[left.scale().abs_diff(right.scale()) as usize];
    if left.scale() < right.scale() {
        (Wide::product(left.magnitude(), power), Wide::new(right.magnitude()), right.scale())
    } else {
        (Wide::new(left.magnitude()), Wide::product(right.magnitude(), power), left.scale())
    }
}

#[inline(always)]
pub fn compare(left: Stored, right: Stored) -> Ordering {
    let sign = |value: Stored| match value.magnitude() {
        0 => 0,
        _ if value.is_negative() => -1,
        _ => 1,
    };
    let (first, second, _) = aligned(left, right);
    let order = if left.is_negative() { second.cmp(&first) } else { first.cmp(&second) };
    sign(left).cmp(&sign(right)).then(order)
}

#[inline(always)]
pub fn sum(left: Stored, right: Stored) -> Option<Stored> {
    let (first, second, scale) = aligned(left, right);
    let (signer, value) = match first.cmp(&second) {
        _ if left.is_negative() == right.is_negative() => (left, first.plus(second)),
        Ordering::Greater => (left, first.minus(second)),
        Ordering::Less => (right, second.minus(first)),
        // A zero has the sign of the operand with fewer places, unless that was zero itself.
        Ordering::Equal => {
            let wanted = if left.magnitude() == 0 { Ordering::Less } else { Ordering::Greater };
            let is_from_right = left.scale().cmp(&right.scale()) == wanted;
            (if is_from_right { right } else { left }, Wide::new(0))
        }
    };
    rounded(signer.is_negative(), value, scale as i32, false)
}

#[inline(always)]
pub fn product(left: Stored, right: Stored) -> Option<Stored> {
    let scale = left.scale() + right.scale();
    let is_narrow = (left.magnitude() | right.magnitude()) <= u32::MAX.into();
    let has_zero_factor = left.magnitude() == 0 || right.magnitude() == 0;
    let loses_scale = if is_narrow { scale > MAX_SCALE + 19 } else { has_zero_factor };
    if loses_scale {
        return Some(Stored::default());
    }
    let value = Wide::product(left.magnitude(), right.magnitude());
    rounded(left.is_negative() != right.is_negative(), value, scale as i32, false)
}

/// How many zeros can be appended to a number, and a bit still be left of 128.
fn room_for_zeros(value: u128) -> i32 {
    decimal_exponent((value | 1).leading_zeros() as i32 - 1)
}

/// Long division, of as many digits at a step as 128 bits allow. The divisor is not zero.
#[inline(always)]
pub fn quotient(left: Stored, right: Stored) -> Option<Stored> {
    let negative = left.is_negative() != right.is_negative();
    let divisor = right.magnitude();
    let mut scale = left.scale() as i32 - right.scale() as i32;
    let exact_scale = scale.max(0) as u32;
    let mut dividend = left.magnitude();
    if let Ok(narrow) = u64::try_from(dividend) {
        let zeros = decimal_exponent(narrow.leading_zeros() as i32).min(MAX_SCALE as i32 - scale);
        dividend = (narrow * POWERS_OF_TEN[zeros as usize] as u64).into();
        scale += zeros;
    }
    let (mut whole, mut remainder) = divide(dividend, divisor);
    if remainder == 0 && scale >= 0 {
        return Some(shortest(Stored::new(negative, whole, scale as u32), exact_scale));
    }
    while (remainder != 0 || scale < 0) && whole <= MAX_MAGNITUDE / 10 && scale < MAX_SCALE as i32 {
        let sure = decimal_exponent((whole | 1).leading_zeros() as i32 - 32) as usize;
        let fitting = sure as i32 + i32::from(whole * POWERS_OF_TEN[sure + 1] <= MAX_MAGNITUDE);
        let step = fitting.min(room_for_zeros(remainder)).min(MAX_SCALE as i32 - scale);
        let power = POWERS_OF_TEN[step as usize];
        let digits;
        (digits, remainder) = divide(remainder * power, divisor);
        whole = whole * power + digits;
        scale += step;
    }
    if whole <= MAX_MAGNITUDE {
        whole += u128::from(2 * remainder + whole % 2 > divisor);
        remainder = 0;
    }
    Some(shortest(rounded(negative, Wide::new(whole), scale, remainder != 0)?, 0))
}

/// The divisor is not zero.
#[inline(always)]
pub fn remainder(left: Stored, right: Stored) -> Stored {
    let (dividend, divisor, scale) = aligned(left, right);
    if dividend < divisor {
        return left;
    }
    // Whichever was scaled up, the divisor is no larger than a magnitude.
    let mut rest = divide(left.magnitude(), divisor.low).1;
    let mut zeros = (scale - left.scale()) as i32;
    while zeros > 0 {
        let step = zeros.min(room_for_zeros(rest));
        rest = divide(rest * POWERS_OF_TEN[step as usize], divisor.low).1;
        zeros -= step;
    }
    Stored::new(left.is_negative(), rest, scale)
}

/// The quotient by a power of ten, if it is whole. Multiplying by the inverse of the power's odd
/// part, modulo 2^64 or 2^128, takes just the multiples of that part to the smallest numbers.
#[inline(always)]
fn exact_quotient<const ZEROS: u32>(value: u128) -> Option<u128> {
    const INVERSE_OF_FIVE: u128 = u128::MAX / 5 * 4 + 1;
    if let Ok(narrow) = u64::try_from(value) {
        let quotient = narrow.wrapping_mul(const { INVERSE_OF_FIVE.wrapping_pow(ZEROS) as u64 });
        let quotient = quotient.rotate_right(ZEROS);
        return (quotient <= const { u64::MAX / 10_u64.pow(ZEROS) }).then_some(quotient.into());
    }
    let quotient = value.wrapping_mul(const { INVERSE_OF_FIVE.wrapping_pow(ZEROS) });
    let quotient = quotient.rotate_right(ZEROS);
    (quotient <= const { u128::MAX / 10_u128.pow(ZEROS) }).then_some(quotient)
}

/// Drops the zeros at the end of the fraction, as far as a scale.
#[inline(always)]
pub fn shortest(value: Stored, least_scale: u32) -> Stored {
    let mut magnitude = value.magnitude();
    let mut scale = value.scale();
    if exact_quotient::<1>(magnitude).is_none() {
        return value;
    }
    let mut drop = |zeros: u32, divide: fn(u128) -> Option<u128>| {
        if scale >= least_scale + zeros
            && let Some(quotient) = divide(magnitude)
        {
            magnitude = quotient;
            scale -= zeros;
        }
    };
    drop(16, exact_quotient::<16>);
    drop(8, exact_quotient::<8>);
    drop(4, exact_quotient::<4>);
    drop(2, exact_quotient::<2>);
    drop(1, exact_quotient::<1>);
    Stored::new(value.is_negative(), magnitude, scale)
}
