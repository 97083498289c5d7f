//! ASCII between bytes and UTF-16, in loops that the compiler vectorises.

use std::ops::BitOr;

/// It is tested with no early exit, so that it is vectorised.
const BLOCK: usize = 128;

/// The length of the ASCII at the start. Each piece of it is passed on with its index.
#[inline(always)]
fn each_piece<T>(items: &[T], mut take: impl FnMut(usize, &[T])) -> usize
where
    T: Copy + Default + BitOr<Output = T> + Into<u16>,
{
    let mut done = 0;
    for block in items.as_chunks::<BLOCK>().0 {
        if all_bits(block).into() >= 0x80 {
            break;
        }
        take(done, block);
        done += BLOCK;
    }
    let rest = &items[done..];
    if rest.len() >= BLOCK || all_bits(rest).into() >= 0x80 {
        return done;
    }
    take(done, rest);
    items.len()
}

#[inline(always)]
pub fn all_bits<T: Copy + Default + BitOr<Output = T>>(items: &[T]) -> T {
    let mut all = T::default();
    for &item in items {
        all = all | item;
    }
    all
}

/// How much of the start is ASCII and fits, which is copied if there is somewhere to. It may stop
/// a block early.
#[inline(always)]
pub fn encode_start(text: &[u16], bytes: Option<&mut [u8]>) -> usize {
    let Some(bytes) = bytes else { return each_piece(text, |_, _| {}) };
    each_piece(
        &text[..text.len().min(bytes.len())],
        #[inline(always)]
        |at, piece| narrow(piece, &mut bytes[at..]),
    )
}

#[inline(always)]
pub fn decode_start(bytes: &[u8], text: Option<&mut [u16]>) -> usize {
    let Some(text) = text else { return each_piece(bytes, |_, _| {}) };
    each_piece(
        &bytes[..bytes.len().min(text.len())],
        #[inline(always)]
        |at, piece| widen(piece, &mut text[at..]),
    )
}

/// The same in either direction, for a few characters, which are not worth a block.
#[inline(always)]
pub fn copy_singly<T: Copy + Into<u16>, U: From<u8>>(
    source: &[T],
    room: Option<&mut [U]>,
) -> usize {
    let source = &source[..source.len().min(BLOCK)];
    let ascii = source.iter().map(|&item| item.into()).take_while(|&code| code < 0x80);
    let Some(room) = room else { return ascii.count() };
    let mut count = 0;
    for (slot, code) in room.iter_mut().zip(ascii) {
        *slot = U::from(code as u8);
        count += 1;
    }
    count
}

/// A unit that is too large becomes 0xFF. There must be room, as for the next.
#[inline(always)]
pub fn narrow(text: &[u16], bytes: &mut [u8]) {
    convert(text, bytes, |unit| unit.min(u8::MAX.into()) as u8);
}

#[inline(always)]
pub fn widen(bytes: &[u8], text: &mut [u16]) {
    convert(bytes, text, u16::from);
}

#[inline(always)]
fn convert<T: Copy, U>(source: &[T], destination: &mut [U], change: impl Fn(T) -> U) {
    for (slot, &item) in destination[..source.len()].iter_mut().zip(source) {
        *slot = change(item);
    }
}

/// Calls `work` with bytes on the stack, for a text to pass through in pieces. There are few for a
/// short text, since they have to be cleared.
#[inline(always)]
pub fn with_buffer<R>(wanted: usize, work: impl FnOnce(&mut [u8]) -> R) -> R {
    const SMALL: usize = 128;
    const LARGE: usize = 2048;
    let mut small;
    let mut large;
    work(if wanted <= SMALL {
        small = [0; SMALL];
        &mut small
    } else {
        large = [0; LARGE];
        &mut large
    })
}
