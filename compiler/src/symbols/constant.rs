//! Compile-time values.

use std::fmt;
use std::sync::Arc;

use rust_decimal::Decimal;

use super::Type;

/// An enum's constant is that of its underlying type; a native integer's is an `Int32` or a
/// `UInt32`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Constant {
    Null,
    Boolean(bool),
    Char(u16),
    SByte(i8),
    Byte(u8),
    Int16(i16),
    UInt16(u16),
    Int32(i32),
    UInt32(u32),
    Int64(i64),
    UInt64(u64),
    Single(f32),
    Double(f64),
    Decimal(Decimal),
    /// UTF-16, since a literal may hold a lone surrogate.
    String(Arc<[u16]>),
}

impl Constant {
    pub fn string(text: &str) -> Constant {
        Constant::String(text.encode_utf16().collect())
    }

    pub fn ty(&self) -> Type {
        match self {
            Constant::Null => Type::NULL,
            Constant::Boolean(_) => Type::BOOLEAN,
            Constant::Char(_) => Type::CHAR,
            Constant::SByte(_) => Type::SBYTE,
            Constant::Byte(_) => Type::BYTE,
            Constant::Int16(_) => Type::INT16,
            Constant::UInt16(_) => Type::UINT16,
            Constant::Int32(_) => Type::INT32,
            Constant::UInt32(_) => Type::UINT32,
            Constant::Int64(_) => Type::INT64,
            Constant::UInt64(_) => Type::UINT64,
            Constant::Single(_) => Type::SINGLE,
            Constant::Double(_) => Type::DOUBLE,
            Constant::Decimal(_) => Type::DECIMAL,
            Constant::String(_) => Type::STRING,
        }
    }

    /// The value of an integer or a character.
    pub fn as_integer(&self) -> Option<i128> {
        Some(match *self {
            Constant::Char(value) | Constant::UInt16(value) => value.into(),
            Constant::SByte(value) => value.into(),
            Constant::Byte(value) => value.into(),
            Constant::Int16(value) => value.into(),
            Constant::Int32(value) => value.into(),
            Constant::UInt32(value) => value.into(),
            Constant::Int64(value) => value.into(),
            Constant::UInt64(value) => value.into(),
            _ => return None,
        })
    }

    pub fn as_bool(&self) -> Option<bool> {
        match *self {
            Constant::Boolean(value) => Some(value),
            _ => None,
        }
    }

    pub fn as_text(&self) -> Option<String> {
        match self {
            Constant::String(units) => Some(String::from_utf16_lossy(units)),
            _ => None,
        }
    }

    /// The UTF-16 units of a string. Null, like any other constant, has none.
    pub fn units(&self) -> &[u16] {
        match self {
            Constant::String(units) => units,
            _ => &[],
        }
    }

    /// `value` as a constant of the numeric type `ty`, wrapping if it does not fit.
    pub fn from_integer(value: i128, ty: Type) -> Option<Constant> {
        use super::Special as S;
        Some(match ty.special() {
            S::Char => Constant::Char(value as u16),
            S::SByte => Constant::SByte(value as i8),
            S::Byte => Constant::Byte(value as u8),
            S::Int16 => Constant::Int16(value as i16),
            S::UInt16 => Constant::UInt16(value as u16),
            S::Int32 | S::IntPtr => Constant::Int32(value as i32),
            S::UInt32 | S::UIntPtr => Constant::UInt32(value as u32),
            S::Int64 => Constant::Int64(value as i64),
            S::UInt64 => Constant::UInt64(value as u64),
            S::Single => Constant::Single(value as f32),
            S::Double => Constant::Double(value as f64),
            S::Decimal => Constant::Decimal(Decimal::try_from_i128_with_scale(value, 0).ok()?),
            _ => return None,
        })
    }

    /// Whether `value` is a constant of the integral type `ty`. Those of a native integer have 32
    /// bits.
    pub fn is_in_range(value: i128, ty: Type) -> bool {
        Constant::from_integer(value, ty).and_then(|constant| constant.as_integer()) == Some(value)
    }

    /// The decimal that a `DecimalConstantAttribute` with these arguments stands for.
    pub fn from_decimal_parts(parts: &[u32]) -> Option<Constant> {
        let &[scale @ 0..=28, sign, high, middle, low] = parts else { return None };
        Some(Constant::Decimal(Decimal::from_parts(low, middle, high, sign != 0, scale)))
    }
}

impl fmt::Display for Constant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Constant::Null => f.write_str("null"),
            Constant::Boolean(value) => value.fmt(f),
            Constant::Char(unit) => {
                write!(f, "{:?}", char::from_u32(u32::from(*unit)).unwrap_or('\u{fffd}'))
            }
            Constant::Single(value) => value.fmt(f),
            Constant::Double(value) => value.fmt(f),
            Constant::Decimal(value) => value.fmt(f),
            Constant::String(units) => write!(f, "{:?}", String::from_utf16_lossy(units)),
            integer => integer.as_integer().unwrap_or_default().fmt(f),
        }
    }
}
