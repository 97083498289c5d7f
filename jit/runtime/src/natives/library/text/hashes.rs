//! `Minics.Hashes`: hashes of text, seeded for each process so that nobody can prepare keys that collide.

use std::hash::{BuildHasher, Hasher, RandomState};
use std::sync::LazyLock;

use foldhash::SharedSeed;
use foldhash::quality::FoldHasher;
use smallvec::{SmallVec, smallvec};

use super::casing::fold;
use crate::natives::library::marshal::Ref;

static SEEDS: LazyLock<(u64, SharedSeed)> = LazyLock::new(|| {
    let random = RandomState::new();
    (random.hash_one(0), SharedSeed::from_u64(random.hash_one(1)))
});

#[inline]
pub fn hash(bytes: &[u8]) -> i32 {
    let (seed, shared) = &*SEEDS;
    let mut hasher = FoldHasher::with_seed(*seed, shared);
    hasher.write(bytes);
    hasher.finish() as i32
}

#[inline]
pub fn hash_units(text: &[u16]) -> i32 {
    hash(bytemuck::cast_slice(text))
}

pub fn hash_ignoring_case(text: &[u16]) -> i32 {
    let mut folded: SmallVec<[u16; 64]> = smallvec![0; text.len()];
    fold(text, &mut folded);
    hash_units(&folded)
}

natives! {
    "Hashes.Ordinal" => fn ordinal(text: Ref<u16>, length: i32) -> i32 {
        hash_units(text.span(length))
    }
    "Hashes.IgnoringCase" => fn ignoring_case(text: Ref<u16>, length: i32) -> i32 {
        hash_ignoring_case(text.span(length))
    }
}
