//! Decoding code into instructions.

use crate::bytes::Cursor;
use crate::error::{Result, bail, ensure};
use crate::opcode::OperandKind;
use crate::{OpCode, Token};

#[derive(Clone, Debug, PartialEq)]
pub enum Operand {
    None,
    I32(i32),
    I64(i64),
    F32(f32),
    F64(f64),
    /// The number of an argument or of a local.
    Variable(u16),
    /// An offset from the start of the code, and inside it.
    Target(u32),
    Switch(Box<[u32]>),
    /// For `ldstr`, see [`crate::Metadata::user_string`].
    Token(Token),
}

/// A prefix such as `constrained.` is an instruction of its own.
#[derive(Clone, Debug, PartialEq)]
pub struct Instruction {
    pub offset: u32,
    /// The offset of the instruction after it.
    pub next: u32,
    pub opcode: OpCode,
    pub operand: Operand,
}

impl Instruction {
    /// The same instruction in its long form: `ldarg.0` and `ldarg.s` become `ldarg`, `ldc.i4.1`
    /// becomes `ldc.i4`, `br.s` becomes `br`.
    pub fn widened(self) -> Instruction {
        use OpCode::*;
        let code = self.opcode as u16;
        let (opcode, operand) = match self.opcode {
            Ldarg0 | Ldarg1 | Ldarg2 | Ldarg3 => (Ldarg, Operand::Variable(code - Ldarg0 as u16)),
            Ldloc0 | Ldloc1 | Ldloc2 | Ldloc3 => (Ldloc, Operand::Variable(code - Ldloc0 as u16)),
            Stloc0 | Stloc1 | Stloc2 | Stloc3 => (Stloc, Operand::Variable(code - Stloc0 as u16)),
            _ if (LdcI4M1 as u16..=LdcI48 as u16).contains(&code) => {
                (LdcI4, Operand::I32(i32::from(code) - LdcI40 as i32))
            }
            opcode => {
                let long = match opcode {
                    LdcI4S => Some(LdcI4),
                    LeaveS => Some(Leave),
                    _ => match opcode.operand_kind() {
                        OperandKind::ShortVariable => {
                            OpCode::from_code(code - LdargS as u16 + Ldarg as u16)
                        }
                        OperandKind::ShortTarget => {
                            OpCode::from_code(code - BrS as u16 + Br as u16)
                        }
                        _ => None,
                    },
                };
                (long.unwrap_or(opcode), self.operand)
            }
        };
        Instruction { opcode, operand, ..self }
    }

    /// The token operand, or nil.
    pub fn token(&self) -> Token {
        if let Operand::Token(token) = self.operand { token } else { Token::NIL }
    }

    /// The offsets that it may branch to.
    pub fn targets(&self) -> &[u32] {
        match &self.operand {
            Operand::Target(target) => std::slice::from_ref(target),
            Operand::Switch(targets) => targets,
            _ => &[],
        }
    }
}

/// The instructions of some code, in order. It ends after the first error.
#[derive(Clone, Debug)]
pub struct Instructions<'a> {
    input: Cursor<'a>,
    size: u32,
}

impl<'a> Instructions<'a> {
    pub fn new(code: &'a [u8], offset: u32) -> Self {
        Instructions {
            input: Cursor::at(code, offset as usize, "an instruction"),
            size: code.len() as u32,
        }
    }

    fn offset(&self) -> u32 {
        self.size - self.input.rest().len() as u32
    }

    fn target(&self, distance: i32) -> Result<u32> {
        let target = i64::from(self.offset()) + i64::from(distance);
        ensure!((0..self.size.into()).contains(&target), "a branch leaves the method");
        Ok(target as u32)
    }

    fn decode(&mut self) -> Result<Instruction> {
        let offset = self.offset();
        let input = &mut self.input;
        let code = match input.u8()? {
            0xFE => 0xFE00 | u16::from(input.u8()?),
            code => code.into(),
        };
        let Some(opcode) = OpCode::from_code(code) else { bail!("{code:#04x} is not an opcode") };
        let operand = match opcode.operand_kind() {
            OperandKind::None => Operand::None,
            OperandKind::I8 => Operand::I32((input.u8()? as i8).into()),
            OperandKind::I32 => Operand::I32(input.u32()? as i32),
            OperandKind::I64 => Operand::I64(input.u64()? as i64),
            OperandKind::F32 => Operand::F32(f32::from_bits(input.u32()?)),
            OperandKind::F64 => Operand::F64(f64::from_bits(input.u64()?)),
            OperandKind::ShortVariable => Operand::Variable(input.u8()?.into()),
            OperandKind::Variable => Operand::Variable(input.u16()?),
            OperandKind::ShortTarget => {
                let distance = input.u8()? as i8;
                Operand::Target(self.target(distance.into())?)
            }
            OperandKind::Target => {
                let distance = input.u32()? as i32;
                Operand::Target(self.target(distance)?)
            }
            OperandKind::Switch => {
                let count = input.u32()? as usize;
                let distances = input.take(count * 4)?.as_chunks().0.iter();
                Operand::Switch(
                    distances
                        .map(|&d| self.target(i32::from_le_bytes(d)))
                        .collect::<Result<_>>()?,
                )
            }
            _ => Operand::Token(Token(input.u32()?)),
        };
        Ok(Instruction { offset, next: self.offset(), opcode, operand })
    }
}

impl Iterator for Instructions<'_> {
    type Item = Result<Instruction>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.input.is_empty() {
            return None;
        }
        let offset = self.offset();
        Some(self.decode().map_err(|error| {
            *self = Instructions::new(&[], 0);
            error.within(format_args!("IL_{offset:04x}"))
        }))
    }
}
