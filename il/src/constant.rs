//! The values of constant fields and of optional parameters (ECMA-335 II.22.9).

use crate::Primitive;
use crate::bytes::{Cursor, utf16_units};
use crate::error::{Result, bail};
use crate::signature::element;

#[derive(Clone, Debug, PartialEq)]
pub enum ConstantValue {
    /// `null`, or `default` of a struct.
    Null,
    Bool(bool),
    Char(u16),
    I1(i8),
    U1(u8),
    I2(i16),
    U2(u16),
    I4(i32),
    U4(u32),
    I8(i64),
    U8(u64),
    R4(f32),
    R8(f64),
    String(Vec<u16>),
}

impl ConstantValue {
    /// The value of a `bool`, a `char` or an integer.
    pub fn as_integer(&self) -> Option<i128> {
        Some(match *self {
            ConstantValue::Bool(value) => value.into(),
            ConstantValue::Char(value) | ConstantValue::U2(value) => value.into(),
            ConstantValue::I1(value) => value.into(),
            ConstantValue::U1(value) => value.into(),
            ConstantValue::I2(value) => value.into(),
            ConstantValue::I4(value) => value.into(),
            ConstantValue::U4(value) => value.into(),
            ConstantValue::I8(value) => value.into(),
            ConstantValue::U8(value) => value.into(),
            _ => return None,
        })
    }

    pub(crate) fn read(element_type: u8, input: &mut Cursor<'_>) -> Result<ConstantValue> {
        Ok(match Primitive::from_code(element_type) {
            Some(Primitive::Bool) => ConstantValue::Bool(input.u8()? != 0),
            Some(Primitive::Char) => ConstantValue::Char(input.u16()?),
            Some(Primitive::I1) => ConstantValue::I1(input.u8()? as i8),
            Some(Primitive::U1) => ConstantValue::U1(input.u8()?),
            Some(Primitive::I2) => ConstantValue::I2(input.u16()? as i16),
            Some(Primitive::U2) => ConstantValue::U2(input.u16()?),
            Some(Primitive::I4) => ConstantValue::I4(input.u32()? as i32),
            Some(Primitive::U4) => ConstantValue::U4(input.u32()?),
            Some(Primitive::I8) => ConstantValue::I8(input.u64()? as i64),
            Some(Primitive::U8) => ConstantValue::U8(input.u64()?),
            Some(Primitive::R4) => ConstantValue::R4(f32::from_bits(input.u32()?)),
            Some(Primitive::R8) => ConstantValue::R8(f64::from_bits(input.u64()?)),
            Some(Primitive::String) => ConstantValue::String(utf16_units(input.rest())),
            None if element_type == element::CLASS => ConstantValue::Null,
            _ => bail!("a constant has the element type {element_type:#04x}"),
        })
    }

    /// The element type and the bytes.
    pub(crate) fn encode(&self) -> (u8, Vec<u8>) {
        let (primitive, bytes) = match self {
            ConstantValue::Null => return (element::CLASS, vec![0; 4]),
            ConstantValue::Bool(value) => (Primitive::Bool, vec![u8::from(*value)]),
            ConstantValue::Char(value) => (Primitive::Char, value.to_le_bytes().into()),
            ConstantValue::I1(value) => (Primitive::I1, value.to_le_bytes().into()),
            ConstantValue::U1(value) => (Primitive::U1, value.to_le_bytes().into()),
            ConstantValue::I2(value) => (Primitive::I2, value.to_le_bytes().into()),
            ConstantValue::U2(value) => (Primitive::U2, value.to_le_bytes().into()),
            ConstantValue::I4(value) => (Primitive::I4, value.to_le_bytes().into()),
            ConstantValue::U4(value) => (Primitive::U4, value.to_le_bytes().into()),
            ConstantValue::I8(value) => (Primitive::I8, value.to_le_bytes().into()),
            ConstantValue::U8(value) => (Primitive::U8, value.to_le_bytes().into()),
            ConstantValue::R4(value) => (Primitive::R4, value.to_le_bytes().into()),
            ConstantValue::R8(value) => (Primitive::R8, value.to_le_bytes().into()),
            ConstantValue::String(units) => {
                (Primitive::String, units.iter().flat_map(|u| u.to_le_bytes()).collect())
            }
        };
        (primitive as u8, bytes)
    }
}
