//! `Minics.Decimals`: `System.Decimal`. rust_decimal finds the values; the scales are then made
//! .NET's.

use rust_decimal::{Decimal, RoundingStrategy};

use super::marshal::{Ref, Span, Text};
use super::numbers::{self, Digits, ParseStatus, Settings, Styles};

const MAX_SCALE: u32 = 28;
const MAX_MAGNITUDE: u128 = (1 << 96) - 1;

/// The fields of `System.Decimal`.
#[derive(Clone, Copy, Default)]
#[repr(C)]
struct Stored {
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

    fn signed(negative: bool, value: Decimal) -> Stored {
        Stored::new(negative, value.mantissa().unsigned_abs(), value.scale())
    }

    fn is_negative(self) -> bool {
        self.flags >> 31 != 0
    }

    fn scale(self) -> u32 {
        self.flags >> 16 & 0xFF
    }

    fn magnitude(self) -> u128 {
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
            let truncated = (0..kept.min(64)).try_fold(0u128, |sum, at| {
                sum.checked_mul(10)?.checked_add(number.at(at).into())
            })?;
            let beyond_half =
                (kept.max(-1) + 1..number.digits.len() as i32).any(|at| number.at(at) != 0);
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
    let power_of_ten = |power: i32| 10u128.pow(power.unsigned_abs());
    let exponent = (value.abs().to_bits() >> 52) as i32 - 1022;
    if !(-94..=96).contains(&exponent) {
        return (exponent < 0).then(Stored::default);
    }
    let mut scale = (digits - 1 - (f64::from(exponent) * std::f64::consts::LOG10_2).floor() as i32)
        .min(MAX_SCALE as i32);
    if scale == -1 && value.abs() < power_of_ten(digits) as f64 {
        scale = 0;
    }
    let factor = power_of_ten(scale) as f64;
    let mut scaled = if scale < 0 { value.abs() / factor } else { value.abs() * factor };
    if scaled < power_of_ten(digits - 1) as f64 && scale < MAX_SCALE as i32 {
        (scaled, scale) = (scaled * 10.0, scale + 1);
    }
    let magnitude = Some(scaled.round_ties_even() as u128 * power_of_ten(scale.min(0)))
        .filter(|&whole| whole <= MAX_MAGNITUDE)?;
    let shortest = Stored::signed(
        value < 0.0,
        Stored::new(false, magnitude, scale.max(0) as u32).value().normalize(),
    );
    // At most all digits but one are dropped as zeros, so a value that rounded up to a power of ten
    // keeps one.
    Some(if magnitude == 0 {
        Stored::default()
    } else {
        shortest.padded((scale - digits + 1).max(0) as u32)
    })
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
    "Decimals.Round" => fn round(value: Ref<Stored>, places: u32, mode: i32) {
        let strategy = match mode {
            1 => RoundingStrategy::MidpointAwayFromZero,
            2 => RoundingStrategy::ToZero,
            3 => RoundingStrategy::ToNegativeInfinity,
            4 => RoundingStrategy::ToPositiveInfinity,
            _ => RoundingStrategy::MidpointNearestEven,
        };
        value.set(Stored::signed(value.get().is_negative(), value.get().value().round_dp_with_strategy(places, strategy)));
    }
    "Decimals.Hash" => fn hash(value: Ref<Stored>) -> i32 {
        // The four words of the shortest form, in which a zero has no sign.
        let words = value.get().value().normalize().serialize();
        words.as_chunks::<4>().0.iter().fold(0, |hash, &word| hash ^ i32::from_le_bytes(word))
    }
    "Decimals.ToDouble" => fn to_double(value: Ref<Stored>) -> f64 {
        let value = value.get();
        let magnitude = (value.low as f64 + f64::from(value.high) * 2f64.powi(64)) / 10u128.pow(value.scale()) as f64;
        if value.is_negative() { -magnitude } else { magnitude }
    }
    "Decimals.FromDouble" => fn from_double(value: f64, digits: i32, result: Ref<Stored>) -> bool {
        store(&result, from_real(value, digits))
    }
    "Decimals.Format" => fn format(value: Ref<Stored>, specifier: Text, symbols: Settings) -> Text {
        let value = value.get();
        let number = Digits::scaled(value.is_negative(), value.magnitude(), value.scale());
        symbols.read(|symbols| numbers::format(numbers::Number::Decimal(number), &specifier.try_decode()?, symbols)).into()
    }
    "Decimals.Parse" => fn parse(text: Span<u16>, styles: Styles, symbols: Settings, result: Ref<Stored>) -> ParseStatus {
        let text = String::from_utf16_lossy(text.items());
        let number = symbols.read(|symbols| numbers::scan(&text, styles, false, symbols));
        match (store(&result, number.as_ref().and_then(Stored::from_digits)), number) {
            (true, _) => ParseStatus::Parsed,
            (false, Some(_)) => ParseStatus::Overflow,
            (false, None) => ParseStatus::Malformed,
        }
    }
}
