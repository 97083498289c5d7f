//! Making managed objects from Rust, in the heap or in the space that never moves.

use std::cell::{RefCell, RefMut};
use std::io;

use crate::exceptions::report;
use crate::heap::object::Slot;
use crate::heap::{Heap, Roots};
use crate::machine::{memory, memory_limit};
use crate::{Object, Runtime, Type, abi, lifecycle};

/// The length beyond which .NET, too, is out of memory.
pub(crate) const MAXIMUM_ARRAY_LENGTH: usize = 0x7FFF_FFC7;

impl Runtime {
    pub(crate) fn create_heap(&self) -> io::Result<()> {
        // The rest is for the collector's own tables, the loader and the JIT.
        let address_space = memory::address_space_left() / 4 * 3;
        let limit = self
            .settings
            .max_heap
            .unwrap_or(usize::MAX)
            .min(memory_limit::available_memory() / 4 * 3);
        let heap = Heap::new(
            limit,
            address_space,
            self.settings.gc_stress,
            self.cards,
            &self.thread.window,
        )?;
        self.heap.get_or_init(|| RefCell::new(heap));
        Ok(())
    }

    pub(crate) fn heap(&self) -> RefMut<'_, Heap> {
        self.heap.get().expect("the heap is made before the program runs").borrow_mut()
    }

    /// `None` when memory has run out.
    pub(crate) fn allocate(&self, ty: Type, size: usize, length: usize) -> Option<Object> {
        let has_finalizer = ty.has_finalizer();
        if has_finalizer && self.heap().weak.has_ready() {
            // With no finaliser thread, this is where a program that makes such objects is made to
            // clear up after them.
            lifecycle::run_finalizers(self);
        }
        let address = self.thread.window.bump(size).or_else(|| self.refill(size))?;
        // SAFETY: the memory is fresh and zeroed, and callers derive its size from the type and the
        // length.
        let object = unsafe { Object::create(address, ty.vtable(), length) };
        if has_finalizer {
            self.heap().weak.set_finalizable(object, true);
        }
        Some(object)
    }

    fn refill(&self, size: usize) -> Option<usize> {
        let address = self.heap().allocate(size);
        let address = address
            .or_else(|| self.with_roots(|heap, roots| heap.collect_and_allocate(size, roots)));
        if address.is_none() && self.heap().is_exhausted() {
            report::abort("Out of memory.\n");
        }
        address
    }

    /// `GC.Collect`.
    pub(crate) fn collect(&self, generation: usize) {
        self.with_roots(|heap, roots| heap.collect_generation(generation, roots));
    }

    fn with_roots<R>(&self, work: impl FnOnce(&mut Heap, &Roots) -> R) -> R {
        self.on_service_stack(|| {
            let (slots, pinned) = (self.root_slots.borrow(), self.pinned.borrow());
            let (mut stacks, thread_statics) = self.thread.strands.waiting_words();
            stacks.extend([self.thread.suspended_words(), &thread_statics]);
            work(&mut self.heap(), &Roots { stacks: &stacks, slots: &slots, pinned: &pinned })
        })
    }

    /// A zeroed object or box.
    pub(crate) fn new_object(&self, ty: Type) -> Option<Object> {
        self.allocate(ty, ty.shape().size_with(0), 0)
    }

    pub(crate) fn new_array(&self, array: Type, length: usize) -> Option<Object> {
        if length > MAXIMUM_ARRAY_LENGTH {
            self.was_too_long.set(true);
            return None;
        }
        self.allocate(array, array.shape().size_with(length), length)
    }

    pub(crate) fn new_blank_string(&self, length: usize) -> Option<Object> {
        (length <= abi::MAXIMUM_STRING_LENGTH).then(|| self.new_array(self.string(), length))?
    }

    pub(crate) fn new_string(&self, text: &str) -> Option<Object> {
        let string = self.new_blank_string(text.encode_utf16().count())?;
        // SAFETY: the string is fresh, and nothing allocates while it is filled.
        let characters =
            unsafe { std::slice::from_raw_parts_mut(string.characters(), string.length()) };
        characters
            .iter_mut()
            .zip(text.encode_utf16())
            .for_each(|(character, unit)| *character = unit);
        Some(string)
    }

    /// Zeroed memory that never moves, whose references at the given offsets are roots.
    pub(crate) fn allocate_root(&self, size: usize, references: &[u32]) -> usize {
        let address = self.low_space.allocate(size);
        // SAFETY: the memory is zeroed and never freed, and the offsets are those of references.
        self.root_slots.borrow_mut().extend(
            references.iter().map(|&offset| unsafe { Slot::at(address + offset as usize) }),
        );
        address
    }

    fn new_permanent(&self, ty: Type, length: usize) -> Object {
        let address = self.allocate_root(ty.shape().size_with(length), ty.shape().references);
        // SAFETY: the memory is fresh, zeroed and of the right size.
        unsafe { Object::create(address, ty.vtable(), length) }
    }

    /// The address of the interned string with these units. It never moves.
    pub fn literal(&self, units: &[u16]) -> usize {
        if let Some(known) = self.interned.borrow().get(units) {
            return known.address();
        }
        let string = self.new_permanent(self.string(), units.len());
        // SAFETY: the string is fresh and as long as the units; and it never moves or dies.
        let text = unsafe {
            units.as_ptr().copy_to_nonoverlapping(string.characters(), units.len());
            string.units()
        };
        self.interned.borrow_mut().insert(text, string);
        string.address()
    }

    pub(crate) fn new_type_object(&self, ty: Type) -> Object {
        let handle =
            self.core_type("System", "RuntimeType", &[]).and_then(|class| class.field("_handle"));
        let handle = handle.expect("the class library defines RuntimeType._handle");
        let object = self.new_permanent(handle.owner(), 0);
        // SAFETY: the field is a native integer in that object.
        unsafe { *object.at_offset::<usize>(handle.offset()) = ty.vtable() as usize };
        object
    }

    /// Stores a reference, with the write barrier.
    pub(crate) fn store(&self, slot: Slot, value: Option<Object>) {
        slot.set(value);
        self.cards.dirty(slot.address()..slot.address() + 8);
    }
}

impl Object {
    pub(crate) fn at_offset<T>(self, offset: u32) -> *mut T {
        (self.address() + offset as usize) as *mut T
    }

    fn characters(self) -> *mut u16 {
        self.at_offset(abi::STRING_DATA as u32)
    }

    /// # Safety
    /// It must be a string, and must not move or die while the slice is used.
    pub(crate) unsafe fn units<'a>(self) -> &'a [u16] {
        // SAFETY: the caller vouches for it.
        unsafe { std::slice::from_raw_parts(self.characters(), self.length()) }
    }

    /// # Safety
    /// It must be a vector of `T`, and must not move or die while the slice is used.
    pub(crate) unsafe fn elements<'a, T>(self) -> &'a mut [T] {
        // SAFETY: the caller vouches for it.
        unsafe {
            std::slice::from_raw_parts_mut(self.at_offset(abi::ARRAY_DATA as u32), self.length())
        }
    }
}
