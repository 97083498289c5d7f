//! Rows in, a metadata root out.

use super::HeapBuilder;
use crate::bytes::Put;
use crate::error::{Result, ensure};
use crate::schema::{Column, Sizes, TABLE_COUNT};
use crate::{RowId, Table, Token};

/// A row that can be added to its table.
pub trait NewRow {
    type Id: RowId;

    #[doc(hidden)]
    fn append_to(self, builder: &mut MetadataBuilder);
}

#[derive(Debug)]
pub struct MetadataBuilder {
    pub(crate) heaps: HeapBuilder,
    /// The cells of each table, row after row.
    pub(crate) tables: [Vec<u32>; TABLE_COUNT],
}

impl Default for MetadataBuilder {
    fn default() -> Self {
        MetadataBuilder {
            heaps: HeapBuilder::default(),
            tables: std::array::from_fn(|_| Vec::new()),
        }
    }
}

/// Other rows point at the rows of these sorted tables, so they cannot be moved and must be added
/// in order.
const ADDED_IN_ORDER: [Table; 4] =
    [Table::InterfaceImpl, Table::GenericParam, Table::GenericParamConstraint, Table::LocalScope];

impl MetadataBuilder {
    /// Interfaces, type parameters and their constraints must be added in the order of their
    /// owners. The other tables that ECMA-335 wants sorted are sorted when written, so the ids of
    /// their rows mean nothing.
    pub fn add<R: NewRow>(&mut self, row: R) -> R::Id {
        let id = self.next_id();
        row.append_to(self);
        id
    }

    /// The id that the next row of a table will get.
    pub fn next_id<I: RowId>(&self) -> I {
        I::from_row(self.row_count(I::TABLE) + 1)
    }

    fn row_count(&self, table: Table) -> u32 {
        (self.tables[table as usize].len() / table.columns().len()) as u32
    }

    pub(crate) fn row_counts(&self) -> [u32; TABLE_COUNT] {
        std::array::from_fn(|number| {
            Table::from_number(number as u8).map_or(0, |table| self.row_count(table))
        })
    }

    /// The metadata root. A PDB passes its `#Pdb` stream and the row counts of its assembly.
    pub(crate) fn serialize(&self, pdb: Option<(&[u8], &[u32; TABLE_COUNT])>) -> Result<Root> {
        let heaps = &self.heaps;
        let (own_rows, guids) =
            (self.row_counts(), heaps.guids.iter().flatten().copied().collect::<Vec<u8>>());
        ensure!(
            own_rows.iter().all(|&rows| rows <= Token::MAX_ROW),
            "a metadata table has over 16 million rows"
        );
        ensure!(heaps.blobs.bytes.len() < 1 << 29, "its signatures and constants take over 512 MB");
        let wide = |length: usize| u8::from(length > 0xFFFF);
        let sizes = Sizes {
            rows: std::array::from_fn(|n| {
                own_rows[n] + pdb.map_or(0, |(_, assembly_rows)| assembly_rows[n])
            }),
            wide_heaps: wide(heaps.strings.bytes.len())
                | wide(heaps.guids.len()) << 1
                | wide(heaps.blobs.bytes.len()) << 2,
        };
        let tables = self.table_stream(&sizes, &own_rows)?;

        let mut streams: Vec<(&str, &[u8])> =
            Vec::from_iter(pdb.map(|(stream, _)| ("#Pdb", stream)));
        streams.extend([
            ("#~", &tables[..]),
            ("#Strings", &heaps.strings.bytes),
            ("#US", &heaps.user_strings.bytes),
            ("#GUID", &guids),
            ("#Blob", &heaps.blobs.bytes),
        ]);
        let mut out = b"BSJB\x01\0\x01\0\0\0\0\0\x0C\0\0\0".to_vec();
        out.extend(if pdb.is_some() { b"PDB v1.0\0\0\0\0" } else { b"v4.0.30319\0\0" });
        out.put_u16(0);
        out.put_u16(streams.len() as u16);
        let headers: usize =
            streams.iter().map(|(name, _)| 8 + (name.len() + 1).next_multiple_of(4)).sum();
        let mut offset = out.len() + headers;
        let mut id_offset = offset;
        for (name, stream) in &streams {
            if *name == "#GUID" && pdb.is_none() {
                id_offset = offset;
            }
            let size = stream.len().next_multiple_of(4);
            out.put_u32(offset as u32);
            out.put_u32(size as u32);
            out.extend(name.bytes().chain([0]));
            out.pad_to(4);
            offset += size;
        }
        out.reserve(offset - out.len());
        for (_, stream) in &streams {
            out.extend_from_slice(stream);
            out.pad_to(4);
        }
        Ok(Root { bytes: out, id_offset })
    }

    fn table_stream(&self, sizes: &Sizes, rows: &[u32; TABLE_COUNT]) -> Result<Vec<u8>> {
        let present = || Table::ALL.iter().copied().filter(|&table| rows[table as usize] > 0);
        let is_pdb = rows[Table::Module as usize] == 0;
        let sorted = Table::ALL.iter().filter(|&&table| {
            table.key().is_some() && (table as u8 >= Table::Document as u8) == is_pdb
        });
        let mut out = vec![0, 0, 0, 0, 2, 0, sizes.wide_heaps, 1];
        out.put_u64(present().map(|table| 1 << table as u32).sum());
        out.put_u64(sorted.map(|&table| 1 << table as u32).sum());
        present().for_each(|table| out.put_u32(rows[table as usize]));
        for table in present() {
            let columns = table.columns();
            let widths: Vec<u8> = columns.iter().map(|&column| sizes.width(column)).collect();
            let mut rows: Vec<&[u32]> = self.tables[table as usize].chunks(columns.len()).collect();
            match table.key() {
                Some(key) if ADDED_IN_ORDER.contains(&table) => {
                    ensure!(
                        rows.is_sorted_by_key(|row| row[key]),
                        "the rows of {table:?} were added out of order"
                    );
                }
                Some(key) => rows.sort_by_key(|row| row[key]),
                None => {}
            }
            for row in rows {
                for ((&cell, &width), &column) in row.iter().zip(&widths).zip(columns) {
                    // An empty list after row 65,535 starts at 65,536, which two bytes cannot hold.
                    let fits = width == 4 || cell <= 0xFFFF;
                    ensure!(
                        fits || !matches!(column, Column::List(_)),
                        "a metadata table has exactly 65,535 rows"
                    );
                    out.put_low_bytes(cell.into(), width.into());
                }
            }
        }
        out.push(0);
        Ok(out)
    }
}

pub(crate) struct Root {
    pub bytes: Vec<u8>,
    /// Where the hash of the content goes: the first GUID of an assembly, the start of a PDB's own
    /// stream.
    pub id_offset: usize,
}
