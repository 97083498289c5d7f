//! Reading integers and real numbers, as far as a `NumberStyles` allows.

use std::cmp::Ordering;
use std::num::NonZero;
use std::str::FromStr;

use num_bigint::{BigInt, Sign};

use super::digits::REAL_POWERS;
use super::scan::{Styles, bit_digits, scan, scan_into, trimmed};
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

/// The commonest case: a few digits, perhaps after a sign. Gives whether that is a minus, and the
/// magnitude. `None` leaves the text to the whole grammar.
#[inline(always)]
fn short_integer(
    text: &[u16],
    styles: Styles,
    symbols: Settings,
) -> Option<Result<(bool, u128), ParseStatus>> {
    const MOST_NARROW_DIGITS: usize = 19;
    let &first = text.first()?;
    let has_sign = first == b'-'.into() || first == b'+'.into();
    if has_sign && !(styles.contains(Styles::LEADING_SIGN) && symbols.is_plain()) {
        return None;
    }
    let digits = &text[usize::from(has_sign)..];
    if !(1..=MOST_NARROW_DIGITS).contains(&digits.len()) {
        return None;
    }
    let mut magnitude = 0;
    for &unit in digits {
        let digit = u64::from(unit).wrapping_sub(b'0'.into());
        if digit > 9 {
            // Such styles allow nothing else but white space and NULs.
            let is_stray = unit > b' '.into() && styles.is_plain_integer() && symbols.is_plain();
            return is_stray.then_some(Err(ParseStatus::Malformed));
        }
        magnitude = 10 * magnitude + digit;
    }
    Some(Ok((first == b'-'.into(), magnitude.into())))
}

#[inline(never)]
fn any_integer(
    text: &[u16],
    styles: Styles,
    symbols: Settings,
    signed: bool,
) -> Result<(bool, u128), ParseStatus> {
    let mut number = Digits::default();
    let is_plain_integer = styles.is_plain_integer();
    if !symbols.read(|symbols| scan_into(&mut number, text, styles, is_plain_integer, symbols)) {
        return Err(ParseStatus::Malformed);
    }
    // A zero that is written with a point keeps its sign, which an unsigned type refuses.
    if number.negative && number.has_signed_zero && !signed {
        return Err(ParseStatus::Overflow);
    }
    if number.places() > 0 || number.is_zero() {
        number.trim();
    }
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
    let mut high = 0_u64;
    let mut low = 0_u64;
    let mut lost = 0;
    for &unit in digits {
        let digit = bit_digit(unit, width).ok_or(ParseStatus::Malformed)?;
        lost |= high >> (u64::BITS - width);
        high = high << width | low >> (u64::BITS - width);
        low = low << width | u64::from(digit);
    }
    if lost != 0 {
        return Err(ParseStatus::Overflow);
    }
    Ok(u128::from(high) << u64::BITS | u128::from(low))
}

/// Gives two's complement, of which the caller keeps `width` bits.
#[inline(always)]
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
    let (negative, magnitude) = match short_integer(trimmed(text, styles), styles, symbols) {
        Some(result) => result?,
        None => any_integer(text, styles, symbols, signed)?,
    };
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

/// A type of real number.
pub trait Real: FromStr {
    /// It holds any integer of so many digits, and ten to this power, exactly.
    const EXACT_DIGITS: i32;

    fn quotient(dividend: f64, divisor: f64) -> Self;
}

impl Real for f64 {
    const EXACT_DIGITS: i32 = 15;

    fn quotient(dividend: f64, divisor: f64) -> f64 {
        dividend / divisor
    }
}

impl Real for f32 {
    const EXACT_DIGITS: i32 = 7;

    fn quotient(dividend: f64, divisor: f64) -> f32 {
        dividend as f32 / divisor as f32
    }
}

pub fn real<T: Real>(text: &[u16], styles: Styles, symbols: Settings) -> Option<T> {
    let mut room = [0; 32];
    let deciding = Styles::LEADING_SIGN | Styles::POINT | Styles::TRAILING_SIGN | Styles::CURRENCY;
    symbols.read(|symbols| {
        let point = if symbols.is_plain { b'.' } else { b',' };
        if styles & deciding == Styles::LEADING_SIGN | Styles::POINT
            && (symbols.is_plain || symbols.is_plain_but_for_comma)
            && let Some(plain) = plain_real(trimmed(text, styles), styles, point, &mut room)
            && let Ok(value) = plain.parse()
        {
            return Some(value);
        }
        let mut number = Digits::default();
        if scan_into(&mut number, text, styles, false, symbols) {
            return nearest(&number);
        }
        named(text, symbols)?.parse().ok()
    })
}

/// The text, if it fits the room and has only characters that mean the same to Rust's parser.
fn plain_real<'a>(text: &[u16], styles: Styles, point: u8, room: &'a mut [u8]) -> Option<&'a str> {
    let room = room.get_mut(..text.len())?;
    for (slot, &unit) in room.iter_mut().zip(text) {
        *slot = match u8::try_from(unit).ok()? {
            byte @ (b'0'..=b'9' | b'-' | b'+') => byte,
            byte if byte == point => b'.',
            b'e' | b'E' if styles.contains(Styles::EXPONENT) => b'e',
            _ => return None,
        };
    }
    // SAFETY: each byte is ASCII.
    Some(unsafe { std::str::from_utf8_unchecked(room) })
}

/// A double that rounds to the same `Half` as the text does. The nearest double will do unless it
/// is itself a tie between two halves, and then its neighbour on the side of the text does.
pub fn half(text: &[u16], styles: Styles, symbols: Settings) -> Option<f64> {
    const BELOW_A_TIE: u64 = (1 << 41) - 1;
    let value: f64 = real(text, styles, symbols)?;
    if !value.is_normal() || value.to_bits() & BELOW_A_TIE != 0 {
        return Some(value);
    }
    let written = symbols.read(|symbols| scan(text, styles, symbols))?.trimmed();
    let exact = Digits::significant(value, i32::MAX);
    let magnitude = match (written.point, &written.digits).cmp(&(exact.point, &exact.digits)) {
        Ordering::Less => value.abs().next_down(),
        Ordering::Equal => value,
        Ordering::Greater => value.abs().next_up(),
    };
    Some(magnitude.copysign(value))
}

/// A division of exact operands rounds it rightly, and otherwise Rust's parser does.
fn nearest<T: Real>(number: &Digits) -> Option<T> {
    /// For a sign, a point, a digit that stands for those dropped, and an exponent.
    const AROUND: usize = 16;
    const USUAL_DIGITS: usize = 32;
    if number.count() <= T::EXACT_DIGITS && (0..=T::EXACT_DIGITS).contains(&number.places()) {
        let whole = number.leading(number.count())? as i64 as f64;
        let signed = if number.negative { -whole } else { whole };
        return Some(T::quotient(signed, REAL_POWERS[number.places() as usize]));
    }
    let parse = |room: &mut [u8]| {
        let (deciding, rest) = number.digits.split_at(number.digits.len().min(room.len() - AROUND));
        room[0] = if number.negative { b'-' } else { b'+' };
        room[1] = b'.';
        for (slot, digit) in room[2..].iter_mut().zip(deciding) {
            *slot = b'0' + digit;
        }
        let mut length = 2 + deciding.len();
        let sticky = b'0' + u8::from(rest.iter().any(|&digit| digit != 0));
        let mut exponent = itoa::Buffer::new();
        for byte in [sticky, b'e'].into_iter().chain(exponent.format(number.point).bytes()) {
            room[length] = byte;
            length += 1;
        }
        std::str::from_utf8(&room[..length]).ok()?.parse().ok()
    };
    if number.digits.len() <= USUAL_DIGITS {
        parse(&mut [0; USUAL_DIGITS + AROUND])
    } else {
        parse(&mut [0; MOST_DECIDING_DIGITS + AROUND])
    }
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
        let may_be_alike =
            |(&left, &right): (&u16, &u16)| (left | right) >= 0x80 || (left ^ right) & !0x20 == 0;
        text.len() == name.len()
            && text.iter().zip(name).all(may_be_alike)
            && upper_case(text).eq(upper_case(name))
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
