//! Methods and fields by name. A type's rows are searched, unless it has very many.

use std::hash::BuildHasher;
use std::sync::OnceLock;

use rustc_hash::FxBuildHasher;

use crate::{FieldId, Ids, Metadata, MethodDefId, RowId, TypeDefId};

/// No type of the class library has more, so a short program builds no index.
const MOST_SEARCHED: usize = 512;

/// The rows of the large types, each after the hash of its name, sorted.
#[derive(Clone, Debug, Default)]
pub(super) struct MemberIndex(OnceLock<Vec<(u64, u32)>>);

/// A table of members.
struct Members<'m, 'a, I> {
    metadata: &'m Metadata<'a>,
    index: &'m MemberIndex,
    of_type: fn(&Metadata<'a>, TypeDefId) -> Ids<I>,
    name_column: usize,
}

impl<'a> Metadata<'a> {
    /// In the order of their rows.
    pub fn methods_named(
        &self,
        owner: TypeDefId,
        name: &str,
    ) -> impl DoubleEndedIterator<Item = MethodDefId> {
        let index = &self.method_index;
        Members { metadata: self, index, of_type: Self::methods_of, name_column: 3 }
            .named(owner, name)
    }

    pub fn fields_named(
        &self,
        owner: TypeDefId,
        name: &str,
    ) -> impl DoubleEndedIterator<Item = FieldId> {
        let index = &self.field_index;
        Members { metadata: self, index, of_type: Self::fields_of, name_column: 1 }
            .named(owner, name)
    }
}

impl<'m, I: RowId> Members<'m, '_, I> {
    fn named(self, owner: TypeDefId, name: &str) -> impl DoubleEndedIterator<Item = I> {
        let rows = (self.of_type)(self.metadata, owner).rows();
        let (searched, indexed) = if rows.len() <= MOST_SEARCHED {
            (rows, &[][..])
        } else {
            let hash = FxBuildHasher.hash_one(name);
            let index = self.index.0.get_or_init(|| self.build_index());
            let start = index.partition_point(|&entry| entry < (hash, rows.start));
            let end = index.partition_point(|&entry| entry < (hash, rows.end));
            (0..0, &index[start..end])
        };
        let rows = searched.chain(indexed.iter().map(|entry| entry.1));
        rows.filter(move |&row| self.metadata.heaps.has_string(self.name_of(row), name))
            .map(I::from_row)
    }

    fn name_of(&self, row: u32) -> u32 {
        self.metadata.cell(I::TABLE, row, self.name_column)
    }

    fn build_index(&self) -> Vec<(u64, u32)> {
        let lists = self.metadata.ids().map(|owner| (self.of_type)(self.metadata, owner).rows());
        let rows = lists.filter(|rows| rows.len() > MOST_SEARCHED).flatten();
        // The lists of a damaged assembly may overlap.
        let rows = rows.take(self.metadata.row_count(I::TABLE) as usize);
        let entry = |row: u32| {
            let name = self.metadata.heaps.string(self.name_of(row)).unwrap_or_default();
            (FxBuildHasher.hash_one(name), row)
        };
        let mut index: Vec<(u64, u32)> = rows.map(entry).collect();
        index.sort_unstable();
        index
    }
}
