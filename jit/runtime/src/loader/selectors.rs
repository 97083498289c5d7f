//! A type's selector table, which holds its code for interface methods and generic virtual methods,
//! and its answers to casts.
//!
//! The loader numbers those as code comes to need them. A selector's entry is at its number modulo
//! the table's length, and the table doubles until no two of its selectors share an entry. So a
//! lookup is one probe whatever came before, and a type pays only for the selectors that it meets.
//! [`abi::TABLE`] has the sequence that compiled code uses.
//!
//! Readers take no lock. One word gives both a table and its length, a value is written before its
//! selector, an entry never changes its selector, and an outgrown table is never freed.

use std::mem::offset_of;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, AtomicUsize};

use super::Loader;
use super::memo::lock;
use crate::abi;

const ENTRY_SIZE: usize = abi::TABLE_ENTRY_SIZE as usize;
const LEAST_LENGTH: usize = 4;

#[repr(C)]
struct TableEntry {
    /// Zero while the entry is free.
    selector: AtomicUsize,
    value: AtomicUsize,
}

const _: () = {
    assert!(size_of::<TableEntry>() == ENTRY_SIZE);
    assert!(offset_of!(TableEntry, selector) == abi::ENTRY_SELECTOR as usize);
    assert!(offset_of!(TableEntry, value) == abi::ENTRY_VALUE as usize);
};

/// The address of the entries in the high half, and the offset of the last in the low half.
#[repr(transparent)]
pub struct SelectorTable(AtomicU64);

fn pack(entries: &[TableEntry]) -> u64 {
    (entries.as_ptr() as u64) << 32 | ((entries.len() - 1) * ENTRY_SIZE) as u64
}

fn allocate(loader: &Loader, length: usize) -> &'static [TableEntry] {
    let address = loader.low_space.allocate(length * ENTRY_SIZE);
    // SAFETY: the memory is fresh, zeroed, aligned and never freed.
    unsafe { std::slice::from_raw_parts(address as *const TableEntry, length) }
}

fn entry_for(entries: &[TableEntry], selector: usize) -> &TableEntry {
    &entries[selector & (entries.len() - 1)]
}

impl TableEntry {
    fn fill(&self, selector: usize, value: usize) {
        self.value.store(value, Release);
        self.selector.store(selector, Release);
    }
}

impl SelectorTable {
    pub(super) fn new(loader: &Loader) -> SelectorTable {
        SelectorTable(AtomicU64::new(pack(allocate(loader, 1))))
    }

    fn entries(&self) -> &'static [TableEntry] {
        let word = self.0.load(Acquire);
        let length = word as u32 as usize / ENTRY_SIZE + 1;
        // SAFETY: the word was packed from entries that are never freed.
        unsafe { std::slice::from_raw_parts((word >> 32) as *const TableEntry, length) }
    }

    #[inline]
    pub(super) fn get(&self, selector: u32) -> Option<usize> {
        let entry = entry_for(self.entries(), selector as usize);
        (entry.selector.load(Acquire) == selector as usize).then(|| entry.value.load(Acquire))
    }

    pub(super) fn set(&self, loader: &Loader, selector: u32, value: usize) {
        let selector = selector as usize;
        let _writing = lock(&loader.selector_tables);
        let entries = self.entries();
        let entry = entry_for(entries, selector);
        let holder = entry.selector.load(Relaxed);
        if holder == 0 || holder == selector {
            return entry.fill(selector, value);
        }
        // Selectors that were apart stay apart in a longer table. These two part at the lowest bit
        // in which they differ.
        let length = 2 << (holder ^ selector).trailing_zeros();
        let grown = allocate(loader, LEAST_LENGTH.max(length));
        for entry in entries {
            let selector = entry.selector.load(Relaxed);
            if selector != 0 {
                entry_for(grown, selector).fill(selector, entry.value.load(Relaxed));
            }
        }
        entry_for(grown, selector).fill(selector, value);
        self.0.store(pack(grown), Release);
    }

    #[cfg(test)]
    pub(super) fn len(&self) -> usize {
        self.entries().len()
    }
}
