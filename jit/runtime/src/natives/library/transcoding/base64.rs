//! `Minics.Base64`: RFC 4648, with the line breaks of MIME.

use std::sync::LazyLock;

use base64::Engine;
use base64::engine::{GeneralPurposeConfig, Simd};

use super::ascii;
use crate::natives::library::marshal::Span;

const LINE_LENGTH: usize = 76;
const LINE_BREAK: [u16; 2] = [b'\r' as u16, b'\n' as u16];
const PADDING: u8 = b'=';

/// What `Base64.Decode` gives in place of a length.
const FAILED: i32 = -1;

static ENGINE: LazyLock<Simd> = LazyLock::new(|| {
    Simd::standard(GeneralPurposeConfig::new().with_decode_allow_trailing_bits(true))
});

/// The text has just the room that the bytes need.
#[inline(always)]
fn encode_all(mut bytes: &[u8], mut text: &mut [u16], breaks_lines: bool, buffer: &mut [u8]) {
    let most = buffer.len() / LINE_LENGTH * LINE_LENGTH;
    let line = if breaks_lines { LINE_LENGTH } else { most };
    while let Some(piece @ [_, ..]) = bytes.split_off(..bytes.len().min(most / 4 * 3)) {
        let length = ENGINE.encode_slice(piece, buffer).expect("a piece fits the buffer");
        let mut rest = &buffer[..length];
        while let Some(digits @ [_, ..]) = rest.split_off(..rest.len().min(line)) {
            ascii::widen(digits, text);
            text = &mut text[digits.len()..];
            if breaks_lines && !text.is_empty() {
                text[..LINE_BREAK.len()].copy_from_slice(&LINE_BREAK);
                text = &mut text[LINE_BREAK.len()..];
            }
        }
    }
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
fn decode_all(mut text: &[u16], bytes: &mut [u8], buffer: &mut [u8]) -> Option<usize> {
    let mut written = 0;
    let mut held = 0;
    let mut is_padded = false;
    while !text.is_empty() {
        let piece = text.split_off(..text.len().min(buffer.len() - held))?;
        let room = &mut buffer[held..held + piece.len()];
        ascii::narrow(piece, room);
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
    "Base64.Encode" => fn encode(_simd, bytes: Span<u8>, text: Span<u16>, breaks_lines: bool) {
        let mut text = text;
        let text = text.items_mut();
        ascii::with_buffer(text.len(), #[inline(always)] |buffer| encode_all(bytes.items(), text, breaks_lines, buffer));
    }
    "Base64.Decode" => fn decode(_simd, text: Span<u16>, bytes: Span<u8>) -> i32 {
        let mut bytes = bytes;
        let text = text.items();
        let length = ascii::with_buffer(text.len(), #[inline(always)] |buffer| decode_all(text, bytes.items_mut(), buffer));
        length.map_or(FAILED, |length| length as i32)
    }
}
