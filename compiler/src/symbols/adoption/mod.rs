//! How one thread takes over what another has added to its own [`Symbols`].
//!
//! Each thread declares the program for itself. That is deterministic, so up to a [`Checkpoint`]
//! an id means the same in all of them. After it they differ, since each imports and synthesizes
//! what its own batches need. A thread records the [`Additions`] that each batch makes to the
//! assembly, and an [`Adopter`] repeats them on another thread. Repeated in the order of the
//! batches, they leave the same types with the same members as if that thread had compiled them.

mod adopter;
mod copies;

use std::cell::RefCell;

pub(crate) use adopter::Adopter;

use super::attributes::Attributes;
use super::shared::SharedTypes;
use super::types::Interner;
use super::{FieldId, Id, Member, MethodId, Symbols, Tables, TypeDefId, TypeParameterId};

/// How many symbols of each kind there were.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Checkpoint {
    types: usize,
    type_defs: usize,
    methods: usize,
    fields: usize,
    type_parameters: usize,
}

/// What is left of another thread's symbols when it has finished.
pub(crate) struct ForeignSymbols {
    tables: Tables,
    interner: Interner,
    attributes: Attributes,
    shared: SharedTypes,
    checkpoint: Checkpoint,
}

/// What some code added to the assembly, in order.
#[derive(Default)]
pub(crate) struct Additions(Vec<Addition>);

enum Addition {
    Member(Member),
    /// The shared type at this index was wanted, whether or not it was new.
    Shared(usize),
}

/// Holds a list while additions are being recorded.
#[derive(Default)]
pub(super) struct Journal(RefCell<Option<Additions>>);

impl Journal {
    fn record(&self, addition: Addition) {
        if let Some(additions) = &mut *self.0.borrow_mut() {
            additions.0.push(addition);
        }
    }

    pub fn record_member(&self, member: Member) {
        self.record(Addition::Member(member));
    }

    pub fn record_shared(&self, index: usize) {
        self.record(Addition::Shared(index));
    }

    pub fn unrecorded<T>(&self, run: impl FnOnce() -> T) -> T {
        let paused = self.0.take();
        let result = run();
        self.0.replace(paused);
        result
    }
}

impl Symbols<'_> {
    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint {
            types: self.interner.len(),
            type_defs: TypeDefId::count(self),
            methods: MethodId::count(self),
            fields: FieldId::count(self),
            type_parameters: TypeParameterId::count(self),
        }
    }

    /// Appends to `additions` whatever `run` adds to the assembly.
    pub fn record<T>(&self, additions: &mut Additions, run: impl FnOnce() -> T) -> T {
        self.journal.0.replace(Some(std::mem::take(additions)));
        let result = run();
        *additions = self.journal.0.take().unwrap_or_default();
        result
    }

    /// Gives the part that can go to another thread, and the rest, to drop.
    pub fn into_foreign(mut self, checkpoint: Checkpoint) -> (ForeignSymbols, Self) {
        let foreign = ForeignSymbols {
            tables: std::mem::take(&mut self.tables),
            interner: std::mem::replace(&mut self.interner, Interner::new()),
            attributes: std::mem::take(&mut self.attributes),
            shared: std::mem::take(&mut self.shared),
            checkpoint,
        };
        (foreign, self)
    }
}
