//! Text beyond ASCII, to and from UTF-8 a block at a time. A vectorised loop finds what each item
//! of the block becomes, and a second loop packs those together. Neither branches on the text, in
//! which short and long characters come in no pattern.

use encoding_rs::Encoding;

use super::{Fault, SHORTEST_RUN, Stop, ascii};

const BLOCK: usize = 64;

/// The first items, which are copied over zeros if there are too few. That happens only at the end.
#[inline(always)]
fn padded<'a, T: Copy + Default, const N: usize>(
    items: &'a [T],
    spare: &'a mut [T; N],
) -> &'a [T; N] {
    if let Some(block) = items.first_chunk() {
        return block;
    }
    *spare = [T::default(); N];
    spare[..items.len()].copy_from_slice(items);
    spare
}

fn is_high(unit: u16) -> bool {
    unit & 0xFC00 == 0xD800
}

fn is_low(unit: u16) -> bool {
    unit & 0xFC00 == 0xDC00
}

/// A high surrogate counts for its pair.
#[inline(always)]
fn encoded_length(unit: u16) -> u16 {
    let length = 1 + u16::from(unit >= 0x80) + u16::from(unit >= 0x800) + u16::from(is_high(unit));
    if is_low(unit) { 0 } else { length }
}

/// Converts blocks until one has a lone surrogate or does not fit, and gives how many units and
/// bytes they take. With no bytes to write to, it only counts.
#[inline(always)]
pub fn encode_run(text: &[u16], mut bytes: Option<&mut [u8]>) -> (usize, usize) {
    if text.first().copied().is_some_and(is_low) {
        return (0, 0);
    }
    let mut read = 0;
    let mut written = 0;
    let mut spare = [0; BLOCK + 1];
    let mut packed = [0; 4 * BLOCK + size_of::<u64>()];
    while read < text.len() {
        let count = (text.len() - read).min(BLOCK);
        let block = padded(&text[read..], &mut spare);
        let is_ascii = ascii::all_bits(&block[..BLOCK]) < 0x80 && !is_low(block[BLOCK]);
        let Some(length) = (if is_ascii { Some(BLOCK) } else { measure_units(block) }) else {
            break;
        };
        let length = length - (BLOCK - count);
        if let Some(bytes) = &mut bytes {
            let Some(room) = bytes.get_mut(written..written + length) else { break };
            if is_ascii {
                ascii::narrow(&block[..count], room);
            } else {
                pack_bytes(block, count, &mut packed);
                room.copy_from_slice(&packed[..length]);
            }
        }
        read += count;
        written += length;
    }
    // A character belongs to the block that it starts in.
    read += usize::from(text.get(read).copied().is_some_and(is_low));
    (read, written)
}

/// How many bytes a block takes, unless it has a lone surrogate. It comes with the unit after it.
#[inline(always)]
fn measure_units(block: &[u16; BLOCK + 1]) -> Option<usize> {
    /// More than any block takes.
    const LONE: u16 = 4 * BLOCK as u16;
    let mut length = 0;
    for at in 0..BLOCK {
        let is_lone = is_high(block[at]) != is_low(block[at + 1]);
        length += if is_lone { LONE } else { encoded_length(block[at]) };
    }
    (length < LONE).then_some(length.into())
}

/// Any byte can index the result, with room for a word after it.
#[inline(always)]
fn pack_bytes(
    block: &[u16; BLOCK + 1],
    count: usize,
    packed: &mut [u8; 4 * BLOCK + size_of::<u64>()],
) {
    let mut singles = [0_u32; BLOCK];
    let mut single_lengths = [0_u16; BLOCK];
    for at in 0..BLOCK {
        singles[at] = encode_unit(block[at], block[at + 1]);
        single_lengths[at] = encoded_length(block[at]);
    }
    // Joining them in twos halves the work of the loop that is not vectorised.
    let singles: [u64; BLOCK / 2] = bytemuck::cast(singles);
    let single_lengths: [u32; BLOCK / 2] = bytemuck::cast(single_lengths);
    let mut words = [0_u64; BLOCK / 2];
    let mut lengths = [0_u8; BLOCK / 2];
    for at in 0..BLOCK / 2 {
        let first_length = single_lengths[at] & 7;
        words[at] = singles[at] & u64::from(u32::MAX) | (singles[at] >> 32) << (8 * first_length);
        lengths[at] = (first_length + (single_lengths[at] >> 16)) as u8;
    }
    let mut end = 0_u8;
    let count = count.div_ceil(2);
    for (words, lengths) in groups(&words, count).iter().zip(groups(&lengths, count)) {
        for (word, length) in words.iter().zip(lengths) {
            packed[usize::from(end)..][..size_of::<u64>()].copy_from_slice(&word.to_le_bytes());
            end = end.wrapping_add(*length);
        }
    }
}

/// The bytes of the character that a unit starts, from the lowest.
#[inline(always)]
fn encode_unit(unit: u16, next: u16) -> u32 {
    let code = u32::from(unit);
    let continuation = |code: u32| 0x80 | code & 0x3F;
    let two = 0xC0 | code >> 6 | continuation(code) << 8;
    let three = 0xE0 | code >> 12 | continuation(code >> 6) << 8 | continuation(code) << 16;
    let paired = 0x10000 + ((code & 0x3FF) << 10 | u32::from(next) & 0x3FF);
    let four = (0xF0 | paired >> 18)
        | continuation(paired >> 12) << 8
        | continuation(paired >> 6) << 16
        | continuation(paired) << 24;
    let longest = if is_high(unit) { four } else { three };
    let long = if code < 0x800 { two } else { longest };
    let bytes = if code < 0x80 { code } else { long };
    if is_low(unit) { 0 } else { bytes }
}

/// Enough groups to hold so many items, for a loop that is unrolled.
#[inline(always)]
fn groups<T>(items: &[T], count: usize) -> &[[T; 8]] {
    &items.as_chunks().0[..count.div_ceil(8)]
}

fn is_continuation(byte: u8) -> bool {
    byte & 0xC0 == 0x80
}

/// The character at the start, which is not ASCII, and its length. The second byte's range rules
/// out longer forms than need be, surrogates, and what lies beyond Unicode.
#[inline(always)]
pub fn decode_long(bytes: &[u8]) -> Result<(char, usize), Fault> {
    let (length, mut allowed) = match bytes[0] {
        0xC2..=0xDF => (2, 0x80..=0xBF),
        0xE0 => (3, 0xA0..=0xBF),
        0xED => (3, 0x80..=0x9F),
        0xE1..=0xEF => (3, 0x80..=0xBF),
        0xF0 => (4, 0x90..=0xBF),
        0xF1..=0xF3 => (4, 0x80..=0xBF),
        0xF4 => (4, 0x80..=0x8F),
        _ => return Err((Stop::Invalid, 1)),
    };
    let mut code = u32::from(bytes[0] & (0x7F >> length));
    for at in 1..length {
        let byte = *bytes.get(at).ok_or((Stop::Incomplete, at))?;
        if !allowed.contains(&byte) {
            return Err((Stop::Invalid, at));
        }
        code = code << 6 | u32::from(byte & 0x3F);
        allowed = 0x80..=0xBF;
    }
    char::from_u32(code).map(|character| (character, length)).ok_or((Stop::Invalid, length))
}

/// Converts blocks until the bytes are not valid or one does not fit.
#[inline(always)]
pub fn decode_run(bytes: &[u8], mut text: Option<&mut [u16]>) -> (usize, usize) {
    let most = text.as_ref().map_or(usize::MAX, |text| 3 * text.len());
    let bytes = &bytes[..bytes.len().min(most)];
    let valid = &bytes[..Encoding::utf8_valid_up_to(bytes)];
    if valid.len() < SHORTEST_RUN {
        return (0, 0);
    }
    let mut read = 0;
    let mut written = 0;
    let mut spare = [0; BLOCK + 3];
    let mut packed = [0; 2 * BLOCK + 1];
    while read < valid.len() {
        let count = (valid.len() - read).min(BLOCK);
        let block = padded(&valid[read..], &mut spare);
        let is_ascii = ascii::all_bits(&block[..BLOCK]) < 0x80;
        let length = (if is_ascii { BLOCK } else { measure_bytes(block) }) - (BLOCK - count);
        if let Some(text) = &mut text {
            let Some(room) = text.get_mut(written..written + length) else { break };
            if is_ascii {
                ascii::widen(&block[..count], room);
            } else {
                pack_units(block, count, &mut packed);
                room.copy_from_slice(&packed[..length]);
            }
        }
        read += count;
        written += length;
    }
    // A character belongs to the block that it starts in.
    read += valid[read..].iter().take_while(|&&byte| is_continuation(byte)).count();
    (read, written)
}

/// A first byte counts for its character.
#[inline(always)]
fn decoded_length(byte: u8) -> u8 {
    u8::from(!is_continuation(byte)) + u8::from(byte >= 0xF0)
}

#[inline(always)]
fn measure_bytes(block: &[u8; BLOCK + 3]) -> usize {
    let mut length = 0;
    for &byte in &block[..BLOCK] {
        length += decoded_length(byte);
    }
    length.into()
}

/// The block comes with the bytes that may end its last character.
#[inline(always)]
fn pack_units(block: &[u8; BLOCK + 3], count: usize, packed: &mut [u16; 2 * BLOCK + 1]) {
    let mut words = [0_u32; BLOCK];
    let mut lengths = [0_u8; BLOCK];
    for at in 0..BLOCK {
        let first = u16::from(block[at]);
        let bits = |ahead: usize| u16::from(block[at + ahead] & 0x3F);
        let two = (first & 0x1F) << 6 | bits(1);
        let three = two << 6 | bits(2);
        let high = 0xD7C0 + ((first & 7) << 8 | bits(1) << 2 | bits(2) >> 4);
        let low = 0xDC00 | (bits(2) & 0xF) << 6 | bits(3);
        let longest = if first < 0xF0 { three } else { high };
        let long = if first < 0xE0 { two } else { longest };
        words[at] = u32::from(if first < 0x80 { first } else { long }) | u32::from(low) << 16;
        lengths[at] = decoded_length(block[at]);
    }
    let mut end = 0;
    for (words, lengths) in groups(&words, count).iter().zip(groups(&lengths, count)) {
        for (&word, &length) in words.iter().zip(lengths) {
            let units: [u16; 2] = bytemuck::cast(word);
            packed[end % (2 * BLOCK)..][..2].copy_from_slice(&units);
            end += usize::from(length);
        }
    }
}
