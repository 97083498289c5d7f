//! `Minics.Numbers`: numbers to text and back, by .NET's format strings and number styles.

mod custom;
mod digits;
mod half;
mod parse;
mod scan;
mod standard;
mod symbols;

pub(super) use digits::Digits;
pub(super) use parse::{ParseStatus, big_bits};
pub(super) use scan::{Styles, scan};
pub(super) use symbols::{Settings, Symbols};

use super::marshal::{Ref, Span, Text, has_room};

/// While its parts are joined, a text is held this many times over, and once more as UTF-16.
const BYTES_FOR_A_CHARACTER: usize = 6;

/// A number to format. Each kind has its own rules.
pub(super) enum Number {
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

enum Specifier<'a> {
    Standard { letter: u8, precision: Option<i32> },
    Custom(&'a str),
}

impl Specifier<'_> {
    /// `None` if the precision is too large. A NUL ends the specifier, and after a letter means no
    /// digits.
    fn parse(text: &str) -> Option<Specifier<'_>> {
        let precision = text.contains('\0').then_some(0);
        let text = text.split_once('\0').map_or(text, |(before, _)| before);
        Some(match *text.as_bytes() {
            [] => Specifier::Standard { letter: b'G', precision: None },
            [letter] if letter.is_ascii_alphabetic() => Specifier::Standard { letter, precision },
            [letter, ref digits @ ..]
                if letter.is_ascii_alphabetic() && digits.iter().all(u8::is_ascii_digit) =>
            {
                let precision = text[1..]
                    .parse()
                    .ok()
                    .filter(|&precision| precision <= standard::MAX_PRECISION)?;
                Specifier::Standard { letter, precision: Some(precision) }
            }
            _ => Specifier::Custom(text),
        })
    }

    /// How many digits it asks for, whatever the number.
    fn padding(&self) -> usize {
        match *self {
            Specifier::Standard { letter, .. } if b"GgRr".contains(&letter) => 0,
            Specifier::Standard { precision, .. } => precision.unwrap_or(0) as usize,
            Specifier::Custom(text) => 4 * text.len(),
        }
    }
}

/// `None` if the specifier is not valid for the number, or if there is no room for the text.
pub(super) fn format(number: Number, specifier: &str, symbols: &Symbols) -> Option<String> {
    if let Some(value) = number.real().filter(|value| !value.is_finite()) {
        let name =
            if value.is_nan() { symbols.nan } else { symbols.infinities[usize::from(value < 0.0)] };
        return Some(name.into());
    }
    let specifier = Specifier::parse(specifier)?;
    if !has_room(BYTES_FOR_A_CHARACTER * specifier.padding()) {
        return None;
    }
    match specifier {
        Specifier::Standard { letter, precision } => {
            standard::format(number, letter, precision, symbols)
        }
        Specifier::Custom(text) => Some(custom::format(number, text, symbols)),
    }
}

impl Number {
    fn real(&self) -> Option<f64> {
        match *self {
            Number::Double(value) | Number::Half(value) => Some(value),
            Number::Single(value) => Some(value.into()),
            _ => None,
        }
    }

    /// The fewest digits that give this number back.
    fn into_digits(self) -> Digits {
        match self {
            Number::Integer { digits, .. } | Number::Decimal(digits) => digits,
            Number::Double(value) if SHORTENED_POWERS.contains(&value.abs()) => {
                Digits::significant(value, 16)
            }
            Number::Double(value) => {
                Digits::read(ryu::Buffer::new().format_finite(value)).trimmed()
            }
            Number::Half(value) => half::shortest(value),
            Number::Single(value) => {
                Digits::read(ryu::Buffer::new().format_finite(value)).trimmed()
            }
        }
    }
}

/// 2^-25 and 2^-958, the only powers of two that .NET writes with a digit too few to read back.
const SHORTENED_POWERS: [f64; 2] =
    [f64::from_bits((1023 - 25) << 52), f64::from_bits((1023 - 958) << 52)];

pub(super) fn formatted(number: Number, specifier: Text, symbols: Settings) -> Text {
    symbols.read(|symbols| format(number, &specifier.try_decode()?, symbols)).into()
}

natives! {
    "Numbers.IsPlain" => fn is_plain(symbols: Settings) -> bool {
        symbols.is_plain()
    }
    "Numbers.FormatInteger" => fn format_integer(bits: i64, size: u32, signed: bool, specifier: Text, symbols: Settings) -> Text {
        let negative = signed && bits < 0;
        let digits = Digits::scaled(negative, if negative { bits.unsigned_abs() } else { bits as u64 }.into(), 0);
        formatted(Number::Integer { digits, bits: (bits as u64 & u64::MAX >> (64 - 8 * size)).into() }, specifier, symbols)
    }
    "Numbers.FormatWide" => fn format_wide(bits: Ref<u128>, signed: bool, specifier: Text, symbols: Settings) -> Text {
        let bits = bits.get();
        let negative = signed && bits.cast_signed() < 0;
        let digits = Digits::scaled(negative, if negative { bits.wrapping_neg() } else { bits }, 0);
        formatted(Number::Integer { digits, bits }, specifier, symbols)
    }
    "Numbers.IsSpecifier" => fn is_specifier(specifier: Text, is_for_integer: bool) -> bool {
        let letters: &[u8] = if is_for_integer { b"BCDEFGNPRX" } else { b"CEFGNPR" };
        // One that is too long to decode is a custom one.
        let Some(specifier) = specifier.try_decode() else { return true };
        match Specifier::parse(&specifier) {
            Some(Specifier::Standard { letter, .. }) => letters.contains(&letter.to_ascii_uppercase()),
            other => other.is_some(),
        }
    }
    "Numbers.FormatHalf" => fn format_half(value: f64, specifier: Text, symbols: Settings) -> Text {
        formatted(Number::Half(value), specifier, symbols)
    }
    "Numbers.FormatDouble" => fn format_double(value: f64, specifier: Text, symbols: Settings) -> Text {
        // In this range ryu writes what .NET does, but for a final ".0".
        if specifier.units().is_empty() && symbols.is_plain() && (1e-4..1e15).contains(&value.abs()) {
            return Text::new(ryu::Buffer::new().format_finite(value).trim_end_matches(".0"));
        }
        formatted(Number::Double(value), specifier, symbols)
    }
    "Numbers.FormatSingle" => fn format_single(value: f32, specifier: Text, symbols: Settings) -> Text {
        formatted(Number::Single(value), specifier, symbols)
    }
    "Numbers.ParseInteger" => fn parse_integer(
        text: Span<u16>, styles: Styles, symbols: Settings, size: u32, signed: bool, bits: Ref<i64>
    ) -> ParseStatus {
        let result = parse::integer(text.items(), styles, symbols, 8 * size, signed);
        bits.set(result.unwrap_or(0) as i64);
        result.err().unwrap_or(ParseStatus::Parsed)
    }
    "Numbers.ParseWide" => fn parse_wide(
        text: Span<u16>, styles: Styles, symbols: Settings, signed: bool, bits: Ref<u128>
    ) -> ParseStatus {
        let result = parse::integer(text.items(), styles, symbols, u128::BITS, signed);
        bits.set(result.unwrap_or(0));
        result.err().unwrap_or(ParseStatus::Parsed)
    }
    "Numbers.ParseHalf" => fn parse_half(
        text: Span<u16>, styles: Styles, symbols: Settings, result: Ref<f64>
    ) -> bool {
        let value = parse::half(text.items(), styles, symbols);
        result.set(value.unwrap_or(0.0));
        value.is_some()
    }
    "Numbers.ParseDouble" => fn parse_double(text: Span<u16>, styles: Styles, symbols: Settings, result: Ref<f64>) -> bool {
        let value = parse::real(text.items(), styles, symbols);
        result.set(value.unwrap_or(0.0));
        value.is_some()
    }
    "Numbers.ParseSingle" => fn parse_single(text: Span<u16>, styles: Styles, symbols: Settings, result: Ref<f32>) -> bool {
        let value = parse::real(text.items(), styles, symbols);
        result.set(value.unwrap_or(0.0));
        value.is_some()
    }
}
