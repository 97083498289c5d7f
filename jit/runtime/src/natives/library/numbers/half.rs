//! The shortest text of a `Half`.

use super::Digits;

const FRACTION_BITS: i32 = 10;
const LEAST_EXPONENT: i32 = -14;
const MOST_DIGITS: i32 = 5;
/// A number of so many digits survives a trip through a normal `Half`.
const SAFE_DIGITS: i32 = 3;

fn power_of_two(exponent: i32) -> f64 {
    f64::from_bits(((1023 + exponent) as u64) << 52)
}

/// The fewest digits that read back as this `Half`, and of those the nearest. Halves, their ties
/// and numbers of five digits lie far apart for a double, so comparing doubles decides rightly.
pub fn shortest(value: f64) -> Digits {
    let magnitude = value.abs();
    let exponent = ((magnitude.to_bits() >> 52) as i32 - 1023).max(LEAST_EXPONENT);
    let step = power_of_two(exponent - FRACTION_BITS);
    let is_first_of_its_exponent = magnitude == power_of_two(exponent) && exponent > LEAST_EXPONENT;
    let low = magnitude - step / if is_first_of_its_exponent { 4.0 } else { 2.0 };
    let high = magnitude + step / 2.0;
    let is_even = ((magnitude / step) as u32).is_multiple_of(2);
    let reads_back =
        |text: f64| low < text && text < high || is_even && (text == low || text == high);
    for count in if exponent > LEAST_EXPONENT { SAFE_DIGITS } else { 1 }..MOST_DIGITS {
        let nearest = Digits::significant(value, count);
        if reads_back(nearest.magnitude()) {
            return nearest;
        }
        // There is more room above such a number than below it.
        if is_first_of_its_exponent {
            let mut above = Digits::significant(value, i32::MAX);
            above.digits.resize(count as usize, 0);
            above.digits.push(9);
            above.round(count);
            if reads_back(above.magnitude()) {
                return above;
            }
        }
    }
    Digits::significant(value, MOST_DIGITS)
}
