//! Numeric conversions of constants.

use rust_decimal::Decimal;
use rust_decimal::prelude::ToPrimitive;

use crate::symbols::{Constant, Special, Type};

pub(super) fn is_zero(value: &Constant) -> bool {
    match *value {
        Constant::Single(value) => value == 0.0,
        Constant::Double(value) => value == 0.0,
        Constant::Decimal(value) => value.is_zero(),
        _ => value.as_integer() == Some(0),
    }
}

pub(super) enum Folded {
    Exact(Constant),
    /// Out of range: this is the value in an `unchecked` context.
    Wrapped(Constant),
    /// Out of range, from or to `decimal`, which is always checked.
    Impossible,
    /// Depends on the size of a native integer.
    AtRunTime,
}

/// `target` is a numeric type.
pub(super) fn fold(value: &Constant, target: Type) -> Folded {
    let integer = |value: i128| match Constant::from_integer(value, target) {
        Some(constant) if !target.is_integral() || Constant::is_in_range(value, target) => {
            Folded::Exact(constant)
        }
        Some(_) if matches!(target.special(), Special::IntPtr | Special::UIntPtr) => {
            Folded::AtRunTime
        }
        Some(constant) => Folded::Wrapped(constant),
        None => Folded::Impossible,
    };
    let real = |value: f64, digits: usize| match target.special() {
        Special::Single => Folded::Exact(Constant::Single(value as f32)),
        Special::Double => Folded::Exact(Constant::Double(value)),
        Special::Decimal => to_decimal(value, digits)
            .map_or(Folded::Impossible, |value| Folded::Exact(Constant::Decimal(value))),
        _ => match integer(if value.is_nan() { i128::MAX } else { value as i128 }) {
            Folded::Wrapped(_) => {
                Constant::from_integer(0, target).map_or(Folded::Impossible, Folded::Wrapped)
            }
            folded => folded,
        },
    };
    match *value {
        Constant::Single(value) => real(value.into(), 7),
        Constant::Double(value) => real(value, 15),
        Constant::Decimal(_) if target == Type::DECIMAL => Folded::Exact(value.clone()),
        Constant::Decimal(value) if target.is_integral() => {
            match value.trunc().to_i128().map(integer) {
                Some(Folded::Wrapped(_)) | None => Folded::Impossible,
                Some(folded) => folded,
            }
        }
        Constant::Decimal(value) => {
            let magnitude = value.mantissa().abs() as f64 / 10f64.powi(value.scale() as i32);
            real(if value.is_sign_negative() { -magnitude } else { magnitude }, 0)
        }
        _ => value.as_integer().map_or(Folded::AtRunTime, integer),
    }
}

/// Keeps as many significant digits as the source type is good for.
fn to_decimal(value: f64, digits: usize) -> Option<Decimal> {
    let text = format!("{value:.0$e}", digits - 1);
    let (mantissa, exponent) = text.split_once('e')?;
    let mantissa: i128 = mantissa.replace('.', "").parse().ok()?;
    let is_rounded_up_to_a_power = mantissa.abs() == 10i128.pow(digits as u32 - 1)
        && value.abs() < text.parse::<f64>().ok()?.abs();
    let exponent = exponent.parse::<i32>().ok()? - (digits as i32 - 1);
    let (mantissa, scale) = match exponent {
        0.. => (mantissa.checked_mul(10i128.checked_pow(exponent.unsigned_abs())?)?, 0),
        -28..0 => (mantissa, exponent.unsigned_abs()),
        _ => (
            10i128
                .checked_pow(exponent.unsigned_abs() - 28)
                .map_or(0, |unit| (mantissa + mantissa.signum() * unit / 2) / unit),
            28,
        ),
    };
    let mut shortest = Decimal::try_from_i128_with_scale(mantissa, scale).ok()?.normalize();
    // Such a value has gained a digit, and .NET leaves that zero in a fraction: `(decimal)0.01f` is
    // 0.010.
    if is_rounded_up_to_a_power && (-27..=1 - digits as i32).contains(&exponent) {
        shortest.rescale(shortest.scale() + 1);
    }
    Some(shortest)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(value: Constant, target: Type) -> String {
        match fold(&value, target) {
            Folded::Exact(folded) => folded.to_string(),
            Folded::Wrapped(folded) => format!("wraps to {folded}"),
            Folded::Impossible => "impossible".to_owned(),
            Folded::AtRunTime => "at run time".to_owned(),
        }
    }

    #[test]
    fn integers_wrap_outside_their_range() {
        assert_eq!(check(Constant::Int32(255), Type::BYTE), "255");
        assert_eq!(check(Constant::Int32(300), Type::BYTE), "wraps to 44");
        assert_eq!(check(Constant::Int32(-1), Type::UINT32), "wraps to 4294967295");
        assert_eq!(check(Constant::Int64(1 << 40), Type::INTPTR), "at run time");
    }

    #[test]
    fn reals_truncate_towards_zero() {
        assert_eq!(check(Constant::Double(-2.7), Type::INT32), "-2");
        assert_eq!(check(Constant::Double(-0.5), Type::BYTE), "0");
        assert_eq!(check(Constant::Double(f64::NAN), Type::INT32), "wraps to 0");
    }

    #[test]
    fn decimals_keep_the_digits_of_their_source() {
        assert_eq!(check(Constant::Single(0.3), Type::DECIMAL), "0.3");
        assert_eq!(check(Constant::Double(1.0 / 3.0), Type::DECIMAL), "0.333333333333333");
        assert_eq!(check(Constant::Double(1e40), Type::DECIMAL), "impossible");
        assert_eq!(check(Constant::Decimal(Decimal::new(300, 0)), Type::BYTE), "impossible");
    }
}
