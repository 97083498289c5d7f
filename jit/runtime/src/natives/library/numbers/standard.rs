//! Standard numeric formats: a letter and an optional precision.

use super::symbols::Notation;
use super::{Digits, Number, Output, Symbols, half};

pub const MAX_PRECISION: i32 = 999_999_999;

const THREE: u16 = b'3' as u16;

/// 2^-25 and 2^-958, the only powers of two that .NET writes with a digit too few to read back.
const SHORTENED_POWERS: [f64; 2] =
    [f64::from_bits((1023 - 25) << 52), f64::from_bits((1023 - 958) << 52)];

/// `None` if the letter is not a format of the number.
pub fn format(
    number: &mut Number,
    letter: u8,
    precision: Option<i32>,
    symbols: &Symbols,
    output: &mut Output,
) -> Option<()> {
    let exponent_letter = if letter.is_ascii_uppercase() { b'E' } else { b'e' };
    let mut writer = Writer { symbols, output, exponent_letter };
    match (letter.to_ascii_uppercase(), &mut *number) {
        (b'F', _) => writer.amount(number, precision, &symbols.bare, 0),
        (b'N', _) => writer.amount(number, precision, &symbols.number, 0),
        (b'C', _) => writer.amount(number, precision, &symbols.money, 0),
        (b'P', _) => writer.amount(number, precision, &symbols.percent, 2),
        (b'E', _) => {
            let places = precision.unwrap_or(6);
            writer.scientific(to_significant(number, places + 1, &mut Digits::default()), places, 3)
        }
        (b'R', Number::Double(_) | Number::Single(_) | Number::Half(_)) => {
            writer.general(number, None)
        }
        (b'G' | b'R', Number::Decimal(digits)) if precision == Some(0) => {
            let count = digits.count();
            writer.general(number, Some(count))
        }
        (b'G' | b'R', _) => writer.general(number, precision.filter(|&digits| digits > 0)),
        (b'D', Number::Integer { digits, .. }) => {
            writer.sign(digits);
            writer.output.zeros(precision.unwrap_or(0).max(1) - digits.count());
            writer.output.digits(&digits.digits);
        }
        (b'X', Number::Integer { bits, .. }) if letter == b'x' => {
            writer.bits(*bits, precision, b"0123456789abcdef")
        }
        (b'X', Number::Integer { bits, .. }) => writer.bits(*bits, precision, b"0123456789ABCDEF"),
        (b'B', Number::Integer { bits, .. }) => writer.bits(*bits, precision, b"01"),
        _ => return None,
    }
    Some(())
}

/// The fewest digits that give this number back. A real number's are put in the room, as in the
/// next two.
fn to_shortest<'a>(number: &'a mut Number, room: &'a mut Digits) -> &'a mut Digits {
    match *number {
        Number::Integer { ref mut digits, .. } | Number::Decimal(ref mut digits) => return digits,
        Number::Double(value) if SHORTENED_POWERS.contains(&value.abs()) => {
            room.set_significant(value, 16)
        }
        Number::Double(value) => room.set_shortest(value),
        Number::Single(value) => room.set_shortest(value),
        Number::Half(value) => *room = half::shortest(value),
    }
    room
}

fn to_places<'a>(number: &'a mut Number, places: i32, room: &'a mut Digits) -> &'a mut Digits {
    if let Some(value) = number.real() {
        room.set_places(value, places);
        return room;
    }
    let digits = to_shortest(number, room);
    if digits.places() > places {
        digits.round(digits.point + places);
    }
    digits
}

pub fn to_significant<'a>(
    number: &'a mut Number,
    count: i32,
    room: &'a mut Digits,
) -> &'a mut Digits {
    if let Some(value) = number.real() {
        room.set_significant(value, count);
        return room;
    }
    let digits = to_shortest(number, room);
    digits.round(count);
    digits
}

struct Writer<'a, 'room> {
    symbols: &'a Symbols<'a>,
    output: &'a mut Output<'room>,
    exponent_letter: u8,
}

impl Writer<'_, '_> {
    /// Puts the sign and any unit around the magnitude, as the notation's pattern says.
    fn amount(
        &mut self,
        number: &mut Number,
        places: Option<i32>,
        notation: &Notation,
        shift: i32,
    ) {
        let places = places.unwrap_or(notation.places);
        let mut room = Digits::default();
        let digits = to_places(number, places + shift, &mut room);
        digits.shift(shift);
        for part in notation.patterns[usize::from(digits.shows_minus())].bytes() {
            match part {
                b'n' => self.positional(&digits.digits, digits.point, places, notation),
                b'-' => self.output.symbol(self.symbols.minus),
                b'$' => self.output.symbol(self.symbols.currency),
                b'%' => self.output.symbol(self.symbols.percent_sign),
                other => self.output.push(other),
            }
        }
    }

    /// Plain digits, unless the point would lie far outside them.
    fn general(&mut self, number: &mut Number, precision: Option<i32>) {
        let is_always_plain = precision.is_none() && number.real().is_none();
        let most_digits = match number {
            Number::Half(_) => 5,
            Number::Single(_) => 9,
            _ => 17,
        };
        let mut room = Digits::default();
        let digits = match precision {
            Some(precision) => to_significant(number, precision, &mut room),
            None => to_shortest(number, &mut room),
        };
        if is_always_plain || (-3..=precision.unwrap_or(most_digits)).contains(&digits.point) {
            self.sign(digits);
            self.positional(&digits.digits, digits.point, digits.places(), &self.symbols.bare);
        } else {
            self.scientific(digits, digits.count() - 1, 2);
        }
    }

    fn scientific(&mut self, digits: &Digits, places: i32, exponent_width: i32) {
        let exponent = if digits.is_zero() { 0 } else { digits.point - 1 };
        self.sign(digits);
        self.positional(&digits.digits, 1, places, &self.symbols.bare);
        self.output.push(self.exponent_letter);
        self.output.symbol(if exponent < 0 { self.symbols.minus } else { self.symbols.plus });
        self.output.exponent(exponent, exponent_width);
    }

    fn sign(&mut self, digits: &Digits) {
        if digits.shows_minus() {
            self.output.symbol(self.symbols.minus);
        }
    }

    /// The digits have been rounded to the places.
    fn positional(&mut self, digits: &[u8], point: i32, places: i32, notation: &Notation) {
        let (whole, fraction) = digits.split_at(digits.len().min(point.max(0) as usize));
        match (notation.group, notation.group_sizes) {
            (&[separator], &[THREE]) => self.output.in_thousands(whole, point.max(1), separator),
            _ => self.in_groups(whole, point.max(1), notation),
        }
        if places > 0 {
            let leading_zeros = (-point).clamp(0, places);
            self.output.symbol(notation.point);
            self.output.zeros(leading_zeros);
            self.output.digits(fraction);
            self.output.zeros(places - leading_zeros - fraction.len() as i32);
        }
    }

    /// Writes so many digits, of which those that are lacking at the end are zeros.
    fn in_groups(&mut self, mut digits: &[u8], mut count: i32, notation: &Notation) {
        while count > 0 {
            let group_end = notation.group_end_below(count);
            let size = count - group_end.unwrap_or(0);
            let (group, after) = digits.split_at(digits.len().min(size as usize));
            self.output.digits(group);
            self.output.zeros(size - group.len() as i32);
            if group_end.is_some() {
                self.output.symbol(notation.group);
            }
            digits = after;
            count -= size;
        }
    }

    /// The alphabet's size is a power of two.
    fn bits(&mut self, bits: u128, width: Option<i32>, alphabet: &[u8]) {
        let step = alphabet.len().ilog2();
        let count = (bits | 1).ilog2() / step + 1;
        self.output.zeros(width.unwrap_or(0) - count as i32);
        for place in (0..count).rev() {
            self.output.push(alphabet[(bits >> (step * place)) as usize & (alphabet.len() - 1)]);
        }
    }
}
