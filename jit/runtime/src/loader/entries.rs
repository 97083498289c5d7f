//! The cells that hold a method's code, and the copies of it in vtables.

use std::sync::Mutex;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

use super::memo::lock;
use super::{Dispatch, Entry, LoadResult, Loader, Method, Type};

/// What makes code.
pub trait Backend: Sync {
    /// An address that runs the method when called: its code, or something that compiles it first.
    /// Any thread may ask, and the loader holds no lock meanwhile.
    fn stub(&self, method: Method, entry: Entry) -> usize;

    /// How many bytes of code there can be in all.
    fn code_capacity(&self) -> usize;
}

/// The code for one [`Entry`].
#[derive(Default)]
pub(super) struct EntryCell {
    code: AtomicUsize,
    /// The vtable slots and table entries that hold a copy. The code is replaced only under this
    /// lock, so none is left behind.
    copies: Mutex<Vec<(Type, Dispatch)>>,
}

impl Loader {
    /// The first backend that is set stays.
    pub fn set_backend(&self, backend: &'static dyn Backend) {
        self.backend.get_or_init(|| backend);
    }

    pub(crate) fn backend(&self) -> &'static dyn Backend {
        *self.backend.get().expect("a backend is set before code runs")
    }
}

impl Method {
    /// The last code given to [`Method::set_entry`], or else the backend's stub.
    pub fn entry(self, entry: Entry) -> usize {
        let code = &self.0.entries[entry as usize].code;
        if code.load(Relaxed) == 0 {
            let stub = self.loader().backend().stub(self, entry);
            _ = code.compare_exchange(0, stub, Release, Relaxed);
        }
        code.load(Acquire)
    }

    /// Also patches every vtable slot and table entry that leads here. Any thread may call it.
    pub fn set_entry(self, entry: Entry, code: usize) {
        let cell = &self.0.entries[entry as usize];
        let copies = lock(&cell.copies);
        cell.code.store(code, Release);
        for &(ty, place) in copies.iter() {
            ty.runtime_data().store(place, code);
        }
    }

    /// The entry for a receiver that is an object.
    pub fn entry_for_object(self) -> Entry {
        if self.owner().is_value_type() { Entry::Boxed } else { Entry::Direct }
    }

    /// The code that a virtual call of this method runs on `receiver`, if that has been linked.
    pub(crate) fn linked(self, receiver: Type) -> Option<usize> {
        receiver.runtime_data().load(self.dispatch())
    }

    /// Finds the code that a virtual call of this method runs on `receiver`, and records it for the
    /// next call.
    pub(crate) fn link(self, receiver: Type) -> LoadResult<usize> {
        self.loader().resolver_calls.fetch_add(1, Relaxed);
        let target = receiver.resolve_virtual(self)?;
        let entry = target.entry_for_object();
        let code = target.entry(entry);
        let place = self.dispatch();
        if place == Dispatch::Direct {
            return Ok(code);
        }
        let vtable = receiver.runtime_data();
        let cell = &target.0.entries[entry as usize];
        let mut copies = lock(&cell.copies);
        let code = cell.code.load(Acquire);
        vtable.store(place, code);
        copies.push((receiver, place));
        Ok(code)
    }
}
