//! Conservative roots: from the words on the stacks to the objects that they may point into.

use std::ops::Range;

use super::object::Object;
use super::space::{Space, Use};

/// `nursery` holds the ranges that have been bump-allocated into since the last collection, in
/// address order.
pub fn find(space: &Space, nursery: &[Range<usize>], stacks: &[&[usize]]) -> Vec<Object> {
    let used = space.arena.start..space.block_start(space.blocks.len());
    let mut addresses = Vec::new();
    for &word in stacks.iter().copied().flatten() {
        if used.contains(&word) && addresses.last() != Some(&word) {
            addresses.push(word);
        }
    }
    addresses.sort_unstable();
    addresses.dedup();

    let mut walk = NurseryWalk { ranges: nursery, position: 0 };
    let mut objects: Vec<Object> = addresses
        .into_iter()
        .filter_map(|address| match space.blocks[space.block_index(address)].usage {
            Use::Free => None,
            Use::Small => {
                space.marks.object_covering(address).or_else(|| walk.object_covering(address))
            }
            // SAFETY: a large object starts its run of blocks.
            Use::Large(first) => Some(unsafe { Object::at(space.block_start(first as usize)) })
                .filter(|object| object.extent().contains(&address)),
        })
        .collect();
    objects.dedup();
    objects
}

/// Young objects have no marks, but they lie end to end, and a zero word follows the last in each
/// range.
struct NurseryWalk<'a> {
    ranges: &'a [Range<usize>],
    position: usize,
}

impl NurseryWalk<'_> {
    /// Addresses must be asked for in ascending order.
    fn object_covering(&mut self, address: usize) -> Option<Object> {
        self.ranges = &self.ranges[self.ranges.partition_point(|range| range.end <= address)..];
        let range = self.ranges.first().filter(|range| range.start <= address)?;
        self.position = self.position.max(range.start);
        loop {
            // SAFETY: the position is inside the range and at the end of an object, so it holds a
            // header or zero.
            let object = unsafe {
                (*(self.position as *const usize) != 0).then(|| Object::at(self.position))
            }?;
            let end = object.extent().end;
            if address < end {
                return Some(object);
            }
            self.position = end;
        }
    }
}
