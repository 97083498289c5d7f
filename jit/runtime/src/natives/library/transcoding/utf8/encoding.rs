//! From UTF-16 to UTF-8. Each half of a surrogate pair becomes two of the pair's four bytes.

use minics_machine::x86_64::simd::{Simd, low_bits};

use super::count;
use crate::natives::library::transcoding::blocks::{self, BLOCK, Shuffles};

/// For eight units of two bytes. The key has a bit for each that is not ASCII.
static PAIRS: Shuffles = Shuffles::new({
    let mut needs = [Some(0); _];
    let mut unit = 0;
    while unit < 8 {
        needs[2 * unit + 1] = Some(1 << unit);
        unit += 1;
    }
    needs
});

/// For four units of four bytes. The key's low half says which have a second byte, and its high
/// half which have a third.
static TRIPLES: Shuffles = Shuffles::new({
    let mut needs = [None; _];
    let mut unit = 0;
    while unit < 4 {
        needs[4 * unit] = Some(0);
        needs[4 * unit + 1] = Some(1 << unit);
        needs[4 * unit + 2] = Some(0x10 << unit);
        unit += 1;
    }
    needs
});

/// Converts up to a lone surrogate, or a block that does not fit, and gives how many units and
/// bytes that takes. With no bytes to write to, it only counts.
#[inline(always)]
pub fn encode_run(simd: impl Simd, text: &[u16], bytes: Option<&mut [u8]>) -> (usize, usize) {
    let room = bytes.as_ref().map_or(usize::MAX, |bytes| bytes.len());
    let (read, written) = measure(simd, text, room);
    if let Some(bytes) = bytes {
        write(simd, &text[..read], &mut bytes[..written]);
    }
    (read, written)
}

/// A bit for each unit of a block.
#[derive(Default)]
struct Marks {
    with_second_byte: u64,
    with_third_byte: u64,
    highs: u64,
    lows: u64,
}

impl Marks {
    #[inline(always)]
    fn of(simd: impl Simd, text: &[u16]) -> Marks {
        let with_second_byte = blocks::within(simd, text, 0x80, u16::MAX);
        let long = blocks::within(simd, text, 0x800, u16::MAX);
        if long == 0 {
            return Marks { with_second_byte, ..Marks::default() };
        }
        let highs = blocks::within(simd, text, 0xD800, 0xDBFF);
        let lows = blocks::within(simd, text, 0xDC00, 0xDFFF);
        Marks { with_second_byte, with_third_byte: long & !(highs | lows), highs, lows }
    }

    /// How many bytes so many of the first units take.
    #[inline(always)]
    fn length(&self, units: usize) -> usize {
        let first = low_bits(units);
        units + count(self.with_second_byte & first) + count(self.with_third_byte & first)
    }
}

#[inline(always)]
fn measure(simd: impl Simd, text: &[u16], room: usize) -> (usize, usize) {
    let mut read = 0;
    let mut written = 0;
    let mut awaited_low = 0;
    loop {
        let rest = &text[read..];
        let marks = blocks::with_known_length(
            rest,
            #[inline(always)]
            |rest| Marks::of(simd, rest),
        );
        let faults = marks.lows ^ (marks.highs << 1 | awaited_low);
        if faults != 0 || rest.len() <= BLOCK {
            let units = rest.len().min(faults.trailing_zeros() as usize);
            if written + marks.length(units) <= room {
                read += units;
                written += marks.length(units);
            }
            break;
        }
        if written + marks.length(BLOCK) > room {
            break;
        }
        read += BLOCK;
        written += marks.length(BLOCK);
        awaited_low = marks.highs >> (BLOCK - 1);
    }
    match text[..read] {
        [.., 0xD800..=0xDBFF] => (read - 1, written.saturating_sub(2)),
        _ => (read, written),
    }
}

/// The text is valid and fills the bytes, unless another thread has just changed it.
#[inline(always)]
fn write(simd: impl Simd, text: &[u16], bytes: &mut [u8]) {
    // The first unit goes alone, so that every unit of a block has one before it.
    let Some(&first) = text.first() else { return };
    let [first_byte, second_byte] = first_two_bytes(0, first).to_le_bytes();
    for (slot, byte) in bytes.iter_mut().zip([first_byte, second_byte, continuation(first) as u8]) {
        *slot = byte;
    }
    let mut read = 1;
    let mut written =
        1 + usize::from(first >= 0x80) + usize::from(matches!(first, 0x800..0xD800 | 0xE000..));
    while read < text.len() && written < bytes.len() {
        let room = &mut bytes[written..];
        written += blocks::with_known_length(
            &text[read - 1..],
            #[inline(always)]
            |text| write_block(simd, text, room),
        );
        read += BLOCK;
    }
}

/// The text starts with the unit before the block.
#[inline(always)]
fn write_block(simd: impl Simd, text: &[u16], room: &mut [u8]) -> usize {
    let rest = &text[1..];
    let units = blocks::load(simd, rest);
    let seconds = blocks::within(simd, rest, 0x80, u16::MAX);
    if seconds == 0 {
        blocks::store(simd, &blocks::changed(&units, |unit| unit as u8), room);
        return BLOCK;
    }
    let before = blocks::load(simd, text);
    let mut pairs = [0_u16; BLOCK];
    for at in 0..BLOCK {
        pairs[at] = first_two_bytes(before[at], units[at]);
    }
    let surrogates = blocks::within(simd, rest, 0xD800, 0xDFFF);
    let thirds = blocks::within(simd, rest, 0x800, u16::MAX) & !surrogates;
    if thirds == 0 {
        return PAIRS.pack::<8>(simd, bytemuck::cast_ref(&pairs), seconds.to_le_bytes(), room);
    }
    let mut triples = [0_u32; BLOCK];
    for at in 0..BLOCK {
        triples[at] = u32::from(pairs[at]) | u32::from(continuation(units[at])) << 16;
    }
    const LOW_HALVES: u64 = 0x0F0F_0F0F_0F0F_0F0F;
    let even_keys = (seconds & LOW_HALVES | (thirds & LOW_HALVES) << 4).to_le_bytes();
    let odd_keys = (seconds >> 4 & LOW_HALVES | thirds & !LOW_HALVES).to_le_bytes();
    let mut keys = [0; 16];
    for at in 0..8 {
        keys[2 * at] = even_keys[at];
        keys[2 * at + 1] = odd_keys[at];
    }
    TRIPLES.pack(simd, bytemuck::cast_ref(&triples), keys, room)
}

/// The byte that holds the lowest six bits of a code.
#[inline(always)]
fn continuation(code: u16) -> u16 {
    0x80 | code & 0x3F
}

/// The first byte is the low one.
#[inline(always)]
fn first_two_bytes(before: u16, unit: u16) -> u16 {
    let of_two = 0xC0 | unit >> 6 | continuation(unit) << 8;
    let of_three = 0xE0 | unit >> 12 | continuation(unit >> 6) << 8;
    let top_bits = (unit & 0x3FF) + 0x40;
    let of_high = 0xF0 | top_bits >> 8 | continuation(top_bits >> 2) << 8;
    let of_low = continuation(before << 4 | unit >> 6 & 0xF) | continuation(unit) << 8;
    let of_surrogate = if unit & 0x400 == 0 { of_high } else { of_low };
    let of_long = if unit & 0xF800 == 0xD800 { of_surrogate } else { of_three };
    let beyond_ascii = if unit < 0x800 { of_two } else { of_long };
    if unit < 0x80 { unit } else { beyond_ascii }
}
