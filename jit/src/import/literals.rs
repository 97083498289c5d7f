//! Comparing a string with a short literal, as a `switch` on strings does, with no call and no
//! loop.
//!
//!     s == "jump"    =>    s != null && s.Length == 4 && the eight bytes of s are those of "jump"

use minics_ir::{Binary, Condition, Op, Symbol, Ty, Value, Width};
use minics_runtime::abi;

use super::builder::Builder;
use crate::program::Outcome;

const LONGEST: usize = 16;

/// Gives 1 if the strings are equal and 0 if not; or nothing, unless one is a short literal.
pub fn equals(builder: &mut Builder, left: Value, right: Value) -> Outcome<Option<Value>> {
    let (text, literal) = match (short_literal(builder, left), short_literal(builder, right)) {
        (_, Some(literal)) => (left, literal),
        (Some(literal), None) => (right, literal),
        (None, None) => return Ok(None),
    };
    let bytes: Vec<u8> = literal.iter().flat_map(|unit| unit.to_le_bytes()).collect();
    let text = builder.coerce(text, Ty::I64)?;
    let exists = builder.compare_with(Condition::NotEqual, text, 0);
    let no = builder.int(0);
    let answer = builder.when(exists, no, |builder| {
        let length = builder.emit(Op::Length, Ty::I32, &[text]);
        let is_as_long = builder.compare_with(Condition::Equal, length, literal.len() as i64);
        builder.when(is_as_long, no, |builder| Ok(has_bytes(builder, text, &bytes)))
    });
    answer.map(Some)
}

fn short_literal(builder: &Builder, value: Value) -> Option<&'static [u16]> {
    let Symbol::Literal(literal) = builder.function.as_symbol(value)? else { return None };
    Some(builder.program.literal(literal)).filter(|text| text.len() <= LONGEST)
}

/// Reads as widely as the text allows. The last read may overlap the one before it.
fn has_bytes(builder: &mut Builder, text: Value, bytes: &[u8]) -> Value {
    let width = [Width::I64, Width::I32]
        .into_iter()
        .find(|width| width.size() as usize <= bytes.len())
        .unwrap_or(Width::U16);
    let size = width.size() as usize;
    let mut differences = builder.function.constant(width.ty(), 0);
    for start in (0..bytes.len()).step_by(size).map(|start| start.min(bytes.len() - size)) {
        let expected = bytes[start..start + size]
            .iter()
            .rev()
            .fold(0, |bits, &byte| bits << 8 | i64::from(byte));
        let expected = builder.function.constant(width.ty(), expected);
        let found = builder.load_scalar(width, text, abi::STRING_DATA + start as i32);
        let difference = builder.binary(Binary::Xor, found, expected);
        differences = builder.binary(Binary::Or, difference, differences);
    }
    builder.compare_with(Condition::Equal, differences, 0)
}
