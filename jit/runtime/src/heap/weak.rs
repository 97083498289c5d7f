//! Weak references and finalisers: what the collector does about objects that it did not reach.

use std::collections::VecDeque;

use super::object::Object;
use super::tracer::Tracer;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WeakKind {
    /// Lets go of its target before finalisers run.
    Short,
    /// Holds it until its finaliser has failed to resurrect it.
    Long,
    /// As `Long`, and keeps a dependent alive for as long as both the owner and the target are.
    Ephemeron,
    /// A short or a long one whose owner has been unreachable, though a finaliser may yet use it.
    /// It holds nothing.
    Closed,
}

struct WeakCell {
    /// The cell is free once its owner has died.
    owner: Option<Object>,
    target: Option<Object>,
    dependent: Option<Object>,
    kind: WeakKind,
    /// Whether it is listed among those that may refer to young objects.
    is_recent: bool,
}

#[derive(Default)]
pub struct WeakTables {
    cells: Vec<WeakCell>,
    free_cells: Vec<usize>,
    /// The cells that have been made or set since the last collection. A minor collection cannot
    /// change the others.
    recent_cells: Vec<usize>,
    /// Objects with a finaliser that were reachable at the last collection, then those made since.
    finalizable: Vec<Object>,
    old_finalizable: usize,
    /// Unreachable objects that await their finaliser.
    ready: VecDeque<Object>,
}

impl WeakTables {
    pub fn new_cell(&mut self, owner: Object, kind: WeakKind) -> usize {
        let cell =
            WeakCell { owner: Some(owner), target: None, dependent: None, kind, is_recent: true };
        let index = self.free_cells.pop().unwrap_or(self.cells.len());
        match self.cells.get_mut(index) {
            Some(free) => *free = cell,
            None => self.cells.push(cell),
        }
        self.recent_cells.push(index);
        index
    }

    /// Whether another cell can be had. Rust would abort if a table could not grow.
    pub fn reserve_cell(&mut self) -> bool {
        let count = self.cells.len() + 1;
        self.cells.try_reserve(1).is_ok()
            && self.free_cells.try_reserve(count - self.free_cells.len()).is_ok()
            && self.recent_cells.try_reserve(count - self.recent_cells.len()).is_ok()
    }

    pub fn target(&self, cell: usize) -> Option<Object> {
        self.cells[cell].target
    }

    pub fn set_target(&mut self, cell: usize, target: Option<Object>) {
        self.touch(cell).target = target;
    }

    fn touch(&mut self, index: usize) -> &mut WeakCell {
        if !std::mem::replace(&mut self.cells[index].is_recent, true) {
            self.recent_cells.push(index);
        }
        &mut self.cells[index]
    }

    pub fn is_closed(&self, cell: usize) -> bool {
        self.cells[cell].kind == WeakKind::Closed
    }

    pub fn dependent(&self, cell: usize) -> Option<Object> {
        self.cells[cell].dependent
    }

    /// Only an ephemeron may have one.
    pub fn set_dependent(&mut self, cell: usize, dependent: Option<Object>) {
        self.touch(cell).dependent = dependent;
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
        if is_full {
            self.recent_cells.clear();
            self.recent_cells.extend(0..self.cells.len());
        }
        let with_dependent =
            self.recent_cells.iter().filter(|&&index| self.cells[index].dependent.is_some());
        let mut ephemerons = with_dependent.copied().collect();
        self.keep_dependents(tracer, &mut ephemerons);
        for &index in &self.recent_cells {
            let cell = &mut self.cells[index];
            if cell.kind != WeakKind::Ephemeron
                && cell.owner.and_then(|owner| tracer.survivor(owner)).is_none()
            {
                (cell.kind, cell.target) = (WeakKind::Closed, None);
            }
        }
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
        self.keep_dependents(tracer, &mut ephemerons);
        ephemerons.into_iter().for_each(|index| self.cells[index].dependent = None);

        self.update_targets(tracer, true);
        for index in self.recent_cells.drain(..) {
            let cell = &mut self.cells[index];
            cell.is_recent = false;
            let Some(owner) = cell.owner else { continue };
            cell.owner = tracer.survivor(owner);
            if cell.owner.is_none() {
                cell.target = None;
                self.free_cells.push(index);
            }
        }
    }

    /// Marks the dependents of the cells whose owner and target have been reached, and leaves the
    /// other cells in `waiting`. A dependent may lead to another cell's target, so it goes round
    /// until nothing is added. Rounds alternate in direction, which settles a chain in two if it
    /// was made in either order.
    fn keep_dependents(&mut self, tracer: &mut Tracer, waiting: &mut Vec<usize>) {
        loop {
            let before = waiting.len();
            waiting.retain(|&index| {
                let cell = &mut self.cells[index];
                let is_reached = |object: Option<Object>| {
                    object.and_then(|object| tracer.survivor(object)).is_some()
                };
                if !is_reached(cell.owner) || !is_reached(cell.target) {
                    return true;
                }
                cell.dependent = cell.dependent.map(|dependent| tracer.keep(dependent));
                tracer.drain();
                false
            });
            if waiting.len() == before {
                return;
            }
            waiting.reverse();
        }
    }

    fn update_targets(&mut self, tracer: &Tracer, tracks_resurrection: bool) {
        for &index in &self.recent_cells {
            let cell = &mut self.cells[index];
            if (cell.kind != WeakKind::Short) == tracks_resurrection {
                cell.target = cell.target.and_then(|target| tracer.survivor(target));
            }
        }
    }
}
