//! Weak references and finalisers: what the collector does about objects that it did not reach.

use std::collections::VecDeque;

use super::object::Object;
use super::tracer::Tracer;

struct WeakCell {
    /// The cell is free once its owner has died.
    owner: Option<Object>,
    target: Option<Object>,
    tracks_resurrection: bool,
}

#[derive(Default)]
pub struct WeakTables {
    cells: Vec<WeakCell>,
    free_cells: Vec<usize>,
    /// Objects with a finaliser that were reachable at the last collection, then those made since.
    finalizable: Vec<Object>,
    old_finalizable: usize,
    /// Unreachable objects that await their finaliser.
    ready: VecDeque<Object>,
}

impl WeakTables {
    pub fn new_cell(&mut self, owner: Object, tracks_resurrection: bool) -> usize {
        let cell = WeakCell { owner: Some(owner), target: None, tracks_resurrection };
        let index = self.free_cells.pop().unwrap_or(self.cells.len());
        match self.cells.get_mut(index) {
            Some(free) => *free = cell,
            None => self.cells.push(cell),
        }
        index
    }

    pub fn target(&mut self, cell: usize) -> &mut Option<Object> {
        &mut self.cells[cell].target
    }

    pub fn set_finalizable(&mut self, object: Object, wanted: bool) {
        object.suppress_finalizer(!wanted);
        if wanted && !object.set_registered(true) {
            self.finalizable.push(object);
        }
    }

    pub fn next_ready(&mut self) -> Option<Object> {
        std::iter::from_fn(|| self.ready.pop_front())
            .inspect(|object| _ = object.set_registered(false))
            .find(|object| !object.is_finalizer_suppressed())
    }

    pub fn has_ready(&self) -> bool {
        !self.ready.is_empty()
    }

    /// Runs once everything reachable from the roots has been marked.
    pub(super) fn process(&mut self, tracer: &mut Tracer, is_full: bool) {
        self.update_targets(tracer, false);

        let candidates = self.finalizable.split_off(if is_full { 0 } else { self.old_finalizable });
        for object in candidates {
            match tracer.survivor(object) {
                Some(survivor) => self.finalizable.push(survivor),
                None if object.is_finalizer_suppressed() => _ = object.set_registered(false),
                None => self.ready.push_back(object),
            }
        }
        self.old_finalizable = self.finalizable.len();
        self.ready.iter_mut().for_each(|object| *object = tracer.keep(*object));
        tracer.drain();

        self.update_targets(tracer, true);
        for (index, cell) in self.cells.iter_mut().enumerate() {
            let Some(owner) = cell.owner else { continue };
            cell.owner = tracer.survivor(owner);
            if cell.owner.is_none() {
                cell.target = None;
                self.free_cells.push(index);
            }
        }
    }

    fn update_targets(&mut self, tracer: &Tracer, tracks_resurrection: bool) {
        for cell in self.cells.iter_mut().filter(|cell| cell.tracks_resurrection == tracks_resurrection) {
            cell.target = cell.target.and_then(|target| tracer.survivor(target));
        }
    }
}
