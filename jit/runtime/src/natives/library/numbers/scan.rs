//! The grammar of numbers, of which a `NumberStyles` allows some parts:
//!
//! ```text
//! [white] [currency] [sign] digits [group digits]... [point digits] [e [sign] digits] [sign] [currency] [white]
//! ```
//!
//! The parts on each side of the digits may come in any order. Parentheses stand for a minus, and
//! NULs may follow.

use super::{Digits, Symbols};

/// An exponent beyond this overflows or underflows every type.
const LARGEST_EXPONENT: i64 = 1_000_000_000;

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

passed!(Integer: Styles);

impl Styles {
    pub fn spells_bits(self) -> bool {
        self.intersects(Styles::HEXADECIMAL | Styles::BINARY)
    }

    /// Whether it allows no more than `NumberStyles.Integer` does.
    pub fn is_plain_integer(self) -> bool {
        (Styles::LEADING_WHITE | Styles::TRAILING_WHITE | Styles::LEADING_SIGN).contains(self)
    }
}

fn is_white(character: char) -> bool {
    matches!(character, '\t'..='\r' | ' ')
}

/// What follows a symbol that starts the text. A plain space may stand for one that does not break.
fn after_symbol<'a>(text: &'a str, symbol: &str) -> Option<&'a str> {
    let mut rest = text.chars();
    let is_next = |wanted| {
        rest.next().is_some_and(|next| next == wanted || next == ' ' && is_unbreaking(wanted))
    };
    (!symbol.is_empty() && symbol.chars().all(is_next)).then_some(rest.as_str())
}

fn is_unbreaking(space: char) -> bool {
    matches!(space, '\u{A0}' | '\u{202F}')
}

struct Scanner<'a> {
    rest: &'a str,
    styles: Styles,
    symbols: &'a Symbols<'a>,
    /// Whether the sign is a minus, once there is one.
    sign: Option<bool>,
    is_in_parentheses: bool,
    has_currency: bool,
}

impl Scanner<'_> {
    fn skip(&mut self, style: Styles, symbol: &str) -> bool {
        let rest = after_symbol(self.rest, symbol).filter(|_| self.styles.contains(style));
        self.rest = rest.unwrap_or(self.rest);
        rest.is_some()
    }

    fn white(&mut self, style: Styles) -> bool {
        let rest = self.rest.strip_prefix(is_white).filter(|_| self.styles.contains(style));
        self.rest = rest.unwrap_or(self.rest);
        rest.is_some()
    }

    fn digit(&mut self) -> Option<u8> {
        let digit = self.rest.bytes().next().filter(u8::is_ascii_digit)?;
        self.rest = &self.rest[1..];
        Some(digit - b'0')
    }

    /// Whether the sign is a minus, if there is one.
    fn any_sign(&mut self, style: Styles) -> Option<bool> {
        if self.skip(style, self.symbols.plus) {
            return Some(false);
        }
        (self.skip(style, self.symbols.minus) || self.skip(style, self.symbols.hyphen()))
            .then_some(true)
    }

    fn first_sign(&mut self, style: Styles) -> bool {
        if self.sign.is_some() {
            return false;
        }
        self.sign = self.any_sign(style);
        self.sign.is_some()
    }

    fn currency(&mut self) -> bool {
        let found = !self.has_currency && self.skip(Styles::CURRENCY, self.symbols.currency);
        self.has_currency |= found;
        found
    }

    fn opening(&mut self) -> bool {
        let found = self.sign.is_none() && self.skip(Styles::PARENTHESES, "(");
        if found {
            self.sign = Some(true);
            self.is_in_parentheses = true;
        }
        found
    }

    fn closing(&mut self) -> bool {
        let found = self.is_in_parentheses && self.skip(Styles::PARENTHESES, ")");
        self.is_in_parentheses &= !found;
        found
    }

    /// Space may follow a sign only in an amount of money, or where the culture writes one there.
    fn leading_part(&mut self, is_plain_integer: bool) -> bool {
        let spaces_sign = self.symbols.number.patterns[1] == "- n" && !is_plain_integer;
        let may_be_white = self.sign.is_none() || self.has_currency || spaces_sign;
        may_be_white && self.white(Styles::LEADING_WHITE)
            || self.first_sign(Styles::LEADING_SIGN)
            || self.opening()
            || self.currency()
    }

    fn trailing_part(&mut self) -> bool {
        self.white(Styles::TRAILING_WHITE)
            || self.first_sign(Styles::TRAILING_SIGN)
            || self.closing()
            || self.currency()
    }

    /// Where currency is allowed its separators are too, and after its symbol they are the only
    /// ones.
    fn separator(&mut self, style: Styles, of_money: &str, of_number: &str) -> bool {
        self.skip(style | Styles::CURRENCY, of_money)
            || !self.has_currency && self.skip(style, of_number)
    }

    /// The point is in `has_signed_zero`.
    fn mantissa(&mut self) -> Option<Digits> {
        let Symbols { money, number, .. } = *self.symbols;
        let mut result = Digits::default();
        let mut has_digit = false;
        let mut has_point = false;
        loop {
            if let Some(digit) = self.digit() {
                has_digit = true;
                let is_leading_zero = digit == 0 && result.is_zero();
                if !is_leading_zero {
                    result.digits.push(digit);
                }
                result.point += i32::from(!is_leading_zero) - i32::from(has_point);
            } else if !has_point && self.separator(Styles::POINT, money.point, number.point) {
                has_point = true;
            } else if !has_digit
                || has_point
                || !self.separator(Styles::THOUSANDS, money.group, number.group)
            {
                return has_digit.then_some(Digits { has_signed_zero: has_point, ..result });
            }
        }
    }

    /// An `e` with no digits is left alone, since a currency may start with one.
    fn exponent(&mut self) -> i64 {
        let start = self.rest;
        if !self.skip(Styles::EXPONENT, "e") && !self.skip(Styles::EXPONENT, "E") {
            return 0;
        }
        let negative = self.any_sign(Styles::EXPONENT) == Some(true);
        let digits = std::iter::from_fn(|| self.digit()).map(i64::from);
        let Some(exponent) =
            digits.reduce(|sum, digit| (10 * sum + digit).min(2 * LARGEST_EXPONENT))
        else {
            self.rest = start;
            return 0;
        };
        if negative { -exponent } else { exponent }
    }
}

/// Reads a decimal number, keeping its trailing zeros. `is_plain_integer` is for a fixed-size
/// integer in such a style.
pub fn scan(
    text: &str,
    styles: Styles,
    is_plain_integer: bool,
    symbols: &Symbols,
) -> Option<Digits> {
    let rest = text.trim_end_matches('\0');
    let mut scanner = Scanner {
        rest,
        styles,
        symbols,
        sign: None,
        is_in_parentheses: false,
        has_currency: false,
    };
    while scanner.leading_part(is_plain_integer) {}
    let number = scanner.mantissa()?;
    let point = (i64::from(number.point) + scanner.exponent())
        .clamp(-LARGEST_EXPONENT, LARGEST_EXPONENT) as i32;
    while scanner.trailing_part() {}
    let is_whole = !scanner.is_in_parentheses && scanner.rest.is_empty();
    is_whole.then_some(Digits { negative: scanner.sign == Some(true), point, ..number })
}

/// The digits and the radix of a number in one of the styles that spell out bits.
pub fn bit_digits(text: &str, styles: Styles) -> Option<(&str, u32)> {
    let radix = if styles.contains(Styles::HEXADECIMAL) { 16 } else { 2 };
    let digits = text
        .trim_end_matches('\0')
        .trim_start_matches(|next| is_white(next) && styles.contains(Styles::LEADING_WHITE))
        .trim_end_matches(|last| is_white(last) && styles.contains(Styles::TRAILING_WHITE));
    (!digits.is_empty() && digits.chars().all(|digit| digit.is_digit(radix)))
        .then_some((digits, radix))
}
