//! The arguments of custom attributes (ECMA-335 II.23.3), decoded and encoded.

use crate::bytes::{Cursor, Put};
use crate::error::{Result, bail, ensure};
use crate::signature::element::SZ_ARRAY;
use crate::{ConstantValue, Primitive, Token, TypeSig};

/// The type of an attribute's argument.
#[derive(Clone, Debug, PartialEq)]
pub enum AttributeType {
    /// `Object` is an argument that says its own type.
    Primitive(Primitive),
    Type,
    /// The name is as `Type.GetType` takes it, and is empty for a constructor's parameter.
    Enum {
        name: String,
        underlying: Primitive,
    },
    Array(Box<AttributeType>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum AttributeValue {
    /// A number, a string, null, or the number of an enum.
    Constant(ConstantValue),
    /// `typeof`, by the name that `Type.GetType` takes.
    Type(String),
    Array(Vec<AttributeValue>),
    /// An argument for `object`.
    Boxed(AttributeType, Box<AttributeValue>),
}

impl AttributeValue {
    pub fn as_integer(&self) -> Option<i128> {
        if let AttributeValue::Constant(constant) = self { constant.as_integer() } else { None }
    }

    pub fn as_string(&self) -> Option<String> {
        match self {
            AttributeValue::Constant(ConstantValue::String(units)) => {
                Some(String::from_utf16_lossy(units))
            }
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct NamedArgument {
    pub is_field: bool,
    pub name: String,
    pub ty: AttributeType,
    pub value: AttributeValue,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct AttributeArguments {
    pub fixed: Vec<(AttributeType, AttributeValue)>,
    pub named: Vec<NamedArgument>,
}

/// How an attribute names an enum, whose underlying type the reader must find.
#[derive(Clone, Copy, Debug)]
pub(crate) enum EnumName<'a> {
    Token(Token),
    Text(&'a str),
}

const PROLOG: u16 = 1;
const NULL_STRING: u8 = 0xFF;

const TYPE: u8 = 0x50;
const BOXED: u8 = 0x51;
const FIELD: u8 = 0x53;
const PROPERTY: u8 = 0x54;
const ENUM: u8 = 0x55;

struct Decoder<'a> {
    input: Cursor<'a>,
    underlying: &'a dyn Fn(EnumName<'_>) -> Primitive,
}

impl AttributeArguments {
    pub(crate) fn decode(
        blob: &[u8],
        parameters: &[TypeSig],
        underlying: &dyn Fn(EnumName<'_>) -> Primitive,
    ) -> Result<Self> {
        let mut arguments = AttributeArguments::default();
        if blob.is_empty() && parameters.is_empty() {
            return Ok(arguments);
        }
        let mut decoder = Decoder { input: Cursor::new(blob, "an attribute"), underlying };
        ensure!(decoder.input.u16()? == PROLOG, "an attribute has no prolog");
        for parameter in parameters {
            let ty = decoder.parameter_type(parameter)?;
            let value = decoder.value(&ty, 0)?;
            arguments.fixed.push((ty, value));
        }
        for _ in 0..decoder.input.u16()? {
            let is_field = decoder.input.u8()? == FIELD;
            let ty = decoder.written_type()?;
            let name = decoder.text()?.unwrap_or_default();
            let value = decoder.value(&ty, 0)?;
            arguments.named.push(NamedArgument { is_field, name, ty, value });
        }
        Ok(arguments)
    }

    pub fn encode(&self) -> Vec<u8> {
        let mut out = Vec::new();
        out.put_u16(PROLOG);
        self.fixed.iter().for_each(|(ty, value)| write_value(ty, value, &mut out));
        out.put_u16(self.named.len() as u16);
        for argument in &self.named {
            out.push(if argument.is_field { FIELD } else { PROPERTY });
            write_type(&argument.ty, &mut out);
            out.put_blob(argument.name.as_bytes());
            write_value(&argument.ty, &argument.value, &mut out);
        }
        out
    }
}

impl Decoder<'_> {
    fn parameter_type(&self, parameter: &TypeSig) -> Result<AttributeType> {
        Ok(match parameter.unmodified() {
            TypeSig::Primitive(primitive) => AttributeType::Primitive(*primitive),
            TypeSig::SzArray(element) => {
                AttributeType::Array(Box::new(self.parameter_type(element)?))
            }
            TypeSig::Named { is_value_type: false, .. } => AttributeType::Type,
            TypeSig::Named { token, .. } => AttributeType::Enum {
                name: String::new(),
                underlying: (self.underlying)(EnumName::Token(*token)),
            },
            _ => bail!("an attribute's constructor has a parameter that no constant fits"),
        })
    }

    fn written_type(&mut self) -> Result<AttributeType> {
        Ok(match self.input.u8()? {
            SZ_ARRAY if self.input.peek() != Some(SZ_ARRAY) => {
                AttributeType::Array(Box::new(self.written_type()?))
            }
            TYPE => AttributeType::Type,
            BOXED => AttributeType::Primitive(Primitive::Object),
            ENUM => {
                let name = self.text()?.unwrap_or_default();
                AttributeType::Enum { underlying: (self.underlying)(EnumName::Text(&name)), name }
            }
            code => match Primitive::from_code(code) {
                Some(primitive) => AttributeType::Primitive(primitive),
                None => bail!("an attribute has an argument of the unknown type {code:#04x}"),
            },
        })
    }

    fn text(&mut self) -> Result<Option<String>> {
        if self.input.peek() == Some(NULL_STRING) {
            return self.input.u8().map(|_| None);
        }
        Ok(Some(String::from_utf8_lossy(self.input.blob()?).into_owned()))
    }

    fn value(&mut self, ty: &AttributeType, depth: u32) -> Result<AttributeValue> {
        const NULL: AttributeValue = AttributeValue::Constant(ConstantValue::Null);
        ensure!(depth <= TypeSig::MAX_DEPTH, "an attribute's argument nests too deeply");
        Ok(match ty {
            AttributeType::Type => self.text()?.map_or(NULL, AttributeValue::Type),
            AttributeType::Primitive(Primitive::String) => self.text()?.map_or(NULL, |text| {
                AttributeValue::Constant(ConstantValue::String(text.encode_utf16().collect()))
            }),
            AttributeType::Primitive(Primitive::Object) => {
                let ty = self.written_type()?;
                let value = self.value(&ty, depth + 1)?;
                AttributeValue::Boxed(ty, Box::new(value))
            }
            AttributeType::Primitive(primitive)
            | AttributeType::Enum { underlying: primitive, .. } => {
                ensure!(*primitive != Primitive::String, "an attribute has an enum of strings");
                AttributeValue::Constant(ConstantValue::read(*primitive as u8, &mut self.input)?)
            }
            AttributeType::Array(element) => match self.input.u32()? {
                u32::MAX => NULL,
                count => AttributeValue::Array(
                    (0..count).map(|_| self.value(element, depth + 1)).collect::<Result<_>>()?,
                ),
            },
        })
    }
}

fn write_type(ty: &AttributeType, out: &mut Vec<u8>) {
    match ty {
        AttributeType::Primitive(Primitive::Object) => out.push(BOXED),
        AttributeType::Primitive(primitive) => out.push(*primitive as u8),
        AttributeType::Type => out.push(TYPE),
        AttributeType::Enum { name, .. } => {
            out.push(ENUM);
            out.put_blob(name.as_bytes());
        }
        AttributeType::Array(element) => {
            out.push(SZ_ARRAY);
            write_type(element, out);
        }
    }
}

fn write_value(ty: &AttributeType, value: &AttributeValue, out: &mut Vec<u8>) {
    match value {
        AttributeValue::Constant(ConstantValue::Null) => match ty {
            AttributeType::Array(_) => out.put_u32(u32::MAX),
            AttributeType::Primitive(Primitive::Object) => {
                out.extend([Primitive::String as u8, NULL_STRING])
            }
            _ => out.push(NULL_STRING),
        },
        AttributeValue::Constant(ConstantValue::String(units)) => {
            out.put_blob(String::from_utf16_lossy(units).as_bytes())
        }
        AttributeValue::Constant(constant) => out.extend(constant.encode().1),
        AttributeValue::Type(name) => out.put_blob(name.as_bytes()),
        AttributeValue::Array(items) => {
            let element = if let AttributeType::Array(element) = ty { element } else { ty };
            out.put_u32(items.len() as u32);
            items.iter().for_each(|item| write_value(element, item, out));
        }
        AttributeValue::Boxed(ty, value) => {
            write_type(ty, out);
            write_value(ty, value, out);
        }
    }
}
