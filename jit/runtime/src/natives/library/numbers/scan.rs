//! The grammar of numbers, of which a `NumberStyles` allows some parts:
//!
//! ```text [white] [currency] [sign] digits [group digits]... [point digits] [e [sign] digits]
//! [sign] [currency] [white] ```
//!
//! The parts on each side of the digits may come in any order. Parentheses stand for a minus, and
//! NULs may follow.

use super::symbols::widened;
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

const SPACE: u16 = b' ' as u16;

fn is_white(unit: u16) -> bool {
    matches!(unit, 0x09..=0x0D | SPACE)
}

fn is_unbreaking(space: u16) -> bool {
    matches!(space, 0xA0 | 0x202F)
}

/// What follows a symbol that starts the text. A plain space may stand for one that does not break.
#[inline]
fn after_symbol<'a>(text: &'a [u16], symbol: &[u16]) -> Option<&'a [u16]> {
    let (start, rest) = text.split_at_checked(symbol.len())?;
    let is_alike = |(&unit, &wanted)| unit == wanted || unit == SPACE && is_unbreaking(wanted);
    (!symbol.is_empty() && start.iter().zip(symbol).all(is_alike)).then_some(rest)
}

/// Without the white space that the styles allow around it.
#[inline]
pub fn trimmed(mut text: &[u16], styles: Styles) -> &[u16] {
    while let [first, rest @ ..] = text
        && is_white(*first)
        && styles.contains(Styles::LEADING_WHITE)
    {
        text = rest;
    }
    while let [rest @ .., last] = text
        && is_white(*last)
        && styles.contains(Styles::TRAILING_WHITE)
    {
        text = rest;
    }
    text
}

fn without_final_nuls(mut text: &[u16]) -> &[u16] {
    while let [rest @ .., 0] = text {
        text = rest;
    }
    text
}

struct Scanner<'a> {
    rest: &'a [u16],
    styles: Styles,
    symbols: &'a Symbols<'a>,
    /// Whether the sign is a minus, once there is one.
    sign: Option<bool>,
    is_in_parentheses: bool,
    has_currency: bool,
}

impl Scanner<'_> {
    #[inline]
    fn skip(&mut self, style: Styles, symbol: &[u16]) -> bool {
        if !self.styles.contains(style) {
            return false;
        }
        let rest = after_symbol(self.rest, symbol);
        self.rest = rest.unwrap_or(self.rest);
        rest.is_some()
    }

    fn white(&mut self, style: Styles) -> bool {
        let found = self.styles.contains(style) && self.rest.first().copied().is_some_and(is_white);
        self.rest = &self.rest[usize::from(found)..];
        found
    }

    fn digit(&mut self) -> Option<u8> {
        let (first, rest) = self.rest.split_first()?;
        let digit = Some(first.wrapping_sub(b'0'.into())).filter(|&digit| digit <= 9)?;
        self.rest = rest;
        Some(digit as u8)
    }

    /// Whether the sign is a minus, if there is one.
    fn any_sign(&mut self, style: Styles) -> Option<bool> {
        if self.skip(style, self.symbols.plus) {
            return Some(false);
        }
        (self.skip(style, self.symbols.minus) || self.skip(style, self.symbols.hyphen))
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
        let found = self.sign.is_none() && self.skip(Styles::PARENTHESES, &widened(b"("));
        if found {
            self.sign = Some(true);
            self.is_in_parentheses = true;
        }
        found
    }

    fn closing(&mut self) -> bool {
        let found = self.is_in_parentheses && self.skip(Styles::PARENTHESES, &widened(b")"));
        self.is_in_parentheses &= !found;
        found
    }

    /// Space may follow a sign only in an amount of money, or where the culture writes one there.
    fn leading_part(&mut self, is_plain_integer: bool) -> bool {
        let spaces_sign = || self.symbols.number.patterns[1] == "- n" && !is_plain_integer;
        let may_be_white = self.sign.is_none() || self.has_currency || spaces_sign();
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
    fn separator(&mut self, style: Styles, of_money: &[u16], of_number: &[u16]) -> bool {
        self.skip(style | Styles::CURRENCY, of_money)
            || !self.has_currency && self.skip(style, of_number)
    }

    /// Gives whether there is a digit. Whether there is a point is left in `has_signed_zero`.
    fn mantissa(&mut self, result: &mut Digits) -> bool {
        let Symbols { money, number, .. } = self.symbols;
        let mut has_digit = false;
        let mut has_point = false;
        while !self.rest.is_empty() {
            if let Some(digit) = self.digit() {
                has_digit = true;
                result.push(digit, has_point);
            } else if !has_point && self.separator(Styles::POINT, money.point, number.point) {
                has_point = true;
            } else if !has_digit
                || has_point
                || !self.separator(Styles::THOUSANDS, money.group, number.group)
            {
                break;
            }
        }
        result.has_signed_zero = has_point;
        has_digit
    }

    /// An `e` with no digits is left alone, since a currency may start with one.
    fn exponent(&mut self) -> i64 {
        let start = self.rest;
        if !self.skip(Styles::EXPONENT, &widened(b"e"))
            && !self.skip(Styles::EXPONENT, &widened(b"E"))
        {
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

/// Reads a decimal number, keeping its trailing zeros.
pub fn scan(text: &[u16], styles: Styles, symbols: &Symbols) -> Option<Digits> {
    let mut number = Digits::default();
    scan_into(&mut number, text, styles, false, symbols).then_some(number)
}

/// The same in place, giving whether it is a number. `is_plain_integer` is for a fixed-size integer
/// in such a style.
pub fn scan_into(
    number: &mut Digits,
    text: &[u16],
    styles: Styles,
    is_plain_integer: bool,
    symbols: &Symbols,
) -> bool {
    let mut scanner = Scanner {
        rest: without_final_nuls(text),
        styles,
        symbols,
        sign: None,
        is_in_parentheses: false,
        has_currency: false,
    };
    // The plain signs cannot be taken for digits.
    let starts_with_digit = text.first().is_some_and(|&first| matches!(first, 0x30..=0x39));
    let has_plain_signs = symbols.is_plain || symbols.is_plain_but_for_comma;
    if !(starts_with_digit && has_plain_signs && !styles.contains(Styles::CURRENCY)) {
        while scanner.leading_part(is_plain_integer) {}
    }
    if !scanner.mantissa(number) {
        return false;
    }
    let point = i64::from(number.point) + scanner.exponent();
    while !scanner.rest.is_empty() && scanner.trailing_part() {}
    number.point = point.clamp(-LARGEST_EXPONENT, LARGEST_EXPONENT) as i32;
    number.negative = scanner.sign == Some(true);
    !scanner.is_in_parentheses && scanner.rest.is_empty()
}

/// What should be the digits of a number in one of the styles that spell out bits, and the bits
/// that each stands for.
pub fn bit_digits(text: &[u16], styles: Styles) -> (&[u16], u32) {
    let width = if styles.contains(Styles::HEXADECIMAL) { 4 } else { 1 };
    (trimmed(without_final_nuls(text), styles), width)
}
