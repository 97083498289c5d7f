//! `Minics.BigIntegers`: integers of any size, whose magnitudes are passed as 64-bit limbs.
//!
//! Short operands are worked on in place by `limbs`. Long ones are worth copying, for the better
//! algorithms of num-bigint.

use std::cell::RefCell;

use num_bigint::{BigInt, BigUint, Sign};
use num_integer::Integer;

use super::limbs;
use super::marshal::{Ref, Span, Text, has_room};
use super::numbers::{self, Digits, Number, Settings, Styles};

/// .NET's limit too: as many 32-bit words as a thirty-second of the longest array.
const MOST_BITS: u64 = 0x7FFF_FFC7 / 32 * 32;

/// How many times its result's size an operation may need, for its operands, its scratch space and
/// the copy kept.
const COPIES: u64 = 8;

/// An operation that keeps its result gives the length in limbs, or one of these.
const TOO_LARGE: i32 = -1;
const NO_ROOM: i32 = -2;
const MALFORMED: i32 = -3;

/// Below this many digits, the quadratic conversion is the quicker.
const FEW_DIGITS: usize = 2000;

/// The limbs of a factor, and of a divisor or a quotient, up to which the quadratic method is.
const SHORT_FACTOR: i32 = 48;
const SHORT_DIVISOR: i32 = 128;

thread_local! {
    static RESULT: RefCell<BigInt> = const { RefCell::new(BigInt::ZERO) };
}

fn read(magnitude: &Span<u64>) -> BigUint {
    BigUint::from_slice(bytemuck::cast_slice(magnitude.items()))
}

fn write(mut destination: Span<u64>, magnitude: &BigUint) {
    for (place, limb) in destination.items_mut().iter_mut().zip(magnitude.iter_u64_digits()) {
        *place = limb;
    }
}

fn signed(is_negative: bool, magnitude: BigUint) -> BigInt {
    BigInt::from_biguint(if is_negative { Sign::Minus } else { Sign::Plus }, magnitude)
}

fn has_room_to_work_on(magnitude: &Span<u64>) -> bool {
    has_room(COPIES as usize * size_of_val(magnitude.items()))
}

/// Runs an operation whose result has about `bits` bits, if they fit. Keeps the result for `Take`.
fn compute(bits: u64, operation: impl FnOnce() -> BigInt) -> i32 {
    // An estimate may count a spare limb or two.
    if bits > MOST_BITS + 128 {
        return TOO_LARGE;
    }
    if !has_room((COPIES * bits / 8) as usize) {
        return NO_ROOM;
    }
    let value = operation();
    let length = value.iter_u64_digits().len();
    RESULT.set(value);
    length as i32
}

/// Halves the digits, so that the time goes to a few large products.
fn from_decimal_digits(digits: &[u8]) -> BigUint {
    if digits.len() <= FEW_DIGITS {
        return BigUint::from_radix_be(digits, 10).unwrap_or_default();
    }
    let (high, low) = digits.split_at(digits.len() / 2);
    times_power_of_ten(from_decimal_digits(high), low.len() as u32) + from_decimal_digits(low)
}

fn times_power_of_ten(value: BigUint, exponent: u32) -> BigUint {
    if exponent == 0 {
        return value;
    }
    (value * BigUint::from(5_u8).pow(exponent)) << exponent
}

/// A short magnitude is divided on the stack, by the last power of ten that a limb holds.
fn decimal_text(is_negative: bool, magnitude: &Span<u64>) -> String {
    const MOST_LIMBS: usize = 16;
    const DIGITS: usize = 19;
    const POWER: limbs::Divisor = limbs::Divisor::new(10_u64.pow(DIGITS as u32));
    let mut length = magnitude.items().len();
    if length > MOST_LIMBS {
        return signed(is_negative, read(magnitude)).to_string();
    }
    let mut rest = [0; MOST_LIMBS];
    rest[..length].copy_from_slice(magnitude.items());
    let mut groups = [0; MOST_LIMBS + 1];
    let mut count = 0;
    while length > 1 {
        groups[count] = POWER.divide(&mut rest[..length]);
        count += 1;
        length -= usize::from(rest[length - 1] == 0);
    }
    let mut buffer = itoa::Buffer::new();
    let mut text = String::with_capacity(DIGITS * (count + 2));
    if is_negative {
        text.push('-');
    }
    text.push_str(buffer.format(rest[0]));
    for &group in groups[..count].iter().rev() {
        let digits = buffer.format(group);
        text.extend(std::iter::repeat_n('0', DIGITS - digits.len()));
        text.push_str(digits);
    }
    text
}

/// The base-two logarithm, roughly, and nothing for zero.
fn logarithm(value: &BigUint) -> f64 {
    let dropped = value.bits().saturating_sub(32);
    let leading = u32::try_from(value >> dropped).unwrap_or(u32::MAX);
    f64::from(leading.max(1)).log2() + dropped as f64
}

natives! {
    "BigIntegers.Add" => fn add(sum: Span<u64>, longer: Span<u64>, shorter: Span<u64>) {
        let mut sum = sum;
        limbs::add(sum.items_mut(), longer.items(), shorter.items());
    }
    "BigIntegers.Subtract" => fn subtract(difference: Span<u64>, larger: Span<u64>, smaller: Span<u64>) {
        let mut difference = difference;
        limbs::subtract(difference.items_mut(), larger.items(), smaller.items());
    }
    "BigIntegers.ShiftLeft" => fn shift_left(result: Span<u64>, value: Span<u64>, bits: u32) {
        let mut result = result;
        limbs::shift_left(result.items_mut(), value.items(), bits);
    }
    "BigIntegers.ShiftRight" => fn shift_right(result: Span<u64>, value: Span<u64>, bits: u32) {
        let mut result = result;
        limbs::shift_right(result.items_mut(), value.items(), bits);
    }
    "BigIntegers.Multiply" => fn multiply(product: Span<u64>, longer: Span<u64>, shorter: Span<u64>) -> bool {
        let mut product = product;
        if shorter.length() <= SHORT_FACTOR {
            limbs::multiply(product.items_mut(), longer.items(), shorter.items());
        } else if has_room_to_work_on(&product) {
            write(product, &(read(&longer) * read(&shorter)));
        } else {
            return false;
        }
        true
    }
    "BigIntegers.DivideByLimb" => fn divide_by_limb(quotient: Span<u64>, dividend: Span<u64>, divisor: u64) -> u64 {
        let mut quotient = quotient;
        limbs::divide_by_limb(quotient.items_mut(), dividend.items(), divisor)
    }
    "BigIntegers.Divide" => fn divide(
        quotient: Span<u64>, remainder: Span<u64>, dividend: Span<u64>, divisor: Span<u64>
    ) -> bool {
        let mut quotient = quotient;
        let mut remainder = remainder;
        if !has_room_to_work_on(&dividend) {
            return false;
        }
        if divisor.length().min(dividend.length() - divisor.length()) <= SHORT_DIVISOR {
            limbs::divide(quotient.items_mut(), remainder.items_mut(), dividend.items(), divisor.items());
        } else {
            let (whole, rest) = read(&dividend).div_rem(&read(&divisor));
            write(quotient, &whole);
            write(remainder, &rest);
        }
        true
    }
    "BigIntegers.LimbDivisor" => fn limb_divisor(left: u64, right: u64) -> u64 {
        limbs::limb_divisor(left, right)
    }
    "BigIntegers.GreatestCommonDivisor" => fn greatest_common_divisor(
        result: Span<u64>, larger: Span<u64>, smaller: Span<u64>
    ) -> bool {
        let mut result = result;
        if !has_room_to_work_on(&larger) {
            return false;
        }
        limbs::greatest_common_divisor(result.items_mut(), larger.items(), smaller.items());
        true
    }
    "BigIntegers.Power" => fn power(magnitude: Span<u64>, exponent: u32) -> i32 {
        if !has_room(2 * size_of_val(magnitude.items())) {
            return NO_ROOM;
        }
        let value = read(&magnitude);
        compute((logarithm(&value) * f64::from(exponent)) as u64, || value.pow(exponent).into())
    }
    "BigIntegers.ModularPower" => fn modular_power(
        magnitude: Span<u64>, exponent: Span<u64>, modulus: Span<u64>
    ) -> i32 {
        // The method keeps a table of sixteen powers.
        if !has_room(32 * size_of_val(modulus.items())) {
            return NO_ROOM;
        }
        let bits = 64 * magnitude.length().max(exponent.length()) as u64;
        compute(bits, || read(&magnitude).modpow(&read(&exponent), &read(&modulus)).into())
    }
    "BigIntegers.Divide128" => fn divide_128(dividend: Ref<u128>, divisor: Ref<u128>) {
        dividend.set(dividend.get() / divisor.get());
    }
    "BigIntegers.Remainder128" => fn remainder_128(high: u64, low: u64, divisor: u64) -> u64 {
        ((u128::from(high) << 64 | u128::from(low)) % u128::from(divisor)) as u64
    }
    "BigIntegers.Parse" => fn parse(text: Span<u16>, styles: Styles, symbols: Settings) -> i32 {
        if !has_room(COPIES as usize * text.length() as usize) {
            return NO_ROOM;
        }
        let text = text.items();
        if styles.spells_bits() {
            return numbers::big_bits(text, styles).map_or(MALFORMED, |value| compute(value.bits(), || value));
        }
        let number = symbols.read(|symbols| numbers::scan(text, styles, symbols)).map(Digits::trimmed);
        let Some(number) = number.filter(|number| number.places() <= 0) else { return MALFORMED };
        compute((f64::from(number.point) * std::f64::consts::LOG2_10) as u64, || {
            let magnitude = times_power_of_ten(from_decimal_digits(&number.digits), number.places().unsigned_abs());
            signed(number.negative, magnitude)
        })
    }
    "BigIntegers.Take" => fn take(destination: Span<u64>) -> bool {
        let value = RESULT.take();
        write(destination, value.magnitude());
        value.sign() == Sign::Minus
    }
    "BigIntegers.Format" => fn format(magnitude: Span<u64>, is_negative: bool, specifier: Text, symbols: Settings) -> Text {
        // A limb makes fewer than twenty digits.
        if !has_room(COPIES as usize * 20 * magnitude.length() as usize) {
            return Text::NULL;
        }
        let text = decimal_text(is_negative, &magnitude);
        if specifier.units().is_empty() && (symbols.is_plain() || !is_negative) {
            return Text::new(&text);
        }
        numbers::formatted(Number::Integer { digits: Digits::read(&text), bits: 0 }, specifier, symbols)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_digits_read_back() {
        let value = BigUint::from(7_u8).pow(12_345);
        assert_eq!(from_decimal_digits(&value.to_radix_be(10)), value);
    }
}
