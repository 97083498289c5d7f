//! The check that `--gc-stress` makes after each collection: no survivor refers to an object that
//! did not survive.

use super::lines::{BLOCK_SIZE, LINE_SIZE};
use super::marks::Marks;
use super::object::{Object, Slot};
use super::space::Space;

pub fn assert_nothing_dangles(space: &Space) {
    for (index, block) in space.blocks().iter().enumerate() {
        if block.live == 0 {
            continue;
        }
        let start = space.block_start(index);
        for line in (start..start + BLOCK_SIZE).step_by(LINE_SIZE) {
            for object in space.marks.objects_in_line(line) {
                check_object(object, &space.marks);
            }
        }
    }
}

fn check_object(object: Object, marks: &Marks) {
    let check_slot = |slot: Slot| {
        assert!(
            slot.get().is_none_or(|target| marks.is_marked(target)),
            "an object with the vtable {:#x} has a dangling reference at offset {}",
            object.vtable(),
            slot.address() - object.address(),
        );
    };
    if object.shape().element_size == 0 {
        object.field_slots(object.shape()).for_each(check_slot);
    } else if !object.shape().references.is_empty() {
        object.for_each_element_slot(object.extent(), check_slot);
    }
}
