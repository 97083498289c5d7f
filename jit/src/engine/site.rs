//! The cache at a virtual, interface or delegate call site, which is also its profile.
//!
//! Entries are filled in order and never change. Each is complete before its key is set, so readers
//! take no lock.

use std::cmp::Reverse;
use std::mem::offset_of;
use std::sync::OnceLock;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, AtomicUsize};

use minics_ir::{Receiver, SiteEntry, SiteProfile, TypeId, Unit};
use minics_runtime::{Method, Type};

use super::Engine;
use crate::lock::lock;
use crate::program::{Numbered, implementing_unit};

const ENTRIES: usize = 16;

/// The vtable of a receiver, or at a delegate's site the delegate's code. Only compiled code makes
/// one.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Key(usize);

#[derive(Default)]
#[repr(C)]
struct Entry {
    /// Zero while the entry is free.
    key: AtomicUsize,
    code: AtomicUsize,
    count: AtomicU64,
    target: OnceLock<Target>,
}

#[derive(Clone, Copy)]
struct Target {
    receiver: Option<TypeId>,
    unit: Option<Unit>,
}

#[repr(C)]
pub struct Site {
    entries: [Entry; ENTRIES],
    engine: &'static Engine,
    /// None at a delegate's site.
    method: Option<Method>,
    /// Calls whose receiver found no free entry.
    overflow: AtomicU64,
}

/// Adds one, and may lose a count to another thread.
fn bump(count: &AtomicU64) {
    count.store(count.load(Relaxed) + 1, Relaxed);
}

impl Site {
    pub fn new(engine: &'static Engine, method: Option<Method>) -> Site {
        Site { entries: Default::default(), engine, method, overflow: AtomicU64::new(0) }
    }

    /// The entries that code with no profile tries in line.
    pub fn inline_entries<const COUNT: usize>() -> [SiteEntry; COUNT] {
        std::array::from_fn(|index| {
            let entry = offset_of!(Site, entries) + index * size_of::<Entry>();
            let key = entry + offset_of!(Entry, key);
            let code = entry + offset_of!(Entry, code);
            SiteEntry { key: key as i32, code: code as i32 }
        })
    }

    pub fn profile(&self) -> SiteProfile {
        let receiver = |entry: &Entry| {
            let target = entry.target.get()?;
            let count = entry.count.load(Relaxed).max(1);
            Some(Receiver { ty: target.receiver, target: target.unit, count })
        };
        let mut receivers: Vec<Receiver> = self.entries.iter().map_while(receiver).collect();
        receivers.sort_by_key(|receiver| Reverse(receiver.count));
        let recorded: u64 = receivers.iter().map(|receiver| receiver.count).sum();
        SiteProfile { receivers, total: recorded + self.overflow.load(Relaxed) }
    }

    /// Counts a call, and gives the code for it.
    pub extern "C" fn dispatch(&self, key: Key) -> usize {
        for entry in &self.entries {
            let held = entry.key.load(Acquire);
            if held == key.0 {
                bump(&entry.count);
                return entry.code.load(Relaxed);
            }
            if held == 0 {
                return self.engine.runtime.on_service_stack(|| self.fill(entry, key));
            }
        }
        bump(&self.overflow);
        self.look_up(key).unwrap_or_else(|| self.unresolved())
    }

    fn receiver(&self, key: Key) -> Option<(Type, Method)> {
        // SAFETY: at a virtual site, compiled code has read the key from the receiver's header.
        self.method.map(|method| (unsafe { Type::from_vtable(key.0 as u32) }, method))
    }

    fn look_up(&self, key: Key) -> Option<usize> {
        let Some((receiver, method)) = self.receiver(key) else { return Some(key.0) };
        if self.engine.options.stats && method.owner().is_interface() {
            bump(self.engine.table_lookups);
        }
        self.engine.runtime.code_for(receiver, method)
    }

    #[cold]
    fn unresolved(&self) -> usize {
        self.engine.runtime.on_service_stack(|| super::routines::unresolved(self.engine))
    }

    /// If another thread takes the entry first, this call goes uncounted.
    #[cold]
    fn fill(&self, entry: &Entry, key: Key) -> usize {
        let Some(code) = self.look_up(key) else { return self.unresolved() };
        let target = match self.receiver(key) {
            Some((receiver, method)) => Target {
                receiver: Some(receiver.to_id()),
                unit: implementing_unit(receiver, method),
            },
            None => Target {
                receiver: None,
                unit: lock(&self.engine.installed).units.behind_stub(code),
            },
        };
        let mut installed = lock(&self.engine.installed);
        // A stub leads to the target's best code for good.
        let code = target.unit.map_or(code, |unit| installed.units.stub(self.engine, unit).get());
        if entry.target.set(target).is_ok() {
            entry.code.store(code, Relaxed);
            entry.count.store(1, Relaxed);
            entry.key.store(key.0, Release);
        }
        code
    }
}
