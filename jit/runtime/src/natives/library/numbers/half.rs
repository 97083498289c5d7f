//! The shortest text of a `Half`.

use super::Digits;

const FRACTION_BITS: i32 = 10;
const LEAST_EXPONENT: i32 = -14;
const MOST_DIGITS: i32 = 5;

/// The fewest digits that read back as this `Half`, and of those the nearest. Halves, their ties
/// and numbers of five digits lie far apart for a double, so comparing doubles decides rightly.
pub fn shortest(value: f64) -> Digits {
    let magnitude = value.abs();
    let exponent = ((magnitude.to_bits() >> 52) as i32 - 1023).max(LEAST_EXPONENT);
    let step = 2_f64.powi(exponent - FRACTION_BITS);
    let is_first_of_its_exponent = magnitude == 2_f64.powi(exponent) && exponent > LEAST_EXPONENT;
    let low = magnitude - step / if is_first_of_its_exponent { 4.0 } else { 2.0 };
    let high = magnitude + step / 2.0;
    let is_even = (magnitude / step) % 2.0 == 0.0;
    let reads_back =
        |text: f64| low < text && text < high || is_even && (text == low || text == high);
    let exact = Digits::significant(value, i32::MAX);
    for count in 1..MOST_DIGITS {
        let nearest = Digits::significant(value, count);
        let mut above = exact.clone();
        above.digits.resize(count as usize, 0);
        above.digits.push(9);
        above.round(count);
        let mut candidates = [nearest, above].into_iter();
        if let Some(found) = candidates.find(|digits| reads_back(digits.magnitude())) {
            return found;
        }
    }
    Digits::significant(value, MOST_DIGITS)
}
