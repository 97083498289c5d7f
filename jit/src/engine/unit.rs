//! Units: the things that can be compiled and called.

use std::cell::{Cell, OnceCell, RefCell};
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Deref;

use minics_runtime::{Entry, Method, Type};

use super::{Compilation, Engine};
use crate::import::{Outcome, Outline, never_returns};
use crate::ir::Slot;

/// The ways into a method.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Variant {
    Direct,
    /// A value type's method, called on a box.
    Boxed,
    /// A static method, called with a delegate's unused target first.
    StaticDelegate,
    /// A delegate type's `Invoke`, for a delegate with several targets.
    InvocationList,
    /// The body of a synchronized method, whose `Direct` way in takes the lock.
    UnderLock,
    /// The exception filter at this IL offset.
    Filter(u32),
    /// The rest of the method, from the loop header at this IL offset.
    Loop(u32),
}

pub struct UnitData {
    pub method: Method,
    pub variant: Variant,
    /// Calls made to its quick code.
    pub entries: &'static Cell<u64>,
    pub quick: Cell<Option<&'static Compilation>>,
    pub optimised: Cell<Option<&'static Compilation>>,
    /// How many times an alarm has had the method compiled again.
    pub recompilations: Cell<u32>,
    /// The variables that on-stack replacement passes by address.
    pub pinned: OnceCell<Vec<Slot>>,
    /// Where on-stack replacement passes its variables.
    pub buffer: OnceCell<&'static [Cell<u64>]>,
    /// The displacement of each direct call to it, for patching.
    pub(super) callers: RefCell<Vec<usize>>,
    pub(super) stub: OnceCell<usize>,
    outline: OnceCell<Outcome<Outline>>,
    never_returns: OnceCell<bool>,
}

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Unit(&'static UnitData);

impl Unit {
    pub fn of(method: Method, variant: Variant) -> Unit {
        *Engine::current().units.borrow_mut().entry((method, variant)).or_insert_with(|| {
            Unit(Box::leak(Box::new(UnitData {
                method,
                variant,
                entries: &super::low_words(1)[0],
                quick: Cell::new(None),
                optimised: Cell::new(None),
                recompilations: Cell::new(0),
                pinned: OnceCell::new(),
                buffer: OnceCell::new(),
                callers: RefCell::default(),
                stub: OnceCell::new(),
                outline: OnceCell::new(),
                never_returns: OnceCell::new(),
            })))
        })
    }

    /// The method as it is usually called, which also holds its profile.
    pub fn direct(method: Method) -> Unit {
        Unit::of(method, Variant::Direct)
    }

    /// The unit that runs an instance method on an object.
    pub fn on_object(method: Method) -> Unit {
        Unit::of(
            method,
            if method.entry_for_object() == Entry::Boxed {
                Variant::Boxed
            } else {
                Variant::Direct
            },
        )
    }

    /// What a receiver of an exact type runs for a method.
    pub fn implementing(ty: Type, method: Method) -> Option<Unit> {
        ty.resolve_virtual(method).ok().filter(|found| !found.is_abstract()).map(Unit::on_object)
    }

    pub fn data(self) -> &'static UnitData {
        self.0
    }

    /// The unit as a word, which compiled code passes to routines that take a `Unit`.
    pub fn handle(self) -> usize {
        std::ptr::from_ref(self.0) as usize
    }

    pub fn outline(self) -> Outcome<&'static Outline> {
        self.0.outline.get_or_init(|| Outline::new(self.method)).as_ref().map_err(Clone::clone)
    }

    pub fn never_returns(self) -> bool {
        *self.0.never_returns.get_or_init(|| never_returns(self.method))
    }

    /// Its best code.
    pub fn current(self) -> Option<&'static Compilation> {
        self.optimised.get().or(self.quick.get())
    }

    /// An address that always leads to its best code, compiling it at the first call.
    pub fn stub(self) -> usize {
        *self.0.stub.get_or_init(|| Engine::current().make_stub(self))
    }

    /// The best address to call it at now.
    pub fn address(self) -> usize {
        self.current().map_or_else(|| self.stub(), |compilation| compilation.start())
    }
}

impl Deref for Unit {
    type Target = UnitData;

    fn deref(&self) -> &UnitData {
        self.0
    }
}

impl PartialEq for Unit {
    fn eq(&self, other: &Unit) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Unit {}

impl Hash for Unit {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.handle().hash(state);
    }
}

impl fmt::Debug for Unit {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}", self.method)?;
        match self.variant {
            Variant::Direct => Ok(()),
            Variant::Boxed => write!(out, " (on a box)"),
            Variant::StaticDelegate => write!(out, " (from a delegate)"),
            Variant::InvocationList => write!(out, " (invocation list)"),
            Variant::UnderLock => write!(out, " (under its lock)"),
            Variant::Filter(offset) => write!(out, " (filter at IL_{offset:04x})"),
            Variant::Loop(offset) => write!(out, " (from the loop at IL_{offset:04x})"),
        }
    }
}
