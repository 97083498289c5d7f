//! `Minics.Transcoding`: between UTF-16 and the encodings. A conversion goes as far as it can, and
//! says why it stopped.

use encoding_rs::{Encoding, mem};

use super::ascii;
use super::marshal::{Ref, Span};

const UTF8: i32 = 65001;
const ASCII: i32 = 20127;
const LATIN1: i32 = 28591;
const UTF16: i32 = 1200;
const UTF16_BIG_ENDIAN: i32 = 1201;
const UTF32: i32 = 12000;

/// The most bytes that a character takes in any of the encodings.
const LONGEST_CHARACTER: usize = 4;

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
fn decode_one(code_page: i32, bytes: &[u8]) -> Result<(char, usize), Fault> {
    let &first = bytes.first().ok_or((Stop::Done, 0))?;
    match code_page {
        ASCII if !first.is_ascii() => Err((Stop::Invalid, 1)),
        ASCII | LATIN1 => Ok((first.into(), 1)),
        UTF8 => {
            let start = &bytes[..bytes.len().min(LONGEST_CHARACTER)];
            let character =
                start.utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next());
            character.map(|character| (character, character.len_utf8())).ok_or_else(|| {
                let length = str::from_utf8(start).err().and_then(|error| error.error_len());
                length.map_or((Stop::Incomplete, start.len()), |length| (Stop::Invalid, length))
            })
        }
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

/// Converts a run at the start of the text, many characters at a step. With no bytes to write to,
/// it only counts.
fn encode_run(code_page: i32, text: &[u16], bytes: Option<&mut [u8]>) -> (usize, usize) {
    let text = &text[..text.len().min(bytes.as_ref().map_or(usize::MAX, |bytes| bytes.len()))];
    match code_page {
        UTF8 => {
            let text = &text[..mem::utf16_valid_up_to(text)];
            let extra = |&unit: &u16| {
                u8::from(unit >= 0x80) + u8::from(unit >= 0x800 && unit & 0xF800 != 0xD800)
            };
            let length = text.len() + sum(text, extra);
            let Some(bytes) = bytes else { return (text.len(), length) };
            // The crate may write anywhere in the room that it is given.
            let room = length.min(bytes.len());
            mem::convert_utf16_to_utf8_partial(text, &mut bytes[..room])
        }
        LATIN1 => {
            let length = text.iter().position(|&unit| unit >= 0x100).unwrap_or(text.len());
            if let Some(bytes) = bytes {
                ascii::narrow(&text[..length], bytes);
            }
            (length, length)
        }
        UTF16 => {
            let text =
                &text[..text.len().min(bytes.as_ref().map_or(usize::MAX, |bytes| bytes.len() / 2))];
            let valid: &[u8] = bytemuck::cast_slice(&text[..mem::utf16_valid_up_to(text)]);
            if let Some(bytes) = bytes {
                bytes[..valid.len()].copy_from_slice(valid);
            }
            (valid.len() / 2, valid.len())
        }
        _ => (0, 0),
    }
}

/// The counterpart of `encode_run`.
fn decode_run(code_page: i32, bytes: &[u8], text: Option<&mut [u16]>) -> (usize, usize) {
    let room = text.as_ref().map_or(usize::MAX, |text| text.len());
    match code_page {
        UTF8 => {
            let bytes = &bytes[..bytes.len().min(room.saturating_mul(3))];
            let mut valid = &bytes[..Encoding::utf8_valid_up_to(bytes)];
            let length = sum(valid, |&byte| u8::from(byte & 0xC0 != 0x80) + u8::from(byte >= 0xF0));
            let Some(text) = text else { return (valid.len(), length) };
            // The crate wants room for a unit for each byte and one more, and may write anywhere in
            // it.
            let text = &mut text[..length.min(room)];
            let (mut read, mut written) = (0, 0);
            loop {
                let most = valid.len().min((text.len() - written).saturating_sub(1));
                let Some(count) =
                    (1..=most).rfind(|&end| valid.get(end).is_none_or(|byte| byte & 0xC0 != 0x80))
                else {
                    return (read, written);
                };
                written += mem::convert_utf8_to_utf16(&valid[..count], &mut text[written..]);
                read += count;
                valid = &valid[count..];
            }
        }
        LATIN1 => {
            let length = bytes.len().min(room);
            if let Some(text) = text {
                ascii::widen(&bytes[..length], text);
            }
            (length, length)
        }
        UTF16 => {
            let Ok(units) = bytemuck::try_cast_slice(&bytes[..2 * room.min(bytes.len() / 2)])
            else {
                return (0, 0);
            };
            let length = mem::utf16_valid_up_to(units);
            if let Some(text) = text {
                text[..length].copy_from_slice(&units[..length]);
            }
            (2 * length, length)
        }
        _ => (0, 0),
    }
}

/// Adds terms of at most two in runs that fit a byte, so that many are added at a step.
fn sum<T>(items: &[T], term: impl Fn(&T) -> u8) -> usize {
    items.chunks(96).map(|run| usize::from(run.iter().map(&term).fold(0, u8::wrapping_add))).sum()
}

fn encode_all(code_page: i32, text: &[u16], mut bytes: Option<&mut [u8]>) -> Progress {
    let plain = match (code_page, bytes.as_deref_mut()) {
        (UTF8 | ASCII | LATIN1, Some(bytes)) => ascii::narrow_start(text, bytes),
        (UTF8 | ASCII | LATIN1, None) => ascii::length_in_units(text),
        _ => 0,
    };
    if plain == text.len() {
        return Progress::new(plain, plain, (Stop::Done, 0));
    }
    let rest = bytes.as_mut().map(|bytes| &mut bytes[plain..]);
    let (mut read, mut written) = encode_run(code_page, &text[plain..], rest);
    read += plain;
    written += plain;
    loop {
        let mut character = [0; LONGEST_CHARACTER];
        let (units, length) = match encode_one(code_page, &text[read..], &mut character) {
            Ok(lengths) => lengths,
            Err(fault) => return Progress::new(read, written, fault),
        };
        match bytes.as_mut().map(|bytes| bytes.get_mut(written..written + length)) {
            Some(Some(room)) => room.copy_from_slice(&character[..length]),
            Some(None) => return Progress::new(read, written, (Stop::Full, 0)),
            None => {}
        }
        read += units;
        written += length;
    }
}

fn decode_all(code_page: i32, bytes: &[u8], mut text: Option<&mut [u16]>) -> Progress {
    let plain = match (code_page, text.as_deref_mut()) {
        (UTF8 | ASCII, Some(text)) => ascii::widen_start(bytes, text),
        (UTF8 | ASCII, None) => ascii::length_in_bytes(bytes),
        _ => 0,
    };
    if plain == bytes.len() {
        return Progress::new(plain, plain, (Stop::Done, 0));
    }
    let rest = text.as_mut().map(|text| &mut text[plain..]);
    let (mut read, mut written) = decode_run(code_page, &bytes[plain..], rest);
    read += plain;
    written += plain;
    loop {
        let (character, length) = match decode_one(code_page, &bytes[read..]) {
            Ok(decoded) => decoded,
            Err(fault) => return Progress::new(read, written, fault),
        };
        match text.as_mut().map(|text| text.get_mut(written..written + character.len_utf16())) {
            Some(Some(room)) => _ = character.encode_utf16(room),
            Some(None) => return Progress::new(read, written, (Stop::Full, 0)),
            None => {}
        }
        read += length;
        written += character.len_utf16();
    }
}

/// A negative capacity asks only for the length of the result.
fn room<T: Copy>(span: &mut Span<T>) -> Option<&mut [T]> {
    if span.length() < 0 { None } else { Some(span.items_mut()) }
}

natives! {
    "Transcoding.Encode" => fn encode(
        code_page: i32, text: Span<u16>, bytes: Span<u8>, progress: Ref<Progress>
    ) {
        let mut bytes = bytes;
        progress.set(encode_all(code_page, text.items(), room(&mut bytes)));
    }
    "Transcoding.Decode" => fn decode(
        code_page: i32, bytes: Span<u8>, text: Span<u16>, progress: Ref<Progress>
    ) {
        let mut text = text;
        progress.set(decode_all(code_page, bytes.items(), room(&mut text)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_conversion_fills_any_room_with_whole_characters() {
        let sample = "plain text, é, ж, 中文 and 😀😀 once more".repeat(3);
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
