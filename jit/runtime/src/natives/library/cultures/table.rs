//! The tables of facts that `tools/lib/Cultures.cs` generates from .NET.
//!
//! A row is a line of fields parted by tabs: its key, the key of the row that it inherits from, and
//! `fact=value` for each fact that differs from that row's. The items of a list are parted by `|`.
//! Rows are sorted by key and are searched where they lie, so a program pays only for the pages
//! that it reads.

use std::cmp::Ordering;

/// By the lower-case name of a culture. `-` is the invariant culture, `und` the root, and `und-us`
/// a region.
pub const FACTS: Table = Table(include_str!("facts.tsv"));

/// What each culture calls languages, scripts and regions. The fact `-` has the punctuation between
/// them.
pub const NAMES: Table = Table(include_str!("names.tsv"));

#[derive(Clone, Copy)]
pub struct Table(&'static str);

#[derive(Clone, Copy)]
pub struct Row {
    table: Table,
    line: &'static str,
}

impl Table {
    pub fn row(self, key: &str) -> Option<Row> {
        // `rest` is always whole lines, each with its line feed.
        let mut rest = self.0;
        while !rest.is_empty() {
            let first_half = &rest.as_bytes()[..rest.len() / 2];
            let start = memchr::memrchr(b'\n', first_half).map_or(0, |end| end + 1);
            let end = start + rest[start..].find('\n')?;
            let row = Row { table: self, line: &rest[start..end] };
            match key.cmp(row.key()) {
                Ordering::Less => rest = &rest[..start],
                Ordering::Equal => return Some(row),
                Ordering::Greater => rest = &rest[end + 1..],
            }
        }
        None
    }

    pub fn rows(self) -> impl Iterator<Item = Row> {
        self.0.lines().map(move |line| Row { table: self, line })
    }
}

impl Row {
    pub fn key(self) -> &'static str {
        self.line.split('\t').next().unwrap_or_default()
    }

    pub fn get(self, fact: &str) -> Option<&'static str> {
        let mut fields = self.line.split('\t');
        let basis = fields.nth(1)?;
        let own = fields.find_map(|field| field.strip_prefix(fact)?.strip_prefix('='));
        if own.is_some() || basis.is_empty() { own } else { self.table.row(basis)?.get(fact) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_is_found_by_its_key() {
        for table in [FACTS, NAMES] {
            for row in table.rows() {
                assert_eq!(table.row(row.key()).map(|found| found.line), Some(row.line));
            }
            assert!(table.row("en-").is_none());
        }
    }
}
