//! `Minics.Transcoding`: between UTF-16 and the encodings. A conversion goes as far as it can, and
//! says why it stopped.

mod ascii;
mod base64;
mod blocks;
mod hexadecimal;
#[cfg(test)]
mod tests;
mod utf8;

use minics_machine::x86_64::simd::{Lane, Simd};

use super::bulk::windows::find;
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

/// How many characters are converted one by one where a run has stopped, before another is tried.
const SINGLES: usize = 16;

/// `Transcoding.NoSubstitute`.
const NO_SUBSTITUTE: u16 = 0;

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
    let code = u32::from(character);
    let read = character.len_utf16();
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

/// How many units there are before the first surrogate. Their bytes may be swapped.
#[inline(always)]
fn count_to_surrogate<T: Lane>(simd: impl Simd, units: &[T], is_swapped: bool) -> usize {
    let shift = if is_swapped { u8::BITS } else { 0 };
    let top_bits = simd.splat(0xF800_u16 >> shift);
    let surrogate = simd.splat(0xD800_u16 >> shift);
    let found = find(
        units,
        simd.lanes::<T>(),
        false,
        #[inline(always)]
        |window| {
            let top = simd.and(simd.load(&units[window]), top_bits);
            simd.bits::<T>(simd.equal::<T>(top, surrogate))
        },
    );
    found.unwrap_or(units.len())
}

/// Converts a run at the start of the text, many characters at a step, and gives how many units and
/// bytes it takes. It may stop a block before it must. With no bytes to write to, it only counts.
#[inline(always)]
fn encode_run(
    simd: impl Simd,
    code_page: i32,
    substitute: u16,
    text: &[u16],
    bytes: Option<&mut [u8]>,
) -> (usize, usize) {
    let width = match code_page {
        UTF8 => return utf8::encode_run(simd, text, bytes),
        ASCII | LATIN1 => 1,
        UTF16 | UTF16_BIG_ENDIAN => 2,
        _ => 4,
    };
    let text =
        &text[..bytes.as_ref().map_or(text.len(), |bytes| text.len().min(bytes.len() / width))];
    let length = match code_page {
        ASCII if substitute == NO_SUBSTITUTE => ascii::count_up_to(simd, text, 0x7F),
        LATIN1 => ascii::count_up_to(simd, text, 0xFF),
        _ => count_to_surrogate(simd, text, false),
    };
    let Some(bytes) = bytes else { return (length, width * length) };
    let text = &text[..length];
    match code_page {
        ASCII => {
            let change = |unit: u16| (if unit < 0x80 { unit } else { substitute }) as u8;
            blocks::convert(simd, text, bytes, change);
        }
        LATIN1 => ascii::narrow(simd, text, bytes),
        UTF16 => bytes[..2 * length].copy_from_slice(bytemuck::cast_slice(text)),
        UTF16_BIG_ENDIAN => blocks::convert(simd, text, bytes.as_chunks_mut().0, u16::to_be_bytes),
        _ => {
            for (code, &unit) in bytes.as_chunks_mut().0.iter_mut().zip(text) {
                let unit = u32::from(unit);
                *code = if code_page == UTF32 { unit.to_le_bytes() } else { unit.to_be_bytes() };
            }
        }
    }
    (length, width * length)
}

/// The counterpart of `encode_run`.
#[inline(always)]
fn decode_run(
    simd: impl Simd,
    code_page: i32,
    bytes: &[u8],
    text: Option<&mut [u16]>,
) -> (usize, usize) {
    let room = text.as_ref().map_or(usize::MAX, |text| text.len());
    match code_page {
        UTF8 => utf8::decode_run(simd, bytes, text),
        ASCII | LATIN1 => {
            let start = &bytes[..bytes.len().min(room)];
            let length = if code_page == ASCII {
                ascii::count_up_to(simd, start, 0x7F)
            } else {
                start.len()
            };
            if let Some(text) = text {
                ascii::widen(simd, &start[..length], text);
            }
            (length, length)
        }
        UTF16 | UTF16_BIG_ENDIAN => {
            let pairs: &[[u8; 2]] = bytes.as_chunks().0;
            let is_swapped = code_page == UTF16_BIG_ENDIAN;
            let length = count_to_surrogate(simd, &pairs[..pairs.len().min(room)], is_swapped);
            match text {
                Some(text) if is_swapped => {
                    blocks::convert(simd, &pairs[..length], text, u16::from_be_bytes)
                }
                Some(text) => {
                    bytemuck::cast_slice_mut(&mut text[..length]).copy_from_slice(&pairs[..length])
                }
                None => {}
            }
            (2 * length, length)
        }
        UTF32 => {
            let codes: &[[u8; 4]] = bytes.as_chunks().0;
            let length = ascii::count_up_to(simd, &codes[..codes.len().min(room)], 0xD7FF);
            for (unit, code) in text.unwrap_or_default().iter_mut().zip(&codes[..length]) {
                *unit = code.widen() as u16;
            }
            (4 * length, length)
        }
        _ => (0, 0),
    }
}

/// What is left of the room, if there is any to write to.
#[inline(always)]
fn after<'a, T>(room: &'a mut Option<&mut [T]>, written: usize) -> Option<&'a mut [T]> {
    room.as_mut().map(|room| &mut room[written..])
}

/// Runs alternate with single characters, which find where to stop. In ASCII, a substitute stands
/// for each unit of what is invalid.
#[inline(always)]
fn encode_all(
    simd: impl Simd,
    code_page: i32,
    substitute: u16,
    text: &[u16],
    mut bytes: Option<&mut [u8]>,
) -> Progress {
    let mut read = 0;
    if code_page == UTF8 {
        read = ascii::copy_start(simd, text, after(&mut bytes, 0));
    }
    let mut written = read;
    while read < text.len() {
        let room = after(&mut bytes, written);
        let (units, length) = encode_run(simd, code_page, substitute, &text[read..], room);
        read += units;
        written += length;
        if read == text.len() {
            break;
        }
        for _ in 0..SINGLES {
            let mut character = [0; LONGEST_CHARACTER];
            let (units, length) = match encode_one(code_page, &text[read..], &mut character) {
                Ok(lengths) => lengths,
                Err((Stop::Invalid, units))
                    if code_page == ASCII && substitute != NO_SUBSTITUTE =>
                {
                    character.fill(substitute as u8);
                    (units, units)
                }
                Err(fault) => return Progress::new(read, written, fault),
            };
            match after(&mut bytes, written) {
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
    Progress::new(read, written, (Stop::Done, 0))
}

/// A substitute stands for each invalid sequence.
#[inline(always)]
fn decode_all(
    simd: impl Simd,
    code_page: i32,
    substitute: u16,
    bytes: &[u8],
    mut text: Option<&mut [u16]>,
) -> Progress {
    let mut read = 0;
    if code_page == UTF8 {
        read = ascii::copy_start(simd, bytes, after(&mut text, 0));
    }
    let mut written = read;
    while read < bytes.len() {
        let (length, units) =
            decode_run(simd, code_page, &bytes[read..], after(&mut text, written));
        read += length;
        written += units;
        if read == bytes.len() {
            break;
        }
        for _ in 0..SINGLES {
            let (character, length) = match decode_one(code_page, &bytes[read..]) {
                Ok(decoded) => decoded,
                Err((Stop::Invalid, length))
                    if substitute != NO_SUBSTITUTE
                        && text.as_ref().is_none_or(|text| written < text.len())
                        && let Some(character) = char::from_u32(substitute.into()) =>
                {
                    (character, length)
                }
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
    Progress::new(read, written, (Stop::Done, 0))
}

/// A negative capacity asks only for the length of the result.
fn room<T: Copy>(span: &mut Span<T>) -> Option<&mut [T]> {
    if span.length() < 0 { None } else { Some(span.items_mut()) }
}

vector_natives! {
    "Transcoding.Encode" => fn encode(
        simd, code_page: i32, text: Span<u16>, bytes: Span<u8>, progress: Ref<Progress>, substitute: u32
    ) {
        let mut bytes = bytes;
        // UTF-8 gets a copy of the loops with no test of the code page in them.
        progress.set(match code_page {
            UTF8 => encode_all(simd, UTF8, NO_SUBSTITUTE, text.items(), room(&mut bytes)),
            _ => encode_all(simd, code_page, substitute as u16, text.items(), room(&mut bytes)),
        });
    }
    "Transcoding.Decode" => fn decode(
        simd, code_page: i32, bytes: Span<u8>, text: Span<u16>, progress: Ref<Progress>, substitute: u32
    ) {
        let mut text = text;
        progress.set(match code_page {
            UTF8 => decode_all(simd, UTF8, substitute as u16, bytes.items(), room(&mut text)),
            _ => decode_all(simd, code_page, substitute as u16, bytes.items(), room(&mut text)),
        });
    }
}
