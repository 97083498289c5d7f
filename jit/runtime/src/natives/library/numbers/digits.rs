//! A number as decimal digits.

/// No double has more digits than this, before or after its point.
const MOST_EXACT_DIGITS: i32 = 1100;

#[derive(Clone, Default)]
pub struct Digits {
    pub negative: bool,
    /// Values from 0 to 9, with no leading zero.
    pub digits: Vec<u8>,
    /// How many digits come before the point. It may lie outside them: 0.05 is `[5]` with -1.
    pub point: i32,
    /// Whether a zero shows its sign, as only a real number's does.
    pub has_signed_zero: bool,
}

impl Digits {
    /// Reads a number as Rust writes it.
    pub fn read(text: &str) -> Digits {
        let (mantissa, exponent) = text.split_once('e').unwrap_or((text, "0"));
        let places = mantissa.split_once('.').map_or(0, |(_, fraction)| fraction.len() as i32);
        let digits =
            mantissa.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0').skip_while(|&digit| digit == 0);
        let digits: Vec<u8> = digits.collect();
        let point = digits.len() as i32 - places + exponent.parse().unwrap_or(0);
        Digits {
            negative: text.starts_with('-'),
            digits,
            point,
            has_signed_zero: mantissa.len() < text.len() || places > 0,
        }
    }

    pub fn scaled(negative: bool, magnitude: u128, scale: u32) -> Digits {
        let whole = Digits::read(&magnitude.to_string());
        Digits { negative, point: whole.point - scale as i32, ..whole }
    }

    /// A real number rounded to significant digits.
    pub fn significant(value: f64, count: i32) -> Digits {
        Digits::read(&format!("{value:.*e}", count.clamp(1, MOST_EXACT_DIGITS) as usize - 1)).trimmed()
    }

    /// A real number rounded to decimal places.
    pub fn to_places(value: f64, places: i32) -> Digits {
        Digits {
            has_signed_zero: true,
            ..Digits::read(&format!("{value:.*}", places.min(MOST_EXACT_DIGITS) as usize)).trimmed()
        }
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

    /// Drops trailing zeros.
    pub fn trimmed(mut self) -> Digits {
        while self.digits.pop_if(|digit| *digit == 0).is_some() {}
        self.shifted(0)
    }

    /// Keeps the first digits, with a half rounding away from zero.
    pub fn rounded(mut self, count: i32) -> Digits {
        let rounds_up = self.at(count) >= 5;
        self.digits.truncate(count.max(0) as usize);
        if rounds_up {
            while self.digits.pop_if(|digit| *digit == 9).is_some() {}
            match self.digits.last_mut() {
                Some(digit) => *digit += 1,
                None => (self.digits, self.point) = (vec![1], self.point + 1),
            }
        }
        self.trimmed()
    }
}
