//! `Minics.Numbers`: numbers to text and back, by .NET's format strings and number styles.

mod custom;
mod digits;
mod format;
mod half;
mod output;
mod parse;
mod scan;
mod standard;
mod symbols;

pub(super) use digits::{Digits, POWERS_OF_TEN, decimal_exponent};
pub(super) use format::{Number, formatted};
pub(super) use parse::{ParseStatus, big_bits};
pub(super) use scan::{Styles, scan, scan_into};
pub(super) use symbols::{Settings, Symbols};

use self::format::{Kind, format_bits, is_specifier};
use self::output::{Output, with_text};
use super::marshal::{Ref, Span, Text};

/// What `Numbers.Write` gives in place of a length.
const FAILED: i32 = -1;

natives! {
    "Numbers.IsPlain" => fn is_plain(symbols: Settings) -> bool {
        symbols.is_plain()
    }
    "Numbers.Format" => fn format(kind: Kind, low: u64, high: u64, specifier: Text, symbols: Settings) -> Text {
        let write = |output: &mut Output| format_bits(kind, low, high, specifier.units(), symbols, output);
        with_text(write, Text::from_units).unwrap_or(Text::NULL)
    }
    "Numbers.Write" => fn write(
        kind: Kind, low: u64, high: u64, symbols: Settings, specifier: Span<u16>, destination: Span<u16>
    ) -> i32 {
        let mut destination = destination;
        let write = |output: &mut Output| format_bits(kind, low, high, specifier.items(), symbols, output);
        let take = |text: &[u16]| {
            if let Some(room) = destination.items_mut().get_mut(..text.len()) {
                room.copy_from_slice(text);
            }
            text.len().try_into().unwrap_or(FAILED)
        };
        with_text(write, take).unwrap_or(FAILED)
    }
    "Numbers.IsSpecifier" => fn check_specifier(specifier: Span<u16>, is_for_integer: bool) -> bool {
        is_specifier(specifier.items(), is_for_integer)
    }
    "Numbers.ParseInteger" => fn parse_integer(
        text: Span<u16>, styles: Styles, symbols: Settings, size: u32, signed: bool, bits: Ref<i64>
    ) -> ParseStatus {
        let result = parse::integer(text.items(), styles, symbols, 8 * size.clamp(1, 8), signed);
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
