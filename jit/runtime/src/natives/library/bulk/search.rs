//! Finding, counting and comparing values.

use std::hint::cold_path;
use std::ops::Range;

use minics_machine::x86_64::simd::{Lane, Simd, low_bits};

use super::Seek;
use super::windows::{find, find_confirmed, for_each_window};

/// Which items are among the values, of which there is at least one. An array of values stays in
/// registers.
#[inline(always)]
fn among<T: Lane>(simd: impl Simd, items: &[T], values: &[T]) -> u64 {
    let vector = simd.load(items);
    let mut mask = simd.equal::<T>(vector, simd.splat(values[0]));
    for &value in &values[1..] {
        mask = simd.either(mask, simd.equal::<T>(vector, simd.splat(value)));
    }
    simd.bits::<T>(mask)
}

#[inline(always)]
pub fn find_any<T: Lane>(simd: impl Simd, items: &[T], values: &[T], seek: Seek) -> Option<usize> {
    let step = simd.lanes::<T>();
    let flip = seek.flip(step);
    find(
        items,
        step,
        seek.is_last(),
        #[inline(always)]
        |window| among(simd, &items[window], values) ^ flip,
    )
}

#[inline(always)]
pub fn find_in_range<T: Lane>(
    simd: impl Simd,
    items: &[T],
    low: T,
    high: T,
    seek: Seek,
) -> Option<usize> {
    let step = simd.lanes::<T>();
    let flip = seek.flip(step);
    find(
        items,
        step,
        seek.is_last(),
        #[inline(always)]
        |window| simd.bits::<T>(simd.within(simd.load(&items[window]), low, high)) ^ flip,
    )
}

#[inline(always)]
pub fn count_any<T: Lane>(simd: impl Simd, items: &[T], values: &[T]) -> usize {
    let mut count = 0;
    for_each_window(
        items,
        simd.lanes::<T>(),
        #[inline(always)]
        |window| {
            let items = &items[window];
            count += (among(simd, items, values) & low_bits(items.len())).count_ones() as usize;
        },
    );
    count
}

/// A bit for each of the first 64 items that is among the values.
#[inline(always)]
pub fn mark_any<T: Lane>(simd: impl Simd, items: &[T], values: &[T]) -> u64 {
    let items = &items[..items.len().min(64)];
    let mut marks = 0;
    for (index, part) in items.chunks(simd.lanes::<T>()).enumerate() {
        marks |= among(simd, part, values) << (index * simd.lanes::<T>());
    }
    marks & low_bits(items.len())
}

/// Where two runs of one length first differ.
#[inline(always)]
pub fn mismatch<T: Lane>(simd: impl Simd, left: &[T], right: &[T]) -> Option<usize> {
    let step = simd.lanes::<T>();
    let right = &right[..left.len()];
    find(
        left,
        step,
        false,
        #[inline(always)]
        |window: Range<usize>| {
            let same = simd.equal::<T>(simd.load(&left[window.clone()]), simd.load(&right[window]));
            simd.bits::<T>(same) ^ low_bits(step)
        },
    )
}

/// Where a value that is not empty starts. A place is compared in full only if two of its items
/// match: the first and the last, or if those are alike, the last in one vector that is not.
#[inline(always)]
pub fn find_sequence<T: Lane>(
    simd: impl Simd,
    items: &[T],
    value: &[T],
    from_end: bool,
) -> Option<usize> {
    let places = (items.len() + 1).checked_sub(value.len())?;
    let step = simd.lanes::<T>();
    let head = simd.load(value);
    let in_head = low_bits(value.len().min(step));
    let first = simd.splat(value[0]);
    let mut offset = value.len() - 1;
    if value[offset] == value[0] {
        // As a branch, this does not hold up the first loads.
        cold_path();
        let unlike_first = in_head & !simd.bits::<T>(simd.equal::<T>(head, first));
        offset = unlike_first.checked_ilog2().map_or(offset, |lane| lane as usize);
    }
    let starts = &items[..places];
    let others = &items[offset..][..places];
    let other = simd.splat(value[offset]);
    find_confirmed(
        starts,
        step,
        from_end,
        #[inline(always)]
        |window: Range<usize>| {
            let has_first = simd.equal::<T>(simd.load(&starts[window.clone()]), first);
            let has_other = simd.equal::<T>(simd.load(&others[window]), other);
            simd.bits::<T>(simd.both(has_first, has_other))
        },
        #[inline(always)]
        |place| {
            let part = &items[place..][..value.len()];
            if in_head & !simd.bits::<T>(simd.equal::<T>(simd.load(part), head)) != 0 {
                return false;
            }
            // A call would make the search keep its vectors in memory.
            value.len() <= step || mismatch(simd, part, value).is_none()
        },
    )
}
