//! `Minics.Hashes`: hashes of text, seeded for each process so that nobody can prepare keys that
//! collide.

use std::hash::{BuildHasher, Hasher, RandomState};
use std::sync::LazyLock;

use foldhash::SharedSeed;
use foldhash::quality::FoldHasher;

use super::casing::fold;
use crate::natives::library::marshal::Span;

static SEEDS: LazyLock<(u64, SharedSeed)> = LazyLock::new(|| {
    let random = RandomState::new();
    (random.hash_one(0), SharedSeed::from_u64(random.hash_one(1)))
});

/// A one in each of the four units of a word.
const EACH_UNIT: u64 = 0x0001_0001_0001_0001;

#[inline]
fn new_hasher() -> FoldHasher<'static> {
    let (seed, shared) = &*SEEDS;
    FoldHasher::with_seed(*seed, shared)
}

#[inline]
pub fn hash(bytes: &[u8]) -> i32 {
    let mut hasher = new_hasher();
    hasher.write(bytes);
    hasher.finish() as i32
}

#[inline]
pub fn hash_units(text: &[u16]) -> i32 {
    hash(bytemuck::cast_slice(text))
}

/// ASCII equals only ASCII when case is ignored, so it can have a hash of its own.
pub fn hash_ignoring_case(text: &[u16]) -> i32 {
    hash_ascii_ignoring_case(text).unwrap_or_else(|| {
        let mut room = [0; 64];
        let mut long;
        let folded = match room.get_mut(..text.len()) {
            Some(short) => short,
            None => {
                long = vec![0; text.len()];
                &mut long
            }
        };
        fold(text, folded);
        hash_units(folded)
    })
}

/// Takes four units at a step. The last step may overlap the one before.
fn hash_ascii_ignoring_case(text: &[u16]) -> Option<i32> {
    let last = match text.last_chunk::<4>() {
        Some(&units) => units,
        None => std::array::from_fn(|index| text.get(index).copied().unwrap_or(0)),
    };
    let words = text[..text.len().saturating_sub(1)].as_chunks::<4>().0;
    let mut hasher = new_hasher();
    hasher.write_usize(text.len());
    for &units in words.iter().chain([&last]) {
        let word: u64 = bytemuck::cast(units);
        if word & (0xFF80 * EACH_UNIT) != 0 {
            return None;
        }
        // Bit 7 of a unit is set by the first sum from `a` on, and by the second from just after
        // `z`.
        let is_small = (word + (0x80 - u64::from(b'a')) * EACH_UNIT)
            ^ (word + (0x7F - u64::from(b'z')) * EACH_UNIT);
        hasher.write_u64(word ^ ((is_small & (0x80 * EACH_UNIT)) >> 2));
    }
    Some(hasher.finish() as i32)
}

natives! {
    "Hashes.Ordinal" => fn ordinal(text: Span<u16>) -> i32 {
        hash_units(text.items())
    }
    "Hashes.IgnoringCase" => fn ignoring_case(text: Span<u16>) -> i32 {
        hash_ignoring_case(text.items())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::natives::library::text::ascii_upper;

    #[test]
    fn ascii_hashes_alike_just_when_it_differs_only_in_case() {
        for length in 1..10 {
            for place in 0..length {
                // A second text rules out a collision by chance.
                let hashes = |unit| {
                    [b'x', b'-'].map(|filler| {
                        let mut text = vec![u16::from(filler); length];
                        text[place] = unit;
                        hash_ignoring_case(&text)
                    })
                };
                for unit in 0..0x80 {
                    assert_eq!(
                        hashes(unit) == hashes(unit ^ 0x20),
                        ascii_upper(unit) == ascii_upper(unit ^ 0x20)
                    );
                }
            }
        }
    }
}
