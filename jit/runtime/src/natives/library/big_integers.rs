//! `Minics.BigIntegers`: integers of any size, passed as 32-bit words of two's complement.

use std::cell::RefCell;

use num_bigint::{BigInt, BigUint, Sign};

use super::marshal::{Ref, Text};

/// .NET's limit too.
const MOST_BITS: u64 = i32::MAX as u64;
const TOO_LARGE: i32 = -1;

thread_local! {
    static RESULT: RefCell<(Sign, Vec<u32>)> = const { RefCell::new((Sign::NoSign, Vec::new())) };
}

fn read(words: Ref<u32>, length: i32) -> BigInt {
    let words = words.span(length);
    match words.last() {
        Some(&top) if top.cast_signed() < 0 => !BigInt::from(BigUint::new(words.iter().map(|word| !word).collect())),
        _ => BigUint::from_slice(words).into(),
    }
}

/// Keeps a result for `Take`, a negative one complemented, and gives the words that it needs.
fn keep(value: BigInt) -> i32 {
    let sign = value.sign();
    let bits = if sign == Sign::Minus { !value } else { value };
    RESULT.set((sign, bits.to_u32_digits().1));
    if bits.bits() > MOST_BITS { TOO_LARGE } else { (bits.bits() / 32 + 1) as i32 }
}

fn greatest_common_divisor(mut left: BigUint, mut right: BigUint) -> BigUint {
    while right != BigUint::ZERO {
        left %= &right;
        std::mem::swap(&mut left, &mut right);
    }
    left
}

natives! {
    "BigIntegers.Apply" => fn apply(operation: u16, left: Ref<u32>, left_length: i32, right: Ref<u32>, right_length: i32) -> i32 {
        let (left, right) = (read(left, left_length), read(right, right_length));
        keep(match operation as u8 {
            b'+' => left + right,
            b'-' => left - right,
            b'*' => left * right,
            b'/' => left / right,
            b'%' => left % right,
            b'&' => left & right,
            b'|' => left | right,
            b'^' => left ^ right,
            _ => greatest_common_divisor(left.into_parts().1, right.into_parts().1).into(),
        })
    }
    "BigIntegers.Shift" => fn shift(words: Ref<u32>, length: i32, left: i64) -> i32 {
        let value = read(words, length);
        keep(if left < 0 { value >> -left } else { value << left })
    }
    "BigIntegers.Power" => fn power(words: Ref<u32>, length: i32, exponent: u32) -> i32 {
        let value = read(words, length);
        if value.bits().saturating_sub(1) * u64::from(exponent) > MOST_BITS { TOO_LARGE } else { keep(value.pow(exponent)) }
    }
    "BigIntegers.ModularPower" => fn modular_power(
        words: Ref<u32>, length: i32, exponent: Ref<u32>, exponent_length: i32, modulus: Ref<u32>, modulus_length: i32
    ) -> i32 {
        let (value, exponent) = (read(words, length), read(exponent, exponent_length));
        let magnitude = value.magnitude().modpow(exponent.magnitude(), read(modulus, modulus_length).magnitude());
        keep(BigInt::from_biguint(if value.sign() == Sign::Minus && exponent.bit(0) { Sign::Minus } else { Sign::Plus }, magnitude))
    }
    "BigIntegers.Divide128" => fn divide_128(dividend: Ref<u128>, divisor: Ref<u128>) {
        dividend.set(dividend.get() / divisor.get());
    }
    "BigIntegers.Remainder128" => fn remainder_128(high: u64, low: u64, divisor: u64) -> u64 {
        ((u128::from(high) << 64 | u128::from(low)) % u128::from(divisor)) as u64
    }
    "BigIntegers.Parse" => fn parse(digits: Text) -> i32 {
        keep(digits.decode().parse().unwrap_or_default())
    }
    "BigIntegers.Take" => fn take(destination: Ref<u32>, length: i32) {
        let (mut destination, (sign, words)) = (destination, RESULT.replace((Sign::NoSign, Vec::new())));
        let flip = if sign == Sign::Minus { u32::MAX } else { 0 };
        for (place, word) in destination.span_mut(length).iter_mut().zip(words.into_iter().chain(std::iter::repeat(0))) {
            *place = word ^ flip;
        }
    }
    "BigIntegers.Digits" => fn digits(words: Ref<u32>, length: i32) -> Text {
        Text::new(&read(words, length).to_string())
    }
}
