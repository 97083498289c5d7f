//! Replaces costly operations by cheaper ones.
//!
//!     n / 10    =>    (n * 0xCCCCCCCD) >> 35
//!
//! The multipliers follow Granlund and Montgomery, "Division by invariant integers using
//! multiplication".

use super::context::Context;
use super::tidy;
use crate::Binary::*;
use crate::{Binary, Block, Condition, Function, Op, Ty, Unary, Value};

/// The factors besides powers of two that one `lea` can multiply by.
const LEA_FACTORS: [i64; 3] = [3, 5, 9];

pub fn run(function: &mut Function, context: &mut Context) {
    // First, while the remainders are still to be seen.
    rewrite_all(function, |writer, value| writer.masked_test(value));
    rewrite_all(function, |writer, value| writer.cheaper(value));
    drop_span_lengths(function);
    function.resolve_aliases();
    tidy::run(function, context);
}

fn drop_span_lengths(function: &mut Function) {
    for instruction in &mut function.values {
        if let Op::ElementAddress { .. } = instruction.op {
            instruction.arguments.truncate(2);
        }
    }
}

/// Replaces each instruction for which `rule` writes another.
fn rewrite_all(function: &mut Function, rule: impl Fn(&mut Writer, Value) -> Option<Value>) {
    let mut instructions = Vec::new();
    for block in function.block_ids() {
        instructions.append(&mut function[block].instructions);
        for value in instructions.drain(..) {
            let location = function[value].location;
            match rule(&mut Writer { function, block, location }, value) {
                Some(cheaper) => function.replace(value, cheaper),
                None => function[block].instructions.push(value),
            }
        }
    }
}

/// Appends instructions to a block.
struct Writer<'a> {
    function: &'a mut Function,
    block: Block,
    location: u32,
}

impl Writer<'_> {
    /// `n % 8 == 0` is `(n & 7) == 0`, whatever the sign of `n`.
    fn masked_test(&mut self, test: Value) -> Option<Value> {
        let function = &*self.function;
        let op @ Op::Compare(Condition::Equal | Condition::NotEqual) = function[test].op else {
            return None;
        };
        let remainder = function.argument(test, 0);
        let zero = function.argument(test, 1);
        let is_divisibility = matches!(function[remainder].op, Op::Binary(Remainder))
            && !function[remainder].ty.is_float()
            && function.as_constant(zero) == Some(0);
        if !is_divisibility {
            return None;
        }
        let divisor = function.constant_argument(remainder, 1)?;
        if !is_power_of_two(divisor) {
            return None;
        }
        let masked = self.by(And, function.argument(remainder, 0), divisor - 1);
        Some(self.function.append(self.block, op, Ty::I32, &[masked, zero], self.location))
    }

    fn cheaper(&mut self, value: Value) -> Option<Value> {
        let Op::Binary(operation) = self.function[value].op else { return None };
        let left = self.function.argument(value, 0);
        let right = self.function.argument(value, 1);
        if self.function[value].ty.is_float() {
            return None;
        }
        if operation == Or {
            return self.rotation(left, right).or_else(|| self.rotation(right, left));
        }
        let constant = self.function.as_constant(right).filter(|&constant| constant > 1)?;
        let is_power = is_power_of_two(constant);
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
        let product = match self.shifted_product(quotient, constant) {
            Some(product) => product,
            None => self.by(Multiply, quotient, constant),
        };
        Some(self.binary(Subtract, left, product))
    }

    fn binary(&mut self, operation: Binary, left: Value, right: Value) -> Value {
        let ty = self.function[left].ty;
        self.function.append(self.block, Op::Binary(operation), ty, &[left, right], self.location)
    }

    fn by(&mut self, operation: Binary, left: Value, constant: i64) -> Value {
        if operation.is_shift() && constant == 0 {
            return left;
        }
        let ty = if operation.is_shift() { Ty::I32 } else { self.function[left].ty };
        let constant = self.function.constant(ty, constant);
        self.binary(operation, left, constant)
    }

    fn resize(&mut self, operation: Unary, value: Value) -> Value {
        let ty = if operation == Unary::Truncate { Ty::I32 } else { Ty::I64 };
        self.function.append(self.block, Op::Unary(operation), ty, &[value], self.location)
    }

    fn bits(&self, value: Value) -> u32 {
        self.function[value].ty.bits()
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
        let rotated = function.argument(high, 0);
        let up = function.argument(high, 1);
        let down = function.argument(low, 1);
        let complements = |count: Value, other: Value| match function[other].op {
            Op::Constant(other) => {
                function.as_constant(count).is_some_and(|count| count.wrapping_add(other) == bits)
            }
            Op::Binary(Subtract) => {
                function.constant_argument(other, 0) == Some(bits)
                    && function.argument(other, 1) == count
            }
            Op::Unary(Unary::Negate) => function.argument(other, 0) == count,
            _ => false,
        };
        let is_rotation = function.argument(low, 0) == rotated
            && (complements(up, down) || complements(down, up));
        if is_rotation { Some(self.binary(RotateLeft, rotated, up)) } else { None }
    }

    /// The products that a shift or one `lea` can make.
    fn shifted_product(&mut self, value: Value, factor: i64) -> Option<Value> {
        let is_power = is_power_of_two(factor);
        if !is_power && !LEA_FACTORS.contains(&factor) {
            return None;
        }
        let shifted = self.by(ShiftLeft, value, factor.ilog2().into());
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
        if is_power_of_two(divisor) {
            // For a divisor of 2 the bias is the top bit, which the dividend has too.
            let top_bits = if divisor == 2 { dividend } else { sign };
            let bias = self.by(ShiftRightUnsigned, top_bits, i64::from(bits - divisor.ilog2()));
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

fn is_power_of_two(number: i64) -> bool {
    number > 0 && number.count_ones() == 1
}

/// The multiplier and the least shift, from `least_shift` up, that divide every number of
/// `precision` bits exactly. The divisor is no power of two.
fn reciprocal(divisor: i64, precision: u32, least_shift: u32) -> (u128, u32) {
    let divisor = divisor as u128;
    for shift in least_shift..u128::BITS {
        let multiplier = (1 << shift) / divisor + 1;
        let error = multiplier * divisor - (1 << shift);
        if error <= 1 << (shift - precision) {
            return (multiplier, shift);
        }
    }
    unreachable!("a shift of the precision plus the divisor's length is exact")
}
