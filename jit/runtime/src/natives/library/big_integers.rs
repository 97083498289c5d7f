//! `Minics.BigIntegers`: integers of any size, passed as 32-bit words of two's complement.

use std::cell::RefCell;

use num_bigint::{BigInt, BigUint, Sign};

use super::marshal::{Ref, Span, Text, has_room};
use super::numbers::{self, Digits, Number, Settings, Styles};

/// .NET's limit too: as many words as a thirty-second of the longest array.
const MOST_BITS: u64 = 0x7FFF_FFC7 / 32 * 32;

/// How many times its result's size an operation may need, for its operands, its scratch space and
/// the copy kept.
const COPIES: u64 = 8;

/// An operation gives the length of its result in words, or one of these.
const TOO_LARGE: i32 = -1;
const NO_ROOM: i32 = -2;
const MALFORMED: i32 = -3;

/// Below this many digits, the quadratic conversion is the quicker.
const FEW_DIGITS: usize = 2000;

thread_local! {
    static RESULT: RefCell<(Sign, Vec<u32>)> = const { RefCell::new((Sign::NoSign, Vec::new())) };
}

fn read(words: &Span<u32>) -> BigInt {
    let words = words.items();
    match words.last() {
        Some(&top) if top.cast_signed() < 0 => {
            !BigInt::from(BigUint::new(words.iter().map(|word| !word).collect()))
        }
        _ => BigUint::from_slice(words).into(),
    }
}

fn bits_in(words: i32) -> u64 {
    32 * words as u64
}

/// Runs an operation on numbers of about `bits` bits, if they fit. Keeps the result for `Take`,
/// complemented if it is negative.
fn compute(bits: u64, operation: impl FnOnce() -> BigInt) -> i32 {
    // An estimate may count a spare word or two in each operand.
    if bits > MOST_BITS + 128 {
        return TOO_LARGE;
    }
    if !has_room((COPIES * bits / 8) as usize) {
        return NO_ROOM;
    }
    let value = operation();
    let sign = value.sign();
    let kept = if sign == Sign::Minus { !value } else { value };
    if kept.bits() > MOST_BITS {
        return TOO_LARGE;
    }
    RESULT.set((sign, kept.to_u32_digits().1));
    (kept.bits() / 32 + 1) as i32
}

/// Lehmer's algorithm (Knuth, 4.5.2 L). Euclid's steps on the leading words are his steps on the
/// whole numbers for as long as the quotients agree at both ends of the interval that those words
/// leave open, so they are applied together.
fn greatest_common_divisor(left: BigUint, right: BigUint) -> BigInt {
    const LEADING_BITS: u64 = 62;
    let (mut larger, mut smaller) = (BigInt::from(left), BigInt::from(right));
    if larger < smaller {
        std::mem::swap(&mut larger, &mut smaller);
    }
    while smaller != BigInt::ZERO {
        let shift = larger.bits().saturating_sub(LEADING_BITS);
        let leading = |value: &BigInt| i64::try_from(value >> shift).unwrap_or(0);
        let (mut u, mut v) = (leading(&larger), leading(&smaller));
        let (mut a, mut b, mut c, mut d) = (1_i64, 0_i64, 0_i64, 1_i64);
        while v + c != 0 && v + d != 0 {
            let quotient = (u + a) / (v + c);
            if quotient != (u + b) / (v + d) {
                break;
            }
            (a, c) = (c, a - quotient * c);
            (b, d) = (d, b - quotient * d);
            (u, v) = (v, u - quotient * v);
        }
        if b == 0 {
            larger %= &smaller;
            std::mem::swap(&mut larger, &mut smaller);
        } else {
            (larger, smaller) = (&larger * a + &smaller * b, larger * c + smaller * d);
        }
    }
    larger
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
    (value * BigUint::from(5_u8).pow(exponent)) << exponent
}

/// The base-two logarithm of a magnitude, roughly, and nothing for zero.
fn logarithm(value: &BigInt) -> f64 {
    let dropped = value.bits().saturating_sub(32);
    let leading = u32::try_from(value.magnitude() >> dropped).unwrap_or(u32::MAX);
    f64::from(leading.max(1)).log2() + dropped as f64
}

natives! {
    "BigIntegers.Apply" => fn apply(
        operation: u16, left: Span<u32>, right: Span<u32>
    ) -> i32 {
        let words = if operation == b'*'.into() { left.length() + right.length() } else { left.length().max(right.length()) };
        compute(bits_in(words), || {
            let left = read(&left);
            let right = read(&right);
            match operation as u8 {
                b'*' => left * right,
                b'/' => left / right,
                b'%' => left % right,
                b'&' => left & right,
                b'|' => left | right,
                b'^' => left ^ right,
                _ => greatest_common_divisor(left.into_parts().1, right.into_parts().1),
            }
        })
    }
    "BigIntegers.Shift" => fn shift(words: Span<u32>, left: i64) -> i32 {
        compute(bits_in(words.length()) + left.max(0) as u64, || {
            let value = read(&words);
            if left < 0 { value >> -left } else { value << left }
        })
    }
    "BigIntegers.Power" => fn power(words: Span<u32>, exponent: u32) -> i32 {
        if !has_room(2 * size_of::<u32>() * words.length() as usize) {
            return NO_ROOM;
        }
        let value = read(&words);
        compute((logarithm(&value) * f64::from(exponent)) as u64, || value.pow(exponent))
    }
    "BigIntegers.ModularPower" => fn modular_power(
        words: Span<u32>, exponent: Span<u32>, modulus: Span<u32>
    ) -> i32 {
        // The method keeps a table of sixteen powers.
        if !has_room(32 * size_of::<u32>() * modulus.length() as usize) {
            return NO_ROOM;
        }
        compute(bits_in(words.length().max(exponent.length())), || {
            let value = read(&words);
            let exponent = read(&exponent);
            let magnitude = value.magnitude().modpow(exponent.magnitude(), read(&modulus).magnitude());
            let is_negative = value.sign() == Sign::Minus && exponent.bit(0);
            BigInt::from_biguint(if is_negative { Sign::Minus } else { Sign::Plus }, magnitude)
        })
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
        let number = symbols.read(|symbols| numbers::scan(text, styles, false, symbols)).map(Digits::trimmed);
        let Some(number) = number.filter(|number| number.places() <= 0) else { return MALFORMED };
        compute((f64::from(number.point) * std::f64::consts::LOG2_10) as u64, || {
            let magnitude = times_power_of_ten(from_decimal_digits(&number.digits), number.places().unsigned_abs());
            BigInt::from_biguint(if number.negative { Sign::Minus } else { Sign::Plus }, magnitude)
        })
    }
    "BigIntegers.Take" => fn take(destination: Span<u32>) {
        let mut destination = destination;
        let (sign, words) = RESULT.replace((Sign::NoSign, Vec::new()));
        let flip = if sign == Sign::Minus { u32::MAX } else { 0 };
        let extended = words.into_iter().chain(std::iter::repeat(0));
        for (place, word) in destination.items_mut().iter_mut().zip(extended) {
            *place = word ^ flip;
        }
    }
    "BigIntegers.Format" => fn format(words: Span<u32>, specifier: Text, symbols: Settings) -> Text {
        // A word makes fewer than ten digits.
        if !has_room(COPIES as usize * 10 * words.length() as usize) {
            return Text::NULL;
        }
        let text = read(&words).to_string();
        if specifier.units().is_empty() && (symbols.is_plain() || !text.starts_with('-')) {
            return Text::new(&text);
        }
        numbers::formatted(Number::Integer { digits: Digits::read(&text), bits: 0 }, specifier, symbols)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_divisor_of_two_fibonacci_numbers_is_at_the_divisor_of_their_places() {
        let mut fibonacci = vec![BigUint::ZERO, BigUint::from(1_u8)];
        for place in 2..=1800 {
            fibonacci.push(&fibonacci[place - 1] + &fibonacci[place - 2]);
        }
        for (left, right, divisor) in
            [(1800, 1799, 1), (1200, 1800, 600), (1800, 35, 5), (1001, 1729, 91), (0, 700, 700)]
        {
            let found = greatest_common_divisor(fibonacci[left].clone(), fibonacci[right].clone());
            assert_eq!(found.magnitude(), &fibonacci[divisor]);
        }
    }

    #[test]
    fn long_digits_read_back() {
        let value = BigUint::from(7_u8).pow(12_345);
        assert_eq!(from_decimal_digits(&value.to_radix_be(10)), value);
    }
}
