//! Types by name. The index holds only row numbers, so it borrows nothing and `Assembly` stays
//! covariant.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use crate::{Metadata, TypeDefId};

/// An open-addressed table of the types that are not nested, hashed by their simple names.
#[derive(Clone, Debug)]
pub(super) struct TypeIndex {
    slots: Vec<TypeDefId>,
}

const EMPTY: TypeDefId = TypeDefId(0);

impl TypeIndex {
    pub fn new(metadata: &Metadata<'_>) -> Self {
        let types = metadata.ids::<TypeDefId>();
        let mut index = TypeIndex { slots: vec![EMPTY; (types.len() * 2 + 1).next_power_of_two()] };
        for id in types {
            let row = metadata.type_def(id);
            if row.flags.is_nested() {
                continue;
            }
            let free = index.probe(row.name).find(|&slot| index.slots[slot] == EMPTY);
            if let Some(slot) = free {
                index.slots[slot] = id;
            }
        }
        index
    }

    pub fn find(&self, metadata: &Metadata<'_>, namespace: &str, name: &str) -> Option<TypeDefId> {
        self.probe(name).map(|slot| self.slots[slot]).take_while(|&id| id != EMPTY).find(|&id| {
            let row = metadata.type_def(id);
            row.name == name && row.namespace == namespace
        })
    }

    fn probe(&self, name: &str) -> impl Iterator<Item = usize> + use<> {
        let (start, size) = (FxBuildHasher.hash_one(name) as usize, self.slots.len());
        (0..size).map(move |step| start.wrapping_add(step) & (size - 1))
    }
}
