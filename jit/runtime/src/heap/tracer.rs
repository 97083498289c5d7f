//! Marking, which also moves the objects that are worth moving. It uses explicit stacks, never
//! recursion.

use std::ops::Range;

use super::cards::Cards;
use super::object::{Object, Slot};
use super::space::{LARGE_SIZE, LINE_SIZE, Space, Use};

/// A long array is scanned this many bytes at a time, which bounds the work list.
const SLICE: usize = 4096;

pub struct Tracer<'a> {
    space: &'a mut Space,
    /// A minor collection moves all that it reaches; a full one, only what is in an evacuating
    /// block.
    moves_all: bool,
    /// The generation that the program has asked to collect, if it has.
    asked: Option<usize>,
    /// Where moved objects go.
    destination: Range<usize>,
    is_out_of_room: bool,
    unscanned: Vec<Object>,
    unscanned_slices: Vec<(Object, usize)>,
    pub small_bytes: usize,
    pub large_bytes: usize,
}

impl<'a> Tracer<'a> {
    pub fn new(space: &'a mut Space, moves_all: bool, asked: Option<usize>) -> Self {
        Tracer {
            space,
            moves_all,
            asked,
            destination: 0..0,
            is_out_of_room: false,
            unscanned: Vec::new(),
            unscanned_slices: Vec::new(),
            small_bytes: 0,
            large_bytes: 0,
        }
    }

    /// Marks an object where it is. All pinning must come before any other visit.
    pub fn pin(&mut self, object: Object) {
        if !self.space.marks.is_marked(object.address()) {
            self.mark(object, object.size());
        }
    }

    #[inline(always)]
    pub fn visit(&mut self, slot: Slot) {
        if let Some(object) = slot.get()
            && !self.space.marks.is_marked(object.address())
        {
            let reached = self.reach(object);
            if reached != object {
                slot.set(Some(reached));
            }
        }
    }

    /// Keeps an object alive, and gives its new place.
    pub fn keep(&mut self, object: Object) -> Object {
        self.survivor(object).unwrap_or_else(|| self.reach(object))
    }

    /// The new place of an object, if it has been reached.
    pub fn survivor(&self, object: Object) -> Option<Object> {
        if self.space.marks.is_marked(object.address()) {
            Some(object)
        } else {
            object.forwarding()
        }
    }

    #[inline(always)]
    fn reach(&mut self, mut object: Object) -> Object {
        if let Some(copy) = object.forwarding() {
            return copy;
        }
        let size = object.size();
        if size <= LARGE_SIZE / 4
            && (self.moves_all
                || self.space.blocks[self.space.block_index(object.address())].is_evacuating)
            && (self.destination.start + size <= self.destination.end
                || self.find_destination(size))
        {
            // SAFETY: the destination is a hole with room for the object.
            object = unsafe { object.move_to(self.destination.start, size) };
            self.destination.start += size;
        }
        self.mark(object, size);
        object
    }

    #[cold]
    fn find_destination(&mut self, size: usize) -> bool {
        if !self.is_out_of_room {
            self.return_destination();
            match self.space.take_hole(size, false) {
                Some(hole) => self.destination = hole,
                None => self.is_out_of_room = true,
            }
        }
        !self.is_out_of_room
    }

    pub fn return_destination(&mut self) {
        let Range { start, end } = std::mem::replace(&mut self.destination, 0..0);
        if start.next_multiple_of(LINE_SIZE) < end {
            self.space.sweep_lines(start.next_multiple_of(LINE_SIZE)..end);
        }
    }

    #[inline(always)]
    fn mark(&mut self, object: Object, size: usize) {
        self.space.marks.mark(object.address(), size);
        if let Some(generation) = self.asked {
            object.survive(generation);
        }
        if size <= LARGE_SIZE {
            let index = self.space.block_index(object.address());
            self.space.blocks[index].live += size as u32;
            self.small_bytes += size;
        } else {
            self.large_bytes += size;
        }
        let shape = object.shape();
        if !shape.references.is_empty() {
            if size > SLICE && shape.element_size != 0 {
                self.unscanned_slices.push((object, object.address()));
            } else {
                self.unscanned.push(object);
            }
        }
    }

    /// Marks everything that can be reached from what has been marked.
    pub fn drain(&mut self) {
        loop {
            while let Some(object) = self.unscanned.pop() {
                object.for_each_slot(0..usize::MAX, |slot| self.visit(slot));
            }
            let Some((array, start)) = self.unscanned_slices.pop() else { return };
            if start + SLICE < array.extent().end {
                self.unscanned_slices.push((array, start + SLICE));
            }
            self.scan(array, start..start + SLICE);
        }
    }

    fn scan(&mut self, object: Object, window: Range<usize>) {
        if !object.shape().references.is_empty() {
            object.for_each_slot(window, |slot| self.visit(slot));
        }
    }

    /// Visits the references that have been stored into the old objects of a block.
    pub fn visit_cards(&mut self, cards: Cards, index: usize) {
        let start = self.space.block_start(index);
        let large = match self.space.blocks[index].usage {
            Use::Large(first) => Some(self.space.block_start(first as usize)),
            _ => None,
        };
        for (group, mut dirty) in cards.of_block(start).into_iter().enumerate() {
            while dirty != 0 {
                let line = start + (group * 8 + dirty.trailing_zeros() as usize / 8) * LINE_SIZE;
                dirty &= dirty - 1;
                self.visit_line(line..line + LINE_SIZE, large);
            }
        }
        self.drain();
    }

    fn visit_line(&mut self, line: Range<usize>, large: Option<usize>) {
        if let Some(address) = large {
            // SAFETY: a large object starts its run of blocks.
            return self.scan(unsafe { Object::at(address) }, line);
        }
        let straddler = self
            .space
            .marks
            .object_covering(line.start)
            .filter(|object| object.address() < line.start);
        for object in straddler.into_iter().chain(self.space.marks.objects_in_line(line.start)) {
            self.scan(object, line.clone());
        }
    }
}
