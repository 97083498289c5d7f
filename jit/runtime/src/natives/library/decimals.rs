//! `Minics.Decimals`: `System.Decimal`. rust_decimal finds the values; the scales are then made
//! .NET's.

use rust_decimal::Decimal;

use super::marshal::{Ref, Span};
use super::numbers::{
    self, Digits, POWERS_OF_TEN, ParseStatus, Settings, Styles, decimal_exponent,
};

const MAX_SCALE: u32 = 28;
const MAX_MAGNITUDE: u128 = (1 << 96) - 1;

/// The nearest double to each power of ten.
const REAL_POWERS: [f64; POWERS_OF_TEN.len()] = {
    let mut powers = [1.0; _];
    let mut exponent = 0;
    while exponent < powers.len() {
        powers[exponent] = POWERS_OF_TEN[exponent] as f64;
        exponent += 1;
    }
    powers
};

/// The fields of `System.Decimal`.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub(super) struct Stored {
    flags: u32,
    high: u32,
    low: u64,
}

impl Stored {
    fn new(negative: bool, magnitude: u128, scale: u32) -> Stored {
        Stored {
            flags: u32::from(negative) << 31 | scale << 16,
            high: (magnitude >> 64) as u32,
            low: magnitude as u64,
        }
    }

    /// The high word has the flags in its upper half.
    pub(super) fn from_words(low: u64, high: u64) -> Stored {
        Stored { flags: (high >> 32) as u32, high: high as u32, low }
    }

    fn signed(negative: bool, value: Decimal) -> Stored {
        Stored::new(negative, value.mantissa().unsigned_abs(), value.scale())
    }

    pub(super) fn is_negative(self) -> bool {
        self.flags >> 31 != 0
    }

    pub(super) fn scale(self) -> u32 {
        self.flags >> 16 & 0xFF
    }

    pub(super) fn magnitude(self) -> u128 {
        u128::from(self.high) << 64 | u128::from(self.low)
    }

    fn value(self) -> Decimal {
        Decimal::from_parts(
            self.low as u32,
            (self.low >> 32) as u32,
            self.high,
            self.is_negative(),
            self.scale(),
        )
    }

    /// Appends zeros, as far as they fit, to reach a scale.
    fn padded(self, wanted: u32) -> Stored {
        let (mut magnitude, mut scale) = (self.magnitude(), self.scale());
        while scale < wanted.min(MAX_SCALE) && magnitude * 10 <= MAX_MAGNITUDE {
            (magnitude, scale) = (magnitude * 10, scale + 1);
        }
        Stored::new(self.is_negative(), magnitude, scale)
    }

    /// The nearest decimal, ties to even, keeping trailing zeros where they fit.
    fn from_digits(number: &Digits) -> Option<Stored> {
        let whole_digits = if number.is_zero() { 0 } else { number.point };
        let most_places = (29 - whole_digits).min(number.places()).clamp(0, MAX_SCALE as i32);
        (0..=most_places).rev().find_map(|scale| {
            let kept = number.point + scale;
            let truncated = number.leading(kept.min(64))?;
            let beyond_half = (kept.max(-1) + 1..number.count()).any(|at| number.at(at) != 0);
            let rounds_up = number.at(kept) > 5
                || (number.at(kept) == 5 && (beyond_half || truncated % 2 == 1));
            let magnitude = truncated + u128::from(rounds_up);
            (magnitude <= MAX_MAGNITUDE)
                .then(|| Stored::new(number.negative, magnitude, scale as u32))
        })
    }
}

fn sum(left: Stored, right: Stored) -> Option<Stored> {
    let value = left.value().checked_add(right.value())?;
    // A zero has the sign of the operand with fewer places, unless that was zero itself.
    let is_from_right = if left.magnitude() == 0 {
        left.scale() < right.scale()
    } else {
        left.scale() > right.scale()
    };
    let signer = if is_from_right { right } else { left };
    let negative = if value.is_zero() { signer.is_negative() } else { value.is_sign_negative() };
    Some(Stored::signed(negative, value).padded(left.scale().max(right.scale())))
}

fn product(left: Stored, right: Stored) -> Option<Stored> {
    let value = left.value().checked_mul(right.value())?;
    let (negative, scale) =
        (left.is_negative() != right.is_negative(), left.scale() + right.scale());
    let is_narrow = (left.magnitude() | right.magnitude()) <= u32::MAX.into();
    let has_zero_factor = left.magnitude() == 0 || right.magnitude() == 0;
    let loses_scale = if is_narrow { scale > MAX_SCALE + 19 } else { has_zero_factor };
    Some(if loses_scale {
        Stored::default()
    } else {
        Stored::signed(negative, value).padded(scale)
    })
}

fn quotient(left: Stored, right: Stored) -> Option<Stored> {
    let value = left.value().checked_div(right.value())?.normalize();
    let scale = if left.magnitude().is_multiple_of(right.magnitude()) {
        left.scale().saturating_sub(right.scale())
    } else {
        0
    };
    Some(Stored::signed(left.is_negative() != right.is_negative(), value).padded(scale))
}

/// Keeps a number of significant digits. The scaling is in floating point, as on .NET, where it
/// decides the last digit.
fn from_real(value: f64, digits: i32) -> Option<Stored> {
    let power_of_ten = |power: i32| REAL_POWERS[power.unsigned_abs() as usize];
    let exponent = (value.abs().to_bits() >> 52) as i32 - 1022;
    if !(-94..=96).contains(&exponent) {
        return (exponent < 0).then(Stored::default);
    }
    let mut scale = (digits - 1 - decimal_exponent(exponent)).min(MAX_SCALE as i32);
    if scale == -1 && value.abs() < power_of_ten(digits) {
        scale = 0;
    }
    let factor = power_of_ten(scale);
    let mut scaled = if scale < 0 { value.abs() / factor } else { value.abs() * factor };
    if scaled < power_of_ten(digits - 1) && scale < MAX_SCALE as i32 {
        scaled *= 10.0;
        scale += 1;
    }
    let mut whole = scaled.round_ties_even() as u64;
    if whole == 0 {
        return Some(Stored::default());
    }
    if scale < 0 {
        let magnitude = u128::from(whole) * POWERS_OF_TEN[scale.unsigned_abs() as usize];
        return (magnitude <= MAX_MAGNITUDE).then(|| Stored::new(value < 0.0, magnitude, 0));
    }
    // At most all digits but one are dropped as zeros, so a value that rounded up to a power of ten
    // keeps one.
    let least_scale = (scale - digits + 1).max(0);
    for zeros in [8, 4, 2, 1] {
        let power = 10_u64.pow(zeros as u32);
        if scale - zeros >= least_scale && whole.is_multiple_of(power) {
            whole /= power;
            scale -= zeros;
        }
    }
    Some(Stored::new(value < 0.0, whole.into(), scale as u32))
}

fn store(destination: &Ref<Stored>, result: Option<Stored>) -> bool {
    destination.set(result.unwrap_or_default());
    result.is_some()
}

natives! {
    "Decimals.Add" => fn add(left: Ref<Stored>, right: Ref<Stored>) -> bool {
        store(&left, sum(left.get(), right.get()))
    }
    "Decimals.Multiply" => fn multiply(left: Ref<Stored>, right: Ref<Stored>) -> bool {
        store(&left, product(left.get(), right.get()))
    }
    "Decimals.Divide" => fn divide(left: Ref<Stored>, right: Ref<Stored>) -> bool {
        store(&left, quotient(left.get(), right.get()))
    }
    "Decimals.Remainder" => fn remainder(left: Ref<Stored>, right: Ref<Stored>) {
        let (dividend, divisor) = (left.get(), right.get());
        if dividend.value().abs() >= divisor.value().abs() {
            let value = dividend.value().checked_rem(divisor.value()).unwrap_or_default();
            left.set(Stored::signed(dividend.is_negative(), value).padded(dividend.scale().max(divisor.scale())));
        }
    }
    "Decimals.Compare" => fn compare(left: Ref<Stored>, right: Ref<Stored>) -> i32 {
        left.get().value().cmp(&right.get().value()) as i32
    }
    "Decimals.Hash" => fn hash(value: Ref<Stored>) -> i32 {
        // The four words of the shortest form, in which a zero has no sign.
        let words = value.get().value().normalize().serialize();
        words.as_chunks::<4>().0.iter().fold(0, |hash, &word| hash ^ i32::from_le_bytes(word))
    }
    "Decimals.ToDouble" => fn to_double(value: Ref<Stored>) -> f64 {
        let value = value.get();
        let magnitude = (value.low as f64 + f64::from(value.high) * 2f64.powi(64)) / REAL_POWERS[value.scale().min(MAX_SCALE) as usize];
        if value.is_negative() { -magnitude } else { magnitude }
    }
    "Decimals.FromDouble" => fn from_double(value: f64, digits: i32, result: Ref<Stored>) -> bool {
        store(&result, from_real(value, digits))
    }
    "Decimals.Parse" => fn parse(text: Span<u16>, styles: Styles, symbols: Settings, result: Ref<Stored>) -> ParseStatus {
        let number = symbols.read(|symbols| numbers::scan(text.items(), styles, false, symbols));
        match (store(&result, number.as_ref().and_then(Stored::from_digits)), number) {
            (true, _) => ParseStatus::Parsed,
            (false, Some(_)) => ParseStatus::Overflow,
            (false, None) => ParseStatus::Malformed,
        }
    }
}
