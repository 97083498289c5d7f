//! Reading integers and real numbers, as far as a `NumberStyles` allows.

use std::cmp::Ordering;
use std::num::NonZero;
use std::str::FromStr;

use num_bigint::{BigInt, Sign};
use smallvec::SmallVec;

use super::scan::{Styles, bit_digits, scan, trimmed};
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

#[inline(never)]
fn any_integer(
    text: &[u16],
    styles: Styles,
    symbols: Settings,
    signed: bool,
) -> Result<(bool, u128), ParseStatus> {
    let scanned = symbols.read(|symbols| scan(text, styles, styles.is_plain_integer(), symbols));
    let mut number = scanned.ok_or(ParseStatus::Malformed)?;
    // A zero that is written with a point keeps its sign, which an unsigned type refuses.
    if number.negative && number.has_signed_zero && !signed {
        return Err(ParseStatus::Overflow);
    }
    number.trim();
    if number.point > MOST_WIDE_DIGITS || number.places() > 0 {
        return Err(ParseStatus::Overflow);
    }
    Ok((number.negative, number.leading(number.point).ok_or(ParseStatus::Overflow)?))
}

/// The value of each hexadecimal digit, and more than any for the other bytes.
const DIGIT_VALUES: [u8; 256] = {
    let mut values = [u8::MAX; _];
    let mut code = 0;
    while code < values.len() {
        if let Some(value) = (code as u8 as char).to_digit(16) {
            values[code] = value as u8;
        }
        code += 1;
    }
    values
};

/// `None` unless the unit is a digit of so many bits.
fn bit_digit(unit: u16, width: u32) -> Option<u8> {
    DIGIT_VALUES.get(usize::from(unit)).copied().filter(|value| value >> width == 0)
}

#[inline(never)]
fn spelled_bits(text: &[u16], styles: Styles) -> Result<u128, ParseStatus> {
    let (digits, width) = bit_digits(text, styles);
    if digits.is_empty() {
        return Err(ParseStatus::Malformed);
    }
    let mut bits = 0_u128;
    let mut has_overflowed = false;
    for &unit in digits {
        let digit = bit_digit(unit, width).ok_or(ParseStatus::Malformed)?;
        has_overflowed |= bits.leading_zeros() < width;
        bits = bits << width | u128::from(digit);
    }
    if has_overflowed { Err(ParseStatus::Overflow) } else { Ok(bits) }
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
pub fn big_bits(text: &[u16], styles: Styles) -> Option<BigInt> {
    let (digits, step) = bit_digits(text, styles);
    let values: Vec<u8> =
        digits.iter().map(|&unit| bit_digit(unit, step)).collect::<Option<_>>()?;
    let bits = BigInt::from_radix_be(Sign::Plus, &values, 1 << step)?;
    let width = NonZero::new(digits.len() as u64 * u64::from(step))?.get();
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
    symbols.read(|symbols| match scan(text, styles, false, symbols) {
        Some(number) => nearest(&number),
        None => named(text, symbols)?.parse().ok(),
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
    let written = symbols.read(|symbols| scan(text, styles, false, symbols))?.trimmed();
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
    let mut text: SmallVec<[u8; 64]> = SmallVec::new();
    text.extend(*if number.negative { b"-0." } else { b"+0." });
    text.extend(deciding.iter().map(|digit| b'0' + digit));
    if rest.iter().any(|&digit| digit != 0) {
        text.push(b'1');
    }
    text.push(b'e');
    text.extend(itoa::Buffer::new().format(number.point).bytes());
    std::str::from_utf8(&text).ok()?.parse().ok()
}

fn upper_case(text: &[u16]) -> impl Iterator<Item = char> {
    let characters = char::decode_utf16(text.iter().copied());
    characters.flat_map(|next| next.unwrap_or(char::REPLACEMENT_CHARACTER).to_uppercase())
}

/// Rust's name for an infinity or NaN. .NET's NaN has its sign bit set.
fn named(text: &[u16], symbols: &Symbols) -> Option<&'static str> {
    let is_written = |&unit: &u16| !char::from_u32(unit.into()).is_some_and(char::is_whitespace);
    let end = text.iter().rposition(is_written).map_or(0, |last| last + 1);
    let text = &text[text.iter().position(is_written).unwrap_or(0)..end];
    let is = |text: &[u16], name: &[u16]| {
        text.len() == name.len() && upper_case(text).eq(upper_case(name))
    };
    let is_signed = |sign: &[u16], name: &[u16]| {
        text.len() == sign.len() + name.len()
            && is(&text[..sign.len()], sign)
            && is(&text[sign.len()..], name)
    };
    let [positive, negative] = symbols.infinities;
    if is(text, positive) {
        return Some("inf");
    }
    if is(text, negative) {
        return Some("-inf");
    }
    if is_signed(symbols.plus, positive) {
        return Some("inf");
    }
    let signs = [&[], symbols.plus, symbols.minus];
    signs.into_iter().any(|sign| is_signed(sign, symbols.nan)).then_some("-nan")
}
