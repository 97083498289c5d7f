//! Standard numeric formats: a letter and an optional precision.

use super::symbols::Notation;
use super::{Digits, Number, Symbols};

pub const MAX_PRECISION: i32 = 999_999_999;

pub fn format(
    number: Number,
    letter: u8,
    precision: Option<i32>,
    symbols: &Symbols,
) -> Option<String> {
    let exponent_letter = if letter.is_ascii_uppercase() { 'E' } else { 'e' };
    let amount = |number, notation: Notation, shift| {
        let places = precision.unwrap_or(notation.places);
        let digits = to_places(number, places + shift).shifted(shift);
        decorate(&digits, positional(&digits, places, &notation), &notation, symbols)
    };
    Some(match (letter.to_ascii_uppercase(), number) {
        (b'F', number) => amount(number, symbols.bare(), 0),
        (b'N', number) => amount(number, symbols.number, 0),
        (b'C', number) => amount(number, symbols.money, 0),
        (b'P', number) => amount(number, symbols.percent, 2),
        (b'E', number) => {
            let places = precision.unwrap_or(6);
            scientific(&to_significant(number, places + 1), places, exponent_letter, 3, symbols)
        }
        (b'R', number) if number.real().is_some() => {
            general(number, None, exponent_letter, symbols)
        }
        (b'G' | b'R', Number::Decimal(digits)) if precision == Some(0) => {
            let count = digits.digits.len() as i32;
            general(Number::Decimal(digits), Some(count), exponent_letter, symbols)
        }
        (b'G' | b'R', number) => {
            general(number, precision.filter(|&digits| digits > 0), exponent_letter, symbols)
        }
        (b'D', Number::Integer { digits, .. }) => {
            let text = positional(&digits, 0, &symbols.bare());
            decorate(&digits, zero_padded(&text, precision), &symbols.bare(), symbols)
        }
        (b'X', Number::Integer { bits, .. }) if letter == b'x' => {
            zero_padded(&format!("{bits:x}"), precision)
        }
        (b'X', Number::Integer { bits, .. }) => zero_padded(&format!("{bits:X}"), precision),
        (b'B', Number::Integer { bits, .. }) => zero_padded(&format!("{bits:b}"), precision),
        _ => return None,
    })
}

fn to_places(number: Number, places: i32) -> Digits {
    if let Some(value) = number.real() {
        return Digits::to_places(value, places);
    }
    let digits = number.into_digits();
    let count = digits.point + places;
    digits.rounded(count)
}

pub fn to_significant(number: Number, count: i32) -> Digits {
    match number.real() {
        Some(value) => Digits::significant(value, count),
        None => number.into_digits().rounded(count),
    }
}

/// Plain digits, unless the point would lie far outside them.
fn general(
    number: Number,
    precision: Option<i32>,
    exponent_letter: char,
    symbols: &Symbols,
) -> String {
    let is_always_plain = precision.is_none() && number.real().is_none();
    let most_digits = match number {
        Number::Half(_) => 5,
        Number::Single(_) => 9,
        _ => 17,
    };
    let digits = match precision {
        Some(precision) => to_significant(number, precision),
        None => number.into_digits(),
    };
    let count = digits.digits.len() as i32;
    if is_always_plain || (-3..=precision.unwrap_or(most_digits)).contains(&digits.point) {
        let notation = symbols.bare();
        decorate(&digits, positional(&digits, digits.places(), &notation), &notation, symbols)
    } else {
        scientific(&digits, count - 1, exponent_letter, 2, symbols)
    }
}

fn scientific(
    digits: &Digits,
    places: i32,
    letter: char,
    exponent_width: usize,
    symbols: &Symbols,
) -> String {
    let mantissa = positional(&Digits { point: 1, ..digits.clone() }, places, &symbols.number);
    let exponent = if digits.is_zero() { 0 } else { digits.point - 1 };
    let sign = if exponent < 0 { symbols.minus } else { symbols.plus };
    decorate(
        digits,
        format!("{mantissa}{letter}{sign}{:0exponent_width$}", exponent.abs()),
        &symbols.bare(),
        symbols,
    )
}

fn positional(digits: &Digits, places: i32, notation: &Notation) -> String {
    let mut text = String::with_capacity(32);
    for power in (0..digits.point.max(1)).rev() {
        text.push(digits.character(digits.point - 1 - power));
        if notation.ends_group(power) {
            text += notation.group;
        }
    }
    if places > 0 {
        text += notation.point;
        let written = places.min(digits.places()).max(0);
        text.extend((0..written).map(|place| digits.character(digits.point + place)));
        text.extend(std::iter::repeat_n('0', (places - written) as usize));
    }
    text
}

/// Puts the sign and any unit around the text of a magnitude.
fn decorate(digits: &Digits, magnitude: String, notation: &Notation, symbols: &Symbols) -> String {
    let pattern = notation.patterns[usize::from(digits.shows_minus())];
    if pattern == "n" {
        return magnitude;
    }
    let mut text = String::with_capacity(magnitude.len() + 4);
    for part in pattern.chars() {
        match part {
            'n' => text += &magnitude,
            '-' => text += symbols.minus,
            '$' => text += symbols.currency,
            '%' => text += symbols.percent_sign,
            other => text.push(other),
        }
    }
    text
}

fn zero_padded(text: &str, width: Option<i32>) -> String {
    "0".repeat((width.unwrap_or(0) as usize).saturating_sub(text.len())) + text
}
