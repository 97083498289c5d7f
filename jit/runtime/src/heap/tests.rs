//! The collector against a model: random programs change a graph in the heap and a copy of it in
//! Rust.

use super::*;
use crate::heap::object::Shape;
use minics_machine::linux::memory::LowSpace;

/// Every object is an array of `{ number, reference }` pairs, whose first number is its index in
/// the model.
struct Program {
    heap: Heap,
    vtable: u32,
    slots: Vec<Slot>,
    stack: Vec<usize>,
    /// For each object: what each of its elements refers to.
    model: Vec<Vec<Option<usize>>>,
    model_slots: Vec<Option<usize>>,
    seed: u64,
}

impl Program {
    fn new(limit: usize, stress: bool, seed: u64) -> Program {
        let low = LowSpace::default();
        let vtable = low.allocate(size_of::<Shape>());
        // SAFETY: the memory is fresh and large enough.
        unsafe {
            (vtable as *mut Shape).write(Shape {
                base_size: 17,
                element_size: 16,
                references: &[8],
            })
        };
        // SAFETY: the memory is zeroed and never freed.
        let slots = (0..32).map(|_| unsafe { Slot::at(low.allocate(8)) }).collect();
        let heap =
            Heap::new(limit, usize::MAX, stress, Cards::new().unwrap(), Box::leak(Box::default()))
                .unwrap();
        Program {
            heap,
            vtable: vtable as u32,
            slots,
            stack: vec![],
            model: vec![],
            model_slots: vec![None; 32],
            seed,
        }
    }

    fn random(&mut self, bound: usize) -> usize {
        self.seed = self.seed.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.seed >> 33) as usize % bound
    }

    fn allocate(&mut self, length: usize) -> Option<Object> {
        let size = 24 + 16 * length;
        let roots = Roots { stacks: &[&self.stack], slots: &self.slots, pinned: &[] };
        let address = self.heap.window.bump(size).or_else(|| self.heap.allocate(size));
        let address = address.or_else(|| self.heap.collect_and_allocate(size, &roots))?;
        // SAFETY: the heap has just handed out this many bytes.
        let object = unsafe {
            assert!(
                std::slice::from_raw_parts(address as *const u64, size / 8)
                    .iter()
                    .all(|&word| word == 0)
            );
            *((address + 16) as *mut usize) = self.model.len();
            Object::create(address, self.vtable, length)
        };
        self.model.push(vec![None; length]);
        Some(object)
    }

    fn collect(&mut self, kind: Collection) {
        self.heap.collect(kind, &Roots { stacks: &[&self.stack], slots: &self.slots, pinned: &[] });
    }

    fn set_root(&mut self, root: usize, value: Option<Object>) {
        self.slots[root].set(value);
        self.model_slots[root] = value.map(number);
    }

    fn link(&mut self, from: Object, index: usize, to: Option<Object>) {
        let slot = element(from, index);
        slot.set(to);
        self.heap.cards.dirty(slot.address()..slot.address() + 8);
        self.model[number(from)][index] = to.map(number);
    }

    /// An object a few random steps from a root.
    fn wander(&mut self) -> Option<Object> {
        let root = self.random(32);
        let mut object = self.slots[root].get()?;
        for _ in 0..self.random(6) {
            object = element(object, self.random(object.length())).get().unwrap_or(object);
        }
        Some(object)
    }

    fn assert_matches_model(&self) {
        let mut places = vec![None; self.model.len()];
        let mut pending: Vec<_> =
            self.slots.iter().map(|slot| slot.get()).zip(self.model_slots.clone()).collect();
        while let Some((object, expected)) = pending.pop() {
            assert_eq!(object.map(number), expected);
            let Some(object) = object else { continue };
            match places[number(object)].replace(object) {
                Some(earlier) => assert_eq!(earlier, object, "an object has two copies"),
                None => {
                    let elements = (0..object.length()).map(|index| element(object, index).get());
                    pending.extend(elements.zip(self.model[number(object)].clone()));
                }
            }
        }
    }
}

fn number(object: Object) -> usize {
    // SAFETY: every object has at least one element.
    unsafe { *object.at_offset(16) }
}

fn element(object: Object, index: usize) -> Slot {
    assert!(index < object.length());
    // SAFETY: the index is in range.
    unsafe { Slot::at(object.address() + 24 + 16 * index) }
}

#[test]
fn random_mutation_keeps_the_graph_whole() {
    for seed in 0..6 {
        let mut program = Program::new(64 << 20, seed % 2 == 0, seed);
        for step in 0..6000 {
            let longest = if step % 199 == 0 { 5000 } else { [3, 3, 3, 60][step % 4] };
            let length = 1 + program.random(longest);
            let fresh = program.allocate(length).unwrap();
            let (earlier, root) = (program.wander(), program.random(32));
            program.link(fresh, length - 1, earlier);
            match program.wander().filter(|_| step % 7 != 0) {
                Some(holder) => {
                    let index = program.random(holder.length());
                    program.link(holder, index, Some(fresh));
                }
                None => program.set_root(root, Some(fresh)),
            }
            // Stale words, some of which point at nothing.
            let word = fresh.address() + program.random(4096);
            program.stack.insert(0, word);
            program.stack.truncate(8);
            if step % 500 == 0 {
                program.collect(if step % 2000 == 0 {
                    Collection::Full
                } else {
                    Collection::Minor
                });
                program.assert_matches_model();
            }
        }
    }
}

#[test]
fn a_pointer_into_or_just_past_an_object_pins_it() {
    for (length, offset) in [(2, 0), (2, 21), (2, 48), (100, 1000), (5000, 80_016)] {
        let mut program = Program::new(64 << 20, true, 0);
        let object = program.allocate(length).unwrap();
        program.stack.push(object.address() + offset);
        let child = program.allocate(1);
        program.link(object, 1, child);
        for kind in [Collection::Minor, Collection::Full, Collection::Full] {
            program.collect(kind);
            assert_eq!((number(object), element(object, 1).get().map(number)), (0, Some(1)));
        }
    }
}

#[test]
fn sparse_blocks_are_emptied() {
    let mut program = Program::new(64 << 20, false, 0);
    let table = program.allocate(20_000);
    program.set_root(0, table);
    for index in 0..20_000 {
        let fresh = program.allocate(1);
        program.link(table.unwrap(), index, fresh);
    }
    program.collect(Collection::Full);
    let dense = program.heap.space.occupied();
    (0..20_000)
        .filter(|index| index % 8 != 0)
        .for_each(|index| program.link(table.unwrap(), index, None));
    program.collect(Collection::Full);
    program.collect(Collection::Full);
    assert!(dense - program.heap.space.occupied() > 20_000 * 32 * 3 / 4);
    program.assert_matches_model();
}

#[test]
fn the_limit_is_reached_and_recovered_from() {
    let mut program = Program::new(1 << 20, false, 0);
    while let Some(fresh) = program.allocate(60) {
        let previous = program.slots[0].get();
        program.link(fresh, 0, previous);
        program.set_root(0, Some(fresh));
    }
    assert!((900 << 10..=1 << 20).contains(&program.heap.bytes_in_use()));
    assert!(program.allocate(10).is_some(), "there is room for the exception");
    program.assert_matches_model();
    program.set_root(0, None);
    assert!(program.allocate(50_000).is_some());
}

#[test]
fn finalisation_comes_between_short_and_long_weak_references() {
    let mut program = Program::new(64 << 20, false, 0);
    let (owner, target) = (program.allocate(1).unwrap(), program.allocate(1).unwrap());
    program.set_root(0, Some(owner));
    let cells = [weak::WeakKind::Short, weak::WeakKind::Long]
        .map(|kind| program.heap.weak.new_cell(owner, kind));
    cells.iter().for_each(|&cell| program.heap.weak.set_target(cell, Some(target)));
    program.heap.weak.set_finalizable(target, true);

    program.collect(Collection::Minor);
    assert_eq!(cells.map(|cell| program.heap.weak.target(cell).map(number)), [None, Some(1)]);
    assert_eq!(program.heap.weak.next_ready().map(number), Some(1));
    program.collect(Collection::Full);
    assert_eq!(program.heap.weak.target(cells[1]), None);
    assert!(!program.heap.weak.has_ready());
}
