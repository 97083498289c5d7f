//! `Minics.Transcoding`: between UTF-16 and the encodings. What cannot be converted is replaced.

use super::marshal::Ref;

const UTF8: i32 = 65001;
const ASCII: i32 = 20127;
const LATIN1: i32 = 28591;
const UTF16: i32 = 1200;
const UTF16_BIG_ENDIAN: i32 = 1201;
const UTF32: i32 = 12000;

fn characters(units: impl Iterator<Item = u16>) -> impl Iterator<Item = char> {
    char::decode_utf16(units).map(|character| character.unwrap_or(char::REPLACEMENT_CHARACTER))
}

fn utf16_unit(code_page: i32, pair: [u8; 2]) -> u16 {
    if code_page == UTF16 { u16::from_le_bytes(pair) } else { u16::from_be_bytes(pair) }
}

/// Turns little-endian order into the code page's, or back.
fn utf32_order(code_page: i32, code: u32) -> u32 {
    if code_page == UTF32 { code } else { code.swap_bytes() }
}

fn encoded(code_page: i32, units: &[u16]) -> Vec<u8> {
    let narrowed = |limit| units.iter().map(|&unit| if unit < limit { unit as u8 } else { b'?' }).collect();
    match code_page {
        ASCII => narrowed(0x80),
        LATIN1 => narrowed(0x100),
        UTF8 => String::from_utf16_lossy(units).into_bytes(),
        UTF16 => String::from_utf16_lossy(units).encode_utf16().flat_map(u16::to_le_bytes).collect(),
        UTF16_BIG_ENDIAN => String::from_utf16_lossy(units).encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => characters(units.iter().copied())
            .flat_map(|character| utf32_order(code_page, character.into()).to_le_bytes())
            .collect(),
    }
}

fn decoded(code_page: i32, bytes: &[u8]) -> Vec<u16> {
    let (mut text, rest): (String, &[u8]) = match code_page {
        ASCII => return bytes.iter().map(|&byte| if byte.is_ascii() { byte } else { b'?' }.into()).collect(),
        LATIN1 => return bytes.iter().map(|&byte| byte.into()).collect(),
        UTF8 => return String::from_utf8_lossy(bytes).encode_utf16().collect(),
        UTF16 | UTF16_BIG_ENDIAN => {
            let (pairs, rest) = bytes.as_chunks();
            (characters(pairs.iter().map(|&pair| utf16_unit(code_page, pair))).collect(), rest)
        }
        _ => {
            let (codes, rest) = bytes.as_chunks();
            let character = |&code| {
                char::from_u32(utf32_order(code_page, u32::from_le_bytes(code))).unwrap_or(char::REPLACEMENT_CHARACTER)
            };
            (codes.iter().map(character).collect(), rest)
        }
    };
    text.extend(rest.first().map(|_| char::REPLACEMENT_CHARACTER));
    text.encode_utf16().collect()
}

fn whole_length_of(code_page: i32, bytes: &[u8]) -> usize {
    match code_page {
        ASCII | LATIN1 => bytes.len(),
        UTF8 => {
            let mut tail = (1..=3).zip(bytes.iter().rev());
            let lead = tail.find(|(_, byte)| byte.leading_ones() != 1);
            bytes.len()
                - lead.filter(|(present, byte)| byte.leading_ones() as usize > *present).map_or(0, |lead| lead.0)
        }
        UTF16 | UTF16_BIG_ENDIAN => {
            let pairs = bytes.as_chunks().0;
            let is_cut = pairs.last().is_some_and(|&pair| (0xD800..0xDC00).contains(&utf16_unit(code_page, pair)));
            2 * (pairs.len() - usize::from(is_cut))
        }
        _ => bytes.len() / 4 * 4,
    }
}

fn deliver<T: Copy>(result: impl ExactSizeIterator<Item = T>, mut destination: Ref<T>, capacity: i32) -> i32 {
    let length = result.len();
    if let Some(room) = destination.span_mut(capacity).get_mut(..length) {
        room.iter_mut().zip(result).for_each(|(place, element)| *place = element);
    }
    length.try_into().unwrap_or(i32::MAX)
}

natives! {
    "Transcoding.Encode" => fn encode(code_page: i32, text: Ref<u16>, length: i32, bytes: Ref<u8>, capacity: i32) -> i32 {
        let units = text.span(length);
        if code_page == UTF8 && units.iter().fold(0, |all, unit| all | unit) < 0x80 {
            return deliver(units.iter().map(|&unit| unit as u8), bytes, capacity);
        }
        deliver(encoded(code_page, units).into_iter(), bytes, capacity)
    }
    "Transcoding.Decode" => fn decode(code_page: i32, bytes: Ref<u8>, length: i32, text: Ref<u16>, capacity: i32) -> i32 {
        let bytes = bytes.span(length);
        if code_page == UTF8 && bytes.is_ascii() {
            return deliver(bytes.iter().map(|&byte| byte.into()), text, capacity);
        }
        deliver(decoded(code_page, bytes).into_iter(), text, capacity)
    }
    "Transcoding.WholeLength" => fn whole_length(code_page: i32, bytes: Ref<u8>, length: i32) -> i32 {
        whole_length_of(code_page, bytes.span(length)) as i32
    }
}
