//! Blocks of 64 items, as arrays for loops that the compiler vectorises and as a bit for each item.

use minics_machine::x86_64::simd::{Lane, Simd, low_bits};

pub const BLOCK: usize = 64;

/// The bytes that one shuffle takes.
const GROUP: usize = 16;

/// Calls `step` with the items, or with just a block and what may be read around it. That copy of
/// it knows their number, and so needs no masks.
#[inline(always)]
pub fn with_known_length<T, R>(items: &[T], step: impl FnOnce(&[T]) -> R) -> R {
    const MARGIN: usize = 2;
    match items.first_chunk::<{ BLOCK + MARGIN }>() {
        Some(block) => step(block),
        None => step(items),
    }
}

/// The first items. If there are too few, the rest of the block holds anything.
#[inline(always)]
pub fn load<T: Lane>(simd: impl Simd, items: &[T]) -> [T; BLOCK] {
    let mut block = [T::truncate(0); BLOCK];
    let step = simd.lanes::<T>();
    for index in 0..BLOCK / step {
        let at = index * step;
        if at < items.len() {
            simd.store(simd.load(&items[at..]), &mut block[at..at + step]);
        }
    }
    block
}

/// Writes as much of a block as there is room for.
#[inline(always)]
pub fn store<T: Lane>(simd: impl Simd, block: &[T; BLOCK], room: &mut [T]) {
    if let Some(room) = room.first_chunk_mut() {
        *room = *block;
        return;
    }
    let step = simd.lanes::<T>();
    for index in 0..BLOCK / step {
        let at = index * step;
        if at < room.len() {
            simd.store(simd.load(&block[at..]), &mut room[at..]);
        }
    }
}

/// Writes each item changed. There must be room.
#[inline(always)]
pub fn convert<T: Lane, U: Lane>(
    simd: impl Simd,
    items: &[T],
    room: &mut [U],
    change: impl Fn(T) -> U + Copy,
) {
    let (blocks, rest) = items.as_chunks();
    let (rooms, last_room) = room[..items.len()].as_chunks_mut();
    for (block, room) in blocks.iter().zip(rooms) {
        *room = changed(block, change);
    }
    if !rest.is_empty() {
        store(simd, &changed(&load(simd, rest), change), last_room);
    }
}

#[inline(always)]
pub fn changed<T: Lane, U: Lane>(block: &[T; BLOCK], change: impl Fn(T) -> U) -> [U; BLOCK] {
    let mut result = [U::truncate(0); BLOCK];
    for at in 0..BLOCK {
        result[at] = change(block[at]);
    }
    result
}

/// A bit for each of the first items that is from `low` to `high`.
#[inline(always)]
pub fn within<T: Lane>(simd: impl Simd, items: &[T], low: T, high: T) -> u64 {
    let step = simd.lanes::<T>();
    let mut bits = 0;
    for index in 0..BLOCK / step {
        let at = index * step;
        if at < items.len() {
            bits |= simd.bits::<T>(simd.within(simd.load(&items[at..]), low, high)) << at;
        }
    }
    bits & low_bits(items.len())
}

/// For each of 256 keys, a shuffle that moves some bytes of a group to its start.
pub struct Shuffles {
    orders: [[u8; GROUP]; 256],
    lengths: [u8; 256],
}

impl Shuffles {
    /// Each byte of the group is kept if the key has all the bits that it needs.
    pub const fn new(needs: [Option<u8>; GROUP]) -> Shuffles {
        let mut shuffles = Shuffles { orders: [[0; GROUP]; 256], lengths: [0; 256] };
        let mut key = 0;
        while key < 256 {
            let mut at = 0;
            while at < GROUP {
                if let Some(bits) = needs[at]
                    && key as u8 & bits == bits
                {
                    shuffles.orders[key][shuffles.lengths[key] as usize] = at as u8;
                    shuffles.lengths[key] += 1;
                }
                at += 1;
            }
            key += 1;
        }
        shuffles
    }

    /// Writes the kept bytes of each group, as far as there is room, and gives their number. It may
    /// write anything in the room after them.
    #[inline(always)]
    pub fn pack<const GROUPS: usize>(
        &self,
        simd: impl Simd,
        groups: &[[u8; GROUP]; GROUPS],
        keys: [u8; GROUPS],
        room: &mut [u8],
    ) -> usize {
        if let Some(room) = room.first_chunk_mut() {
            return self.pack_with_room(simd, groups, keys, room);
        }
        let mut packed = [0; _];
        let length = self.pack_with_room(simd, groups, keys, &mut packed).min(room.len());
        room[..length].copy_from_slice(&packed[..length]);
        length
    }

    /// Any byte can index the room, with a group after it.
    #[inline(always)]
    fn pack_with_room<const GROUPS: usize>(
        &self,
        simd: impl Simd,
        groups: &[[u8; GROUP]; GROUPS],
        keys: [u8; GROUPS],
        room: &mut [u8; 256 + GROUP],
    ) -> usize {
        let simd = simd.narrowest();
        let mut end = 0_u8;
        for index in 0..GROUPS {
            let key = usize::from(keys[index]);
            let kept = simd.look_up(&groups[index], bytemuck::cast(self.orders[key]));
            simd.store(kept, &mut room[usize::from(end)..][..GROUP]);
            end += self.lengths[key];
        }
        end.into()
    }
}
