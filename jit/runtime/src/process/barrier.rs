//! Storing references from Rust.

use minics_machine::x86_64;

use super::Runtime;
use super::thread::Thread;
use crate::heap::object::{Object, Slot};

/// So many bytes are copied with no collection in between: some microseconds' worth.
const PIECE: usize = 32 << 10;

impl Runtime {
    /// Stores a reference, with the write barrier.
    pub(crate) fn store(&self, slot: Slot, value: Option<Object>) {
        Thread::current().status.uninterrupted(|| {
            slot.set(value);
            self.cards.dirty(slot.address()..slot.address() + size_of::<usize>());
        });
    }
}

impl Thread {
    /// Copies bytes that hold references, with the write barrier. The ranges may overlap. No card
    /// before or after would do alone, since the values are never held: another thread may put a
    /// young one in the source between two collections.
    ///
    /// # Safety
    /// Both must be the addresses of `size` bytes of variables of one type.
    #[inline]
    pub(crate) unsafe fn copy_references(
        &self,
        destination: *mut u8,
        source: *const u8,
        size: usize,
    ) {
        let copy_piece = |offset: usize| {
            let length = PIECE.min(size - offset);
            let start = destination as usize + offset;
            self.status.uninterrupted(|| {
                // SAFETY: the piece lies within both ranges, and what holds a reference is whole
                // aligned words.
                unsafe { x86_64::copy_words(destination.add(offset), source.add(offset), length) };
                self.runtime.cards.dirty(start..start + length);
            });
        };
        let offsets = (0..size.div_ceil(PIECE)).map(|index| index * PIECE);
        if destination.cast_const() <= source {
            offsets.for_each(copy_piece);
        } else {
            offsets.rev().for_each(copy_piece);
        }
        std::hint::black_box((destination, source));
    }
}
