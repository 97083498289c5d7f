//! `Minics.Decimals`: `System.Decimal`.

mod arithmetic;

use self::arithmetic::shortest;
use super::marshal::{Ref, Span};
use super::numbers::{self, Digits, ParseStatus, Settings, Styles};

const MAX_SCALE: u32 = 28;
const MAX_MAGNITUDE: u128 = (1 << 96) - 1;

/// `System.Decimal`, as the two words in which it is passed.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub(super) struct Stored {
    /// The scale in the third byte, the sign in bit 31, and then the top of the magnitude.
    upper: u64,
    low: u64,
}

impl Stored {
    pub(super) fn from_words(upper: u64, low: u64) -> Stored {
        Stored { upper, low }
    }

    fn new(negative: bool, magnitude: u128, scale: u32) -> Stored {
        let flags = u32::from(negative) << 31 | scale << 16;
        Stored { upper: ((magnitude >> 64) as u64) << 32 | u64::from(flags), low: magnitude as u64 }
    }

    pub(super) fn is_negative(self) -> bool {
        self.upper >> 31 & 1 != 0
    }

    pub(super) fn scale(self) -> u32 {
        u32::from((self.upper >> 16) as u8).min(MAX_SCALE)
    }

    pub(super) fn magnitude(self) -> u128 {
        u128::from(self.upper >> 32) << 64 | u128::from(self.low)
    }

    /// The nearest decimal, ties to even, keeping trailing zeros where they fit.
    #[inline(always)]
    fn from_digits(number: &Digits) -> Option<Stored> {
        if let Ok(scale @ 0..=MAX_SCALE) = u32::try_from(number.places())
            && number.count() <= MAX_SCALE as i32
        {
            return Some(Stored::new(number.negative, number.leading(number.count())?, scale));
        }
        let whole_digits = if number.is_zero() { 0 } else { number.point };
        let most_places = (29 - whole_digits).min(number.places()).clamp(0, MAX_SCALE as i32);
        (0..=most_places).rev().find_map(|scale| {
            let kept = number.point + scale;
            let truncated = number.leading(kept.min(64))?;
            let beyond_half = (kept.max(-1) + 1..number.count()).any(|at| number.at(at) != 0);
            let rounds_up = number.at(kept) > 5
                || (number.at(kept) == 5 && (beyond_half || truncated % 2 == 1));
            let magnitude = truncated + u128::from(rounds_up);
            (magnitude <= MAX_MAGNITUDE)
                .then(|| Stored::new(number.negative, magnitude, scale as u32))
        })
    }
}

#[inline(always)]
fn store(destination: &Ref<Stored>, result: Option<Stored>) -> bool {
    destination.set(result.unwrap_or_default());
    result.is_some()
}

natives! {
    "Decimals.Add" => fn add(upper: u64, low: u64, other_upper: u64, other_low: u64, result: Ref<Stored>) -> bool {
        store(&result, arithmetic::sum(Stored { upper, low }, Stored::from_words(other_upper, other_low)))
    }
    "Decimals.Multiply" => fn multiply(upper: u64, low: u64, other_upper: u64, other_low: u64, result: Ref<Stored>) -> bool {
        store(&result, arithmetic::product(Stored { upper, low }, Stored::from_words(other_upper, other_low)))
    }
    "Decimals.Divide" => fn divide(upper: u64, low: u64, other_upper: u64, other_low: u64, result: Ref<Stored>) -> bool {
        store(&result, arithmetic::quotient(Stored { upper, low }, Stored::from_words(other_upper, other_low)))
    }
    "Decimals.Remainder" => fn remainder(upper: u64, low: u64, other_upper: u64, other_low: u64, result: Ref<Stored>) {
        result.set(arithmetic::remainder(Stored { upper, low }, Stored::from_words(other_upper, other_low)));
    }
    "Decimals.Compare" => fn compare(upper: u64, low: u64, other_upper: u64, other_low: u64) -> i32 {
        arithmetic::compare(Stored { upper, low }, Stored::from_words(other_upper, other_low)) as i32
    }
    "Decimals.Hash" => fn hash(upper: u64, low: u64) -> i32 {
        // The four words of the shortest form, in which a zero has no sign.
        let value = shortest(Stored { upper, low }, 0);
        let words = if value.magnitude() == 0 { 0 } else { value.upper ^ value.low };
        (words ^ words >> 32) as i32
    }
    "Decimals.Parse" => fn parse(text: Span<u16>, styles: Styles, symbols: Settings, result: Ref<Stored>) -> ParseStatus {
        let mut number = Digits::default();
        if !symbols.read(|symbols| numbers::scan_into(&mut number, text.items(), styles, false, symbols)) {
            result.set(Stored::default());
            return ParseStatus::Malformed;
        }
        if store(&result, Stored::from_digits(&number)) { ParseStatus::Parsed } else { ParseStatus::Overflow }
    }
}
