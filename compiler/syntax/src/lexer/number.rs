//! Integer and real literals.

use super::Lexer;
use crate::token::Kind;
use crate::{Literal, fault};

pub(super) fn number(lexer: &mut Lexer) {
    let start = lexer.at;
    let radix = match (lexer.byte(0), lexer.byte(1).to_ascii_lowercase()) {
        (b'0', b'x') => 16,
        (b'0', b'b') => 2,
        _ => 10,
    };
    if radix != 10 {
        lexer.at += 2;
    }
    let mut text = String::new();
    let mut is_valid = digits(lexer, radix, &mut text) || lexer.byte(0) == b'.';
    let integer_length = text.len();
    if radix == 10 && lexer.byte(0) == b'.' && lexer.byte(1).is_ascii_digit() {
        take_byte(lexer, &mut text);
        is_valid &= digits(lexer, 10, &mut text);
    }
    let mut has_bad_exponent = false;
    if radix == 10 && lexer.byte(0).eq_ignore_ascii_case(&b'e') {
        take_byte(lexer, &mut text);
        if matches!(lexer.byte(0), b'+' | b'-') {
            take_byte(lexer, &mut text);
        }
        has_bad_exponent = !digits(lexer, 10, &mut text);
    }
    let suffix = lexer.byte(0).to_ascii_lowercase();
    let has_real_suffix = radix == 10 && matches!(suffix, b'f' | b'd' | b'm');
    let value = if has_real_suffix || text.len() > integer_length {
        lexer.at += usize::from(has_real_suffix);
        real(&text, suffix).map_err(|ty| fault::real_out_of_range(lexer.span_from(start), ty))
    } else {
        let (unsigned, long) = integer_suffix(lexer);
        let value = u64::from_str_radix(&text, radix)
            .map_err(|_| fault::integer_too_large(lexer.span_from(start)));
        value.map(|value| integer(value, unsigned, long))
    };
    let value = match value {
        _ if has_bad_exponent => Err(fault::invalid_real(lexer.span_from(start))),
        _ if !is_valid => Err(fault::invalid_number(lexer.span_from(start))),
        value => value,
    };
    let value = value.unwrap_or_else(|fault| {
        lexer.report(fault);
        Literal::Int(0)
    });
    lexer.push_value(Kind::Literal, start, value);
}

fn take_byte(lexer: &mut Lexer, text: &mut String) {
    text.push(char::from(lexer.byte(0)));
    lexer.at += 1;
}

/// Copies digits, less separators, and says whether the run ends with a digit.
fn digits(lexer: &mut Lexer, radix: u32, text: &mut String) -> bool {
    let mut ends_well = false;
    loop {
        match char::from(lexer.byte(0)) {
            '_' => ends_well = false,
            c if c.is_digit(radix) => {
                text.push(c);
                ends_well = true;
            }
            _ => return ends_well,
        }
        lexer.at += 1;
    }
}

fn integer_suffix(lexer: &mut Lexer) -> (bool, bool) {
    let (mut unsigned, mut long) = (false, false);
    loop {
        match lexer.byte(0) {
            b'u' | b'U' if !unsigned => unsigned = true,
            letter @ (b'l' | b'L') if !long => {
                long = true;
                if letter == b'l' && !unsigned {
                    let span = lexer.span(lexer.at, lexer.at + 1);
                    lexer.report(fault::lower_case_long_suffix(span).with_fix(
                        "write `L`",
                        span,
                        "L",
                    ));
                }
            }
            _ => return (unsigned, long),
        }
        lexer.at += 1;
    }
}

fn integer(value: u64, unsigned: bool, long: bool) -> Literal {
    match (i32::try_from(value), u32::try_from(value), i64::try_from(value)) {
        (Ok(value), _, _) if !unsigned && !long => Literal::Int(value),
        (_, Ok(value), _) if !long => Literal::UInt(value),
        (_, _, Ok(value)) if !unsigned => Literal::Long(value),
        _ => Literal::ULong(value),
    }
}

/// The value, or the name of the type that it overflows.
fn real(text: &str, suffix: u8) -> Result<Literal, &'static str> {
    match suffix {
        b'f' => text
            .parse()
            .ok()
            .filter(|value: &f32| value.is_finite())
            .map(Literal::Float)
            .ok_or("float"),
        b'm' => decimal(text).ok_or("decimal"),
        _ => text
            .parse()
            .ok()
            .filter(|value: &f64| value.is_finite())
            .map(Literal::Double)
            .ok_or("double"),
    }
}

/// Keeps the written scale where it fits, and otherwise rounds half to even.
fn decimal(text: &str) -> Option<Literal> {
    const LIMIT: u128 = 1 << 96;
    const MAX_SCALE: i64 = 28;
    let (number, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    let digits: Vec<u8> =
        whole.bytes().chain(fraction.bytes()).map(|b| b - b'0').skip_while(|&d| d == 0).collect();
    let scale = fraction.len() as i64 - i64::from(exponent.parse::<i32>().ok()?);
    let first_drop = (scale - MAX_SCALE).max(digits.len() as i64 - 29).max(0);
    (first_drop..=first_drop + 1).find_map(|dropped| {
        let kept = digits.len() as i64 - dropped;
        let (head, tail) = digits.split_at(kept.max(0) as usize);
        let mut mantissa = head.iter().fold(0, |value, &digit| value * 10 + u128::from(digit));
        if let (0.., [next, rest @ ..]) = (kept, tail) {
            mantissa += u128::from(
                *next > 5 || (*next == 5 && (mantissa % 2 == 1 || rest.iter().any(|&d| d != 0))),
            );
        }
        let scale = scale - dropped;
        if scale < 0 && mantissa != 0 {
            mantissa = mantissa.checked_mul(10u128.checked_pow(u32::try_from(-scale).ok()?)?)?;
        }
        (mantissa < LIMIT).then_some(Literal::Decimal { mantissa, scale: scale.max(0) as u32 })
    })
}
