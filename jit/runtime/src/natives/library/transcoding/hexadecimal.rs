//! `Minics.Hexadecimal`: two digits for each byte.

use super::ascii;
use crate::natives::library::marshal::Span;

vector_natives! {
    "Hexadecimal.Encode" => fn encode(simd, bytes: Span<u8>, text: Span<u16>, is_upper: bool) {
        let mut text = text;
        let encode = if is_upper { faster_hex::hex_encode_upper } else { faster_hex::hex_encode };
        ascii::with_buffer(text.items().len(), #[inline(always)] |buffer| {
            let pieces = bytes.items().chunks(buffer.len() / 2);
            for (piece, room) in pieces.zip(text.items_mut().chunks_mut(buffer.len())) {
                let digits = encode(piece, buffer).expect("a piece fits the buffer");
                ascii::widen(simd, digits.as_bytes(), room);
            }
        });
    }
    "Hexadecimal.Decode" => fn decode(simd, text: Span<u16>, bytes: Span<u8>) -> bool {
        let mut bytes = bytes;
        ascii::with_buffer(text.items().len(), #[inline(always)] |buffer| {
            let rooms = bytes.items_mut().chunks_mut(buffer.len() / 2);
            for (piece, room) in text.items().chunks(buffer.len()).zip(rooms) {
                ascii::narrow(simd, piece, buffer);
                if faster_hex::hex_decode(&buffer[..piece.len()], room).is_err() {
                    return false;
                }
            }
            true
        })
    }
}
