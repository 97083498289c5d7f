//! Objects as the collector sees them.

use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::atomic::Ordering::{AcqRel, Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU32, AtomicUsize};

use crate::abi;
pub use crate::loader::vtable::Shape;

/// A reference to a managed object. Held in a Rust local, it is a root like any word on the stack
/// and pins the object; held anywhere else, it is good only until the next allocation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Object(NonZeroUsize);

/// A place that holds a reference or null.
#[derive(Clone, Copy)]
pub struct Slot(usize);

// The low half of a header is the address of a vtable. During a collection it may have these bits.
/// The rest of the header is the address of the object's copy.
const FORWARDED: usize = 1;
/// A thread is moving the object.
const CLAIMED: usize = 2;

// The upper half. Threads change it at any time outside a collection, so every update is atomic.
const FINALIZER_SUPPRESSED: u32 = 1 << 31;
const FINALIZER_REGISTERED: u32 = 1 << 30;
const AGE_SHIFT: u32 = 28;
const AGE_MASK: u32 = 3;
/// The two bits between the hash and the age are the object's lock, which the class library keeps.
const HASH_MASK: u32 = (1 << 26) - 1;

pub const OLDEST_GENERATION: usize = 2;

/// An object's first word, as a collection finds it.
#[derive(Clone, Copy)]
pub(super) struct Header(usize);

impl Header {
    /// Where the object has moved to.
    #[inline(always)]
    pub fn forwarding(self) -> Option<Object> {
        if self.0 & FORWARDED == 0 {
            return None;
        }
        // SAFETY: `forward_to` left the address of the copy.
        Some(unsafe { Object::at(self.0 - FORWARDED) })
    }

    pub fn is_claimed(self) -> bool {
        self.0 & CLAIMED != 0
    }

    /// The header must not be a forwarding address.
    #[inline(always)]
    pub fn shape(self) -> &'static Shape {
        debug_assert!(self.forwarding().is_none());
        let vtable = self.0 as u32 as usize & !CLAIMED;
        // SAFETY: vtables start with a shape, and are never freed.
        unsafe { &*(vtable as *const Shape) }
    }
}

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
    fn header_word(self) -> &'static AtomicUsize {
        // SAFETY: every object starts with a header, and the arena is never unmapped.
        unsafe { AtomicUsize::from_ptr(self.address() as *mut usize) }
    }

    #[inline(always)]
    pub(super) fn header(self) -> Header {
        Header(self.header_word().load(Acquire))
    }

    /// The upper half of the header. Its top four bits are the collector's.
    #[inline(always)]
    pub(crate) fn upper_header(self) -> &'static AtomicU32 {
        // SAFETY: as in `header_word`.
        unsafe { AtomicU32::from_ptr((self.address() + size_of::<u32>()) as *mut u32) }
    }

    #[inline(always)]
    pub(crate) fn vtable(self) -> u32 {
        self.header().0 as u32
    }

    #[inline(always)]
    pub(crate) fn shape(self) -> &'static Shape {
        self.header().shape()
    }

    /// The length of a string or an array. For another object, a number that means nothing.
    #[inline(always)]
    pub(crate) fn length(self) -> usize {
        // SAFETY: no object is smaller than 16 bytes.
        let length =
            unsafe { AtomicU32::from_ptr((self.address() + abi::LENGTH as usize) as *mut u32) };
        length.load(Relaxed) as usize
    }

    #[inline(always)]
    pub(crate) fn size(self) -> usize {
        self.shape().size_with(self.length())
    }

    #[inline(always)]
    pub(crate) fn extent(self) -> Range<usize> {
        self.address()..self.address() + self.size()
    }

    /// The identity hash, or zero if none has been given.
    pub(crate) fn hash(self) -> u32 {
        self.upper_header().load(Relaxed) & HASH_MASK
    }

    /// Does nothing if it has one already.
    pub(crate) fn give_hash(self, hash: u32) {
        let add_hash = |bits| (bits & HASH_MASK == 0).then_some(bits | hash & HASH_MASK);
        _ = self.upper_header().fetch_update(Relaxed, Relaxed, add_hash);
    }

    /// The generation that calls of `GC.Collect` have promoted it to.
    pub(super) fn age(self) -> usize {
        (self.upper_header().load(Relaxed) >> AGE_SHIFT & AGE_MASK) as usize
    }

    /// Notes that it has survived a collection of the generations up to this one.
    pub(super) fn survive(self, generation: usize) {
        if self.age() <= generation && self.age() < OLDEST_GENERATION {
            self.upper_header().fetch_add(1 << AGE_SHIFT, Relaxed);
        }
    }

    pub(crate) fn is_finalizer_suppressed(self) -> bool {
        self.upper_header().load(Relaxed) & FINALIZER_SUPPRESSED != 0
    }

    pub(super) fn suppress_finalizer(self, suppress: bool) {
        self.set_flag(FINALIZER_SUPPRESSED, suppress);
    }

    /// Notes whether the collector is watching the object for its finaliser's sake, and says
    /// whether it was.
    pub(super) fn set_registered(self, is_registered: bool) -> bool {
        self.set_flag(FINALIZER_REGISTERED, is_registered)
    }

    fn set_flag(self, flag: u32, value: bool) -> bool {
        let before = if value {
            self.upper_header().fetch_or(flag, Relaxed)
        } else {
            self.upper_header().fetch_and(!flag, Relaxed)
        };
        before & flag != 0
    }

    /// Claims the right to move it. That fails if `header` was claimed, or is out of date.
    #[inline(always)]
    pub(super) fn claim(self, header: Header) -> bool {
        let claimed = header.0 | CLAIMED;
        !header.is_claimed()
            && self.header_word().compare_exchange(header.0, claimed, AcqRel, Acquire).is_ok()
    }

    pub(super) fn release_claim(self) {
        self.header_word().fetch_and(!CLAIMED, Release);
    }

    /// # Safety
    /// `destination` must be `size` free bytes, `size` the object's size, and `header` its header
    /// before any claim.
    #[inline(always)]
    pub(super) unsafe fn copy_to(self, destination: usize, header: Header, size: usize) -> Object {
        let from = (self.address() + size_of::<Header>()) as *const u8;
        let to = (destination + size_of::<Header>()) as *mut u8;
        let count = size - size_of::<Header>();
        // SAFETY: the caller vouches for both ranges, and no object is smaller than 16 bytes.
        unsafe {
            (destination as *mut Header).write(header);
            match count {
                ..=16 => copy_from_both_ends::<8>(from, to, count),
                17..=32 => copy_from_both_ends::<16>(from, to, count),
                33..=64 => copy_from_both_ends::<32>(from, to, count),
                _ => from.copy_to_nonoverlapping(to, count),
            }
            Object::at(destination)
        }
    }

    /// This ends any claim.
    #[inline(always)]
    pub(super) fn forward_to(self, copy: Object) {
        self.header_word().store(copy.address() + FORWARDED, Release);
    }

    /// The references of an object that has no length, given its shape.
    #[inline(always)]
    pub(super) fn field_slots(self, shape: &Shape) -> impl Iterator<Item = Slot> {
        shape.references.iter().map(move |&offset| Slot(self.address() + offset as usize))
    }

    /// For an array whose elements have references: visits those of the elements that overlap a
    /// range of whole words.
    #[inline(always)]
    pub(super) fn for_each_element_slot(self, range: Range<usize>, mut visit: impl FnMut(Slot)) {
        let shape = self.shape();
        let stride = shape.element_size as usize;
        let data = self.address() + (shape.base_size & !7) as usize;
        let start = range.start.max(data);
        let end = range.end.min(data + self.length() * stride);
        if stride == size_of::<Slot>() {
            for element in (start..end).step_by(size_of::<Slot>()) {
                visit(Slot(element));
            }
            return;
        }
        let mut element = if start == data { data } else { start - (start - data) % stride };
        while element < end {
            for &offset in shape.references {
                visit(Slot(element + offset as usize));
            }
            element += stride;
        }
    }
}

/// Copies `count` bytes in two moves, which may overlap.
///
/// # Safety
/// As for `copy_to_nonoverlapping`; and `count` must be from `MOVE` to twice that.
#[inline(always)]
unsafe fn copy_from_both_ends<const MOVE: usize>(from: *const u8, to: *mut u8, count: usize) {
    // SAFETY: both moves lie within the `count` bytes.
    unsafe {
        from.copy_to_nonoverlapping(to, MOVE);
        from.add(count - MOVE).copy_to_nonoverlapping(to.add(count - MOVE), MOVE);
    }
}

impl Slot {
    /// # Safety
    /// `address` must be aligned, and hold a reference or null for as long as the slot is used.
    pub unsafe fn at(address: usize) -> Slot {
        Slot(address)
    }

    pub fn address(self) -> usize {
        self.0
    }

    #[inline(always)]
    fn word(self) -> &'static AtomicUsize {
        // SAFETY: a slot is an aligned word.
        unsafe { AtomicUsize::from_ptr(self.0 as *mut usize) }
    }

    #[inline(always)]
    pub fn get(self) -> Option<Object> {
        NonZeroUsize::new(self.word().load(Acquire)).map(Object)
    }

    /// Stores without the write barrier.
    #[inline(always)]
    pub fn set(self, value: Option<Object>) {
        self.word().store(value.map_or(0, Object::address), Release);
    }
}
