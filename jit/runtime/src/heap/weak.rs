//! Weak references and finalisers: what the collector does about objects that it did not reach.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::{Acquire, Release};

use super::object::Object;
use super::pages::PageVec;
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

/// How many handles are allocated together.
const HANDLES_IN_A_BATCH: usize = 128;

#[derive(Default)]
struct Reference(AtomicUsize);

impl Reference {
    fn get(&self) -> Option<Object> {
        let address = self.0.load(Acquire);
        // SAFETY: only `set` writes it, and each collection that moves or frees the object calls
        // that.
        (address != 0).then(|| unsafe { Object::at(address) })
    }

    fn set(&self, object: Option<Object>) {
        self.0.store(object.map_or(0, Object::address), Release);
    }
}

/// What the program holds of a cell. It never moves, so reading it takes no lock. A thread that is
/// stopped just after reading has the object in a register, which keeps it alive and in place.
#[derive(Default)]
pub struct WeakHandle {
    index: usize,
    target: Reference,
    dependent: Reference,
}

impl WeakHandle {
    pub fn target(&self) -> Option<Object> {
        self.target.get()
    }

    pub fn dependent(&self) -> Option<Object> {
        self.dependent.get()
    }
}

struct WeakCell {
    /// The cell is free once its owner has died.
    owner: Option<Object>,
    handle: &'static WeakHandle,
    kind: WeakKind,
    /// Whether it is listed among those that may refer to young objects.
    is_recent: bool,
}

#[derive(Default)]
pub struct WeakTables {
    cells: PageVec<WeakCell>,
    free_cells: PageVec<usize>,
    /// The handles of the cells that come after the last.
    spare_handles: &'static [WeakHandle],
    /// The cells that have been made or set since the last collection. A minor collection cannot
    /// change the others.
    recent_cells: PageVec<usize>,
    /// During a collection: the cells with a dependent that nothing keeps alive yet.
    unsettled_cells: PageVec<usize>,
    /// Objects with a finaliser that were reachable at the last collection, then those made since.
    finalizable: PageVec<Object>,
    old_finalizable: usize,
    /// Unreachable objects that await their finaliser, but for the first `taken`.
    ready: PageVec<Object>,
    taken: usize,
}

impl WeakTables {
    pub fn new_cell(&mut self, owner: Object, kind: WeakKind) -> &'static WeakHandle {
        let handle = match self.free_cells.pop() {
            Some(index) => self.cells[index].handle,
            None => self.new_handle(),
        };
        let cell = WeakCell { owner: Some(owner), handle, kind, is_recent: true };
        match self.cells.get_mut(handle.index) {
            Some(free) => *free = cell,
            None => self.cells.push(cell),
        }
        self.recent_cells.push(handle.index);
        handle
    }

    fn new_handle(&mut self) -> &'static WeakHandle {
        self.reserve_handle();
        self.spare_handles.split_off_first().expect("there is no room for a weak handle")
    }

    fn reserve_handle(&mut self) -> bool {
        let mut batch = Vec::new();
        if self.spare_handles.is_empty() && batch.try_reserve_exact(HANDLES_IN_A_BATCH).is_ok() {
            let indices = (self.cells.len()..).take(HANDLES_IN_A_BATCH);
            batch.extend(indices.map(|index| WeakHandle { index, ..WeakHandle::default() }));
            self.spare_handles = batch.leak();
        }
        !self.spare_handles.is_empty()
    }

    /// Whether another cell can be had. Rust would abort if a table could not grow.
    pub fn reserve_cell(&mut self) -> bool {
        let count = self.cells.len() + 1;
        let reserve_for = |list: &mut PageVec<usize>| {
            let more = count - list.len();
            list.try_reserve(more).is_ok()
        };
        self.cells.try_reserve(1).is_ok()
            && self.reserve_handle()
            && reserve_for(&mut self.free_cells)
            && reserve_for(&mut self.recent_cells)
            && reserve_for(&mut self.unsettled_cells)
    }

    pub fn set_target(&mut self, handle: &WeakHandle, target: Option<Object>) {
        self.touch(handle.index);
        handle.target.set(target);
    }

    /// Only an ephemeron may have one.
    pub fn set_dependent(&mut self, handle: &WeakHandle, dependent: Option<Object>) {
        self.touch(handle.index);
        handle.dependent.set(dependent);
    }

    fn touch(&mut self, index: usize) {
        if !self.cells[index].is_recent {
            self.cells[index].is_recent = true;
            self.recent_cells.push(index);
        }
    }

    pub fn is_closed(&self, handle: &WeakHandle) -> bool {
        self.cells[handle.index].kind == WeakKind::Closed
    }

    pub fn set_finalizable(&mut self, object: Object, wanted: bool) {
        object.suppress_finalizer(!wanted);
        if wanted && !object.set_registered(true) {
            self.finalizable.push(object);
        }
    }

    pub fn next_ready(&mut self) -> Option<Object> {
        while let Some(&object) = self.ready.get(self.taken) {
            self.taken += 1;
            object.set_registered(false);
            if !object.is_finalizer_suppressed() {
                return Some(object);
            }
        }
        None
    }

    pub fn has_ready(&self) -> bool {
        self.taken < self.ready.len()
    }

    /// Runs once everything reachable from the roots has been marked.
    pub(super) fn process(&mut self, tracer: &mut Tracer, has_traced_old_objects: bool) {
        if has_traced_old_objects {
            self.recent_cells.clear();
            self.recent_cells.extend(0..self.cells.len());
            self.old_finalizable = 0;
        }
        for &index in self.recent_cells.iter() {
            if self.cells[index].handle.dependent().is_some() {
                self.unsettled_cells.push(index);
            }
        }
        self.keep_dependents(tracer);
        self.close_cells_of_unreached_owners(tracer);
        self.update_targets(tracer, false);

        self.resurrect_finalizable(tracer);
        self.keep_dependents(tracer);
        for index in self.unsettled_cells.drain(..) {
            self.cells[index].handle.dependent.set(None);
        }
        self.update_targets(tracer, true);
        self.free_cells_of_dead_owners(tracer);
    }

    /// Marks the dependents of the cells whose owner and target have been reached. A dependent may
    /// lead to another cell's target, so it goes round until nothing is added. Rounds alternate in
    /// direction, which settles a chain in two if it was made in either order.
    fn keep_dependents(&mut self, tracer: &mut Tracer) {
        loop {
            let before = self.unsettled_cells.len();
            self.unsettled_cells.retain(|&index| {
                let WeakCell { owner, handle, .. } = self.cells[index];
                if !is_reached(owner, tracer) || !is_reached(handle.target(), tracer) {
                    return true;
                }
                handle.dependent.set(handle.dependent().map(|dependent| tracer.keep(dependent)));
                tracer.drain();
                false
            });
            if self.unsettled_cells.len() == before {
                return;
            }
            self.unsettled_cells.reverse();
        }
    }

    fn close_cells_of_unreached_owners(&mut self, tracer: &Tracer) {
        for &index in self.recent_cells.iter() {
            let cell = &mut self.cells[index];
            if cell.kind != WeakKind::Ephemeron && !is_reached(cell.owner, tracer) {
                cell.kind = WeakKind::Closed;
                cell.handle.target.set(None);
            }
        }
    }

    fn update_targets(&mut self, tracer: &Tracer, tracks_resurrection: bool) {
        for &index in self.recent_cells.iter() {
            let WeakCell { kind, handle, .. } = self.cells[index];
            if (kind != WeakKind::Short) == tracks_resurrection {
                handle.target.set(handle.target().and_then(|target| tracer.survivor(target)));
            }
        }
    }

    /// Makes the unreached objects with a finaliser ready for it, and keeps all that are ready.
    fn resurrect_finalizable(&mut self, tracer: &mut Tracer) {
        self.ready.drain(..self.taken);
        self.taken = 0;
        for index in self.old_finalizable..self.finalizable.len() {
            let object = self.finalizable[index];
            if let Some(survivor) = tracer.survivor(object) {
                self.finalizable[self.old_finalizable] = survivor;
                self.old_finalizable += 1;
            } else if object.is_finalizer_suppressed() {
                object.set_registered(false);
            } else {
                self.ready.push(object);
            }
        }
        self.finalizable.truncate(self.old_finalizable);
        for object in self.ready.iter_mut() {
            *object = tracer.keep(*object);
        }
        tracer.drain();
    }

    fn free_cells_of_dead_owners(&mut self, tracer: &Tracer) {
        for index in self.recent_cells.drain(..) {
            let cell = &mut self.cells[index];
            cell.is_recent = false;
            let Some(owner) = cell.owner else { continue };
            cell.owner = tracer.survivor(owner);
            if cell.owner.is_none() {
                cell.handle.target.set(None);
                cell.handle.dependent.set(None);
                self.free_cells.push(index);
            }
        }
    }
}

fn is_reached(object: Option<Object>, tracer: &Tracer) -> bool {
    object.is_some_and(|object| tracer.survivor(object).is_some())
}
