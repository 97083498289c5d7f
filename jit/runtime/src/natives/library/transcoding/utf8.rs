//! Text beyond ASCII, to and from UTF-8 a block at a time. A vectorised loop finds what each item
//! of the block becomes, and a second loop packs those together. Neither branches on the text, in
//! which short and long characters come in no pattern.

use encoding_rs::Encoding;

use super::{Fault, SHORTEST_RUN, Stop, ascii, is_surrogate};

const BLOCK: usize = 64;

/// The items, and then zeros.
#[inline(always)]
fn padded<T: Copy + Default, const LENGTH: usize>(items: &[T]) -> [T; LENGTH] {
    if let Some(block) = items.first_chunk() {
        return *block;
    }
    let mut block = [T::default(); LENGTH];
    block[..items.len()].copy_from_slice(items);
    block
}

/// Converts blocks until one has a surrogate or does not fit, and gives how many units and bytes
/// they take. With no bytes to write to, it only counts.
#[inline(always)]
pub fn encode_run(text: &[u16], mut bytes: Option<&mut [u8]>) -> (usize, usize) {
    let mut read = 0;
    let mut written = 0;
    let mut packed = [0; 4 * BLOCK + size_of::<u64>()];
    for piece in text.chunks(BLOCK) {
        let block: [u16; BLOCK] = padded(piece);
        // A surrogate counts for more than any block without one.
        let mut extra = 0_u16;
        for unit in block {
            let is_long = u16::from(unit >= 0x80) + u16::from(unit >= 0x800);
            extra += if is_surrogate(unit) { 3 * BLOCK as u16 } else { is_long };
        }
        if usize::from(extra) > 2 * BLOCK {
            break;
        }
        let length = piece.len() + usize::from(extra);
        if let Some(bytes) = &mut bytes {
            let Some(room) = bytes.get_mut(written..written + length) else { break };
            if extra == 0 {
                ascii::narrow(piece, room);
            } else {
                pack_bytes(&block, piece.len(), &mut packed);
                room.copy_from_slice(&packed[..length]);
            }
        }
        read += piece.len();
        written += length;
    }
    (read, written)
}

/// Any byte can index the result, with room for a word after it.
#[inline(always)]
fn pack_bytes(block: &[u16; BLOCK], count: usize, packed: &mut [u8; 4 * BLOCK + size_of::<u64>()]) {
    let mut words = [0_u64; BLOCK / 2];
    let mut lengths = [0_u8; BLOCK / 2];
    for at in 0..BLOCK / 2 {
        let (first, first_length) = encode_unit(block[2 * at]);
        let (second, second_length) = encode_unit(block[2 * at + 1]);
        words[at] = u64::from(first) | u64::from(second) << (8 * first_length);
        lengths[at] = (first_length + second_length) as u8;
    }
    let mut end = 0_u8;
    let count = count.div_ceil(2);
    for (words, lengths) in groups(&words, count).iter().zip(groups(&lengths, count)) {
        for (word, length) in words.iter().zip(lengths) {
            packed[usize::from(end)..][..size_of::<u64>()].copy_from_slice(&word.to_le_bytes());
            end += length;
        }
    }
}

/// The bytes, from the lowest, and how many there are.
#[inline(always)]
fn encode_unit(unit: u16) -> (u32, u32) {
    let code = u32::from(unit);
    let last = 0x80 | code & 0x3F;
    let two = 0xC0 | code >> 6 | last << 8;
    let three = 0xE0 | code >> 12 | (0x80 | code >> 6 & 0x3F) << 8 | last << 16;
    let long = if code < 0x800 { two } else { three };
    let length = 1 + u32::from(code >= 0x80) + u32::from(code >= 0x800);
    (if code < 0x80 { code } else { long }, length)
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
    let mut packed = [0; 2 * BLOCK];
    while read < valid.len() {
        let rest = &valid[read..];
        let count = rest.len().min(BLOCK);
        let block: [u8; BLOCK] = padded(rest);
        let mut continuations = 0_u8;
        let mut highest = 0;
        for byte in block {
            continuations += u8::from(is_continuation(byte));
            highest = highest.max(byte);
        }
        let has_pairs = highest >= 0xF0;
        let pairs = if has_pairs { block.iter().filter(|&&byte| byte >= 0xF0).count() } else { 0 };
        // A character belongs to the block that it starts in.
        let length = count - usize::from(continuations) + pairs;
        if let Some(text) = &mut text {
            let Some(room) = text.get_mut(written..written + length) else { break };
            if highest < 0x80 {
                ascii::widen(&rest[..count], room);
            } else if has_pairs {
                decode_with_pairs(rest, room);
            } else {
                pack_units(&padded(rest), count, &mut packed);
                room.copy_from_slice(&packed[..length]);
            }
        }
        read += count;
        written += length;
    }
    read += valid[read..].iter().take_while(|&&byte| is_continuation(byte)).count();
    (read, written)
}

/// The block comes with the bytes that may end its last character.
#[inline(always)]
fn pack_units(block: &[u8; BLOCK + 2], count: usize, packed: &mut [u16; 2 * BLOCK]) {
    let mut units = [0_u16; BLOCK];
    let mut lengths = [0_u8; BLOCK];
    for at in 0..BLOCK {
        let first = u16::from(block[at]);
        let two = (first & 0x1F) << 6 | u16::from(block[at + 1] & 0x3F);
        let three = two << 6 | u16::from(block[at + 2] & 0x3F);
        let long = if first < 0xE0 { two } else { three };
        units[at] = if first < 0x80 { first } else { long };
        lengths[at] = u8::from(!is_continuation(block[at]));
    }
    let mut end = 0;
    for (units, lengths) in groups(&units, count).iter().zip(groups(&lengths, count)) {
        for (&unit, &length) in units.iter().zip(lengths) {
            packed[end % (2 * BLOCK)] = unit;
            end += usize::from(length);
        }
    }
}

/// Fills the room with the characters that start in the block.
fn decode_with_pairs(rest: &[u8], room: &mut [u16]) {
    let start = &rest[..rest.len().min(BLOCK + super::LONGEST_CHARACTER)];
    let units = start.utf8_chunks().flat_map(|chunk| chunk.valid().encode_utf16());
    for (slot, unit) in room.iter_mut().zip(units) {
        *slot = unit;
    }
}
