//! From UTF-8 to UTF-16. A character's first byte becomes its unit, and the second of four bytes
//! becomes the low surrogate.

use minics_machine::x86_64::simd::{Simd, low_bits};

use super::count;
use crate::natives::library::transcoding::blocks::{self, BLOCK, Shuffles};
use crate::natives::library::transcoding::{Fault, Stop};

/// For eight units. The key has a bit for each that is kept.
static UNITS: Shuffles = Shuffles::new({
    let mut needs = [None; _];
    let mut at = 0;
    while at < 16 {
        needs[at] = Some(1 << (at / 2));
        at += 1;
    }
    needs
});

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

/// Converts up to what is not valid, or a block that does not fit, and gives how many bytes and
/// units that takes. With no text to write to, it only counts.
#[inline(always)]
pub fn decode_run(simd: impl Simd, bytes: &[u8], text: Option<&mut [u16]>) -> (usize, usize) {
    let room = text.as_ref().map_or(usize::MAX, |text| text.len());
    let (read, written) = measure(simd, bytes, room);
    if let Some(text) = text {
        write(simd, &bytes[..read], &mut text[..written]);
    }
    (read, written)
}

/// A bit for each byte of a block.
#[derive(Default)]
struct Marks {
    continuations: u64,
    firsts_of_four: u64,
    /// Those that must continue a character, which may be in the next block.
    awaited: u128,
    bad_firsts: u64,
}

impl Marks {
    #[inline(always)]
    fn of(simd: impl Simd, bytes: &[u8]) -> Marks {
        if blocks::within(simd, bytes, 0x80, 0xFF) == 0 {
            return Marks::default();
        }
        let mut marks = Marks {
            continuations: blocks::within(simd, bytes, 0x80, 0xBF),
            firsts_of_four: 0,
            awaited: u128::from(blocks::within(simd, bytes, 0xC0, 0xFF)) << 1,
            bad_firsts: blocks::within(simd, bytes, 0xC0, 0xC1),
        };
        let firsts_of_long = blocks::within(simd, bytes, 0xE0, 0xFF);
        if firsts_of_long != 0 {
            marks.firsts_of_four = blocks::within(simd, bytes, 0xF0, 0xFF);
            marks.awaited |=
                u128::from(firsts_of_long) << 2 | u128::from(marks.firsts_of_four) << 3;
            marks.bad_firsts |= out_of_range(simd, bytes);
        }
        marks
    }

    /// How many units the characters take that start in so many of the first bytes.
    #[inline(always)]
    fn units(&self, length: usize) -> usize {
        let first = low_bits(length);
        count(!self.continuations & first) + count(self.firsts_of_four & first)
    }
}

/// The bytes are valid as far as the continuations are just those that the first bytes call for.
#[inline(always)]
fn measure(simd: impl Simd, bytes: &[u8], room: usize) -> (usize, usize) {
    let mut read = 0;
    let mut written = 0;
    // A bit for each byte from `read` on that must continue a character.
    let mut awaited = 0;
    loop {
        let rest = &bytes[read..];
        let marks = blocks::with_known_length(
            rest,
            #[inline(always)]
            |rest| Marks::of(simd, rest),
        );
        let all_awaited = marks.awaited | u128::from(awaited);
        let faults = marks.bad_firsts | all_awaited as u64 ^ marks.continuations;
        if faults != 0 || rest.len() <= BLOCK {
            let length = rest.len().min(faults.trailing_zeros() as usize);
            if written + marks.units(length) <= room {
                read += length;
                written += marks.units(length);
                awaited = (all_awaited >> length) as u64;
            }
            break;
        }
        if written + marks.units(BLOCK) > room {
            break;
        }
        read += BLOCK;
        written += marks.units(BLOCK);
        awaited = (all_awaited >> BLOCK) as u64;
    }
    if awaited & 1 != 0 {
        read = bytes[..read].iter().rposition(|&byte| byte >= 0xC0).unwrap_or_default();
        written = written.saturating_sub(1 + usize::from(bytes[read] >= 0xF0));
    }
    (read, written)
}

/// The first bytes of three or four whose character has a shorter form, is a surrogate, or lies
/// beyond Unicode.
#[inline(always)]
fn out_of_range(simd: impl Simd, bytes: &[u8]) -> u64 {
    let next_below_a0 = blocks::within(simd, &bytes[1..], 0, 0x9F);
    let next_below_90 = blocks::within(simd, &bytes[1..], 0, 0x8F);
    blocks::within(simd, bytes, 0xE0, 0xE0) & next_below_a0
        | blocks::within(simd, bytes, 0xED, 0xED) & !next_below_a0
        | blocks::within(simd, bytes, 0xF0, 0xF0) & next_below_90
        | blocks::within(simd, bytes, 0xF4, 0xF4) & !next_below_90
        | blocks::within(simd, bytes, 0xF5, 0xFF)
}

/// The bytes are valid and fill the text, unless another thread has just changed them.
#[inline(always)]
fn write(simd: impl Simd, bytes: &[u8], text: &mut [u16]) {
    let mut read = 0;
    let mut written = 0;
    while read < bytes.len() && written < text.len() {
        let follows_first_of_four = read > 0 && bytes[read - 1] >= 0xF0;
        let room = &mut text[written..];
        written += blocks::with_known_length(
            &bytes[read..],
            #[inline(always)]
            |bytes| write_block(simd, bytes, follows_first_of_four, room),
        );
        read += BLOCK;
    }
}

#[inline(always)]
fn write_block(
    simd: impl Simd,
    bytes: &[u8],
    follows_first_of_four: bool,
    room: &mut [u16],
) -> usize {
    let firsts = blocks::load(simd, bytes);
    if blocks::within(simd, bytes, 0x80, 0xFF) == 0 {
        blocks::store(simd, &blocks::changed(&firsts, u16::from), room);
        return BLOCK;
    }
    let seconds = blocks::load(simd, &bytes[1..]);
    let thirds = blocks::load(simd, bytes.get(2..).unwrap_or_default());
    let mut units = [0_u16; BLOCK];
    for at in 0..BLOCK {
        units[at] = unit_of(firsts[at], seconds[at], thirds[at]);
    }
    let lows = blocks::within(simd, bytes, 0xF0, 0xFF) << 1 | u64::from(follows_first_of_four);
    let kept = !blocks::within(simd, bytes, 0x80, 0xBF) | lows;
    let room = bytemuck::cast_slice_mut(room);
    UNITS.pack::<8>(simd, bytemuck::cast_ref(&units), kept.to_le_bytes(), room) / size_of::<u16>()
}

/// What a byte becomes, given the two after it. A continuation is taken for the second of four.
#[inline(always)]
fn unit_of(first: u8, second: u8, third: u8) -> u16 {
    let first = u16::from(first);
    let second = u16::from(second) & 0x3F;
    let third = u16::from(third) & 0x3F;
    let of_two = (first & 0x1F) << 6 | second;
    let of_three = of_two << 6 | third;
    let high = 0xD7C0 + ((first & 7) << 8 | second << 2 | third >> 4);
    let low = 0xDC00 | of_three & 0x3FF;
    let of_long = if first < 0xF0 { of_three } else { high };
    let of_several = if first < 0xE0 { of_two } else { of_long };
    let beyond_ascii = if first < 0xC0 { low } else { of_several };
    if first < 0x80 { first } else { beyond_ascii }
}
