//! Replaces costly operations by cheaper ones. It runs late, since other passes understand a
//! division better than the multiplication that stands for it.
//!
//!     n / 10    =>    (n * 0xCCCCCCCD) >> 35
//!
//! The multipliers follow Granlund and Montgomery, "Division by invariant integers using
//! multiplication".

use super::tidy;
use crate::ir::Binary::*;
use crate::ir::{Binary, Block, Condition, Function, Op, Ty, Unary, Value};

pub fn run(function: &mut Function) {
    for block in function.block_ids() {
        for value in function[block].instructions.clone() {
            mask_parity_test(function, block, value);
        }
    }
    for block in function.block_ids() {
        for value in std::mem::take(&mut function[block].instructions) {
            let location = function[value].location;
            match (Writer { function, block, location }).cheaper(value) {
                Some(cheaper) => function.replace(value, cheaper),
                None => function[block].instructions.push(value),
            }
        }
    }
    tidy::run(function);
}

/// `n % 8 == 0` is `(n & 7) == 0`, whatever the sign of `n`.
fn mask_parity_test(function: &mut Function, block: Block, test: Value) -> Option<()> {
    let is_equality =
        matches!(function[test].op, Op::Compare(Condition::Equal | Condition::NotEqual));
    let remainder = is_equality.then(|| function.argument(test, 0))?;
    let is_parity = function[remainder].op == Op::Binary(Remainder)
        && !function[remainder].ty.is_float()
        && function.as_constant(function.argument(test, 1)) == Some(0);
    let divisor = is_parity.then(|| function.as_constant(function.argument(remainder, 1)))??;
    let ty = (divisor > 0 && divisor.count_ones() == 1).then_some(function[remainder].ty)?;
    let operands = [function.argument(remainder, 0), function.constant(ty, divisor - 1)];
    let masked = function.create(Op::Binary(And), ty, &operands, function[remainder].location);
    let position = function[block].instructions.iter().position(|&value| value == test)?;
    function[block].instructions.insert(position, masked);
    function[test].arguments[0] = masked;
    Some(())
}

/// Appends instructions to a block.
struct Writer<'a> {
    function: &'a mut Function,
    block: Block,
    location: u32,
}

impl Writer<'_> {
    fn cheaper(&mut self, value: Value) -> Option<Value> {
        let Op::Binary(operation) = self.function[value].op else { return None };
        let (left, right) = (self.function.argument(value, 0), self.function.argument(value, 1));
        if self.function[value].ty.is_float() {
            return None;
        }
        if operation == Or {
            return self.rotation(left, right).or_else(|| self.rotation(right, left));
        }
        let constant = self.function.as_constant(right).filter(|&constant| constant > 1)?;
        let is_power = constant.count_ones() == 1;
        let quotient = match operation {
            Multiply => return self.shifted_product(left, constant),
            RemainderUnsigned if is_power => return Some(self.by(And, left, constant - 1)),
            DivideUnsigned if is_power => {
                self.by(ShiftRightUnsigned, left, constant.ilog2().into())
            }
            DivideUnsigned | RemainderUnsigned => self.unsigned_quotient(left, constant),
            Divide | Remainder => self.signed_quotient(left, constant),
            _ => return None,
        };
        if matches!(operation, Divide | DivideUnsigned) {
            return Some(quotient);
        }
        let product = self
            .shifted_product(quotient, constant)
            .unwrap_or_else(|| self.by(Multiply, quotient, constant));
        Some(self.binary(Subtract, left, product))
    }

    fn binary(&mut self, operation: Binary, left: Value, right: Value) -> Value {
        self.function.append(
            self.block,
            Op::Binary(operation),
            self.function[left].ty,
            &[left, right],
            self.location,
        )
    }

    fn by(&mut self, operation: Binary, left: Value, constant: i64) -> Value {
        let is_shift = operation.is_shift();
        if is_shift && constant == 0 {
            return left;
        }
        let constant = self
            .function
            .constant(if is_shift { Ty::I32 } else { self.function[left].ty }, constant);
        self.binary(operation, left, constant)
    }

    fn resize(&mut self, operation: Unary, value: Value) -> Value {
        let ty = if operation == Unary::Truncate { Ty::I32 } else { Ty::I64 };
        self.function.append(self.block, Op::Unary(operation), ty, &[value], self.location)
    }

    fn bits(&self, value: Value) -> u32 {
        self.function[value].ty.width().size() as u32 * 8
    }

    /// `(x << k) | (x >>> (bits - k))`.
    fn rotation(&mut self, high: Value, low: Value) -> Option<Value> {
        let function = &*self.function;
        if function[high].op != Op::Binary(ShiftLeft)
            || function[low].op != Op::Binary(ShiftRightUnsigned)
        {
            return None;
        }
        let bits = i64::from(self.bits(high));
        let (rotated, up, down) =
            (function.argument(high, 0), function.argument(high, 1), function.argument(low, 1));
        let complements = |count: Value, other: Value| match function[other].op {
            Op::Constant(other) => {
                function.as_constant(count).is_some_and(|count| count.wrapping_add(other) == bits)
            }
            Op::Binary(Subtract) => {
                function.as_constant(function.argument(other, 0)) == Some(bits)
                    && function.argument(other, 1) == count
            }
            Op::Unary(Unary::Negate) => function.argument(other, 0) == count,
            _ => false,
        };
        let is_rotation = function.argument(low, 0) == rotated
            && (complements(up, down) || complements(down, up));
        is_rotation.then(|| self.binary(RotateLeft, rotated, up))
    }

    /// The products that a shift or one `lea` can make.
    fn shifted_product(&mut self, value: Value, factor: i64) -> Option<Value> {
        let is_power = factor.count_ones() == 1;
        let shifted = (is_power || matches!(factor, 3 | 5 | 9))
            .then(|| self.by(ShiftLeft, value, factor.ilog2().into()))?;
        Some(if is_power { shifted } else { self.binary(Add, value, shifted) })
    }

    fn unsigned_quotient(&mut self, dividend: Value, divisor: i64) -> Value {
        let bits = self.bits(dividend);
        let (multiplier, shift) = reciprocal(divisor, bits, bits);
        let fits = multiplier >> bits == 0;
        if bits == 32 {
            let wide = self.resize(Unary::ZeroExtend, dividend);
            let quotient = if fits {
                let product = self.by(Multiply, wide, multiplier as i64);
                self.by(ShiftRightUnsigned, product, shift.into())
            } else {
                self.by(MultiplyHigh, wide, (multiplier << (64 - shift)) as i64)
            };
            return self.resize(Unary::Truncate, quotient);
        }
        let high = self.by(MultiplyHigh, dividend, multiplier as i64);
        if fits {
            return self.by(ShiftRightUnsigned, high, i64::from(shift - 64));
        }
        // The multiplier's 65th bit adds the dividend itself, which is halved first so that the sum
        // cannot overflow.
        let rest = self.binary(Subtract, dividend, high);
        let half = self.by(ShiftRightUnsigned, rest, 1);
        let sum = self.binary(Add, half, high);
        self.by(ShiftRightUnsigned, sum, i64::from(shift - 65))
    }

    fn signed_quotient(&mut self, dividend: Value, divisor: i64) -> Value {
        let bits = self.bits(dividend);
        let sign = self.by(ShiftRight, dividend, i64::from(bits - 1));
        if divisor.count_ones() == 1 {
            let bias = self.by(
                ShiftRightUnsigned,
                if divisor == 2 { dividend } else { sign },
                i64::from(bits - divisor.ilog2()),
            );
            let biased = self.binary(Add, dividend, bias);
            return self.by(ShiftRight, biased, divisor.ilog2().into());
        }
        let (multiplier, shift) = reciprocal(divisor, bits - 1, bits);
        let floor = if bits == 32 {
            let wide = self.resize(Unary::SignExtend, dividend);
            let product = self.by(Multiply, wide, multiplier as i64);
            let shifted = self.by(ShiftRight, product, shift.into());
            self.resize(Unary::Truncate, shifted)
        } else {
            let high = self.by(MultiplyHighSigned, dividend, multiplier as i64);
            // A multiplier whose top bit is set has been read as negative.
            let high = if multiplier >> 63 == 0 { high } else { self.binary(Add, high, dividend) };
            self.by(ShiftRight, high, i64::from(shift - 64))
        };
        self.binary(Subtract, floor, sign)
    }
}

/// The multiplier and the least shift, from `least_shift` up, that divide every number of
/// `precision` bits exactly. The divisor is no power of two.
fn reciprocal(divisor: i64, precision: u32, least_shift: u32) -> (u128, u32) {
    let divisor = divisor as u128;
    let candidates = (least_shift..128).map(|shift| ((1 << shift) / divisor + 1, shift));
    let mut exact = candidates.filter(|&(multiplier, shift)| {
        multiplier * divisor - (1 << shift) <= 1 << (shift - precision)
    });
    exact.next().expect("a shift of the precision plus the divisor's length is exact")
}
