//! Objects as the collector sees them.

use std::num::NonZeroUsize;
use std::ops::Range;

use crate::abi;
use crate::loader::Type;
pub use crate::loader::vtable::Shape;

/// A reference to a managed object. Held in a Rust local, it is a root like any word on the stack
/// and pins the object; held anywhere else, it is good only until the next allocation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Object(NonZeroUsize);

/// A place that holds a reference or null.
#[derive(Clone, Copy)]
pub struct Slot(usize);

const FORWARDED: usize = 1;
const FINALIZER_SUPPRESSED: usize = 1 << 63;
const FINALIZER_REGISTERED: usize = 1 << 62;
const AGE_SHIFT: u32 = 60;
const HASH_SHIFT: u32 = 32;
const HASH_MASK: u32 = (1 << 28) - 1;
pub const OLDEST_GENERATION: usize = 2;

impl Object {
    /// # Safety
    /// `address` must be that of an object, with its header written.
    #[inline(always)]
    pub unsafe fn at(address: usize) -> Object {
        // SAFETY: no object is at zero.
        Object(unsafe { NonZeroUsize::new_unchecked(address) })
    }

    /// # Safety
    /// `address` must be fresh zeroed memory with room for the shape at `vtable` and `length`
    /// elements.
    pub(crate) unsafe fn create(address: usize, vtable: u32, length: usize) -> Object {
        // SAFETY: the caller vouches for the memory, and no object is smaller than 16 bytes.
        unsafe {
            *(address as *mut [usize; 2]) = [vtable as usize, length];
            Object::at(address)
        }
    }

    #[inline(always)]
    pub fn address(self) -> usize {
        self.0.get()
    }

    #[inline(always)]
    fn header(self) -> usize {
        // SAFETY: every object starts with a header.
        unsafe { *(self.address() as *const usize) }
    }

    #[inline(always)]
    fn set_header(self, header: usize) {
        // SAFETY: every object starts with a header.
        unsafe { *(self.address() as *mut usize) = header }
    }

    #[inline(always)]
    pub(crate) fn vtable(self) -> u32 {
        self.header() as u32
    }

    pub fn ty(self) -> Type {
        // SAFETY: an object's header holds its vtable.
        unsafe { Type::from_vtable(self.vtable()) }
    }

    #[inline(always)]
    pub(crate) fn shape(self) -> &'static Shape {
        // SAFETY: vtables start with a shape, and are never freed.
        unsafe { &*(self.vtable() as usize as *const Shape) }
    }

    /// The length of a string or an array. For another object, a number that means nothing.
    #[inline(always)]
    pub(crate) fn length(self) -> usize {
        // SAFETY: no object is smaller than 16 bytes.
        unsafe { *((self.address() + abi::LENGTH as usize) as *const u32) as usize }
    }

    #[inline(always)]
    pub(crate) fn size(self) -> usize {
        self.shape().size_with(self.length())
    }

    pub(crate) fn extent(self) -> Range<usize> {
        self.address()..self.address() + self.size()
    }

    /// The identity hash, or zero if none has been given.
    pub(crate) fn hash(self) -> u32 {
        (self.header() >> HASH_SHIFT) as u32 & HASH_MASK
    }

    pub(crate) fn give_hash(self, hash: u32) {
        self.set_header(self.header() | ((hash & HASH_MASK) as usize) << HASH_SHIFT);
    }

    /// The generation that calls of `GC.Collect` have promoted it to.
    pub(super) fn age(self) -> usize {
        self.header() >> AGE_SHIFT & 3
    }

    /// Notes that it has survived a collection of the generations up to this one.
    pub(super) fn survive(self, generation: usize) {
        if self.age() <= generation && self.age() < OLDEST_GENERATION {
            self.set_header(self.header() + (1 << AGE_SHIFT));
        }
    }

    pub(crate) fn is_finalizer_suppressed(self) -> bool {
        self.header() & FINALIZER_SUPPRESSED != 0
    }

    pub(super) fn suppress_finalizer(self, suppress: bool) {
        self.set_flag(FINALIZER_SUPPRESSED, suppress);
    }

    /// Notes whether the collector is watching the object for its finaliser's sake, and says
    /// whether it was.
    pub(super) fn set_registered(self, is_registered: bool) -> bool {
        self.set_flag(FINALIZER_REGISTERED, is_registered)
    }

    fn set_flag(self, flag: usize, value: bool) -> bool {
        let header = self.header();
        self.set_header(if value { header | flag } else { header & !flag });
        header & flag != 0
    }

    /// During a collection: where the object has moved to.
    #[inline(always)]
    pub(super) fn forwarding(self) -> Option<Object> {
        // SAFETY: `move_to` left the address of the copy.
        (self.header() & FORWARDED != 0).then(|| unsafe { Object::at(self.header() - FORWARDED) })
    }

    /// # Safety
    /// `destination` must be `size` free bytes, and `size` the object's size.
    #[inline(always)]
    pub(super) unsafe fn move_to(self, destination: usize, size: usize) -> Object {
        let (from, to) = (self.address() as *const u8, destination as *mut u8);
        // SAFETY: the caller vouches for both ranges. Two overlapping moves cover any size up to
        // twice theirs.
        let copy = unsafe {
            if size <= 32 {
                from.copy_to_nonoverlapping(to, 16);
                from.add(size - 16).copy_to_nonoverlapping(to.add(size - 16), 16);
            } else if size <= 64 {
                from.copy_to_nonoverlapping(to, 32);
                from.add(size - 32).copy_to_nonoverlapping(to.add(size - 32), 32);
            } else {
                from.copy_to_nonoverlapping(to, size);
            }
            Object::at(destination)
        };
        self.set_header(destination + FORWARDED);
        copy
    }

    /// Visits every reference of a plain object, or those of the array elements that overlap
    /// `window`.
    #[inline(always)]
    pub(super) fn for_each_slot(self, window: Range<usize>, mut visit: impl FnMut(Slot)) {
        let shape = self.shape();
        let stride = shape.element_size as usize;
        let (mut place, mut end) = (self.address(), self.address() + 1);
        if stride != 0 {
            let data = self.address() + (shape.base_size & !7) as usize;
            let skipped = window.start.saturating_sub(data);
            place = data
                + if stride == 8 || skipped == 0 { skipped } else { skipped - skipped % stride };
            end = window.end.min(data + self.length() * stride);
        }
        while place < end {
            for &offset in shape.references {
                visit(Slot(place + offset as usize));
            }
            place += stride.max(1);
        }
    }
}

impl Slot {
    /// # Safety
    /// `address` must hold a reference or null for as long as the slot is used.
    pub unsafe fn at(address: usize) -> Slot {
        Slot(address)
    }

    pub fn address(self) -> usize {
        self.0
    }

    #[inline(always)]
    pub fn get(self) -> Option<Object> {
        // SAFETY: a slot holds a reference or null.
        unsafe { *(self.0 as *const Option<Object>) }
    }

    /// Stores without the write barrier.
    #[inline(always)]
    pub fn set(self, value: Option<Object>) {
        // SAFETY: a slot holds a reference or null.
        unsafe { *(self.0 as *mut Option<Object>) = value }
    }
}
