//! ASCII between bytes and UTF-16.

use minics_machine::x86_64::simd::{Lane, Simd};

use super::blocks::{self, BLOCK};
use crate::natives::library::bulk::Seek;
use crate::natives::library::bulk::search::find_in_range;

/// How many items at the start are at most a value.
#[inline(always)]
pub fn count_up_to<T: Lane>(simd: impl Simd, items: &[T], most: u64) -> usize {
    let low = T::truncate(most + 1);
    find_in_range(simd, items, low, T::truncate(u64::MAX), Seek::empty()).unwrap_or(items.len())
}

/// How much of the start is ASCII and fits, which is copied if there is somewhere to. It may then
/// stop a block early.
#[inline(always)]
pub fn copy_start<T: Lane, U: Lane>(simd: impl Simd, items: &[T], room: Option<&mut [U]>) -> usize {
    let Some(room) = room else { return count_up_to(simd, items, 0x7F) };
    let length = items.len().min(room.len());
    let (blocks, rest) = items[..length].as_chunks::<BLOCK>();
    let (rooms, last_room) = room[..length].as_chunks_mut();
    let change = |item: T| U::truncate(item.widen());
    let mut done = 0;
    for (block, room) in blocks.iter().zip(rooms) {
        if !is_ascii(simd, block) {
            return done;
        }
        *room = blocks::changed(block, change);
        done += BLOCK;
    }
    if !is_ascii(simd, rest) {
        return done;
    }
    blocks::store(simd, &blocks::changed(&blocks::load(simd, rest), change), last_room);
    length
}

#[inline(always)]
fn is_ascii<T: Lane>(simd: impl Simd, block: &[T]) -> bool {
    blocks::within(simd, block, T::truncate(0x80), T::truncate(u64::MAX)) == 0
}

/// A unit that is too large becomes 0xFF. There must be room, as for the next.
#[inline(always)]
pub fn narrow(simd: impl Simd, text: &[u16], bytes: &mut [u8]) {
    blocks::convert(simd, text, bytes, |unit| unit.min(u8::MAX.into()) as u8);
}

#[inline(always)]
pub fn widen(simd: impl Simd, bytes: &[u8], text: &mut [u16]) {
    blocks::convert(simd, bytes, text, u16::from);
}

/// Calls `work` with bytes on the stack, for a text to pass through in pieces. There are few for a
/// short text, since they have to be cleared.
#[inline(always)]
pub fn with_buffer<R>(wanted: usize, work: impl FnOnce(&mut [u8]) -> R) -> R {
    const SMALL: usize = 128;
    const LARGE: usize = 2048;
    let mut small;
    let mut large;
    work(if wanted <= SMALL {
        small = [0; SMALL];
        &mut small
    } else {
        large = [0; LARGE];
        &mut large
    })
}
