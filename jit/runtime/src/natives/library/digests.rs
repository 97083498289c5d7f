//! `Minics.Digest`: MD5, SHA-1 and SHA-256.

use md5::Md5;
use sha1::Sha1;
use sha2::{Digest, Sha256};

use super::marshal::Span;

/// `Minics.DigestKind`.
#[derive(Clone, Copy)]
#[repr(i32)]
#[expect(dead_code, reason = "only managed code makes one")]
enum Kind {
    Md5,
    Sha1,
    Sha256,
}

passed!(Integer: Kind);

enum State {
    Md5(Md5),
    Sha1(Sha1),
    Sha256(Sha256),
}

/// The words in which a `Minics.Digest` keeps its state. It is a ref struct, so no other thread can
/// reach them, and its constructor calls `Begin`.
type Words = [u64; 16];

const _: () = assert!(size_of::<State>() <= size_of::<Words>());
const _: () = assert!(align_of::<State>() <= align_of::<Words>());
const _: () = assert!(!std::mem::needs_drop::<State>());

natives! {
    "Digest.Begin" => fn begin(words: *mut Words, kind: Kind) {
        let state = match kind {
            Kind::Md5 => State::Md5(Md5::new()),
            Kind::Sha1 => State::Sha1(Sha1::new()),
            Kind::Sha256 => State::Sha256(Sha256::new()),
        };
        // SAFETY: the words have the size and the alignment for a state.
        unsafe { words.cast::<State>().write(state) };
    }
    "Digest.Update" => fn update(words: *mut Words, data: Span<u8>) {
        // SAFETY: the words hold a state, which only this thread can reach.
        match unsafe { &mut *words.cast::<State>() } {
            State::Md5(state) => state.update(data.items()),
            State::Sha1(state) => state.update(data.items()),
            State::Sha256(state) => state.update(data.items()),
        }
    }
    "Digest.End" => fn end(words: *mut Words, hash: Span<u8>) {
        let mut hash = hash;
        // SAFETY: as in `update`.
        match unsafe { &mut *words.cast::<State>() } {
            State::Md5(state) => hash.items_mut().copy_from_slice(&state.finalize_reset()),
            State::Sha1(state) => hash.items_mut().copy_from_slice(&state.finalize_reset()),
            State::Sha256(state) => hash.items_mut().copy_from_slice(&state.finalize_reset()),
        }
    }
}
