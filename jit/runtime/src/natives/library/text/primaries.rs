//! Comparing base letters in the European scripts with no collator, which is slow to start.
//!
//! A letter's *key* is its sort key at primary strength. Where no letters sort as one, the weights
//! of a text are those of its letters in turn, so the first keys that differ decide, unless one is
//! the start of the other, as that of "s" is of that of "ß". A mark may join the letter before it,
//! and anything else is unknown, so a key counts only if the next unit has one too.

use std::cmp::Ordering;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use super::order::{SortKey, is_plain};

/// The end of Latin, Greek, Cyrillic and Armenian.
pub const END_OF_LETTERS: u16 = 0x590;

/// No sort key starts with a zero byte, so neither of these is one.
const NOT_YET_FOUND: u32 = 0;
const LACKING: u32 = 1;

/// The keys of an order, from the highest byte, each found when it is first needed.
pub struct Primaries([AtomicU32; END_OF_LETTERS as usize]);

impl Primaries {
    pub fn new() -> Primaries {
        Primaries([const { AtomicU32::new(NOT_YET_FOUND) }; _])
    }

    /// `None` leaves it to the collator.
    #[inline]
    pub fn compare(
        &self,
        left: &[u16],
        right: &[u16],
        sort_key: impl Fn(u16) -> SortKey + Copy,
    ) -> Option<Ordering> {
        let key = |unit| self.key(unit, sort_key);
        let is_whole = |text: &[u16], index: usize| {
            text.get(index + 1).is_none_or(|&next| key(next).is_some())
        };
        for (index, (&first, &second)) in left.iter().zip(right).enumerate() {
            let first = key(first)?;
            let second = key(second)?;
            if first != second {
                let from_difference = u32::MAX >> ((first ^ second).leading_zeros() & !7);
                let decides = first.min(second) & from_difference != 0;
                let is_sure = decides && is_whole(left, index) && is_whole(right, index);
                return is_sure.then_some(first.cmp(&second));
            }
        }
        match left.get(right.len()).or(right.get(left.len())) {
            Some(&extra) => key(extra).map(|_| left.len().cmp(&right.len())),
            None => Some(Ordering::Equal),
        }
    }

    #[inline]
    fn key(&self, unit: u16, sort_key: impl Fn(u16) -> SortKey) -> Option<u32> {
        let slot = self.0.get(usize::from(unit))?;
        let mut key = slot.load(Relaxed);
        if key == NOT_YET_FOUND {
            key = find_key(unit, sort_key);
            slot.store(key, Relaxed);
        }
        (key != LACKING).then_some(key)
    }
}

#[cold]
fn find_key(unit: u16, sort_key: impl Fn(u16) -> SortKey) -> u32 {
    use unicode_general_category::GeneralCategory::{LowercaseLetter, UppercaseLetter};
    let category = char::from_u32(unit.into()).map(unicode_general_category::get_general_category);
    if !is_plain(unit) && !matches!(category, Some(LowercaseLetter | UppercaseLetter)) {
        return LACKING;
    }
    let key = sort_key(unit);
    let mut bytes = [0; size_of::<u32>()];
    if key.is_empty() || key.len() > bytes.len() {
        return LACKING;
    }
    bytes[..key.len()].copy_from_slice(&key);
    u32::from_be_bytes(bytes)
}
