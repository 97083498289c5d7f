//! Searching with tables that are indexed by half a byte, which a vector looks up in one step.

use std::ops::Range;

use minics_machine::x86_64::simd::{Lane, Simd, low_bits};

use super::windows::{Hits, find, first_hits};

/// `Minics.ByteSet`. A byte's top bit chooses a table, its low four bits an entry, and the other
/// three a bit of that.
pub type ByteSet = [[u8; 16]; 2];

/// A part of `Minics.StringFilter`. The strings are in eight groups, and these tables give a bit
/// for each group that allows the low half of a byte, and its high half.
pub type Groups = [[u8; 16]; 2];

/// The bits of a character that a search keeps.
const ALL: u16 = 0xFFFF;
const LOW_BYTE: u16 = 0xFF;

const BIT_OF_HIGH_NIBBLE: [u8; 16] = [1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128];

/// A byte for each item, of which only some bits are kept. What is then above 255 counts as 255.
#[inline(always)]
fn load_bytes<S: Simd, T: Lane>(simd: S, items: &[T], kept: u16) -> S::Vector {
    if size_of::<T>() == 1 {
        return simd.load(items);
    }
    let first = simd.load(items);
    let second = if items.len() > S::BYTES / 2 { simd.load(&items[S::BYTES / 2..]) } else { first };
    simd.narrow(simd.and(first, simd.splat(kept)), simd.and(second, simd.splat(kept)))
}

#[inline(always)]
fn nonzero_bytes<S: Simd>(simd: S, bytes: S::Vector) -> u64 {
    simd.bits::<u8>(simd.equal::<u8>(bytes, simd.splat(0_u8))) ^ low_bits(S::BYTES)
}

#[inline(always)]
fn members<S: Simd>(simd: S, bytes: S::Vector, set: &ByteSet) -> u64 {
    let lower = simd.look_up(&set[0], bytes);
    let upper = simd.look_up(&set[1], simd.xor(bytes, simd.splat(0x80_u8)));
    let bit = simd.look_up(&BIT_OF_HIGH_NIBBLE, simd.high_nibbles(bytes));
    nonzero_bytes(simd, simd.and(simd.or(lower, upper), bit))
}

/// The items are bytes, or characters of which those above 255 count as 255.
#[inline(always)]
pub fn find_in_set<S: Simd, T: Lane>(
    simd: S,
    items: &[T],
    set: ByteSet,
    from_end: bool,
) -> Option<usize> {
    find(
        items,
        S::BYTES,
        from_end,
        #[inline(always)]
        |window| members(simd, load_bytes(simd, &items[window], ALL), &set),
    )
}

/// As [`find_in_set`], but a character's low byte must also be in a second set.
#[inline(always)]
pub fn find_in_sets<S: Simd>(
    simd: S,
    text: &[u16],
    set: ByteSet,
    low_bytes: ByteSet,
    from_end: bool,
) -> Option<usize> {
    find(
        text,
        S::BYTES,
        from_end,
        #[inline(always)]
        |window| {
            let text = &text[window];
            members(simd, load_bytes(simd, text, ALL), &set)
                & members(simd, load_bytes(simd, text, LOW_BYTE), &low_bytes)
        },
    )
}

/// The groups that allow the low byte of each character.
#[inline(always)]
fn allowed<S: Simd>(simd: S, text: &[u16], groups: &Groups) -> S::Vector {
    let bytes = load_bytes(simd, text, LOW_BYTE);
    let by_low = simd.look_up(&groups[0], simd.and(bytes, simd.splat(0x0F_u8)));
    simd.and(by_low, simd.look_up(&groups[1], simd.high_nibbles(bytes)))
}

/// The first places where one group allows the first, the middle and the last of `width`
/// characters. This is the filter of the Teddy algorithm.
#[inline(always)]
pub fn first_candidates<S: Simd>(
    simd: S,
    text: &[u16],
    filter: &[Groups; 3],
    width: usize,
) -> Option<Hits> {
    let places = (text.len() + 1).checked_sub(width)?;
    let starts = &text[..places];
    let middles = &text[width / 2..][..places];
    let ends = &text[width - 1..];
    first_hits(
        starts,
        0,
        S::BYTES,
        #[inline(always)]
        |window: Range<usize>| {
            let by_start = allowed(simd, &starts[window.clone()], &filter[0]);
            let by_middle = allowed(simd, &middles[window.clone()], &filter[1]);
            let by_end = allowed(simd, &ends[window], &filter[2]);
            nonzero_bytes(simd, simd.and(simd.and(by_start, by_middle), by_end))
        },
    )
}
