//! The metadata root and its tables (ECMA-335 II.24), which assemblies and Portable PDBs share.

use std::ops::Range;
use std::sync::OnceLock;

use super::Heaps;
use super::member_index::MemberIndex;
use crate::bytes::{Cursor, utf16_units};
use crate::error::{Error, Result, bail, ensure};
use crate::schema::{Column, Sizes, TABLE_COUNT};
use crate::{Ids, RowId, Table, Token, TypeDefId};

const MAX_COLUMNS: usize = 9;

#[derive(Clone, Copy, Debug, Default)]
struct TableView<'a> {
    bytes: &'a [u8],
    rows: u32,
    /// Where each column starts in a row, and then the size of a row.
    offsets: [u8; MAX_COLUMNS + 1],
    row_size: u8,
}

impl TableView<'_> {
    #[inline]
    fn cell(&self, row: u32, column: usize) -> u32 {
        let base = (row.wrapping_sub(1) as usize) * usize::from(self.row_size);
        let (start, end) =
            (usize::from(self.offsets[column]), usize::from(self.offsets[column + 1]));
        match self.bytes.get(base + start..base + end) {
            Some(&[a, b]) => u16::from_le_bytes([a, b]).into(),
            Some(&[a, b, c, d]) => u32::from_le_bytes([a, b, c, d]),
            _ => 0,
        }
    }
}

/// Tables and heaps. There is an accessor for each table, such as `type_def(id)`.
#[derive(Clone, Debug)]
pub struct Metadata<'a> {
    pub(crate) heaps: Heaps<'a>,
    tables: Box<[TableView<'a>; TABLE_COUNT]>,
    /// The id that a PDB starts with.
    pub(crate) pdb_id: Option<[u8; 16]>,
    pub(super) method_index: MemberIndex,
    pub(super) field_index: MemberIndex,
    /// Whether the property and event maps are sorted by their owners.
    pub(super) has_sorted_maps: OnceLock<bool>,
    /// Each nested type after the type that encloses it, sorted by the latter.
    pub(super) nested_by_owner: OnceLock<Vec<(TypeDefId, TypeDefId)>>,
}

impl<'a> Metadata<'a> {
    pub(crate) fn parse(bytes: &'a [u8]) -> Result<Self> {
        let mut input = Cursor::new(bytes, "the metadata");
        ensure!(input.array()? == *b"BSJB", "the metadata has no signature");
        input.u64()?;
        let version_length = input.u32()? as usize;
        input.take(version_length + 2)?;

        let mut heaps = Heaps::default();
        let (mut tables, mut pdb) = (None, None);
        for _ in 0..input.u16()? {
            let (offset, size) = (input.u32()?, input.u32()?);
            let stream =
                Cursor::at(bytes, offset as usize, "a metadata stream").take(size as usize)?;
            let length = input.rest().iter().take_while(|&&byte| byte != 0).count();
            match &input.take((length + 1).next_multiple_of(4))?[..length] {
                b"#~" => tables = Some(stream),
                b"#Strings" => {
                    heaps.strings =
                        str::from_utf8(stream).map_err(|_| Error::new("a name is not UTF-8"))?
                }
                b"#Blob" => heaps.blobs = stream,
                b"#GUID" => heaps.guids = stream,
                b"#US" => heaps.user_strings = stream,
                b"#Pdb" => pdb = Some(stream),
                _ => {}
            }
        }
        let Some(tables) = tables else { bail!("the metadata has no tables") };

        // The width of a PDB's indices depends on the sizes of its assembly's tables.
        let mut sizes = Sizes { rows: [0; TABLE_COUNT], wide_heaps: 0 };
        if let Some(pdb) = pdb {
            let mut input = Cursor::at(pdb, 24, "the PDB header");
            read_row_counts(input.u64()?, &mut input, &mut sizes)?;
        }
        let pdb_id = pdb.and_then(|stream| stream.first_chunk().copied());
        Ok(Metadata {
            heaps,
            tables: read_tables(tables, sizes)?,
            pdb_id,
            method_index: MemberIndex::default(),
            field_index: MemberIndex::default(),
            has_sorted_maps: OnceLock::new(),
            nested_by_owner: OnceLock::new(),
        })
    }

    pub fn row_count(&self, table: Table) -> u32 {
        self.tables[table as usize].rows
    }

    /// Every row of a table: `assembly.ids::<TypeDefId>()`.
    pub fn ids<I: RowId>(&self) -> Ids<I> {
        Ids::new(1..self.row_count(I::TABLE) + 1)
    }

    /// Whether a token names a row that exists.
    pub fn contains(&self, token: Token) -> bool {
        token.table().is_some_and(|table| (1..=self.row_count(table)).contains(&token.row()))
    }

    /// The text of an `ldstr`, in UTF-16.
    pub fn user_string(&self, token: Token) -> Result<Vec<u16>> {
        match self.heaps.user_string(token.row()) {
            Some(bytes) if token.0 >> 24 == Token::USER_STRING => Ok(utf16_units(bytes)),
            _ => bail!("{token:?} names no string"),
        }
    }

    #[inline]
    pub(crate) fn cell(&self, table: Table, row: u32, column: usize) -> u32 {
        self.tables[table as usize].cell(row, column)
    }

    #[inline]
    pub(crate) fn cells(&self, table: Table, row: u32) -> impl Iterator<Item = u32> {
        let view = &self.tables[table as usize];
        (0..MAX_COLUMNS).map(move |column| view.cell(row, column))
    }

    /// The first row whose cell is not below `value`, in a column that ascends.
    pub(crate) fn lower_bound(&self, table: Table, column: usize, value: u32) -> u32 {
        let view = &self.tables[table as usize];
        let Range { mut start, mut end } = 1..view.rows + 1;
        while start < end {
            let middle = start.midpoint(end);
            if view.cell(middle, column) < value { start = middle + 1 } else { end = middle }
        }
        start
    }

    /// The rows of a sorted table whose key names `owner`.
    pub(crate) fn owned_by<I: RowId>(&self, owner: Token) -> Ids<I> {
        let column = I::TABLE.key().unwrap_or(0);
        let key = match I::TABLE.columns()[column] {
            Column::Coded(coded) => coded.encode(owner),
            _ => owner.row(),
        };
        let start = self.lower_bound(I::TABLE, column, key);
        let rest = start..self.row_count(I::TABLE) + 1;
        Ids::new(
            start
                ..start
                    + rest.take_while(|&row| self.cell(I::TABLE, row, column) == key).count()
                        as u32,
        )
    }

    /// The run of rows that a list column of `owner` starts.
    pub(crate) fn list<I: RowId>(&self, owner: impl RowId, column: usize) -> Ids<I> {
        fn table_of<O: RowId>(_: O) -> Table {
            O::TABLE
        }
        let (table, row, limit) = (table_of(owner), owner.row(), self.row_count(I::TABLE) + 1);
        if row == 0 || row > self.row_count(table) {
            return Ids::new(0..0);
        }
        let end = if row == self.row_count(table) {
            limit
        } else {
            self.cell(table, row + 1, column).min(limit)
        };
        Ids::new(self.cell(table, row, column).max(1)..end)
    }
}

fn read_row_counts(present: u64, input: &mut Cursor<'_>, sizes: &mut Sizes) -> Result<()> {
    for number in (0..TABLE_COUNT).filter(|number| present >> number & 1 != 0) {
        let rows = input.u32()?;
        ensure!(
            Table::from_number(number as u8).is_some(),
            "the metadata has the unknown table {number:#04x}"
        );
        ensure!(rows <= Token::MAX_ROW, "the metadata table {number:#04x} claims {rows} rows");
        sizes.rows[number] = rows;
    }
    Ok(())
}

fn read_tables(stream: &[u8], mut sizes: Sizes) -> Result<Box<[TableView<'_>; TABLE_COUNT]>> {
    let mut input = Cursor::new(stream, "the table stream");
    sizes.wide_heaps = input.array::<8>()?[6];
    let (present, _sorted) = (input.u64()?, input.u64()?);
    read_row_counts(present, &mut input, &mut sizes)?;
    let mut views = Box::new([TableView::default(); TABLE_COUNT]);
    for &table in Table::ALL.iter().filter(|&&table| present >> table as u32 & 1 != 0) {
        let view = &mut views[table as usize];
        for (index, &column) in table.columns().iter().enumerate() {
            view.row_size += sizes.width(column);
            view.offsets[index + 1..].fill(view.row_size);
        }
        view.rows = sizes.rows[table as usize];
        view.bytes = input.take(view.rows as usize * usize::from(view.row_size))?;
    }
    Ok(views)
}
