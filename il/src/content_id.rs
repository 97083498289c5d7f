//! The ids of a module and of its PDB, which are the same whenever their content is.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;
use sha2::{Digest, Sha256};

const BLOCK: usize = 1024;

/// An id only tells one build from another, so each block is first shortened by a hash that is much
/// quicker than SHA-256.
pub(crate) fn content_id(parts: &[&[u8]]) -> [u8; 32] {
    let blocks = parts.iter().flat_map(|part| part.chunks(BLOCK));
    blocks
        .fold(Sha256::new(), |id, block| {
            id.chain_update(FxBuildHasher.hash_one(block).to_le_bytes())
        })
        .finalize()
        .into()
}
