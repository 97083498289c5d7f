//! `Minics.Numbers`: numbers to text and back, by .NET's format strings and number styles.

mod custom;
mod digits;
mod parse;
mod standard;
mod symbols;

pub(super) use digits::Digits;
pub(super) use parse::{ParseStatus, Styles, scan};
pub(super) use symbols::{Settings, Symbols};

use super::marshal::{Ref, Text};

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
}

/// `None` if the specifier is not valid for the number.
pub(super) fn format(number: Number, specifier: &str, symbols: &Symbols) -> Option<String> {
    if let Some(value) = number.real().filter(|value| !value.is_finite()) {
        let name = if value.is_nan() { symbols.nan } else { symbols.infinities[usize::from(value < 0.0)] };
        return Some(name.into());
    }
    match specifier.as_bytes() {
        [] => standard::format(number, b'G', None, symbols),
        [letter] if letter.is_ascii_alphabetic() => standard::format(number, *letter, None, symbols),
        [letter, precision @ ..] if letter.is_ascii_alphabetic() && precision.iter().all(u8::is_ascii_digit) => {
            let precision = specifier[1..].parse().ok().filter(|&precision| precision <= standard::MAX_PRECISION)?;
            standard::format(number, *letter, Some(precision), symbols)
        }
        _ => Some(custom::format(number, specifier, symbols)),
    }
}

impl Number {
    fn real(&self) -> Option<f64> {
        match *self {
            Number::Double(value) => Some(value),
            Number::Single(value) => Some(value.into()),
            _ => None,
        }
    }

    /// The fewest digits that give this number back.
    fn into_digits(self) -> Digits {
        match self {
            Number::Integer { digits, .. } | Number::Decimal(digits) => digits,
            Number::Double(value) if SHORTENED_POWERS.contains(&value.abs()) => Digits::significant(value, 16),
            Number::Double(value) => Digits::read(ryu::Buffer::new().format_finite(value)).trimmed(),
            Number::Single(value) => Digits::read(ryu::Buffer::new().format_finite(value)).trimmed(),
        }
    }
}

/// 2^-25 and 2^-958, the only powers of two that .NET writes with a digit too few to read back.
const SHORTENED_POWERS: [f64; 2] = [f64::from_bits((1023 - 25) << 52), f64::from_bits((1023 - 958) << 52)];

fn formatted(number: Number, specifier: Text, symbols: Settings) -> Text {
    symbols.read(|symbols| format(number, &specifier.decode(), symbols)).into()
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
    "Numbers.FormatDigits" => fn format_digits(digits: Text, specifier: Text, symbols: Settings) -> Text {
        let digits = digits.decode();
        let bits = digits.parse().or(digits.parse().map(i128::cast_unsigned)).unwrap_or_default();
        formatted(Number::Integer { digits: Digits::read(&digits), bits }, specifier, symbols)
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
        text: Ref<u16>, length: i32, styles: Styles, symbols: Settings, size: u32, signed: bool, bits: Ref<i64>
    ) -> ParseStatus {
        let result = parse::integer(text.span(length), styles, symbols, 8 * size, signed);
        bits.set(result.unwrap_or(0));
        result.err().unwrap_or(ParseStatus::Parsed)
    }
    "Numbers.ParseDigits" => fn parse_digits(text: Ref<u16>, length: i32, styles: Styles, symbols: Settings) -> Text {
        symbols.read(|symbols| parse::big_integer(&String::from_utf16_lossy(text.span(length)), styles, symbols)).into()
    }
    "Numbers.ParseDouble" => fn parse_double(text: Ref<u16>, length: i32, styles: Styles, symbols: Settings, result: Ref<f64>) -> bool {
        let value = parse::real(text.span(length), styles, symbols);
        result.set(value.unwrap_or(0.0));
        value.is_some()
    }
    "Numbers.ParseSingle" => fn parse_single(text: Ref<u16>, length: i32, styles: Styles, symbols: Settings, result: Ref<f32>) -> bool {
        let value = parse::real(text.span(length), styles, symbols);
        result.set(value.unwrap_or(0.0));
        value.is_some()
    }
}
