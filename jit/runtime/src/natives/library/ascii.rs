//! ASCII between bytes and UTF-16, in loops that the compiler vectorises.

/// Tested with no early exit, so that it is vectorised.
const BLOCK: usize = 128;

/// The length of the ASCII at the start. Each piece of it is passed on with its index.
#[inline(always)]
fn each_piece<T>(items: &[T], mut take: impl FnMut(usize, &[T])) -> usize
where
    T: Copy + Default + std::ops::BitOr<Output = T> + Into<u16>,
{
    let is_ascii =
        |piece: &[T]| piece.iter().fold(T::default(), |all, &item| all | item).into() < 0x80;
    let mut done = 0;
    for block in items.as_chunks::<BLOCK>().0 {
        if !is_ascii(block) {
            break;
        }
        take(done, block);
        done += BLOCK;
    }
    let mut rest = &items[done..items.len().min(done + BLOCK)];
    if !is_ascii(rest) {
        rest = &rest[..rest.iter().take_while(|&&item| item.into() < 0x80).count()];
    }
    take(done, rest);
    done + rest.len()
}

#[inline(always)]
fn narrow_piece(text: &[u16], bytes: &mut [u8]) {
    for (byte, &unit) in bytes[..text.len()].iter_mut().zip(text) {
        *byte = unit.min(u8::MAX.into()) as u8;
    }
}

#[inline(always)]
fn widen_piece(bytes: &[u8], text: &mut [u16]) {
    for (unit, &byte) in text[..bytes.len()].iter_mut().zip(bytes) {
        *unit = byte.into();
    }
}

macro_rules! vectorised {
    ($($(#[$meta:meta])* pub fn $name:ident($($parameter:ident: $ty:ty),*) $(-> $returns:ty)? $body:block)*) => {
        $($(#[$meta])* #[inline] pub fn $name($($parameter: $ty),*) $(-> $returns)? {
            #[target_feature(enable = "avx2")]
            fn wide($($parameter: $ty),*) $(-> $returns)? $body
            #[cold]
            fn narrow($($parameter: $ty),*) $(-> $returns)? $body
            if is_x86_feature_detected!("avx2") {
                // SAFETY: the processor has the feature.
                return unsafe { wide($($parameter),*) };
            }
            narrow($($parameter),*)
        })*
    };
}

vectorised! {
    /// How much of the start is ASCII.
    pub fn length_in_units(text: &[u16]) -> usize {
        each_piece(text, |_, _| {})
    }

    pub fn length_in_bytes(bytes: &[u8]) -> usize {
        each_piece(bytes, |_, _| {})
    }

    /// Copies as much of the start as is ASCII and fits, and gives its length.
    pub fn narrow_start(text: &[u16], bytes: &mut [u8]) -> usize {
        let text = &text[..text.len().min(bytes.len())];
        each_piece(text, |at, piece| narrow_piece(piece, &mut bytes[at..]))
    }

    pub fn widen_start(bytes: &[u8], text: &mut [u16]) -> usize {
        let bytes = &bytes[..bytes.len().min(text.len())];
        each_piece(bytes, |at, piece| widen_piece(piece, &mut text[at..]))
    }

    /// A unit that is too large becomes 0xFF. There must be room, as for the next.
    pub fn narrow(text: &[u16], bytes: &mut [u8]) {
        narrow_piece(text, bytes);
    }

    pub fn widen(bytes: &[u8], text: &mut [u16]) {
        widen_piece(bytes, text);
    }
}

/// Calls `work` with bytes on the stack, for a text to pass through in pieces. There are few for a
/// short text, since they have to be cleared.
#[inline]
pub fn with_buffer<R>(wanted: usize, work: impl FnOnce(&mut [u8]) -> R) -> R {
    const SMALL: usize = 128;
    const LARGE: usize = 2048;
    if wanted <= SMALL { work(&mut [0; SMALL]) } else { work(&mut [0; LARGE]) }
}
