//! A heap, and a copy in Rust of the graph that it should hold. An object's identity hash is its
//! number in the model.

use std::ops::Range;

use minics_machine::linux::memory::LowSpace;

use super::super::object::Shape;
use super::super::*;

pub const ROOT_COUNT: usize = 32;

#[derive(Clone, Copy)]
pub enum Kind {
    /// An object with two references, and a word between them.
    Node,
    References,
    /// An array of structs of three words, with a reference in the middle.
    Structs,
    Bytes,
}

pub const KINDS: [Kind; 4] = [Kind::Node, Kind::References, Kind::Structs, Kind::Bytes];

impl Kind {
    fn shape(self) -> Shape {
        match self {
            Kind::Node => Shape { base_size: 40, element_size: 0, references: &[16, 32] },
            Kind::References => Shape { base_size: 17, element_size: 8, references: &[0] },
            Kind::Structs => Shape { base_size: 17, element_size: 24, references: &[8] },
            Kind::Bytes => Shape { base_size: 17, element_size: 1, references: &[] },
        }
    }

    pub fn size(self, length: usize) -> usize {
        self.shape().size_with(length)
    }
}

pub struct Thread {
    pub buffer: &'static AllocationBuffer,
    pub is_interrupted: bool,
    /// Its registers and its stack.
    pub words: Vec<usize>,
    /// What its buffer should say.
    pub bytes_allocated: usize,
}

impl Thread {
    pub fn new() -> Thread {
        Thread {
            buffer: Box::leak(Box::default()),
            is_interrupted: false,
            words: Vec::new(),
            bytes_allocated: 0,
        }
    }
}

pub struct Program {
    pub heap: Heap,
    pub threads: Vec<Thread>,
    cards: Cards,
    vtables: [u32; KINDS.len()],
    slots: Vec<Slot>,
    /// For each object: what each of its slots refers to. There is no object zero.
    model: Vec<Vec<Option<usize>>>,
    model_slots: Vec<Option<usize>>,
    seed: u64,
}

impl Program {
    pub fn new(limit: usize, stress: bool, seed: u64) -> Program {
        let low = LowSpace::default();
        let vtables = KINDS.map(|kind| {
            let vtable = low.allocate(size_of::<Shape>());
            // SAFETY: the memory is fresh and large enough.
            unsafe { (vtable as *mut Shape).write(kind.shape()) };
            vtable as u32
        });
        // SAFETY: the memory is zeroed and never freed.
        let slots = (0..ROOT_COUNT).map(|_| unsafe { Slot::at(low.allocate(8)) }).collect();
        let cards = Cards::new().unwrap();
        Program {
            cards,
            heap: Heap::new(limit, usize::MAX, stress, cards).unwrap(),
            threads: vec![Thread::new()],
            vtables,
            slots,
            model: vec![Vec::new()],
            model_slots: vec![None; ROOT_COUNT],
            seed,
        }
    }

    /// Has even the smallest collection offer its work to three workers.
    pub fn collect_in_parallel(&mut self) {
        self.heap.collector.workers.start(4);
        self.collect_in_small_steps();
    }

    /// Has tracing stop after every object, to share its work or to put it off.
    pub fn collect_in_small_steps(&mut self) {
        self.heap.collector.solo_effort = 64;
    }

    pub fn random(&mut self, bound: usize) -> usize {
        self.seed = self.seed.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.seed >> 33) as usize % bound
    }

    pub fn vtable(&self, kind: Kind) -> u32 {
        self.vtables[kind as usize]
    }

    /// Allocates on the first thread.
    pub fn allocate(&mut self, kind: Kind, length: usize) -> Option<Object> {
        let vtable = self.vtable(kind);
        let size = kind.size(length);
        // SAFETY: the size is that of the shape.
        let object = unsafe {
            match self.threads[0].buffer.allocate(vtable, size, length) {
                Some(object) => object,
                None => self.refill(0, size)?.allocate(vtable, length),
            }
        };
        self.adopt(0, object);
        Some(object)
    }

    pub fn refill(&mut self, thread: usize, size: usize) -> Option<Refill<'static>> {
        let buffer = self.threads[thread].buffer;
        self.heap.refill(buffer, size).or_else(|| {
            // SAFETY: the tests keep what they use in the roots.
            self.stop_the_world(|heap, roots| unsafe {
                heap.collect_and_refill(buffer, size, roots)
            })
        })
    }

    /// Adds an object that a thread has just made to the model.
    pub fn adopt(&mut self, thread: usize, object: Object) {
        // Reading the whole of a huge array would take long.
        let end = object.extent().end.min(object.address() + (1 << 20));
        assert!(words(object.address() + 16..end).iter().all(|&word| word == 0));
        object.give_hash(self.model.len() as u32);
        self.model.push(vec![None; slot_count(object)]);
        self.threads[thread].bytes_allocated += object.size();
    }

    pub fn collect(&mut self, kind: Collection) {
        // SAFETY: the tests keep what they use in the roots.
        self.stop_the_world(|heap, roots| unsafe { heap.collect(kind, Cause::Budget, roots) });
    }

    /// Checks, too, that the buffers of the interrupted threads are left as they were.
    fn stop_the_world<R>(&mut self, collect: impl FnOnce(&mut Heap, &Roots) -> R) -> R {
        let kept_buffers = |threads: &[Thread]| -> Vec<_> {
            let interrupted = threads.iter().filter(|thread| thread.is_interrupted);
            let unused = interrupted.map(|thread| thread.buffer.unused());
            unused.map(|range| (range.clone(), words(range).to_vec())).collect()
        };
        let stacks: Vec<_> = self.threads.iter().map(|thread| &thread.words[..]).collect();
        let mutators: Vec<_> = self
            .threads
            .iter()
            .map(|thread| Mutator { buffer: thread.buffer, is_interrupted: thread.is_interrupted })
            .collect();
        let roots = Roots { stacks: &stacks, slots: &self.slots, pinned: &[], mutators: &mutators };
        let before = kept_buffers(&self.threads);
        let result = collect(&mut self.heap, &roots);
        assert!(kept_buffers(&self.threads) == before, "a kept buffer was disturbed");
        result
    }

    pub fn root(&self, root: usize) -> Option<Object> {
        self.slots[root].get()
    }

    pub fn set_root(&mut self, root: usize, value: Option<Object>) {
        self.slots[root].set(value);
        self.model_slots[root] = value.map(number);
    }

    pub fn dirty_card(&self, holder: Object, index: usize) {
        let address = slot(holder, index).address();
        self.cards.dirty(address..address + 8);
    }

    /// Stores with no barrier.
    pub fn store(&mut self, holder: Object, index: usize, value: Option<Object>) {
        slot(holder, index).set(value);
        self.model[number(holder)][index] = value.map(number);
    }

    pub fn link(&mut self, holder: Object, index: usize, value: Option<Object>) {
        self.dirty_card(holder, index);
        self.store(holder, index, value);
    }

    /// An object a few random steps from a root.
    pub fn wander(&mut self) -> Option<Object> {
        let root = self.random(ROOT_COUNT);
        let mut object = self.root(root)?;
        for _ in 0..self.random(6) {
            let Some(index) = self.random_slot(object) else { break };
            object = slot(object, index).get().unwrap_or(object);
        }
        Some(object)
    }

    pub fn random_slot(&mut self, object: Object) -> Option<usize> {
        match slot_count(object) {
            0 => None,
            count => Some(self.random(count)),
        }
    }

    pub fn bytes_in_use(&self) -> usize {
        self.heap.bytes_in_use(self.threads.iter().map(|thread| thread.buffer))
    }

    /// Gives the bytes of the objects that the root slots lead to.
    pub fn assert_matches_model(&self) -> usize {
        let mut bytes = 0;
        let mut places = vec![None; self.model.len()];
        let mut pending: Vec<_> =
            self.slots.iter().map(|slot| slot.get()).zip(self.model_slots.clone()).collect();
        while let Some((object, expected)) = pending.pop() {
            assert_eq!(object.map(number), expected);
            let Some(object) = object else { continue };
            if let Some(earlier) = places[number(object)].replace(object) {
                assert_eq!(earlier, object, "an object has two copies");
                continue;
            }
            bytes += object.size();
            for (index, &expected) in self.model[number(object)].iter().enumerate() {
                pending.push((slot(object, index).get(), expected));
            }
        }
        bytes
    }
}

pub fn number(object: Object) -> usize {
    object.hash() as usize
}

fn slot_count(object: Object) -> usize {
    let shape = object.shape();
    shape.references.len() * if shape.element_size == 0 { 1 } else { object.length() }
}

pub fn slot(object: Object, index: usize) -> Slot {
    assert!(index < slot_count(object));
    let shape = object.shape();
    let offset = match shape.element_size as usize {
        0 => shape.references[index] as usize,
        stride => 16 + index * stride + shape.references[0] as usize,
    };
    // SAFETY: the index is in range.
    unsafe { Slot::at(object.address() + offset) }
}

fn words(range: Range<usize>) -> &'static [usize] {
    if range.is_empty() {
        return &[];
    }
    // SAFETY: the callers pass parts of the arena, and are done with them before they change.
    unsafe { std::slice::from_raw_parts(range.start as *const usize, range.len() / 8) }
}
