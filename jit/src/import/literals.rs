//! Comparing a string with a short literal, as a `switch` on strings does, with no call and no
//! loop.
//!
//!     s == "jump"    =>    s != null && s.Length == 4 && the eight bytes of s are those of "jump"

use minics_runtime::{Runtime, abi};

use super::Outcome;
use super::builder::Builder;
use crate::ir::{Binary, Condition, Op, Ty, Value, Width};

const LONGEST: usize = 16;

/// Gives 1 if the strings are equal and 0 if not; or nothing, unless one is a short literal.
pub fn equals(builder: &mut Builder, left: Value, right: Value) -> Outcome<Option<Value>> {
    let sides = [(left, right), (right, left)].into_iter();
    let Some((text, literal)) =
        sides.filter_map(|(text, other)| Some((text, short_literal(builder, other)?))).next()
    else {
        return Ok(None);
    };
    let text = builder.coerce(text, Ty::I64)?;
    let (exists, no) = (builder.compare_with(Condition::NotEqual, text, 0), builder.int(0));
    let answer = builder.when(exists, no, |builder| {
        let length = builder.emit(Op::Length, Ty::I32, &[text]);
        let is_as_long = builder.compare_with(Condition::Equal, length, literal.len() as i64 / 2);
        builder.when(is_as_long, no, |builder| Ok(has_bytes(builder, text, literal)))
    });
    answer.map(Some)
}

fn short_literal(builder: &Builder, value: Value) -> Option<&'static [u8]> {
    let Op::Object(address) = builder.function[value].op else { return None };
    (builder.function[value].class == Some(Runtime::current().loader().string())).then_some(())?;
    // SAFETY: the object is a string that never moves or dies, with its length and then its units
    // after its header.
    unsafe {
        let length = *((address + abi::LENGTH as usize) as *const u32) as usize;
        (length <= LONGEST).then(|| {
            std::slice::from_raw_parts(
                (address + abi::STRING_DATA as usize) as *const u8,
                2 * length,
            )
        })
    }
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
