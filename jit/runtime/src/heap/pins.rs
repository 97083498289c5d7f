//! Conservative roots: from the words on the stacks to the objects that they may point into.

use std::ops::Range;

use super::Roots;
use super::object::Object;
use super::pages::PageVec;
use super::space::Space;

/// The lists are kept from one collection to the next only for their memory.
#[derive(Default)]
pub struct Pins {
    addresses: PageVec<usize>,
    objects: PageVec<Object>,
}

impl Pins {
    /// The objects that must stay where they are.
    ///
    /// # Safety
    /// The ranges of `nursery` must ascend, and each must be young objects from end to end.
    pub unsafe fn find(
        &mut self,
        space: &Space,
        nursery: &[Range<usize>],
        roots: &Roots,
    ) -> &[Object] {
        let extent = space.extent();
        self.addresses.clear();
        for &word in roots.stacks.iter().copied().flatten() {
            if extent.contains(&word) && self.addresses.last() != Some(&word) {
                self.addresses.push(word);
            }
        }
        self.addresses.sort_unstable();
        self.addresses.dedup();

        let mut walk = NurseryWalk { ranges: nursery, position: 0 };
        self.objects.clear();
        self.objects.extend_from_slice(roots.pinned);
        for &address in self.addresses.iter() {
            let young = walk.object_covering(address);
            if let Some(object) = young.or_else(|| space.marks.object_covering(address)) {
                self.objects.push(object);
            }
        }
        &self.objects
    }
}

/// Young objects have no marks, so they are found by stepping from one to the next.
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
            // SAFETY: the position is inside the range, at its start or at the end of an object.
            let object = unsafe { Object::at(self.position) };
            let end = object.extent().end;
            if address < end {
                return Some(object);
            }
            self.position = end;
        }
    }
}
