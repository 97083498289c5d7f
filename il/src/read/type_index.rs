//! Types by name. The index holds only row numbers, so it borrows nothing and `Assembly` stays
//! covariant.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use crate::{Metadata, Table, TypeDefId, TypeFlags};

const FLAGS: usize = 0;
const NAME: usize = 1;
const NAMESPACE: usize = 2;

/// The types that are not nested.
#[derive(Clone, Debug)]
pub(super) struct TypeIndex {
    /// An open-addressed table, hashed by simple names.
    slots: Vec<TypeDefId>,
    /// In the order of their rows.
    types: Vec<TypeDefId>,
}

const EMPTY: TypeDefId = TypeDefId(0);

impl Metadata<'_> {
    /// Quicker than reading the whole row.
    pub fn type_flags(&self, id: TypeDefId) -> TypeFlags {
        TypeFlags::from_bits_retain(self.cell(Table::TypeDef, id.0, FLAGS))
    }
}

impl TypeIndex {
    pub fn new(metadata: &Metadata<'_>) -> Self {
        let types: Vec<TypeDefId> =
            metadata.ids().filter(|&id| !metadata.type_flags(id).is_nested()).collect();
        let mut slots = vec![EMPTY; (types.len() * 2 + 1).next_power_of_two()];
        for &id in &types {
            let name = metadata.heaps.string(metadata.cell(Table::TypeDef, id.0, NAME));
            let free = probe(name.unwrap_or_default(), slots.len()).find(|&it| slots[it] == EMPTY);
            if let Some(slot) = free {
                slots[slot] = id;
            }
        }
        TypeIndex { slots, types }
    }

    pub fn namespaces<'a>(
        &self,
        metadata: &Metadata<'a>,
    ) -> impl Iterator<Item = (&'a str, &[TypeDefId])> {
        let namespace = |id: &TypeDefId| metadata.cell(Table::TypeDef, id.0, NAMESPACE);
        let runs = self.types.chunk_by(move |left, right| namespace(left) == namespace(right));
        runs.map(move |run| (metadata.heaps.string(namespace(&run[0])).unwrap_or_default(), run))
    }

    pub fn find(&self, metadata: &Metadata<'_>, namespace: &str, name: &str) -> Option<TypeDefId> {
        let slots = probe(name, self.slots.len()).map(|slot| self.slots[slot]);
        slots.take_while(|&id| id != EMPTY).find(|&id| {
            let row = metadata.type_def(id);
            row.name == name && row.namespace == namespace
        })
    }
}

fn probe(name: &str, size: usize) -> impl Iterator<Item = usize> + use<> {
    let start = FxBuildHasher.hash_one(name) as usize;
    (0..size).map(move |step| start.wrapping_add(step) & (size - 1))
}
