//! Reading numbers, as far as a `NumberStyles` allows.

use std::str::FromStr;

use num_bigint::BigInt;
use smallvec::SmallVec;

use super::{Digits, Settings, Symbols};

/// An exponent beyond this overflows or underflows every type.
const LARGEST_EXPONENT: i32 = 100_000_000;

bitflags::bitflags! {
    #[derive(Clone, Copy, PartialEq)]
    #[repr(transparent)]
    pub struct Styles: u32 {
        const LEADING_WHITE = 1;
        const TRAILING_WHITE = 2;
        const LEADING_SIGN = 4;
        const TRAILING_SIGN = 8;
        const PARENTHESES = 16;
        const POINT = 32;
        const THOUSANDS = 64;
        const EXPONENT = 128;
        const CURRENCY = 256;
        const HEXADECIMAL = 512;
        const BINARY = 1024;
    }
}

#[derive(Clone, Copy)]
#[repr(i32)]
pub enum ParseStatus {
    Malformed,
    Parsed,
    Overflow,
}

struct Scanner<'a> {
    rest: &'a str,
    styles: Styles,
}

impl Scanner<'_> {
    /// Passes over a symbol, if the styles allow it. A style is used up once it has been seen.
    fn once(&mut self, style: Styles, symbol: &str) -> bool {
        let found = self.skip(style, symbol);
        self.styles.set(style, self.styles.contains(style) && !found);
        found
    }

    fn skip(&mut self, style: Styles, symbol: &str) -> bool {
        let rest = self.rest.strip_prefix(symbol).filter(|_| self.styles.contains(style) && !symbol.is_empty());
        self.rest = rest.unwrap_or(self.rest);
        rest.is_some()
    }

    fn white(&mut self, style: Styles) {
        if self.styles.contains(style) {
            self.rest = self.rest.trim_start_matches(|c| matches!(c, '\t'..='\r' | ' '));
        }
    }

    fn digit(&mut self) -> Option<u8> {
        let digit = self.rest.bytes().next().filter(u8::is_ascii_digit)?;
        self.rest = &self.rest[1..];
        Some(digit - b'0')
    }

    /// Whether the sign is a minus, if there is one.
    fn sign(&mut self, style: Styles, symbols: &Symbols) -> Option<bool> {
        let is_minus = self.skip(style, symbols.minus) || symbols.minus == "\u{2212}" && self.skip(style, "-");
        (is_minus || self.skip(style, symbols.plus)).then_some(is_minus)
    }

    /// A plain space may stand for one that does not break.
    fn group_separator(&mut self, symbols: &Symbols) -> bool {
        let is_space = matches!(symbols.number.group, "\u{A0}" | "\u{202F}");
        self.skip(Styles::THOUSANDS, symbols.number.group) || is_space && self.skip(Styles::THOUSANDS, " ")
    }

    fn mantissa(&mut self, symbols: &Symbols) -> Option<Digits> {
        let (mut number, mut has_digit, mut has_point) = (Digits::default(), false, false);
        loop {
            if let Some(digit) = self.digit() {
                has_digit = true;
                let is_leading_zero = digit == 0 && number.is_zero();
                number.digits.extend((!is_leading_zero).then_some(digit));
                number.point += i32::from(!is_leading_zero) - i32::from(has_point);
            } else if self.once(Styles::POINT, symbols.number.point) {
                has_point = true;
            } else if !has_digit || has_point || !self.group_separator(symbols) {
                return has_digit.then_some(number);
            }
        }
    }

    fn exponent(&mut self, symbols: &Symbols) -> Option<i32> {
        if !self.skip(Styles::EXPONENT, "e") && !self.skip(Styles::EXPONENT, "E") {
            return Some(0);
        }
        let negative = self.sign(Styles::EXPONENT, symbols) == Some(true);
        let digits = std::iter::from_fn(|| self.digit()).map(i32::from);
        let exponent = digits.reduce(|sum, digit| (10 * sum + digit).min(LARGEST_EXPONENT))?;
        Some(if negative { -exponent } else { exponent })
    }
}

/// Reads a decimal number, keeping its trailing zeros.
pub fn scan(text: &str, styles: Styles, symbols: &Symbols) -> Option<Digits> {
    let mut scanner = Scanner { rest: text.trim_end_matches('\0'), styles };
    scanner.white(Styles::LEADING_WHITE);
    if scanner.once(Styles::CURRENCY, symbols.currency) {
        scanner.white(Styles::LEADING_WHITE);
    }
    let is_bracketed = scanner.skip(Styles::PARENTHESES, "(");
    let mut sign = if is_bracketed { Some(true) } else { scanner.sign(Styles::LEADING_SIGN, symbols) };
    scanner.once(Styles::CURRENCY, symbols.currency);
    let mut number = scanner.mantissa(symbols)?;
    number.point += scanner.exponent(symbols)?;
    scanner.white(Styles::TRAILING_WHITE);
    scanner.once(Styles::CURRENCY, symbols.currency);
    sign = sign.or_else(|| scanner.sign(Styles::TRAILING_SIGN, symbols));
    let is_closed = !is_bracketed || scanner.skip(Styles::PARENTHESES, ")");
    scanner.white(Styles::TRAILING_WHITE);
    (is_closed && scanner.rest.is_empty()).then_some(Digits { negative: sign == Some(true), ..number })
}

/// The digits and the radix of a number in one of the styles that spell out bits.
fn bit_digits(text: &str, styles: Styles) -> Option<(&str, u32)> {
    let radix = if styles.contains(Styles::HEXADECIMAL) { 16 } else { 2 };
    let mut scanner = Scanner { rest: text.trim_end_matches('\0'), styles };
    scanner.white(Styles::LEADING_WHITE);
    let digits = if styles.contains(Styles::TRAILING_WHITE) { scanner.rest.trim_ascii_end() } else { scanner.rest };
    (!digits.is_empty() && digits.chars().all(|digit| digit.is_digit(radix))).then_some((digits, radix))
}

/// The commonest case: a few digits, perhaps after a minus.
fn short_integer(text: &[u16], styles: Styles) -> Option<i128> {
    let unsigned = text.strip_prefix(&[b'-'.into()]).filter(|_| styles.contains(Styles::LEADING_SIGN));
    let digits = Some(unsigned.unwrap_or(text)).filter(|digits| (1..=18).contains(&digits.len()))?;
    let magnitude = digits.iter().try_fold(0, |sum: i64, unit| {
        let digit = unit.wrapping_sub(b'0'.into());
        (digit <= 9).then(|| 10 * sum + i64::from(digit))
    })?;
    Some(if unsigned.is_some() { -magnitude } else { magnitude }.into())
}

#[cold]
fn any_integer(text: &[u16], styles: Styles, symbols: Settings) -> Result<i128, ParseStatus> {
    let number = symbols.read(|symbols| scan(&String::from_utf16_lossy(text), styles, symbols));
    let number = number.ok_or(ParseStatus::Malformed)?.trimmed();
    if number.point > 20 || number.places() > 0 {
        return Err(ParseStatus::Overflow);
    }
    let magnitude = (0..number.point).fold(0, |sum, index| 10 * sum + i128::from(number.at(index)));
    Ok(if number.negative { -magnitude } else { magnitude })
}

pub fn integer(text: &[u16], styles: Styles, symbols: Settings, width: u32, signed: bool) -> Result<i64, ParseStatus> {
    let (value, least) = if styles.intersects(Styles::HEXADECIMAL | Styles::BINARY) {
        let text = String::from_utf16_lossy(text);
        let (digits, radix) = bit_digits(&text, styles).ok_or(ParseStatus::Malformed)?;
        (i128::from_str_radix(digits, radix).map_err(|_| ParseStatus::Overflow)?, 0)
    } else {
        let short = short_integer(text, styles).filter(|&value| value > 0 || symbols.is_plain());
        let value = short.map_or_else(|| any_integer(text, styles, symbols), Ok)?;
        (value, -i128::from(signed) << (width - 1))
    };
    if (least..least + (1 << width)).contains(&value) { Ok(value as i64) } else { Err(ParseStatus::Overflow) }
}

/// Gives decimal digits. Bits are read as two's complement at the width that is written.
pub fn big_integer(text: &str, styles: Styles, symbols: &Symbols) -> Option<String> {
    if styles.intersects(Styles::HEXADECIMAL | Styles::BINARY) {
        let (digits, radix) = bit_digits(text, styles)?;
        let (bits, width) =
            (BigInt::parse_bytes(digits.as_bytes(), radix)?, digits.len() as u64 * u64::from(radix.ilog2()));
        return Some(if bits.bit(width - 1) { bits - (BigInt::from(1) << width) } else { bits }.to_string());
    }
    let number = Some(scan(text, styles, symbols)?.trimmed()).filter(|number| number.places() <= 0)?;
    let digits = (0..number.point.max(1)).map(|index| number.character(index));
    Some(number.shows_minus().then_some('-').into_iter().chain(digits).collect())
}

pub fn real<T: FromStr>(text: &[u16], styles: Styles, symbols: Settings) -> Option<T> {
    let is_plain = |&unit: &u16| matches!(u8::try_from(unit), Ok(b'0'..=b'9' | b'.' | b'-'));
    if symbols.is_plain()
        && styles & (Styles::LEADING_SIGN | Styles::POINT | Styles::TRAILING_SIGN)
            == Styles::LEADING_SIGN | Styles::POINT
        && text.iter().all(is_plain)
    {
        let bytes: SmallVec<[u8; 32]> = text.iter().map(|&unit| unit as u8).collect();
        return std::str::from_utf8(&bytes).ok()?.parse().ok();
    }
    symbols.read(|symbols| any_real(&String::from_utf16_lossy(text), styles, symbols))
}

fn any_real<T: FromStr>(text: &str, styles: Styles, symbols: &Symbols) -> Option<T> {
    let Some(number) = scan(text, styles, symbols) else {
        let text = text.trim();
        let names = [(symbols.infinities[0], "inf"), (symbols.infinities[1], "-inf"), (symbols.nan, "-nan")];
        let is_named = |name: &str| text.strip_prefix('+').unwrap_or(text).eq_ignore_ascii_case(name);
        return names.iter().find(|(name, _)| is_named(name))?.1.parse().ok();
    };
    let digits: String = (0..number.digits.len() as i32).map(|index| number.character(index)).collect();
    format!("{}0.{digits}e{}", if number.negative { "-" } else { "" }, number.point).parse().ok()
}
