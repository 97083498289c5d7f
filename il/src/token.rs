//! Names for rows: a [`Token`] names a row of any table, and a typed id a row of one table.

use std::fmt;
use std::marker::PhantomData;
use std::ops::Range;

use crate::Table;

/// A table number in the top byte and a row, from 1, below it. Row 0 is nil. Match on
/// [`Token::handle`].
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Token(pub u32);

impl Token {
    pub const NIL: Token = Token(0);
    pub(crate) const MAX_ROW: u32 = 0x00FF_FFFF;
    pub(crate) const USER_STRING: u32 = 0x70;
    const DEFERRED: u32 = 0x7F;

    pub fn new(table: Table, row: u32) -> Self {
        Token((table as u32) << 24 | row.min(Self::MAX_ROW))
    }

    /// Stands in code for what has no row yet: see [`crate::BodyBuffer`].
    pub fn deferred(index: usize) -> Option<Self> {
        (index <= Self::MAX_ROW as usize).then_some(Token(Self::DEFERRED << 24 | index as u32))
    }

    pub(crate) fn is_deferred(self) -> bool {
        self.0 >> 24 == Self::DEFERRED
    }

    pub fn table(self) -> Option<Table> {
        Table::from_number((self.0 >> 24) as u8)
    }

    pub fn row(self) -> u32 {
        self.0 & Self::MAX_ROW
    }

    pub fn is_nil(self) -> bool {
        self.row() == 0
    }

    /// The typed id, if this names a row of that id's table.
    pub fn id<I: RowId>(self) -> Option<I> {
        (self.0 >> 24 == I::TABLE as u32 && !self.is_nil()).then(|| I::from_row(self.row()))
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:#010x}", self.0)
    }
}

/// The number of a row, from 1, in one table.
pub trait RowId: Copy {
    const TABLE: Table;

    fn from_row(row: u32) -> Self;

    fn row(self) -> u32;
}

/// Consecutive rows of one table.
#[derive(Clone, Debug)]
pub struct Ids<I> {
    rows: Range<u32>,
    id: PhantomData<I>,
}

impl<I: RowId> Ids<I> {
    pub(crate) fn new(rows: Range<u32>) -> Self {
        Ids { rows, id: PhantomData }
    }

    pub(crate) fn rows(self) -> Range<u32> {
        self.rows
    }

    pub fn contains(&self, id: I) -> bool {
        self.rows.contains(&id.row())
    }
}

impl<I: RowId> Iterator for Ids<I> {
    type Item = I;

    fn next(&mut self) -> Option<I> {
        self.rows.next().map(I::from_row)
    }

    fn nth(&mut self, n: usize) -> Option<I> {
        self.rows.nth(n).map(I::from_row)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.rows.size_hint()
    }
}

impl<I: RowId> DoubleEndedIterator for Ids<I> {
    fn next_back(&mut self) -> Option<I> {
        self.rows.next_back().map(I::from_row)
    }
}

impl<I: RowId> ExactSizeIterator for Ids<I> {}
