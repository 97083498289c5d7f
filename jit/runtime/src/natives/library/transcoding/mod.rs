//! `Minics.Transcoding`: between UTF-16 and the encodings. A conversion goes as far as it can, and
//! says why it stopped.

mod ascii;
mod base64;
mod hexadecimal;
mod utf8;

use super::marshal::{Ref, Span};
use crate::natives::Native;

pub(super) const TABLES: [&[Native]; 3] =
    [VECTOR_NATIVES, base64::VECTOR_NATIVES, hexadecimal::VECTOR_NATIVES];

const UTF8: i32 = 65001;
const ASCII: i32 = 20127;
const LATIN1: i32 = 28591;
const UTF16: i32 = 1200;
const UTF16_BIG_ENDIAN: i32 = 1201;
const UTF32: i32 = 12000;

/// The most bytes that a character takes in any of the encodings.
const LONGEST_CHARACTER: usize = 4;

/// How many units are tested together, with no early exit, so that it is vectorised.
const BLOCK: usize = 64;

/// An input shorter than this is not worth the start of a run.
const SHORTEST_RUN: usize = 12;

/// `Minics.Encodings.Stop`.
#[derive(Clone, Copy)]
#[repr(i32)]
enum Stop {
    Done,
    Full,
    Invalid,
    /// The input ends within what may yet be a character.
    Incomplete,
}

/// `Minics.Encodings.Progress`.
#[derive(Clone, Copy)]
#[repr(C)]
struct Progress {
    read: i32,
    written: i32,
    stop: Stop,
    fault_length: i32,
}

/// What cannot be converted, and its length.
type Fault = (Stop, usize);

impl Progress {
    fn new(read: usize, written: usize, (stop, fault_length): Fault) -> Progress {
        let written = written.try_into().unwrap_or(i32::MAX);
        Progress { read: read as i32, written, stop, fault_length: fault_length as i32 }
    }
}

#[inline(always)]
fn is_surrogate(unit: u16) -> bool {
    unit & 0xF800 == 0xD800
}

#[inline(always)]
fn first_character(units: impl Iterator<Item = u16>, has_only_one: bool) -> Result<char, Fault> {
    match char::decode_utf16(units).next() {
        None => Err((Stop::Done, 0)),
        Some(Ok(character)) => Ok(character),
        Some(Err(error)) if has_only_one && error.unpaired_surrogate() < 0xDC00 => {
            Err((Stop::Incomplete, 1))
        }
        Some(Err(_)) => Err((Stop::Invalid, 1)),
    }
}

/// Writes the first character of the text, and gives how many units and bytes it takes.
#[inline(always)]
fn encode_one(
    code_page: i32,
    text: &[u16],
    bytes: &mut [u8; LONGEST_CHARACTER],
) -> Result<(usize, usize), Fault> {
    let character = first_character(text.iter().copied(), text.len() == 1)?;
    let (code, read) = (u32::from(character), character.len_utf16());
    let written = match code_page {
        ASCII if code >= 0x80 => return Err((Stop::Invalid, read)),
        LATIN1 if code >= 0x100 => return Err((Stop::Invalid, read)),
        ASCII | LATIN1 => {
            bytes[0] = code as u8;
            1
        }
        UTF8 => character.encode_utf8(bytes).len(),
        UTF16 | UTF16_BIG_ENDIAN => {
            for (pair, unit) in bytes.as_chunks_mut().0.iter_mut().zip(&text[..read]) {
                *pair = if code_page == UTF16 { unit.to_le_bytes() } else { unit.to_be_bytes() };
            }
            2 * read
        }
        _ => {
            *bytes = if code_page == UTF32 { code.to_le_bytes() } else { code.to_be_bytes() };
            4
        }
    };
    Ok((read, written))
}

/// The first character, and how many bytes it takes.
#[inline(always)]
fn decode_one(code_page: i32, bytes: &[u8]) -> Result<(char, usize), Fault> {
    let &first = bytes.first().ok_or((Stop::Done, 0))?;
    match code_page {
        ASCII if !first.is_ascii() => Err((Stop::Invalid, 1)),
        ASCII | LATIN1 => Ok((first.into(), 1)),
        UTF8 if first.is_ascii() => Ok((first.into(), 1)),
        UTF8 => utf8::decode_long(bytes),
        UTF16 | UTF16_BIG_ENDIAN if bytes.len() == 1 => Err((Stop::Incomplete, 1)),
        UTF16 | UTF16_BIG_ENDIAN => {
            let unit = if code_page == UTF16 { u16::from_le_bytes } else { u16::from_be_bytes };
            let pairs = bytes.as_chunks().0;
            let character = first_character(pairs.iter().copied().map(unit), pairs.len() == 1);
            character
                .map(|character| (character, 2 * character.len_utf16()))
                .map_err(|(stop, _)| (stop, 2))
        }
        _ => {
            let &code = bytes.first_chunk().ok_or((Stop::Incomplete, bytes.len()))?;
            let code = if code_page == UTF32 {
                u32::from_le_bytes(code)
            } else {
                u32::from_be_bytes(code)
            };
            char::from_u32(code).map(|character| (character, 4)).ok_or((Stop::Invalid, 4))
        }
    }
}

/// How many units there are before the first to refuse.
#[inline(always)]
fn accepted<T: Copy>(units: &[T], is_refused: impl Fn(T) -> bool) -> usize {
    let mut length = 0;
    for block in units.as_chunks::<BLOCK>().0 {
        let mut refused = false;
        for &unit in block {
            refused |= is_refused(unit);
        }
        if refused {
            break;
        }
        length += BLOCK;
    }
    length + units[length..].iter().take_while(|&&unit| !is_refused(unit)).count()
}

/// Converts a run at the start of the text, many characters at a step, and gives how many units and
/// bytes it takes. It may stop a block before it must. With no bytes to write to, it only counts.
#[inline(always)]
fn encode_run(code_page: i32, text: &[u16], bytes: Option<&mut [u8]>) -> (usize, usize) {
    let room = bytes.as_ref().map_or(usize::MAX, |bytes| bytes.len());
    match code_page {
        UTF8 => utf8::encode_run(text, bytes),
        ASCII | LATIN1 => {
            let limit = if code_page == ASCII { 0x80 } else { 0x100 };
            let length = accepted(&text[..text.len().min(room)], |unit| unit >= limit);
            if let Some(bytes) = bytes {
                ascii::narrow(&text[..length], bytes);
            }
            (length, length)
        }
        UTF16 | UTF16_BIG_ENDIAN => {
            let length = accepted(&text[..text.len().min(room / 2)], is_surrogate);
            let pairs = bytes.unwrap_or_default().as_chunks_mut().0;
            for (pair, unit) in pairs.iter_mut().zip(&text[..length]) {
                *pair = if code_page == UTF16 { unit.to_le_bytes() } else { unit.to_be_bytes() };
            }
            (length, 2 * length)
        }
        _ => (0, 0),
    }
}

/// The counterpart of `encode_run`.
#[inline(always)]
fn decode_run(code_page: i32, bytes: &[u8], text: Option<&mut [u16]>) -> (usize, usize) {
    let room = text.as_ref().map_or(usize::MAX, |text| text.len());
    match code_page {
        UTF8 => utf8::decode_run(bytes, text),
        ASCII | LATIN1 => {
            let start = &bytes[..bytes.len().min(room)];
            let length =
                if code_page == ASCII { accepted(start, |byte| byte >= 0x80) } else { start.len() };
            if let Some(text) = text {
                ascii::widen(&start[..length], text);
            }
            (length, length)
        }
        UTF16 | UTF16_BIG_ENDIAN => {
            let pairs: &[[u8; 2]] = bytes.as_chunks().0;
            let swapped = if code_page == UTF16 { 0 } else { u8::BITS };
            let read = |pair| u16::from_le_bytes(pair).rotate_left(swapped);
            let length = accepted(&pairs[..pairs.len().min(room)], |pair| is_surrogate(read(pair)));
            for (unit, &pair) in text.unwrap_or_default().iter_mut().zip(&pairs[..length]) {
                *unit = read(pair);
            }
            (2 * length, length)
        }
        _ => (0, 0),
    }
}

/// What is left of the room, if there is any to write to.
#[inline(always)]
fn after<'a, T>(room: &'a mut Option<&mut [T]>, written: usize) -> Option<&'a mut [T]> {
    room.as_mut().map(|room| &mut room[written..])
}

/// Runs alternate with a block's worth of single characters, which find where to stop.
#[inline(always)]
fn encode_all(code_page: i32, text: &[u16], mut bytes: Option<&mut [u8]>) -> Progress {
    let extends_ascii = matches!(code_page, UTF8 | ASCII | LATIN1);
    let may_be_ascii = extends_ascii && text.len() >= SHORTEST_RUN;
    let mut read = if may_be_ascii { ascii::encode_start(text, after(&mut bytes, 0)) } else { 0 };
    let mut written = read;
    loop {
        if text.len() - read >= SHORTEST_RUN || !extends_ascii {
            let (units, length) = encode_run(code_page, &text[read..], after(&mut bytes, written));
            read += units;
            written += length;
        }
        for _ in 0..BLOCK {
            if extends_ascii {
                let plain = ascii::copy_singly(&text[read..], after(&mut bytes, written));
                read += plain;
                written += plain;
            }
            let mut character = [0; LONGEST_CHARACTER];
            let (units, length) = match encode_one(code_page, &text[read..], &mut character) {
                Ok(lengths) => lengths,
                Err(fault) => return Progress::new(read, written, fault),
            };
            match after(&mut bytes, written) {
                // A copy of a fixed length needs no call.
                Some(room @ [_, _, ..]) if length == 2 => {
                    room[..2].copy_from_slice(&character[..2])
                }
                Some(room) if length <= room.len() => {
                    room[..length].copy_from_slice(&character[..length])
                }
                Some(_) => return Progress::new(read, written, (Stop::Full, 0)),
                None => {}
            }
            read += units;
            written += length;
        }
    }
}

#[inline(always)]
fn decode_all(code_page: i32, bytes: &[u8], mut text: Option<&mut [u16]>) -> Progress {
    let extends_ascii = matches!(code_page, UTF8 | ASCII);
    let may_be_ascii = extends_ascii && bytes.len() >= SHORTEST_RUN;
    let mut read = if may_be_ascii { ascii::decode_start(bytes, after(&mut text, 0)) } else { 0 };
    let mut written = read;
    loop {
        if bytes.len() - read >= SHORTEST_RUN || !extends_ascii {
            let (length, units) = decode_run(code_page, &bytes[read..], after(&mut text, written));
            read += length;
            written += units;
        }
        for _ in 0..BLOCK {
            if extends_ascii {
                let plain = ascii::copy_singly(&bytes[read..], after(&mut text, written));
                read += plain;
                written += plain;
            }
            let (character, length) = match decode_one(code_page, &bytes[read..]) {
                Ok(decoded) => decoded,
                Err(fault) => return Progress::new(read, written, fault),
            };
            match after(&mut text, written) {
                Some(room) if character.len_utf16() <= room.len() => {
                    _ = character.encode_utf16(room)
                }
                Some(_) => return Progress::new(read, written, (Stop::Full, 0)),
                None => {}
            }
            read += length;
            written += character.len_utf16();
        }
    }
}

/// A negative capacity asks only for the length of the result.
fn room<T: Copy>(span: &mut Span<T>) -> Option<&mut [T]> {
    if span.length() < 0 { None } else { Some(span.items_mut()) }
}

vector_natives! {
    "Transcoding.Encode" => fn encode(
        _simd, code_page: i32, text: Span<u16>, bytes: Span<u8>, progress: Ref<Progress>
    ) {
        let mut bytes = bytes;
        // UTF-8 gets a copy of the loops with no test of the code page in them.
        progress.set(match code_page {
            UTF8 => encode_all(UTF8, text.items(), room(&mut bytes)),
            _ => encode_all(code_page, text.items(), room(&mut bytes)),
        });
    }
    "Transcoding.Decode" => fn decode(
        _simd, code_page: i32, bytes: Span<u8>, text: Span<u16>, progress: Ref<Progress>
    ) {
        let mut text = text;
        progress.set(match code_page {
            UTF8 => decode_all(UTF8, bytes.items(), room(&mut text)),
            _ => decode_all(code_page, bytes.items(), room(&mut text)),
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_conversion_fills_any_room_with_whole_characters() {
        let sample = "plain text, é, ж, 中文".repeat(9) + &"and 😀😀 once more".repeat(5);
        let units: Vec<u16> = sample.encode_utf16().collect();
        for room in 0..sample.len() + 2 {
            let mut bytes = vec![0xFF; room];
            let written = encode_all(UTF8, &units, Some(&mut bytes)).written as usize;
            assert_eq!(&bytes[..written], &sample.as_bytes()[..sample.floor_char_boundary(room)]);
            assert!(bytes[written..].iter().all(|&byte| byte == 0xFF));

            let mut text = vec![0; room];
            let progress = decode_all(UTF8, sample.as_bytes(), Some(&mut text));
            assert_eq!(
                String::from_utf16(&text[..progress.written as usize]).unwrap(),
                sample[..progress.read as usize]
            );
            assert!(progress.written as usize + 1 >= room.min(units.len()));
        }
    }
}
