//! `Minics.Runs`: searching, comparing and sorting runs of plain values, many at a step.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::marshal::Span;

/// Enough to fill several vector registers. A test of a whole chunk has no early exit, so it is
/// vectorised.
const CHUNK: usize = 32;

fn index_or_minus_one(index: Option<usize>) -> i32 {
    index.map_or(-1, |index| index as i32)
}

fn position<T: Copy + Eq>(items: &[T], value: T) -> Option<usize> {
    let is_clear =
        |chunk: &&[T; CHUNK]| !chunk.iter().fold(false, |found, &item| found | (item == value));
    let skipped = CHUNK * items.as_chunks().0.iter().take_while(is_clear).count();
    items[skipped..].iter().position(|&item| item == value).map(|index| skipped + index)
}

pub(super) fn position_of_text(text: &[u16], value: &[u16]) -> Option<usize> {
    let (&first, &last) = (value.first()?, value.last()?);
    let is_candidate = |start, end| (start == first) & (end == last);
    position_by_ends(text, value.len(), is_candidate, |at| text[at..].starts_with(value))
}

/// The first part of some length that matches. It is tested in full only if its first and last
/// units are a candidate.
pub(super) fn position_by_ends(
    text: &[u16],
    length: usize,
    is_candidate: impl Fn(u16, u16) -> bool,
    matches: impl Fn(usize) -> bool,
) -> Option<usize> {
    let ends = text.get(length - 1..)?;
    let has_candidate = |starts: &[u16], ends: &[u16]| {
        starts
            .iter()
            .zip(ends)
            .fold(false, |found, (&start, &end)| found | is_candidate(start, end))
    };
    let chunks = text.chunks(CHUNK).zip(ends.chunks(CHUNK)).enumerate();
    chunks.filter(|(_, (starts, ends))| has_candidate(starts, ends)).find_map(
        |(chunk, (_, run))| {
            let mut places = CHUNK * chunk..CHUNK * chunk + run.len();
            places.find(|&at| is_candidate(text[at], ends[at]) && matches(at))
        },
    )
}

/// The sort panics if it sees a racing thread change the items. The program is then owed no order,
/// but must go on.
fn sort<T: Copy + Ord>(mut items: Span<T>) {
    _ = catch_unwind(AssertUnwindSafe(|| items.items_mut().sort_unstable()));
}

natives! {
    "Runs.IndexOf" => fn index_of(items: Span<u8>, size: i32, value: u64) -> i32 {
        // SAFETY: the caller gives the size of the elements.
        index_or_minus_one(unsafe {
            match size {
                1 => position(items.items(), value as u8),
                2 => position(items.cast().items(), value as u16),
                4 => position(items.cast().items(), value as u32),
                _ => position(items.cast().items(), value),
            }
        })
    }
    "Runs.IndexOfText" => fn index_of_text(text: Span<u16>, value: Span<u16>) -> i32 {
        index_or_minus_one(position_of_text(text.items(), value.items()))
    }
    "Runs.AreSame" => fn are_same(left: *const u8, right: *const u8, size: usize) -> bool {
        // SAFETY: the caller passes two runs of that many bytes.
        unsafe { libc::memcmp(left.cast(), right.cast(), size) == 0 }
    }
    "Runs.SortInt32" => fn sort_32(items: Span<i32>) { sort(items) }
    "Runs.SortInt64" => fn sort_64(items: Span<i64>) { sort(items) }
    "Runs.SortChars" => fn sort_chars(items: Span<u16>) { sort(items) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn searches_agree_with_the_plain_ones() {
        let text: Vec<u16> = (0..150_u16).map(|index| index * index % 53).collect();
        for length in 0..text.len() {
            let within = &text[..length];
            for value in text.windows(1).chain(text.windows(2)).chain(text.windows(40)) {
                let expected = within.windows(value.len()).position(|window| window == value);
                assert_eq!(position_of_text(within, value), expected);
                assert_eq!(
                    position(within, value[0]),
                    within.iter().position(|&unit| unit == value[0])
                );
            }
        }
    }
}
