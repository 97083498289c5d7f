//! The four heaps, each holding a value once, in the order of first use.

use std::hash::BuildHasher;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::bytes::Put;

#[derive(Debug)]
pub(super) struct Heap {
    pub bytes: Vec<u8>,
    /// By the hash of a value. Of two values that collide, the second is merely not shared.
    offsets: FxHashMap<u64, u32>,
}

impl Default for Heap {
    fn default() -> Self {
        Heap { bytes: vec![0], offsets: FxHashMap::default() }
    }
}

impl Heap {
    /// `write` appends the value with its length or its terminator, so that none is the start of
    /// another.
    fn intern(&mut self, value: &[u8], write: impl FnOnce(&mut Vec<u8>)) -> u32 {
        if value.is_empty() {
            return 0;
        }
        let end = self.bytes.len();
        write(&mut self.bytes);
        let known = *self.offsets.entry(FxBuildHasher.hash_one(value)).or_insert(end as u32);
        let (earlier, written) = self.bytes.split_at(end);
        if !earlier[known as usize..].starts_with(written) {
            return end as u32;
        }
        self.bytes.truncate(end);
        known
    }
}

#[derive(Debug, Default)]
pub(crate) struct HeapBuilder {
    pub(super) strings: Heap,
    pub(super) blobs: Heap,
    pub(super) user_strings: Heap,
    pub(super) guids: IndexSet<[u8; 16], FxBuildHasher>,
}

impl HeapBuilder {
    pub fn string(&mut self, text: &str) -> u32 {
        self.strings.intern(text.as_bytes(), |out| {
            out.extend_from_slice(text.as_bytes());
            out.push(0);
        })
    }

    pub fn blob(&mut self, blob: &[u8]) -> u32 {
        self.blobs.intern(blob, |out| out.put_blob(blob))
    }

    pub fn guid(&mut self, guid: [u8; 16]) -> u32 {
        if guid == [0; 16] { 0 } else { self.guids.insert_full(guid).0 as u32 + 1 }
    }

    pub fn user_string(&mut self, units: &[u16]) -> u32 {
        // The last byte says whether sorting the string needs more than its bytes (II.24.2.4).
        let special =
            units.iter().any(|unit| matches!(unit, 1..=8 | 0x0E..=0x1F | 0x27 | 0x2D | 0x7F..));
        let bytes: Vec<u8> =
            units.iter().flat_map(|unit| unit.to_le_bytes()).chain([u8::from(special)]).collect();
        self.user_strings.intern(&bytes, |out| out.put_blob(&bytes))
    }
}
