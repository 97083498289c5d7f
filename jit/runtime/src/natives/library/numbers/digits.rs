//! A number as decimal digits.

use smallvec::SmallVec;

/// No double has more digits than this, before or after its point.
const MOST_EXACT_DIGITS: i32 = 1100;

/// Each power of ten that 128 bits hold.
pub const POWERS_OF_TEN: [u128; 39] = {
    let mut powers = [1; _];
    let mut exponent = 1;
    while exponent < powers.len() {
        powers[exponent] = 10 * powers[exponent - 1];
        exponent += 1;
    }
    powers
};

/// The nearest double to each of those.
pub const REAL_POWERS: [f64; POWERS_OF_TEN.len()] = {
    let mut powers = [1.0; _];
    let mut exponent = 0;
    while exponent < powers.len() {
        powers[exponent] = POWERS_OF_TEN[exponent] as f64;
        exponent += 1;
    }
    powers
};

/// How many digits need no allocation.
const INLINE: usize = 40;

/// The methods that fill it start from the default, in place, since copying one that has just been
/// written a byte at a time stalls the processor.
#[derive(Clone, Default)]
pub struct Digits {
    pub negative: bool,
    /// Values from 0 to 9, with no leading zero.
    pub digits: SmallVec<[u8; INLINE]>,
    /// How many digits come before the point. It may lie outside them: 0.05 is `[5]` with -1.
    pub point: i32,
    /// Whether a zero shows its sign, as only a real number's does.
    pub has_signed_zero: bool,
}

/// The magnitude times a power of ten, rounded with ties to even, if 128 bits are enough to find
/// it.
fn scale_exactly(value: f64, places: i32) -> Option<u128> {
    const MOST_PLACES: i32 = 22;
    let bits = value.abs().to_bits();
    let exponent = (bits >> 52) as i32 - 1075;
    let significand = u128::from(bits & ((1 << 52) - 1) | 1 << 52);
    let power = *POWERS_OF_TEN.get(places.unsigned_abs() as usize)?;
    let shift = Some(exponent.unsigned_abs()).filter(|&shift| shift < u128::BITS)?;
    let (dividend, divisor) = match (places, exponent) {
        (0..=MOST_PLACES, ..0) => {
            let product = significand * power;
            return Some((product + (1 << (shift - 1)) - 1 + (product >> shift & 1)) >> shift);
        }
        (0.., 0..) => return significand.checked_mul(1 << shift)?.checked_mul(power),
        (..0, 0..) => (significand.checked_mul(1 << shift)?, power),
        (..0, ..0) => (significand, power.checked_mul(1 << shift)?),
        _ => return None,
    };
    let quotient = dividend / divisor;
    Some(quotient + u128::from(dividend % divisor + quotient % 2 > divisor / 2))
}

/// That of a power of two.
pub fn decimal_exponent(binary_exponent: i32) -> i32 {
    /// The logarithm of two, in 18 binary places.
    const LOG10_2: i32 = 78_913;
    (binary_exponent * LOG10_2) >> 18
}

/// The magnitude as an integer of so many digits, and the power of ten that scaled it.
fn scale_to_digits(value: f64, count: i32) -> Option<(u128, i32)> {
    let limit = *POWERS_OF_TEN.get(count as usize)?;
    let binary_exponent = (value.abs().to_bits() >> 52) as i32 - 1023;
    // The decimal exponent is this or one more.
    let places = count - 1 - decimal_exponent(binary_exponent);
    let scaled = scale_exactly(value, places)?;
    if scaled < limit {
        return Some((scaled, places));
    }
    Some((scale_exactly(value, places - 1)?, places - 1))
}

impl Digits {
    /// Reads a number as Rust writes it.
    pub fn read(text: &str) -> Digits {
        let mut digits = Digits::default();
        digits.set_text(text);
        digits
    }

    /// A real number rounded to significant digits.
    pub fn significant(value: f64, count: i32) -> Digits {
        let mut digits = Digits::default();
        digits.set_significant(value, count);
        digits
    }

    pub fn set_text(&mut self, text: &str) {
        self.digits = match text.len() {
            0..=INLINE => SmallVec::from_buf([0; INLINE]),
            length => SmallVec::from_elem(0, length),
        };
        let room = self.digits.as_mut_slice();
        let mut count = 0;
        let mut places = 0;
        let mut has_point = false;
        for (at, byte) in text.bytes().enumerate() {
            match byte {
                b'0'..=b'9' => {
                    room[count] = byte - b'0';
                    count += usize::from(count > 0 || byte != b'0');
                    places += i32::from(has_point);
                }
                b'-' => self.negative = true,
                b'.' => has_point = true,
                _ => {
                    places -= text[at + 1..].parse().unwrap_or(0);
                    break;
                }
            }
        }
        self.digits.truncate(count);
        self.point = count as i32 - places;
    }

    /// Adds a digit that is written before or after the point.
    #[inline]
    pub fn push(&mut self, digit: u8, is_after_point: bool) {
        let is_leading_zero = digit == 0 && self.is_zero();
        if !is_leading_zero {
            self.digits.push(digit);
        }
        self.point += i32::from(!is_leading_zero) - i32::from(is_after_point);
    }

    #[inline]
    pub fn set_scaled(&mut self, negative: bool, magnitude: u128, scale: i32) {
        let mut buffer = itoa::Buffer::new();
        let text = match u64::try_from(magnitude) {
            Ok(0) => "",
            Ok(narrow) => buffer.format(narrow),
            Err(_) => buffer.format(magnitude),
        };
        self.digits = SmallVec::from_buf_and_len([0; INLINE], text.len());
        for (slot, digit) in self.digits.iter_mut().zip(text.bytes()) {
            *slot = digit - b'0';
        }
        self.negative = negative;
        self.point = self.count() - scale;
    }

    /// The fewest digits that read back as a finite number.
    pub fn set_shortest(&mut self, value: impl zmij::Float) {
        self.set_text(zmij::Buffer::new().format_finite(value));
        self.finish_real();
    }

    pub fn set_significant(&mut self, value: f64, count: i32) {
        let count = count.clamp(1, MOST_EXACT_DIGITS);
        match scale_to_digits(value, count) {
            Some((magnitude, places)) => self.set_scaled(value < 0.0, magnitude, places),
            None if value == 0.0 => self.negative = value.is_sign_negative(),
            None if self.round_shortest(value, count) => {}
            None => self.set_text(&format!("{value:.*e}", count as usize - 1)),
        }
        self.finish_real();
    }

    /// Rounds the shortest digits, unless they are a tie. No other tie lies between them and the
    /// exact value, since it would be shorter or nearer than they are.
    fn round_shortest(&mut self, value: f64, count: i32) -> bool {
        if !value.is_normal() || count > f64::DIGITS as i32 {
            return false;
        }
        self.set_shortest(value);
        if self.count() == count + 1 && self.at(count) == 5 {
            *self = Digits::default();
            return false;
        }
        self.round(count);
        true
    }

    /// A real number rounded to decimal places.
    pub fn set_places(&mut self, value: f64, places: i32) {
        match scale_exactly(value, places) {
            Some(magnitude) => self.set_scaled(value < 0.0, magnitude, places),
            None if value == 0.0 => self.negative = value.is_sign_negative(),
            None => self.set_text(&format!("{value:.*}", places.min(MOST_EXACT_DIGITS) as usize)),
        }
        self.finish_real();
    }

    fn finish_real(&mut self) {
        self.has_signed_zero = true;
        self.trim();
    }

    /// The nearest double, if the digits are few and the point is near them.
    pub fn magnitude(&self) -> f64 {
        let whole = self.digits.iter().fold(0.0, |sum, &digit| 10.0 * sum + f64::from(digit));
        let scale = REAL_POWERS[self.places().unsigned_abs() as usize];
        if self.places() < 0 { whole * scale } else { whole / scale }
    }

    /// The integer that so many of the first digits make, with zeros beyond the last.
    #[inline]
    pub fn leading(&self, count: i32) -> Option<u128> {
        const MOST_NARROW_DIGITS: i32 = 19;
        let wanted = count.clamp(0, MOST_NARROW_DIGITS) as usize;
        let written = &self.digits[..wanted.min(self.digits.len())];
        let narrow = written.iter().fold(0, |sum: u64, &digit| 10 * sum + u64::from(digit))
            * POWERS_OF_TEN[wanted - written.len()] as u64;
        (MOST_NARROW_DIGITS..count).try_fold(u128::from(narrow), |sum, at| {
            sum.checked_mul(10)?.checked_add(self.at(at).into())
        })
    }

    pub fn count(&self) -> i32 {
        self.digits.len() as i32
    }

    pub fn is_zero(&self) -> bool {
        self.digits.is_empty()
    }

    pub fn shows_minus(&self) -> bool {
        self.negative && (self.has_signed_zero || !self.is_zero())
    }

    pub fn places(&self) -> i32 {
        self.count() - self.point
    }

    /// Zero outside the digits.
    #[inline]
    pub fn at(&self, index: i32) -> u8 {
        usize::try_from(index).ok().and_then(|index| self.digits.get(index)).copied().unwrap_or(0)
    }

    pub fn shift(&mut self, powers_of_ten: i32) {
        self.point = if self.is_zero() { 0 } else { self.point + powers_of_ten };
    }

    fn drop_trailing(&mut self, digit: u8) {
        let last = self.digits.iter().rposition(|&other| other != digit);
        self.digits.truncate(last.map_or(0, |last| last + 1));
    }

    /// Drops trailing zeros.
    pub fn trim(&mut self) {
        self.drop_trailing(0);
        self.shift(0);
    }

    pub fn trimmed(mut self) -> Digits {
        self.trim();
        self
    }

    /// Keeps the first digits, with a half rounding away from zero.
    pub fn round(&mut self, count: i32) {
        let rounds_up = self.at(count) >= 5;
        self.digits.truncate(count.max(0) as usize);
        if rounds_up {
            self.drop_trailing(9);
            match self.digits.last_mut() {
                Some(digit) => *digit += 1,
                None => {
                    self.digits.push(1);
                    self.point += 1;
                }
            }
        }
        self.trim();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn samples() -> impl Iterator<Item = (f64, i32)> {
        let mut state = 1_u64;
        (0..20_000).map(move |round| {
            state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            // Few bits make exact ties likely.
            ((state >> (11 + round % 50)) as f64 / 2_f64.powi(round % 263 - 130), round % 29)
        })
    }

    fn assert_same(quick: Digits, general: &str) {
        let expected = Digits::read(general).trimmed();
        assert_eq!((quick.digits, quick.point), (expected.digits, expected.point), "{general}");
    }

    #[test]
    fn rounding_to_places_agrees_with_the_general_algorithm() {
        for (value, places) in samples() {
            let mut quick = Digits::default();
            quick.set_places(value, places);
            assert_same(quick, &format!("{value:.*}", places as usize));
        }
    }

    #[test]
    fn rounding_to_significant_digits_agrees_with_the_general_algorithm() {
        for (value, places) in samples() {
            let quick = Digits::significant(value, places + 1);
            assert_same(quick, &format!("{value:.*e}", places as usize));
        }
    }
}
