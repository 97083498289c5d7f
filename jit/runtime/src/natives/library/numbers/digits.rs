//! A number as decimal digits.

use smallvec::{SmallVec, smallvec};

/// No double has more digits than this, before or after its point.
const MOST_EXACT_DIGITS: i32 = 1100;

#[derive(Clone, Default)]
pub struct Digits {
    pub negative: bool,
    /// Values from 0 to 9, with no leading zero.
    pub digits: SmallVec<[u8; 32]>,
    /// How many digits come before the point. It may lie outside them: 0.05 is `[5]` with -1.
    pub point: i32,
    /// Whether a zero shows its sign, as only a real number's does.
    pub has_signed_zero: bool,
}

/// The magnitude times a power of ten, rounded with ties to even, if 128 bits are enough to find
/// it.
fn scale_exactly(value: f64, places: i32) -> Option<u128> {
    let bits = value.abs().to_bits();
    let shift = 1075_u64.checked_sub(bits >> 52).filter(|shift| (1..128).contains(shift))?;
    let product = u128::from(bits & ((1 << 52) - 1) | 1 << 52)
        * u128::from(10_u64.checked_pow(places as u32)?);
    Some((product + (1 << (shift - 1)) - 1 + (product >> shift & 1)) >> shift)
}

impl Digits {
    /// Reads a number as Rust writes it.
    pub fn read(text: &str) -> Digits {
        let (mantissa, exponent) = text.split_once('e').unwrap_or((text, "0"));
        let places = mantissa.split_once('.').map_or(0, |(_, fraction)| fraction.len() as i32);
        let digits = mantissa
            .bytes()
            .filter(u8::is_ascii_digit)
            .map(|digit| digit - b'0')
            .skip_while(|&digit| digit == 0);
        let digits: SmallVec<_> = digits.collect();
        let point = digits.len() as i32 - places + exponent.parse().unwrap_or(0);
        Digits {
            negative: text.starts_with('-'),
            digits,
            point,
            has_signed_zero: mantissa.len() < text.len() || places > 0,
        }
    }

    pub fn scaled(negative: bool, magnitude: u128, scale: u32) -> Digits {
        let mut digits = SmallVec::new();
        let mut wide = magnitude;
        // Dividing 128 bits is slow, so it stops once the rest fits in 64.
        while wide > u64::MAX.into() {
            digits.push((wide % 10) as u8);
            wide /= 10;
        }
        let mut narrow = wide as u64;
        while narrow > 0 {
            digits.push((narrow % 10) as u8);
            narrow /= 10;
        }
        digits.reverse();
        Digits {
            negative,
            point: digits.len() as i32 - scale as i32,
            digits,
            has_signed_zero: false,
        }
    }

    /// A real number rounded to significant digits.
    pub fn significant(value: f64, count: i32) -> Digits {
        Digits::read(&format!("{value:.*e}", count.clamp(1, MOST_EXACT_DIGITS) as usize - 1))
            .trimmed()
    }

    /// A real number rounded to decimal places.
    pub fn to_places(value: f64, places: i32) -> Digits {
        let digits = match scale_exactly(value, places) {
            Some(magnitude) => Digits::scaled(value.is_sign_negative(), magnitude, places as u32),
            None => Digits::read(&format!("{value:.*}", places.min(MOST_EXACT_DIGITS) as usize)),
        };
        Digits { has_signed_zero: true, ..digits.trimmed() }
    }

    /// The nearest double, if the digits are few and the point is near them.
    pub fn magnitude(&self) -> f64 {
        let whole = self.digits.iter().fold(0.0, |sum, &digit| 10.0 * sum + f64::from(digit));
        let scale = 10_f64.powi(self.places().abs());
        if self.places() < 0 { whole * scale } else { whole / scale }
    }

    pub fn is_zero(&self) -> bool {
        self.digits.is_empty()
    }

    pub fn shows_minus(&self) -> bool {
        self.negative && (self.has_signed_zero || !self.is_zero())
    }

    pub fn places(&self) -> i32 {
        self.digits.len() as i32 - self.point
    }

    /// Zero outside the digits.
    pub fn at(&self, index: i32) -> u8 {
        usize::try_from(index).ok().and_then(|index| self.digits.get(index)).copied().unwrap_or(0)
    }

    pub fn character(&self, index: i32) -> char {
        char::from(b'0' + self.at(index))
    }

    pub fn shifted(self, powers_of_ten: i32) -> Digits {
        Digits { point: if self.is_zero() { 0 } else { self.point + powers_of_ten }, ..self }
    }

    fn drop_trailing(&mut self, digit: u8) {
        while self.digits.last() == Some(&digit) {
            self.digits.pop();
        }
    }

    /// Drops trailing zeros.
    pub fn trimmed(mut self) -> Digits {
        self.drop_trailing(0);
        self.shifted(0)
    }

    /// Keeps the first digits, with a half rounding away from zero.
    pub fn rounded(mut self, count: i32) -> Digits {
        let rounds_up = self.at(count) >= 5;
        self.digits.truncate(count.max(0) as usize);
        if rounds_up {
            self.drop_trailing(9);
            match self.digits.last_mut() {
                Some(digit) => *digit += 1,
                None => (self.digits, self.point) = (smallvec![1], self.point + 1),
            }
        }
        self.trimmed()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounding_to_places_agrees_with_the_general_algorithm() {
        let mut state = 1_u64;
        for round in 0..20_000 {
            state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            // Few bits make exact ties likely.
            let value = (state >> (11 + round % 50)) as f64 / 2_f64.powi(round % 83);
            let (quick, general) = (
                Digits::to_places(value, round % 21),
                Digits::read(&format!("{value:.*}", round as usize % 21)),
            );
            let general = general.trimmed();
            assert_eq!((quick.digits, quick.point), (general.digits, general.point), "{value}");
        }
    }
}
