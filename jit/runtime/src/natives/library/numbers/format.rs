//! Takes a number and a format string to the standard or the custom formats.

use super::output::with_text;
use super::{Digits, Output, Settings, Symbols, custom, standard};
use crate::natives::library::decimals::Stored;
use crate::natives::library::marshal::Text;

/// `Minics.NumberKind`: what the 128 bits of a number mean. A narrower integer is extended by its
/// sign, and its kind is its size in bytes.
#[derive(Clone, Copy)]
#[repr(i32)]
#[expect(dead_code, reason = "only managed code makes one")]
pub enum Kind {
    Unsigned,
    SByte = 1,
    Int16 = 2,
    Int32 = 4,
    Int64 = 8,
    Int128 = 16,
    Decimal,
    Double,
    Single,
    /// The bits of the double that has its value.
    Half,
}

passed!(Integer: Kind);

/// A number to format. Each kind has its own rules.
#[derive(Clone)]
pub enum Number {
    /// `bits` is the two's complement, at the type's width.
    Integer {
        digits: Digits,
        bits: u128,
    },
    Decimal(Digits),
    Double(f64),
    Single(f32),
    /// The value of a `Half`.
    Half(f64),
}

impl Number {
    /// Fills them in place, since `Digits` is slow to move. A real number has none.
    #[inline]
    fn set_digits(&mut self, negative: bool, magnitude: u128, scale: i32) {
        if let Number::Integer { digits, .. } | Number::Decimal(digits) = self {
            digits.set_scaled(negative, magnitude, scale);
        }
    }

    pub(super) fn real(&self) -> Option<f64> {
        match *self {
            Number::Double(value) | Number::Half(value) => Some(value),
            Number::Single(value) => Some(value.into()),
            _ => None,
        }
    }
}

enum Specifier<'a> {
    Standard { letter: u8, precision: Option<i32> },
    Custom(&'a [u16]),
}

impl Specifier<'_> {
    /// `None` if the precision is too large. A NUL ends the specifier, and after a letter means no
    /// digits.
    #[inline]
    fn parse(whole: &[u16]) -> Option<Specifier<'_>> {
        let text = &whole[..whole.iter().position(|&unit| unit == 0).unwrap_or(whole.len())];
        let Some((&first, digits)) = text.split_first() else {
            return Some(Specifier::Standard { letter: b'G', precision: None });
        };
        let is_digit = |&unit: &u16| u8::try_from(unit).is_ok_and(|byte| byte.is_ascii_digit());
        let letter = u8::try_from(first).unwrap_or_default();
        if !letter.is_ascii_alphabetic() || !digits.iter().all(is_digit) {
            return Some(Specifier::Custom(text));
        }
        let precision = digits.iter().try_fold(0, |sum, &digit| {
            (sum <= standard::MAX_PRECISION / 10).then(|| 10 * sum + i32::from(digit & 0xF))
        })?;
        Some(Specifier::Standard { letter, precision: (whole.len() > 1).then_some(precision) })
    }
}

pub fn is_specifier(text: &[u16], is_for_integer: bool) -> bool {
    let letters: &[u8] = if is_for_integer { b"BCDEFGNPRX" } else { b"CEFGNPR" };
    match Specifier::parse(text) {
        Some(Specifier::Standard { letter, .. }) => letters.contains(&letter.to_ascii_uppercase()),
        other => other.is_some(),
    }
}

/// `None` if the specifier is not valid for the number.
fn format(
    number: &mut Number,
    specifier: &[u16],
    symbols: &Symbols,
    output: &mut Output,
) -> Option<()> {
    if let Some(value) = number.real().filter(|value| !value.is_finite()) {
        let name =
            if value.is_nan() { symbols.nan } else { symbols.infinities[usize::from(value < 0.0)] };
        output.symbol(name);
        return Some(());
    }
    match Specifier::parse(specifier)? {
        Specifier::Standard { letter, precision } => {
            standard::format(number, letter, precision, symbols, output)
        }
        Specifier::Custom(text) => {
            custom::format(number, text, symbols, output);
            Some(())
        }
    }
}

/// Null if the specifier is not valid, or if there is no room for the text.
pub fn formatted(number: Number, specifier: Text, symbols: Settings) -> Text {
    let write = |output: &mut Output| {
        symbols.read(|symbols| format(&mut number.clone(), specifier.units(), symbols, output))
    };
    with_text(write, Text::from_units).unwrap_or(Text::NULL)
}

/// Writes a real number of an everyday size in the general format, which is then what zmij writes
/// but for a final ".0".
fn write_shortest(value: impl zmij::Float, output: &mut Output) -> Option<()> {
    let mut buffer = zmij::Buffer::new();
    let text = buffer.format_finite(value);
    output.ascii(text.strip_suffix(".0").unwrap_or(text));
    Some(())
}

pub fn format_bits(
    kind: Kind,
    low: u64,
    high: u64,
    specifier: &[u16],
    symbols: Settings,
    output: &mut Output,
) -> Option<()> {
    let double = f64::from_bits(low);
    let single = f32::from_bits(low as u32);
    let is_general = || specifier.is_empty() && symbols.is_plain();
    let bits = u128::from(high) << 64 | u128::from(low);
    let mut number;
    match kind {
        Kind::Double if is_general() && (1e-4..1e15).contains(&double.abs()) => {
            return write_shortest(double, output);
        }
        Kind::Single if is_general() && (1e-3..1e7).contains(&single.abs()) => {
            return write_shortest(single, output);
        }
        Kind::Double => number = Number::Double(double),
        Kind::Single => number = Number::Single(single),
        Kind::Half => number = Number::Half(double),
        Kind::Decimal => {
            let value = Stored::from_words(high, low);
            number = Number::Decimal(Digits::default());
            number.set_digits(value.is_negative(), value.magnitude(), value.scale() as i32);
        }
        Kind::Unsigned => {
            number = Number::Integer { digits: Digits::default(), bits };
            number.set_digits(false, bits, 0);
        }
        Kind::SByte | Kind::Int16 | Kind::Int32 | Kind::Int64 | Kind::Int128 => {
            let value = bits.cast_signed();
            let unused_bits = u128::BITS - u8::BITS * kind as u32;
            let bits = bits & u128::MAX >> unused_bits;
            number = Number::Integer { digits: Digits::default(), bits };
            number.set_digits(value < 0, value.unsigned_abs(), 0);
        }
    }
    symbols.read(|symbols| format(&mut number, specifier, symbols, output))
}
