//! Natives for text in UTF-16: the properties of code points, case, order, searching and hashing.

mod casing;
mod clusters;
mod collation;
mod hashes;
mod order;
mod primaries;
mod search;
mod unicode;

use std::ops::Range;

use crate::natives::Native;

const SURROGATES: Range<u16> = 0xD800..0xE000;

pub(super) const TABLES: [&[Native]; 7] = [
    hashes::NATIVES,
    casing::NATIVES,
    casing::VECTOR_NATIVES,
    collation::NATIVES,
    collation::VECTOR_NATIVES,
    unicode::NATIVES,
    clusters::NATIVES,
];

/// The code point at an index, and its length. An unpaired surrogate stands for itself.
#[inline]
fn code_point_at(text: &[u16], index: usize) -> (u32, usize) {
    match text[index..] {
        [high @ 0xD800..0xDC00, low @ 0xDC00..0xE000, ..] => {
            (0x10000 + (u32::from(high - 0xD800) << 10) + u32::from(low - 0xDC00), 2)
        }
        _ => (text[index].into(), 1),
    }
}

/// Whether an index lies between the halves of a surrogate pair.
fn splits_pair(text: &[u16], index: usize) -> bool {
    index > 0 && index < text.len() && code_point_at(text, index - 1).1 == 2
}

fn ascii_upper(unit: u16) -> u16 {
    unit - 32 * u16::from((u16::from(b'a')..=u16::from(b'z')).contains(&unit))
}
