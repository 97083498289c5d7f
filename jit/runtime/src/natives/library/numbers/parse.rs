//! Reading integers and real numbers, as far as a `NumberStyles` allows.

use std::cmp::Ordering;
use std::str::FromStr;

use num_bigint::BigInt;
use smallvec::SmallVec;

use super::scan::{Styles, bit_digits, scan};
use super::{Digits, Settings, Symbols};

/// A double's nearest neighbours and the ties between them have fewer digits than this.
const MOST_DECIDING_DIGITS: usize = 800;
const MOST_WIDE_DIGITS: i32 = 39;

#[derive(Clone, Copy)]
#[repr(i32)]
pub enum ParseStatus {
    Malformed,
    Parsed,
    Overflow,
}

passed!(Integer: ParseStatus);

fn trimmed(mut text: &[u16], styles: Styles) -> &[u16] {
    const SPACE: u16 = b' ' as u16;
    const RETURN: u16 = b'\r' as u16;
    while let ([SPACE, rest @ ..], true) = (text, styles.contains(Styles::LEADING_WHITE)) {
        text = rest;
    }
    while let ([rest @ .., SPACE | RETURN], true) = (text, styles.contains(Styles::TRAILING_WHITE))
    {
        text = rest;
    }
    text
}

/// The commonest case: a few digits, perhaps after a minus. Gives the sign and the magnitude.
fn short_integer(text: &[u16], styles: Styles) -> Option<(bool, u128)> {
    let unsigned =
        text.strip_prefix(&[b'-'.into()]).filter(|_| styles.contains(Styles::LEADING_SIGN));
    let digits =
        Some(unsigned.unwrap_or(text)).filter(|digits| (1..=19).contains(&digits.len()))?;
    let magnitude = digits.iter().try_fold(0, |sum: u64, unit| {
        let digit = unit.wrapping_sub(b'0'.into());
        (digit <= 9).then(|| 10 * sum + u64::from(digit))
    })?;
    Some((unsigned.is_some(), magnitude.into()))
}

#[cold]
fn any_integer(
    text: &[u16],
    styles: Styles,
    symbols: Settings,
    signed: bool,
) -> Result<(bool, u128), ParseStatus> {
    let text = String::from_utf16_lossy(text);
    let scanned = symbols.read(|symbols| scan(&text, styles, styles.is_plain_integer(), symbols));
    let number = scanned.ok_or(ParseStatus::Malformed)?;
    // A zero that is written with a point keeps its sign, which an unsigned type refuses.
    if number.negative && number.has_signed_zero && !signed {
        return Err(ParseStatus::Overflow);
    }
    let number = number.trimmed();
    if number.point > MOST_WIDE_DIGITS || number.places() > 0 {
        return Err(ParseStatus::Overflow);
    }
    let magnitude = (0..number.point)
        .try_fold(0_u128, |sum, at| sum.checked_mul(10)?.checked_add(number.at(at).into()));
    Ok((number.negative, magnitude.ok_or(ParseStatus::Overflow)?))
}

#[cold]
fn spelled_bits(text: &[u16], styles: Styles) -> Result<u128, ParseStatus> {
    let text = String::from_utf16_lossy(text);
    let (digits, radix) = bit_digits(&text, styles).ok_or(ParseStatus::Malformed)?;
    u128::from_str_radix(digits, radix).map_err(|_| ParseStatus::Overflow)
}

/// Gives two's complement, of which the caller keeps `width` bits.
#[inline]
pub fn integer(
    text: &[u16],
    styles: Styles,
    symbols: Settings,
    width: u32,
    signed: bool,
) -> Result<u128, ParseStatus> {
    let all = u128::MAX >> (u128::BITS - width);
    if styles.spells_bits() {
        return spelled_bits(text, styles)
            .and_then(|bits| if bits <= all { Ok(bits) } else { Err(ParseStatus::Overflow) });
    }
    let short = short_integer(trimmed(text, styles), styles)
        .filter(|&(negative, _)| !negative || symbols.is_plain());
    let (negative, magnitude) =
        short.map_or_else(|| any_integer(text, styles, symbols, signed), Ok)?;
    let most = match (signed, negative) {
        (true, _) => all / 2 + u128::from(negative),
        (false, true) => 0,
        (false, false) => all,
    };
    if magnitude > most {
        return Err(ParseStatus::Overflow);
    }
    Ok(if negative { magnitude.wrapping_neg() } else { magnitude })
}

/// Reads hexadecimal or binary digits as two's complement at the width that is written.
pub fn big_bits(text: &str, styles: Styles) -> Option<BigInt> {
    let (digits, radix) = bit_digits(text, styles)?;
    let bits = BigInt::parse_bytes(digits.as_bytes(), radix)?;
    let width = digits.len() as u64 * u64::from(radix.ilog2());
    Some(if bits.bit(width - 1) { bits - (BigInt::from(1) << width) } else { bits })
}

pub fn real<T: FromStr>(text: &[u16], styles: Styles, symbols: Settings) -> Option<T> {
    let is_plain = |&unit: &u16| match u8::try_from(unit) {
        Ok(b'0'..=b'9' | b'.' | b'-' | b'+') => true,
        Ok(b'e' | b'E') => styles.contains(Styles::EXPONENT),
        _ => false,
    };
    let deciding = Styles::LEADING_SIGN | Styles::POINT | Styles::TRAILING_SIGN | Styles::CURRENCY;
    let bare = trimmed(text, styles);
    if styles & deciding == Styles::LEADING_SIGN | Styles::POINT
        && symbols.is_plain()
        && bare.iter().all(is_plain)
    {
        let bytes: SmallVec<[u8; 32]> = bare.iter().map(|&unit| unit as u8).collect();
        return std::str::from_utf8(&bytes).ok()?.parse().ok();
    }
    let text = String::from_utf16_lossy(text);
    symbols.read(|symbols| match scan(&text, styles, false, symbols) {
        Some(number) => nearest(&number),
        None => named(text.trim(), symbols)?.parse().ok(),
    })
}

/// A double that rounds to the same `Half` as the text does. The nearest double will do unless it
/// is itself a tie between two halves, and then its neighbour on the side of the text does.
pub fn half(text: &[u16], styles: Styles, symbols: Settings) -> Option<f64> {
    const BELOW_A_TIE: u64 = (1 << 41) - 1;
    let value: f64 = real(text, styles, symbols)?;
    if !value.is_normal() || value.to_bits() & BELOW_A_TIE != 0 {
        return Some(value);
    }
    let written = symbols
        .read(|symbols| scan(&String::from_utf16_lossy(text), styles, false, symbols))?
        .trimmed();
    let exact = Digits::significant(value, i32::MAX);
    let magnitude = match (written.point, &written.digits).cmp(&(exact.point, &exact.digits)) {
        Ordering::Less => value.abs().next_down(),
        Ordering::Equal => value,
        Ordering::Greater => value.abs().next_up(),
    };
    Some(magnitude.copysign(value))
}

fn nearest<T: FromStr>(number: &Digits) -> Option<T> {
    let (deciding, rest) = number.digits.split_at(number.digits.len().min(MOST_DECIDING_DIGITS));
    let digits: String = deciding.iter().map(|digit| char::from(b'0' + digit)).collect();
    let sticky = u8::from(rest.iter().any(|&digit| digit != 0));
    let sign = if number.negative { "-" } else { "" };
    format!("{sign}0.{digits}{sticky}e{}", number.point).parse().ok()
}

/// Rust's name for an infinity or NaN. .NET's NaN has its sign bit set.
fn named(text: &str, symbols: &Symbols) -> Option<&'static str> {
    let is = |text: &str, name: &str| {
        text.chars().flat_map(char::to_uppercase).eq(name.chars().flat_map(char::to_uppercase))
    };
    let after = |sign: &str| {
        text.split_at_checked(sign.len()).filter(|(head, _)| is(head, sign)).map(|(_, tail)| tail)
    };
    let [positive, negative] = symbols.infinities;
    if is(text, positive) {
        return Some("inf");
    }
    if is(text, negative) {
        return Some("-inf");
    }
    if after(symbols.plus).is_some_and(|rest| is(rest, positive)) {
        return Some("inf");
    }
    let signs = ["", symbols.plus, symbols.minus];
    signs.into_iter().filter_map(after).any(|rest| is(rest, symbols.nan)).then_some("-nan")
}
