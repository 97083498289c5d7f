//! `Minics.Base64`: RFC 4648. Encoding goes straight to UTF-16, which takes half the time of
//! going through bytes.

use std::sync::LazyLock;

use base64::Engine;
use base64::engine::{self, GeneralPurposeConfig};
use minics_machine::x86_64::simd::Simd;

use super::ascii;
use super::blocks::{self, BLOCK};
use crate::natives::library::marshal::Span;

const PADDING: u8 = b'=';

/// What `Base64.Decode` gives in place of a length.
const FAILED: i32 = -1;

static ENGINE: LazyLock<engine::Simd> = LazyLock::new(|| {
    engine::Simd::standard(GeneralPurposeConfig::new().with_decode_allow_trailing_bits(true))
});

/// Makes a word of each three bytes, with the first the highest.
const WORDS: [u8; 16] = [2, 1, 0, 0, 5, 4, 3, 3, 8, 7, 6, 6, 11, 10, 9, 9];

/// The bytes are whole groups of three, and the text has just the room that they need.
#[inline(always)]
fn encode_groups(simd: impl Simd, bytes: &[u8], text: &mut [u16]) {
    for (index, room) in text.chunks_mut(BLOCK).enumerate() {
        let rest = &bytes[index * BLOCK / 4 * 3..];
        let digits = match rest.first_chunk() {
            Some(block) => encode_block(simd, block),
            None => encode_block(simd, &blocks::load(simd, rest)),
        };
        blocks::store(simd, &blocks::changed(&digits, u16::from), room);
    }
}

/// The last quarter of the bytes is left for the next block.
#[inline(always)]
fn encode_block(simd: impl Simd, bytes: &[u8; BLOCK]) -> [u8; BLOCK] {
    let simd = simd.narrowest();
    let mut words = [0_u32; BLOCK / 4];
    for index in 0..4 {
        let twelve: &[u8; 16] = bytes[12 * index..].first_chunk().expect("a block has room");
        simd.store(simd.look_up(twelve, bytemuck::cast(WORDS)), &mut words[4 * index..][..4]);
    }
    for word in &mut words {
        *word = *word >> 18 & 0x3F
            | *word >> 4 & 0x3F00
            | *word << 10 & 0x3F_0000
            | *word << 24 & 0x3F00_0000;
    }
    blocks::changed(bytemuck::cast_ref(&words), |value: u8| {
        let letter = if value < 26 { b'A' } else { b'a' - 26 };
        let sign = if value == 62 { b'+'.wrapping_sub(62) } else { b'/'.wrapping_sub(63) };
        let other = if value < 62 { b'0'.wrapping_sub(52) } else { sign };
        value.wrapping_add(if value < 52 { letter } else { other })
    })
}

/// Moves what is not white space to the start, and gives its length.
#[inline(always)]
fn drop_white_space(text: &mut [u8]) -> usize {
    let mut least = u8::MAX;
    for &byte in &*text {
        least = least.min(byte);
    }
    if least > b' ' {
        return text.len();
    }
    let mut kept = 0;
    for at in 0..text.len() {
        let byte = text[at];
        text[kept] = byte;
        kept += usize::from(!matches!(byte, b' ' | b'\t' | b'\r' | b'\n'));
    }
    kept
}

/// `None` if the text is malformed or the bytes do not fit.
#[inline(always)]
fn decode_all(
    simd: impl Simd,
    mut text: &[u16],
    bytes: &mut [u8],
    buffer: &mut [u8],
) -> Option<usize> {
    let mut written = 0;
    let mut held = 0;
    let mut is_padded = false;
    while !text.is_empty() {
        let piece = text.split_off(..text.len().min(buffer.len() - held))?;
        let room = &mut buffer[held..held + piece.len()];
        ascii::narrow(simd, piece, room);
        held += drop_white_space(room);
        let groups = &buffer[..held - held % 4];
        if groups.is_empty() {
            continue;
        }
        if is_padded {
            return None;
        }
        let padding = groups.iter().rev().take(2).filter(|&&digit| digit == PADDING).count();
        let length = groups.len() / 4 * 3 - padding;
        ENGINE.decode_slice(groups, bytes.get_mut(written..written + length)?).ok()?;
        written += length;
        is_padded = padding > 0;
        buffer.copy_within(held - held % 4..held, 0);
        held %= 4;
    }
    (held == 0).then_some(written)
}

vector_natives! {
    "Base64.EncodeGroups" => fn encode(simd, bytes: Span<u8>, text: Span<u16>) {
        let mut text = text;
        encode_groups(simd, bytes.items(), text.items_mut());
    }
    "Base64.Decode" => fn decode(simd, text: Span<u16>, bytes: Span<u8>) -> i32 {
        let mut bytes = bytes;
        let text = text.items();
        let length = ascii::with_buffer(text.len(), #[inline(always)] |buffer| decode_all(simd, text, bytes.items_mut(), buffer));
        length.map_or(FAILED, |length| length as i32)
    }
}
