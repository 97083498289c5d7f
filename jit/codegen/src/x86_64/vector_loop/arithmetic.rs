//! The instructions for each operation on lanes. AVX2 has gaps, mostly for lanes of 8 bytes, and
//! those take several.

use minics_ir::vector::{Lane, VECTOR_SIZE};
use minics_ir::{Binary, Condition, Unary};

use super::instructions::{Listing, Source, Suffix, Virtual};
use crate::x86_64::operands::Rounding;
use crate::x86_64::vex::*;

/// The immediate of `vpermq` that brings down the upper half.
const UPPER_HALF: u8 = 0xEE;
/// The immediate of `vpblendd` that takes every other lane.
const ODD_LANES: u8 = 0xAA;
/// The predicates of `vcmpps` that no condition stands for.
const UNORDERED: u8 = 3;
const ORDERED: u8 = 7;
/// The index with which `vpshufb` gives zero.
const NO_BYTE: u8 = 0x80;
const HALF_SIZE: usize = VECTOR_SIZE as usize / 2;

/// Writes operations on lanes of one type.
pub struct Lanewise<'a> {
    pub out: &'a mut Listing,
    pub lane: Lane,
    /// How many lanes the loop has.
    pub count: u32,
}

fn predicate(condition: Condition) -> u8 {
    match condition {
        Condition::Equal => 0,
        Condition::Less => 1,
        Condition::LessOrEqual => 2,
        Condition::NotEqual => 4,
        Condition::AboveOrEqual => 5,
        Condition::Above => 6,
        Condition::Below => 9,
        Condition::BelowOrEqual => 10,
        Condition::GreaterOrEqual => 13,
        Condition::Greater => 14,
    }
}

impl Lanewise<'_> {
    /// The bytes of a register that the lanes fill.
    pub fn size(&self) -> u32 {
        (u32::from(self.lane.size) * self.count).min(VECTOR_SIZE)
    }

    pub fn length(&self) -> Length {
        if self.size() == VECTOR_SIZE { Length::Ymm } else { Length::Xmm }
    }

    pub fn on(&mut self, lane: Lane) -> Lanewise<'_> {
        Lanewise { out: self.out, lane, count: self.count }
    }

    /// Chooses among the opcodes for lanes of 1 byte, 2 and so on.
    pub fn sized(&self, opcodes: &[Opcode]) -> Opcode {
        opcodes[self.lane.size.ilog2() as usize]
    }

    fn precision(&self, single: Opcode, double: Opcode) -> Opcode {
        if self.lane.size == 4 { single } else { double }
    }

    fn with(
        &mut self,
        opcode: Opcode,
        left: Option<Virtual>,
        right: Virtual,
        suffix: Suffix,
    ) -> Virtual {
        self.out.compute(opcode, self.length(), left, Source::Vector(right), suffix)
    }

    fn of_one(&mut self, opcode: Opcode, operand: Virtual) -> Virtual {
        self.with(opcode, None, operand, Suffix::None)
    }

    fn of_two(&mut self, opcode: Opcode, left: Virtual, right: Virtual) -> Virtual {
        self.with(opcode, Some(left), right, Suffix::None)
    }

    pub fn constant(&mut self, bits: i64) -> Virtual {
        self.out.splat(self.lane, bits)
    }

    fn sign_bits(&mut self) -> Virtual {
        self.constant(1 << (self.lane.bits() - 1))
    }

    fn not(&mut self, operand: Virtual) -> Virtual {
        let ones = self.constant(-1);
        self.of_two(VPXOR, operand, ones)
    }

    pub fn upper_half(&mut self, vector: Virtual) -> Virtual {
        let source = Source::Vector(vector);
        self.out.compute(VPERMQ, Length::Ymm, None, source, Suffix::Immediate(UPPER_HALF))
    }

    /// Moves the lower half down by some bytes.
    pub fn bytes_down(&mut self, vector: Virtual, bytes: u8) -> Virtual {
        self.with(VPSRLDQ, None, vector, Suffix::Immediate(bytes))
    }

    pub fn unary(&mut self, operation: Unary, from: Lane, operand: Virtual) -> Virtual {
        let rounding = match operation {
            Unary::Floor => Rounding::Down,
            Unary::Ceiling => Rounding::Up,
            Unary::RoundToZero => Rounding::TowardZero,
            Unary::RoundToEven => Rounding::Nearest,
            _ => return self.unrounded(operation, from, operand),
        };
        let opcode = self.precision(VROUNDPS, VROUNDPD);
        self.with(opcode, None, operand, Suffix::Immediate(rounding as u8))
    }

    fn unrounded(&mut self, operation: Unary, from: Lane, operand: Virtual) -> Virtual {
        match operation {
            Unary::Negate if self.lane.is_float => {
                let signs = self.sign_bits();
                self.of_two(VPXOR, operand, signs)
            }
            Unary::Negate => {
                let zero = self.constant(0);
                self.binary(Binary::Subtract, zero, operand)
            }
            Unary::Abs => {
                let signs = self.sign_bits();
                self.of_two(VPANDN, signs, operand)
            }
            Unary::Not => self.not(operand),
            Unary::Sqrt => self.of_one(self.precision(VSQRTPS, VSQRTPD), operand),
            Unary::SignExtend => self.of_one(VPMOVSXDQ, operand),
            Unary::ZeroExtend => self.of_one(VPMOVZXDQ, operand),
            Unary::Truncate => self.truncate(from, operand),
            Unary::SignedToFloat => self.of_one(self.precision(VCVTDQ2PS, VCVTDQ2PD), operand),
            Unary::FloatToSigned => self.saturate(from, operand),
            Unary::ResizeFloat if from.size == 4 => self.of_one(VCVTPS2PD, operand),
            Unary::ResizeFloat => self.on(from).of_one(VCVTPD2PS, operand),
            Unary::Bitcast => operand,
            _ => unreachable!("{operation:?} is in no vector loop"),
        }
    }

    /// Gathers the low bytes of the lanes within each half of a register, and then the halves.
    fn truncate(&mut self, from: Lane, operand: Virtual) -> Virtual {
        let old_size = usize::from(from.size);
        let new_size = usize::from(self.lane.size);
        let gathered = HALF_SIZE / old_size * new_size;
        let indices = self.out.constant(std::array::from_fn(|byte| match byte % HALF_SIZE {
            byte if byte < gathered => (byte / new_size * old_size + byte % new_size) as u8,
            _ => NO_BYTE,
        }));
        let halves = self.on(from).of_two(VPSHUFB, operand, indices);
        if self.on(from).length() == Length::Xmm {
            return halves;
        }
        let upper = self.upper_half(halves);
        self.of_two(if gathered == 8 { VPUNPCKLQDQ } else { VPUNPCKLDQ }, halves, upper)
    }

    /// The processor gives the least integer for a NaN or a number that is too great.
    fn saturate(&mut self, from: Lane, operand: Virtual) -> Virtual {
        let mut floats = self.on(from);
        let is_number = floats.compare_floats(ORDERED, operand, operand);
        let number = floats.of_two(VPAND, operand, is_number);
        let converted = floats.of_one(floats.precision(VCVTTPS2DQ, VCVTTPD2DQ), number);
        let limit = -f64::from(i32::MIN);
        let limit = if from.size == 4 { (limit as f32).to_bits().into() } else { limit.to_bits() };
        let limit = floats.constant(limit as i64);
        let mut overflows = floats.compare(Condition::GreaterOrEqual, operand, limit);
        if from.size != self.lane.size {
            overflows = self.truncate(from, overflows);
        }
        self.of_two(VPXOR, converted, overflows)
    }

    pub fn binary(&mut self, operation: Binary, left: Virtual, right: Virtual) -> Virtual {
        use Binary::*;
        if self.lane.is_float {
            return self.float_binary(operation, left, right);
        }
        let opcode = match (operation, self.lane.size) {
            (Add, _) => self.sized(&[VPADDB, VPADDW, VPADDD, VPADDQ]),
            (Subtract, _) => self.sized(&[VPSUBB, VPSUBW, VPSUBD, VPSUBQ]),
            (And, _) => VPAND,
            (Or, _) => VPOR,
            (Xor, _) => VPXOR,
            (Multiply, 2) => VPMULLW,
            (Multiply, 4) => VPMULLD,
            (Multiply, 8) => return self.multiply_longs(left, right),
            (MultiplyHigh, 2) => VPMULHUW,
            (MultiplyHigh, 4) => return self.multiply_high(left, right),
            (ShiftLeft, _) => self.precision(VPSLLVD, VPSLLVQ),
            (ShiftRightUnsigned, _) => self.precision(VPSRLVD, VPSRLVQ),
            (ShiftRight, 4) => VPSRAVD,
            (ShiftRight, 8) => {
                return self.keeping_sign(left, |it, left| it.of_two(VPSRLVQ, left, right));
            }
            (Min, 8) => return self.choose(Condition::Less, left, right),
            (Max, 8) => return self.choose(Condition::Greater, left, right),
            (MinUnsigned, 8) => return self.choose(Condition::Below, left, right),
            (MaxUnsigned, 8) => return self.choose(Condition::Above, left, right),
            (Min, _) => self.sized(&[VPMINSB, VPMINSW, VPMINSD]),
            (Max, _) => self.sized(&[VPMAXSB, VPMAXSW, VPMAXSD]),
            (MinUnsigned, _) => self.sized(&[VPMINUB, VPMINUW, VPMINUD]),
            (MaxUnsigned, _) => self.sized(&[VPMAXUB, VPMAXUW, VPMAXUD]),
            _ => unreachable!("{operation:?} is in no vector loop"),
        };
        self.of_two(opcode, left, right)
    }

    fn float_binary(&mut self, operation: Binary, left: Virtual, right: Virtual) -> Virtual {
        let opcode = match operation {
            Binary::Add => self.precision(VADDPS, VADDPD),
            Binary::Subtract => self.precision(VSUBPS, VSUBPD),
            Binary::Multiply => self.precision(VMULPS, VMULPD),
            Binary::Divide => self.precision(VDIVPS, VDIVPD),
            Binary::Min => return self.extreme(self.precision(VMINPS, VMINPD), VPOR, left, right),
            Binary::Max => return self.extreme(self.precision(VMAXPS, VMAXPD), VPAND, left, right),
            Binary::CopySign => {
                let signs = self.sign_bits();
                let magnitude = self.of_two(VPANDN, signs, left);
                let sign = self.of_two(VPAND, right, signs);
                return self.of_two(VPOR, magnitude, sign);
            }
            _ => unreachable!("{operation:?} is not an operation on floats"),
        };
        self.of_two(opcode, left, right)
    }

    /// The processor gives its second operand for two zeroes or a NaN, so it is asked both ways.
    fn extreme(&mut self, opcode: Opcode, merge: Opcode, left: Virtual, right: Virtual) -> Virtual {
        let forwards = self.of_two(opcode, left, right);
        let backwards = self.of_two(opcode, right, left);
        let number = self.of_two(merge, forwards, backwards);
        let has_nan = self.compare_floats(UNORDERED, left, right);
        let nan = self.binary(Binary::Add, left, right);
        self.select(has_nan, nan, number)
    }

    fn choose(&mut self, condition: Condition, left: Virtual, right: Virtual) -> Virtual {
        let mask = self.compare(condition, left, right);
        self.select(mask, left, right)
    }

    pub fn multiply_halves(&mut self, signed: bool, left: Virtual, right: Virtual) -> Virtual {
        self.of_two(if signed { VPMULDQ } else { VPMULUDQ }, left, right)
    }

    /// The high half of each 8 bytes, moved down.
    fn high_halves(&mut self, vector: Virtual) -> Virtual {
        self.with(VPSRLQ, None, vector, Suffix::Immediate(32))
    }

    fn multiply_longs(&mut self, left: Virtual, right: Virtual) -> Virtual {
        let left_high = self.high_halves(left);
        let right_high = self.high_halves(right);
        let first = self.multiply_halves(false, left_high, right);
        let second = self.multiply_halves(false, left, right_high);
        let middle = self.binary(Binary::Add, first, second);
        let high = self.shift(Binary::ShiftLeft, middle, 32);
        let low = self.multiply_halves(false, left, right);
        self.binary(Binary::Add, high, low)
    }

    fn multiply_high(&mut self, left: Virtual, right: Virtual) -> Virtual {
        let even = self.multiply_halves(false, left, right);
        let even = self.high_halves(even);
        let left = self.high_halves(left);
        let right = self.high_halves(right);
        let odd = self.multiply_halves(false, left, right);
        self.with(VPBLENDD, Some(even), odd, Suffix::Immediate(ODD_LANES))
    }

    pub fn shift(&mut self, operation: Binary, operand: Virtual, count: u8) -> Virtual {
        let opcode = match (operation, self.lane.size) {
            _ if count == 0 => return operand,
            (Binary::ShiftLeft, 2) => VPSLLW,
            (Binary::ShiftLeft, _) => self.precision(VPSLLD, VPSLLQ),
            (Binary::ShiftRightUnsigned, 2) => VPSRLW,
            (Binary::ShiftRightUnsigned, _) => self.precision(VPSRLD, VPSRLQ),
            (_, 2) => VPSRAW,
            (_, 4) => VPSRAD,
            _ => {
                let unsigned = Binary::ShiftRightUnsigned;
                return self
                    .keeping_sign(operand, |it, operand| it.shift(unsigned, operand, count));
            }
        };
        self.with(opcode, None, operand, Suffix::Immediate(count))
    }

    /// Makes a signed shift of an unsigned one, by complementing the negative lanes round it.
    fn keeping_sign(
        &mut self,
        operand: Virtual,
        shift: impl FnOnce(&mut Self, Virtual) -> Virtual,
    ) -> Virtual {
        let zero = self.constant(0);
        let is_negative = self.compare(Condition::Less, operand, zero);
        let natural = self.of_two(VPXOR, operand, is_negative);
        let shifted = shift(self, natural);
        self.of_two(VPXOR, shifted, is_negative)
    }

    fn compare_floats(&mut self, predicate: u8, left: Virtual, right: Virtual) -> Virtual {
        self.with(self.precision(VCMPPS, VCMPPD), Some(left), right, Suffix::Immediate(predicate))
    }

    pub fn compare(&mut self, condition: Condition, left: Virtual, right: Virtual) -> Virtual {
        use Condition::*;
        if self.lane.is_float {
            return self.compare_floats(predicate(condition), left, right);
        }
        match condition {
            Equal => {
                self.of_two(self.sized(&[VPCMPEQB, VPCMPEQW, VPCMPEQD, VPCMPEQQ]), left, right)
            }
            Greater => {
                self.of_two(self.sized(&[VPCMPGTB, VPCMPGTW, VPCMPGTD, VPCMPGTQ]), left, right)
            }
            Above => {
                let signs = self.sign_bits();
                let left = self.of_two(VPXOR, left, signs);
                let right = self.of_two(VPXOR, right, signs);
                self.compare(Greater, left, right)
            }
            Less | Below => self.compare(condition.swapped(), right, left),
            NotEqual | LessOrEqual | GreaterOrEqual | BelowOrEqual | AboveOrEqual => {
                let opposite = self.compare(condition.negated(false), left, right);
                self.not(opposite)
            }
        }
    }

    pub fn select(&mut self, mask: Virtual, set: Virtual, clear: Virtual) -> Virtual {
        if self.out.is_filled_with(clear, 0) {
            self.of_two(VPAND, mask, set)
        } else if self.out.is_filled_with(set, 0) {
            self.of_two(VPANDN, mask, clear)
        } else if self.out.is_filled_with(set, u8::MAX) {
            self.of_two(VPOR, mask, clear)
        } else {
            self.with(VPBLENDVB, Some(clear), set, Suffix::Mask(mask))
        }
    }

    pub fn sum_neighbours(&mut self, signed: bool, from: Lane, operand: Virtual) -> Virtual {
        if from.size == 1 {
            let zero = self.constant(0);
            return self.of_two(VPSADBW, operand, zero);
        }
        if from.size == 2 {
            let ones = self.out.splat(from, 1);
            return self.of_two(VPMADDWD, operand, ones);
        }
        let odd = self.high_halves(operand);
        let one = self.constant(1);
        let even = self.multiply_halves(signed, operand, one);
        let odd = if signed { self.multiply_halves(signed, odd, one) } else { odd };
        self.binary(Binary::Add, even, odd)
    }
}
