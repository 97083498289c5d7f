//! Vectors whose memory comes straight from the system.
//!
//! A thread may be stopped inside `malloc` with its lock held, so whatever can grow during a
//! collection is one of these.

use std::ops::{Deref, DerefMut};
use std::ptr::NonNull;

use allocator_api2::alloc::{AllocError, Allocator, Layout};
use allocator_api2::vec::Vec;
use minics_machine::linux::memory::{self, PAGE};

pub struct PageVec<T>(Vec<T, Pages>);

impl<T> Default for PageVec<T> {
    fn default() -> Self {
        PageVec(Vec::new_in(Pages))
    }
}

impl<T> Deref for PageVec<T> {
    type Target = Vec<T, Pages>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<T> DerefMut for PageVec<T> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

/// Gives each allocation a mapping of its own.
pub struct Pages;

fn mapped_size(layout: Layout) -> usize {
    assert!(layout.align() <= PAGE);
    layout.size().max(1).next_multiple_of(PAGE)
}

fn allocation(address: usize, layout: Layout) -> Result<NonNull<[u8]>, AllocError> {
    let start = NonNull::new(address as *mut u8).ok_or(AllocError)?;
    Ok(NonNull::slice_from_raw_parts(start, layout.size()))
}

// SAFETY: a mapping is aligned to a page, holds its layout, and lasts until it is deallocated.
unsafe impl Allocator for Pages {
    fn allocate(&self, layout: Layout) -> Result<NonNull<[u8]>, AllocError> {
        let mapping = memory::reserve(mapped_size(layout)).map_err(|_| AllocError)?;
        allocation(mapping.start, layout)
    }

    unsafe fn deallocate(&self, start: NonNull<u8>, layout: Layout) {
        let start = start.as_ptr() as usize;
        // SAFETY: this is the mapping that was made for the layout, and the caller is done with it.
        unsafe { memory::unmap(start..start + mapped_size(layout)) }
    }

    unsafe fn grow(
        &self,
        start: NonNull<u8>,
        old: Layout,
        new: Layout,
    ) -> Result<NonNull<[u8]>, AllocError> {
        let start = start.as_ptr() as usize;
        if mapped_size(old) == mapped_size(new) {
            return allocation(start, new);
        }
        // SAFETY: this is the mapping that was made for `old`, and the caller lets it move.
        let grown = unsafe { memory::grow(start..start + mapped_size(old), mapped_size(new)) };
        allocation(grown.map_err(|_| AllocError)?.start, new)
    }
}
