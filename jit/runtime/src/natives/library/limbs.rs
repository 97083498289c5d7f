//! Arithmetic on magnitudes where they lie, as 64-bit limbs with the least significant first.
//!
//! This is the work that would cost less than copying its operands into a `BigUint`. An operand has
//! no leading zero limb, and a result is written over zeros.

use std::hint::{cold_path, select_unpredictable};

use smallvec::SmallVec;

type Scratch = SmallVec<[u64; 32]>;

fn join(high: u64, low: u64) -> u128 {
    u128::from(high) << u64::BITS | u128::from(low)
}

/// `sum` has one limb more than `longer`.
pub fn add(sum: &mut [u64], longer: &[u64], shorter: &[u64]) {
    let carry = combine(sum, longer, shorter, u64::carrying_add);
    sum[longer.len()] = carry.into();
}

pub fn subtract(difference: &mut [u64], larger: &[u64], smaller: &[u64]) {
    combine(difference, larger, smaller, u64::borrowing_sub);
}

/// Gives the last carry. Within a block of limbs, the carry can stay in the processor's flag.
fn combine(
    result: &mut [u64],
    longer: &[u64],
    shorter: &[u64],
    step: impl Fn(u64, u64, bool) -> (u64, bool),
) -> bool {
    const BLOCK: usize = 4;
    let mut carry = false;
    let (blocks, rest) = shorter.as_chunks::<BLOCK>();
    let operands = longer.as_chunks::<BLOCK>().0.iter().zip(blocks);
    for (places, (left, right)) in result.as_chunks_mut::<BLOCK>().0.iter_mut().zip(operands) {
        for index in 0..BLOCK {
            (places[index], carry) = step(left[index], right[index], carry);
        }
    }
    let done = BLOCK * blocks.len();
    for (index, (place, &left)) in result[done..].iter_mut().zip(&longer[done..]).enumerate() {
        (*place, carry) = step(left, rest.get(index).copied().unwrap_or(0), carry);
    }
    carry
}

/// Long multiplication. `product` has as many limbs as both factors.
pub fn multiply(product: &mut [u64], longer: &[u64], shorter: &[u64]) {
    for (row, &factor) in shorter.iter().enumerate() {
        let mut carry = 0;
        for (place, &limb) in product[row..].iter_mut().zip(longer) {
            (*place, carry) = limb.carrying_mul_add(factor, *place, carry);
        }
        product[row + longer.len()] = carry;
    }
}

/// By fewer bits than a limb has. `result` may have one limb more than `value`.
pub fn shift_left(result: &mut [u64], value: &[u64], bits: u32) {
    let spill = |limb: u64| limb >> 1 >> (u64::BITS - 1 - bits);
    result[0] = value[0] << bits;
    for ((place, &high), &low) in result[1..].iter_mut().zip(&value[1..]).zip(value) {
        *place = high << bits | spill(low);
    }
    if let Some(top) = result.get_mut(value.len()) {
        *top = spill(value[value.len() - 1]);
    }
}

/// By fewer bits than a limb has.
pub fn shift_right(result: &mut [u64], value: &[u64], bits: u32) {
    for ((place, &high), &low) in result.iter_mut().zip(&value[1..]).zip(value) {
        *place = high << 1 << (u64::BITS - 1 - bits) | low >> bits;
    }
    result[value.len() - 1] = value[value.len() - 1] >> bits;
}

/// Gives the remainder. `quotient` is as long as the dividend, or empty if it is not wanted.
pub fn divide_by_limb(quotient: &mut [u64], dividend: &[u64], divisor: u64) -> u64 {
    let mut rest = 0;
    for (index, &limb) in dividend.iter().enumerate().rev() {
        let digit = (join(rest, limb) / u128::from(divisor)) as u64;
        rest = limb.wrapping_sub(digit.wrapping_mul(divisor));
        if let Some(place) = quotient.get_mut(index) {
            *place = digit;
        }
    }
    rest
}

/// A divisor with its reciprocal, by which dividing takes two products (Möller and Granlund,
/// "Improved division by invariant integers").
#[derive(Clone, Copy)]
pub struct Divisor {
    /// Shifted so that its top bit is set.
    normal: u64,
    shift: u32,
    reciprocal: u64,
}

impl Divisor {
    pub const fn new(divisor: u64) -> Divisor {
        let shift = divisor.leading_zeros();
        let normal = divisor << shift;
        Divisor { normal, shift, reciprocal: (u128::MAX / normal as u128) as u64 }
    }

    /// Leaves the quotient in the limbs, and gives the remainder.
    #[inline(always)]
    pub fn divide(self, limbs: &mut [u64]) -> u64 {
        let spill = |limb: u64| limb >> 1 >> (u64::BITS - 1 - self.shift);
        let mut rest = limbs.last().copied().map_or(0, spill);
        for index in (0..limbs.len()).rev() {
            let below = if index > 0 { spill(limbs[index - 1]) } else { 0 };
            (limbs[index], rest) = self.divide_pair(rest, limbs[index] << self.shift | below);
        }
        rest >> self.shift
    }

    /// The high limb is less than the shifted divisor. The estimate is at most one off.
    #[inline(always)]
    fn divide_pair(self, high: u64, low: u64) -> (u64, u64) {
        let estimate = u128::from(high) * u128::from(self.reciprocal) + join(high, low);
        let mut digit = ((estimate >> u64::BITS) as u64).wrapping_add(1);
        let mut rest = low.wrapping_sub(digit.wrapping_mul(self.normal));
        let is_over = rest > estimate as u64;
        digit = digit.wrapping_sub(is_over.into());
        rest = select_unpredictable(is_over, rest.wrapping_add(self.normal), rest);
        if rest >= self.normal {
            cold_path();
            return (digit + 1, rest - self.normal);
        }
        (digit, rest)
    }
}

/// Long division (Knuth, 4.3.1 D), of a dividend no shorter than the divisor. A result that is not
/// wanted is empty.
pub fn divide(quotient: &mut [u64], remainder: &mut [u64], dividend: &[u64], divisor: &[u64]) {
    if let [limb] = *divisor {
        remainder.fill(divide_by_limb(quotient, dividend, limb));
        return;
    }
    let length = divisor.len();
    let bits = divisor[length - 1].leading_zeros();
    let mut scratch = Scratch::from_elem(0, length + dividend.len() + 1);
    let (scaled, rest) = scratch.split_at_mut(length);
    shift_left(scaled, divisor, bits);
    shift_left(rest, dividend, bits);
    for index in (0..=dividend.len() - length).rev() {
        let digit = take_digit(&mut rest[index..=index + length], scaled);
        if let Some(place) = quotient.get_mut(index) {
            *place = digit;
        }
    }
    if !remainder.is_empty() {
        shift_right(remainder, &rest[..length], bits);
    }
}

/// Divides a part that has one limb more than the divisor, whose top bit is set, and leaves the
/// remainder in its other limbs. The estimate is at most two too large.
fn take_digit(part: &mut [u64], divisor: &[u64]) -> u64 {
    let length = divisor.len();
    let estimate = join(part[length], part[length - 1]) / u128::from(divisor[length - 1]);
    let mut digit = u64::try_from(estimate).unwrap_or(u64::MAX);
    let mut owed = 0;
    for (place, &limb) in part.iter_mut().zip(divisor) {
        let (low, high) = limb.carrying_mul(digit, owed);
        let (difference, has_borrowed) = place.overflowing_sub(low);
        *place = difference;
        owed = high + u64::from(has_borrowed);
    }
    let mut deficit = owed.wrapping_sub(part[length]);
    while deficit != 0 {
        let mut carry = false;
        for (place, &limb) in part.iter_mut().zip(divisor) {
            (*place, carry) = place.carrying_add(limb, carry);
        }
        deficit -= u64::from(carry);
        digit -= 1;
    }
    digit
}

/// Lehmer's algorithm (Knuth, 4.5.2 L). `result` is as long as `smaller`.
pub fn greatest_common_divisor(result: &mut [u64], larger: &[u64], smaller: &[u64]) {
    let mut scratch = [Scratch::from_slice(larger), Scratch::from_slice(smaller)];
    let [mut larger, mut smaller] = scratch.each_mut();
    while smaller.len() > 1 {
        let steps = Steps::of(larger, smaller);
        if steps.count == 0 {
            let mut rest = Scratch::from_elem(0, smaller.len());
            divide(&mut [], &mut rest, larger, smaller);
            *larger = rest;
        } else {
            smaller.resize(larger.len(), 0);
            steps.apply(larger, smaller);
        }
        if steps.count == 0 || steps.count % 2 == 1 {
            std::mem::swap(&mut larger, &mut smaller);
        }
        trim(larger);
        trim(smaller);
    }
    match smaller[..] {
        [limb] => result[0] = limb_divisor(limb, divide_by_limb(&mut [], larger, limb)),
        _ => result[..larger.len()].copy_from_slice(larger),
    }
}

fn trim(value: &mut Scratch) {
    while value.last() == Some(&0) {
        value.pop();
    }
}

/// The greatest common divisor, by Stein's binary method.
pub fn limb_divisor(mut left: u64, mut right: u64) -> u64 {
    if left == 0 || right == 0 {
        return left | right;
    }
    let twos = (left | right).trailing_zeros();
    left >>= left.trailing_zeros();
    while right != 0 {
        right >>= right.trailing_zeros();
        (left, right) = (left.min(right), left.abs_diff(right));
    }
    left << twos
}

/// Some steps of Euclid's algorithm on `u` and `v`, taken together. Its last two remainders are
/// `x·u - y·v` for each row `(x, y)`, with signs that alternate.
struct Steps {
    count: u32,
    rows: [(u64, u64); 2],
}

impl Steps {
    /// The steps on the leading 64 bits that are sure to be steps on the whole numbers too. That
    /// holds while each remainder, and each gap between two, is at least what the dropped bits
    /// could change it by, which is less than its factor of `v` (Collins's condition).
    fn of(larger: &[u64], smaller: &[u64]) -> Steps {
        let top = larger.len() - 1;
        let leading = |value: &[u64]| {
            let limb = |index: usize| value.get(index).copied().unwrap_or(0);
            (join(limb(top), limb(top - 1)) << larger[top].leading_zeros() >> u64::BITS) as u64
        };
        let mut u = leading(larger);
        let mut v = leading(smaller);
        let mut steps = Steps { count: 0, rows: [(1, 0), (0, 1)] };
        while v > 1 {
            let quotient = u / v;
            let rest = u % v;
            let [before, last] = steps.rows;
            let next = (before.0 + quotient * last.0, before.1 + quotient * last.1);
            if rest < next.1 || v - rest < next.1 + last.1 {
                break;
            }
            steps = Steps { count: steps.count + 1, rows: [last, next] };
            (u, v) = (v, rest);
        }
        steps
    }

    /// Leaves in `u` the remainder in which it counts as positive, and the other in `v`. The
    /// factors are below 2³², so nothing overflows.
    fn apply(&self, u: &mut [u64], v: &mut [u64]) {
        let for_u = self.rows[self.count as usize % 2];
        let for_v = self.rows[1 - self.count as usize % 2];
        let times = |limb: u64, factor: u64| i128::from(limb) * i128::from(factor);
        let mut u_total = 0;
        let mut v_total = 0;
        for (u, v) in u.iter_mut().zip(v) {
            u_total = times(*u, for_u.0) - times(*v, for_u.1) + (u_total >> u64::BITS);
            v_total = times(*v, for_v.1) - times(*u, for_v.0) + (v_total >> u64::BITS);
            *u = u_total as u64;
            *v = v_total as u64;
        }
    }
}

#[cfg(test)]
mod tests {
    use num_bigint::BigUint;

    use super::*;

    #[test]
    fn a_reciprocal_divides_as_the_processor_does() {
        let mut state = 1_u64;
        let mut next = || {
            state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            [state, state >> (state >> 58), u64::MAX, 0, state][(state >> 40) as usize % 5]
        };
        for _ in 0..50_000 {
            let divisor = next().max(1);
            let mut limbs = [next(), next(), next()];
            let mut quotient = [0; 3];
            let remainder = divide_by_limb(&mut quotient, &limbs, divisor);
            assert_eq!(Divisor::new(divisor).divide(&mut limbs), remainder);
            assert_eq!(limbs, quotient);
        }
    }

    fn number(limbs: &[u64]) -> BigUint {
        BigUint::from_slice(bytemuck::cast_slice(limbs))
    }

    fn filled(length: usize, fill: impl FnOnce(&mut [u64])) -> BigUint {
        let mut limbs = vec![0; length];
        fill(&mut limbs);
        number(&limbs)
    }

    /// Seeded pairs, the larger first. Their extreme limbs make long carries and bad estimates.
    fn pairs() -> impl Iterator<Item = (BigUint, BigUint)> {
        let mut state = 7_u64;
        let mut next = move || {
            state = state.wrapping_mul(0x5851_F42D_4C95_7F2D).wrapping_add(1);
            state.rotate_left(29)
        };
        let mut operand = move || {
            let limbs: Vec<u64> = (0..next() % 10)
                .map(|_| [0, 1, 1 << 63, u64::MAX, next(), next()][next() as usize % 6])
                .collect();
            number(&limbs).max(1_u8.into())
        };
        (0..3000).map(move |round| {
            let common = if round % 3 == 0 { operand() } else { 1_u8.into() };
            let left = operand() * &common;
            let right = operand() * &common;
            if left < right { (right, left) } else { (left, right) }
        })
    }

    #[test]
    fn arithmetic_agrees_with_num_bigint() {
        for (round, (a, b)) in pairs().enumerate() {
            let left = a.to_u64_digits();
            let right = b.to_u64_digits();
            let length = left.len();
            let bits = round as u32 % 64;
            assert_eq!(filled(length + 1, |sum| add(sum, &left, &right)), &a + &b);
            assert_eq!(filled(length, |result| subtract(result, &left, &right)), &a - &b);
            assert_eq!(filled(2 * length, |result| multiply(result, &left, &right)), &a * &b);
            assert_eq!(filled(length + 1, |result| shift_left(result, &left, bits)), &a << bits);
            assert_eq!(filled(length, |result| shift_right(result, &left, bits)), &a >> bits);
            assert_eq!(filled(length, |result| divide(result, &mut [], &left, &right)), &a / &b);
            assert_eq!(filled(right.len(), |rest| divide(&mut [], rest, &left, &right)), &a % &b);
        }
    }

    #[test]
    fn the_greatest_common_divisor_is_euclids() {
        for (mut a, mut b) in pairs() {
            let left = a.to_u64_digits();
            let right = b.to_u64_digits();
            while b != BigUint::ZERO {
                (a, b) = (b.clone(), a % b);
            }
            let found = filled(right.len(), |found| greatest_common_divisor(found, &left, &right));
            assert_eq!(found, a);
        }
    }
}
