//! The check that `--gc-stress` makes after each collection: no survivor refers to an object that
//! did not survive.

use super::object::Object;
use super::space::{LINE_SIZE, Space, Use};

/// Gives a survivor with a dangling reference, and that reference's offset.
pub fn find_dangling(space: &Space) -> Option<(Object, usize)> {
    let lines = space.blocks.iter().enumerate().flat_map(|(index, block)| {
        let range = space.block_range(index);
        match block.usage {
            Use::Small => range,
            Use::Large(first) if first as usize == index => range.start..range.start + 1,
            _ => 0..0,
        }
        .step_by(LINE_SIZE)
    });
    let mut dangling = None;
    for object in lines.flat_map(|line| space.marks.objects_in_line(line)) {
        if !object.shape().references.is_empty() {
            object.for_each_slot(0..usize::MAX, |slot| {
                if slot.get().is_some_and(|target| !space.marks.is_marked(target.address())) {
                    dangling = Some((object, slot.address() - object.address()));
                }
            });
        }
    }
    dangling
}
