//! The cache at a virtual, interface or delegate call site, which is also its profile.

use std::arch::naked_asm;
use std::cell::Cell;
use std::mem::offset_of;

use minics_runtime::{Method, Type, abi};

use super::{Engine, Fault, Unit};

const ENTRIES: usize = 16;
/// Code that has no profile tries this many entries in line.
const INLINE_ENTRIES: usize = 2;

#[derive(Default)]
#[repr(C)]
struct Entry {
    /// A receiver's vtable, or a delegate's code; zero while the entry is free.
    key: Cell<usize>,
    code: Cell<usize>,
    count: Cell<u64>,
    unit: Cell<Option<Unit>>,
}

#[repr(C)]
pub struct Site {
    entries: [Entry; ENTRIES],
    /// None at a delegate's site.
    pub method: Option<Method>,
    /// Calls whose receiver found no free entry.
    overflow: Cell<u64>,
}

#[derive(Clone, Copy)]
pub struct Receiver {
    pub key: usize,
    pub count: u64,
    /// What the call runs; none if that is missing.
    pub unit: Option<Unit>,
}

impl Site {
    pub fn new(method: Option<Method>) -> Site {
        Site { entries: Default::default(), method, overflow: Cell::new(0) }
    }

    /// The offsets of the key and the code of each entry that is tried in line.
    pub fn inline_entries() -> impl Iterator<Item = (i32, i32)> {
        let entries =
            (0..INLINE_ENTRIES).map(|index| offset_of!(Site, entries) + index * size_of::<Entry>());
        entries.map(|entry| {
            ((entry + offset_of!(Entry, key)) as i32, (entry + offset_of!(Entry, code)) as i32)
        })
    }

    /// Commonest first.
    pub fn receivers(&self) -> Vec<Receiver> {
        let used = self.entries.iter().filter(|entry| entry.key.get() != 0);
        let mut receivers: Vec<Receiver> = used
            .map(|entry| Receiver {
                key: entry.key.get(),
                count: entry.count.get(),
                unit: entry.unit.get(),
            })
            .collect();
        receivers.sort_by_key(|receiver| std::cmp::Reverse(receiver.count));
        receivers
    }

    pub fn total(&self) -> u64 {
        self.entries.iter().map(|entry| entry.count.get()).sum::<u64>() + self.overflow.get()
    }

    /// Counts a call, and gives the code for it.
    pub fn dispatch(&self, key: usize) -> usize {
        match self.entries.iter().find(|entry| entry.key.get() == key || entry.key.get() == 0) {
            Some(entry) if entry.key.get() == key => {
                entry.count.update(|count| count + 1);
                entry.code.get()
            }
            free => Engine::current().runtime.on_service_stack(|| self.miss(key, free)),
        }
    }

    #[cold]
    fn miss(&self, key: usize, free: Option<&Entry>) -> usize {
        let engine = Engine::current();
        let (unit, code) = match self.method {
            None => (engine.stubs.borrow().get(&key).copied(), key),
            Some(method) => {
                // SAFETY: at a virtual site the key is the receiver's vtable.
                let receiver = unsafe { Type::from_vtable(key as u32) };
                engine
                    .table_lookups
                    .update(|lookups| lookups + u64::from(method.owner().is_interface()));
                let Some(code) = engine.runtime.code_for(receiver, method) else {
                    return engine.fault(Fault::Unresolved).stub();
                };
                let unit = free.and_then(|_| Unit::implementing(receiver, method));
                (unit, unit.map_or(code, Unit::stub))
            }
        };
        match free {
            Some(entry) => {
                entry.code.set(code);
                entry.unit.set(unit);
                entry.count.set(1);
                entry.key.set(key);
            }
            None => self.overflow.update(|count| count + 1),
        }
        code
    }
}

/// [`Site::dispatch`] for a rare call in hot code, as `(natives::dispatch, site, key)`. It
/// keeps every register, and on a hit has to save only one: a loop that meets a new receiver runs
/// through here until it is compiled again.
#[unsafe(naked)]
pub unsafe extern "C" fn dispatch_aside() {
    naked_asm!(
        "push rax",
        "lea rax, [rsi + {entries}]",
        ".rept {tried}",
        "cmp rdx, [rax + {key}]; je 2f",
        "add rax, {size}",
        ".endr",
        "pop rax; jmp {stub}",
        "2:",
        "inc qword ptr [rax + {count}]",
        "mov rax, [rax + {code}]; mov [r15 + {result}], rax",
        "pop rax; ret",
        entries = const offset_of!(Site, entries),
        tried = const ENTRIES,
        size = const size_of::<Entry>(),
        key = const offset_of!(Entry, key),
        count = const offset_of!(Entry, count),
        code = const offset_of!(Entry, code),
        result = const abi::RESULT,
        stub = sym minics_machine::x86_64::detour,
    )
}
