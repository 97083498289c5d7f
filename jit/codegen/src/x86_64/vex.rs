//! Encodes the AVX2 instructions that vector loops use.

use super::assembler::{Assembler, Label};
use super::operands::{Register, Xmm};

const THREE_BYTE_VEX: u8 = 0xC4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opcode {
    /// The prefix and the last escape byte that the SSE form has.
    prefix: u8,
    escape: u8,
    byte: u8,
    is_wide: bool,
    /// What a shift by a constant has in place of its first register.
    pub digit: Option<u8>,
}

impl Opcode {
    const fn wide(self) -> Opcode {
        Opcode { is_wide: true, ..self }
    }

    const fn digit(self, digit: u8) -> Opcode {
        Opcode { digit: Some(digit), ..self }
    }
}

macro_rules! opcodes {
    ($(
        $name:ident = $prefix:literal $escape:literal $byte:literal
        $(, $with:ident $(($digit:literal))?)?;
    )*) => {
        $(pub const $name: Opcode = Opcode {
            prefix: $prefix,
            escape: $escape,
            byte: $byte,
            is_wide: false,
            digit: None,
        }$(.$with($($digit)?))?;)*

        #[cfg(test)]
        pub const ALL: &[(&str, Opcode)] = &[$((stringify!($name), $name)),*];
    };
}

opcodes! {
    VMOVDQU = 0xF3 0x0F 0x6F;
    VMOVDQU_STORE = 0xF3 0x0F 0x7F;
    VMOVQ_STORE = 0x66 0x0F 0xD6;
    VMOVD_STORE = 0x66 0x0F 0x7E;
    VPMASKMOVD_STORE = 0x66 0x38 0x8E;
    VPMASKMOVQ_STORE = 0x66 0x38 0x8E, wide;
    VPBROADCASTB = 0x66 0x38 0x78;
    VPBROADCASTW = 0x66 0x38 0x79;
    VPBROADCASTD = 0x66 0x38 0x58;
    VPBROADCASTQ = 0x66 0x38 0x59;
    VPMOVSXBW = 0x66 0x38 0x20;
    VPMOVSXBD = 0x66 0x38 0x21;
    VPMOVSXWD = 0x66 0x38 0x23;
    VPMOVSXDQ = 0x66 0x38 0x25;
    VPMOVZXBW = 0x66 0x38 0x30;
    VPMOVZXBD = 0x66 0x38 0x31;
    VPMOVZXWD = 0x66 0x38 0x33;
    VPMOVZXDQ = 0x66 0x38 0x35;
    VPSHUFB = 0x66 0x38 0x00;
    VPUNPCKLDQ = 0x66 0x0F 0x62;
    VPUNPCKLQDQ = 0x66 0x0F 0x6C;
    VPERMQ = 0x66 0x3A 0x00, wide;
    VPBLENDD = 0x66 0x3A 0x02;
    VPBLENDVB = 0x66 0x3A 0x4C;
    VPTEST = 0x66 0x38 0x17;
    VPAND = 0x66 0x0F 0xDB;
    VPANDN = 0x66 0x0F 0xDF;
    VPOR = 0x66 0x0F 0xEB;
    VPXOR = 0x66 0x0F 0xEF;
    VPADDB = 0x66 0x0F 0xFC;
    VPADDW = 0x66 0x0F 0xFD;
    VPADDD = 0x66 0x0F 0xFE;
    VPADDQ = 0x66 0x0F 0xD4;
    VPSUBB = 0x66 0x0F 0xF8;
    VPSUBW = 0x66 0x0F 0xF9;
    VPSUBD = 0x66 0x0F 0xFA;
    VPSUBQ = 0x66 0x0F 0xFB;
    VPMULLW = 0x66 0x0F 0xD5;
    VPMULLD = 0x66 0x38 0x40;
    VPMULHUW = 0x66 0x0F 0xE4;
    VPMULUDQ = 0x66 0x0F 0xF4;
    VPMULDQ = 0x66 0x38 0x28;
    VPSADBW = 0x66 0x0F 0xF6;
    VPMADDWD = 0x66 0x0F 0xF5;
    VPCMPEQB = 0x66 0x0F 0x74;
    VPCMPEQW = 0x66 0x0F 0x75;
    VPCMPEQD = 0x66 0x0F 0x76;
    VPCMPEQQ = 0x66 0x38 0x29;
    VPCMPGTB = 0x66 0x0F 0x64;
    VPCMPGTW = 0x66 0x0F 0x65;
    VPCMPGTD = 0x66 0x0F 0x66;
    VPCMPGTQ = 0x66 0x38 0x37;
    VPMINSB = 0x66 0x38 0x38;
    VPMINSW = 0x66 0x0F 0xEA;
    VPMINSD = 0x66 0x38 0x39;
    VPMINUB = 0x66 0x0F 0xDA;
    VPMINUW = 0x66 0x38 0x3A;
    VPMINUD = 0x66 0x38 0x3B;
    VPMAXSB = 0x66 0x38 0x3C;
    VPMAXSW = 0x66 0x0F 0xEE;
    VPMAXSD = 0x66 0x38 0x3D;
    VPMAXUB = 0x66 0x0F 0xDE;
    VPMAXUW = 0x66 0x38 0x3E;
    VPMAXUD = 0x66 0x38 0x3F;
    VPSLLVD = 0x66 0x38 0x47;
    VPSLLVQ = 0x66 0x38 0x47, wide;
    VPSRLVD = 0x66 0x38 0x45;
    VPSRLVQ = 0x66 0x38 0x45, wide;
    VPSRAVD = 0x66 0x38 0x46;
    VSQRTPS = 0x00 0x0F 0x51;
    VSQRTPD = 0x66 0x0F 0x51;
    VADDPS = 0x00 0x0F 0x58;
    VADDPD = 0x66 0x0F 0x58;
    VMULPS = 0x00 0x0F 0x59;
    VMULPD = 0x66 0x0F 0x59;
    VSUBPS = 0x00 0x0F 0x5C;
    VSUBPD = 0x66 0x0F 0x5C;
    VMINPS = 0x00 0x0F 0x5D;
    VMINPD = 0x66 0x0F 0x5D;
    VDIVPS = 0x00 0x0F 0x5E;
    VDIVPD = 0x66 0x0F 0x5E;
    VMAXPS = 0x00 0x0F 0x5F;
    VMAXPD = 0x66 0x0F 0x5F;
    VCMPPS = 0x00 0x0F 0xC2;
    VCMPPD = 0x66 0x0F 0xC2;
    VROUNDPS = 0x66 0x3A 0x08;
    VROUNDPD = 0x66 0x3A 0x09;
    VCVTDQ2PS = 0x00 0x0F 0x5B;
    VCVTTPS2DQ = 0xF3 0x0F 0x5B;
    VCVTDQ2PD = 0xF3 0x0F 0xE6;
    VCVTTPD2DQ = 0x66 0x0F 0xE6;
    VCVTPS2PD = 0x00 0x0F 0x5A;
    VCVTPD2PS = 0x66 0x0F 0x5A;
    VPSLLW = 0x66 0x0F 0x71, digit(6);
    VPSLLD = 0x66 0x0F 0x72, digit(6);
    VPSLLQ = 0x66 0x0F 0x73, digit(6);
    VPSRLW = 0x66 0x0F 0x71, digit(2);
    VPSRLD = 0x66 0x0F 0x72, digit(2);
    VPSRLQ = 0x66 0x0F 0x73, digit(2);
    VPSRAW = 0x66 0x0F 0x71, digit(4);
    VPSRAD = 0x66 0x0F 0x72, digit(4);
    VPSRLDQ = 0x66 0x0F 0x73, digit(3);
}

/// How much of each register an instruction works on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Length {
    Xmm,
    Ymm,
}

#[derive(Clone, Copy, Debug)]
pub enum VectorOperand {
    Register(Xmm),
    Memory(Register, i32),
    /// `base + index * scale + displacement`.
    Indexed {
        base: Register,
        index: Register,
        scale: u8,
        displacement: i32,
    },
    /// No immediate may follow it.
    Label(Label),
}

impl Assembler {
    /// The operands are those of the ModRM byte's register, of the prefix, and of the rest of the
    /// ModRM byte. For most instructions that is Intel's order.
    pub fn vex(
        &mut self,
        opcode: Opcode,
        length: Length,
        first: Xmm,
        second: Option<Xmm>,
        third: VectorOperand,
    ) {
        let (index, base) = match third {
            VectorOperand::Register(register) => (0, register.0),
            VectorOperand::Memory(base, _) => (0, base.0),
            VectorOperand::Indexed { base, index, .. } => (index.0, base.0),
            VectorOperand::Label(_) => (0, 0),
        };
        let map = match opcode.escape {
            0x0F => 1,
            0x38 => 2,
            _ => 3,
        };
        let prefix = match opcode.prefix {
            0x00 => 0,
            0x66 => 1,
            _ => 2,
        };
        let extensions = (first.0 >> 3) << 2 | (index >> 3) << 1 | base >> 3;
        let second = second.map_or(0, |register| register.0);
        let is_long = u8::from(length == Length::Ymm);
        self.put(&[
            THREE_BYTE_VEX,
            !extensions << 5 | map,
            u8::from(opcode.is_wide) << 7 | (!second & 15) << 3 | is_long << 2 | prefix,
            opcode.byte,
        ]);
        self.put_vector_operand((first.0 & 7) << 3, third);
    }

    fn put_vector_operand(&mut self, register: u8, operand: VectorOperand) {
        match operand {
            VectorOperand::Register(other) => self.put(&[0xC0 | register | other.0 & 7]),
            VectorOperand::Memory(base, offset) => self.put_address(register, base.0 & 7, offset),
            VectorOperand::Indexed { base, index, scale, displacement } => {
                let scaled = (scale.ilog2() as u8) << 6 | (index.0 & 7) << 3 | base.0 & 7;
                match i8::try_from(displacement) {
                    Ok(short) => self.put(&[0x44 | register, scaled, short as u8]),
                    Err(_) => {
                        self.put(&[0x84 | register, scaled]);
                        self.put(&displacement.to_le_bytes());
                    }
                }
            }
            VectorOperand::Label(label) => {
                self.put(&[register | 5]);
                self.put_distance(label);
            }
        }
    }

    pub fn vzeroupper(&mut self) {
        self.put(&[0xC5, 0xF8, 0x77]);
    }
}
