//! What an object's header points at.
//!
//! Virtual slots follow the structure, and start as zero.

use std::mem::offset_of;
use std::sync::atomic::Ordering::{Acquire, Release};
use std::sync::atomic::{AtomicU32, AtomicUsize};

use super::selectors::SelectorTable;
use super::{Dispatch, Method, Type, TypeKind, layout};
use crate::abi;

const DISPLAY_LENGTH: usize = 8;

/// The size of an object and the places of its references. Every vtable starts with one.
#[repr(C)]
pub struct Shape {
    /// The whole of a plain object. For a string, what precedes the characters, and the terminator.
    /// For an array, what precedes the elements, and one byte more, so that a `ref` just past the
    /// last element still points into it.
    pub base_size: u32,
    /// Zero unless the object has a length.
    pub element_size: u32,
    /// From the start of a plain object, or of each element.
    pub references: &'static [u32],
}

impl Shape {
    #[inline(always)]
    pub fn size_with(&self, length: usize) -> usize {
        (self.base_size as usize + length * self.element_size as usize + 7) & !7
    }
}

#[repr(C)]
pub struct VTable {
    pub shape: Shape,
    pub(super) table: SelectorTable,
    pub element: u32,
    pub type_object: AtomicUsize,
    /// The vtables of the type's ancestors, from the child of `object` down to the type itself.
    display: [u32; DISPLAY_LENGTH],
    pub initialization: AtomicU32,
    pub ty: Type,
    slot_count: u32,
    pub has_finalizer: bool,
}

const _: () = {
    assert!(offset_of!(VTable, table) == abi::TABLE as usize);
    assert!(offset_of!(VTable, shape.element_size) == abi::ELEMENT_SIZE as usize);
    assert!(offset_of!(VTable, element) == abi::ELEMENT as usize);
    assert!(offset_of!(VTable, type_object) == abi::TYPE_OBJECT as usize);
};

impl VTable {
    pub(super) fn create(ty: Type) -> &'static VTable {
        let base = ty.checked().ok().and_then(Type::base).map(Type::runtime_data);
        // A slot for every method, virtual or not, saves reading them. The pages of unused ones are
        // never touched.
        let own_slots = match ty.definition() {
            Some((module, id)) if !ty.is_sealed() && !ty.is_interface() => {
                module.assembly().methods_of(id).len()
            }
            _ => 0,
        };
        let slot_count = base.map_or(0, |base| base.slot_count) + own_slots as u32;
        let address = ty.loader().low_space.allocate(size_of::<VTable>() + 8 * slot_count as usize);

        let mut display = base.map_or([0; DISPLAY_LENGTH], |base| base.display);
        if let Some(own) = display.iter_mut().find(|entry| **entry == 0).filter(|_| base.is_some())
        {
            *own = address as u32;
        }
        let declares_finalizer = || {
            ty.methods_named("Finalize")
                .any(|method| method.is_virtual() && method.parameter_count() == 0)
        };
        let vtable = VTable {
            shape: shape_of(ty),
            table: SelectorTable::new(ty.loader()),
            element: ty.element().map_or(0, Type::vtable),
            type_object: AtomicUsize::new(0),
            display,
            ty,
            initialization: AtomicU32::new(0),
            slot_count,
            // That of `object` does nothing.
            has_finalizer: base.is_some_and(|base| base.has_finalizer || declares_finalizer()),
        };
        // SAFETY: the memory is fresh, aligned, large enough and never freed.
        unsafe {
            (address as *mut VTable).write(vtable);
            &*(address as *const VTable)
        }
    }

    pub fn address(&self) -> u32 {
        std::ptr::from_ref(self) as usize as u32
    }

    /// Where the vtables of a class's descendants name it, unless it lies too deep.
    pub(super) fn display_offset(ty: Type) -> Option<i32> {
        let depth = ty.runtime_data().display.iter().position(|&entry| entry == ty.vtable())?;
        Some((offset_of!(VTable, display) + 4 * depth) as i32)
    }

    pub(super) fn ancestor_at(&self, offset: i32) -> u32 {
        self.display[(offset as usize - offset_of!(VTable, display)) / 4]
    }

    /// `root` must be the declaration that introduced the slot.
    pub(super) fn slot_offset(root: Method) -> i32 {
        let owner = root.owner();
        let later = owner.definition().map_or(0, |(module, id)| {
            module.assembly().methods_of(id).next_back().map_or(0, |last| last.0 - root.row_id().0)
        });
        (size_of::<VTable>() + 8 * (owner.runtime_data().slot_count - 1 - later) as usize) as i32
    }

    pub(super) fn store(&self, place: Dispatch, code: usize) {
        match place {
            Dispatch::Direct => {}
            Dispatch::Table(selector) => self.table.set(self.ty.loader(), selector, code),
            Dispatch::Slot(offset) => self.slot(offset).store(code, Release),
        }
    }

    pub(super) fn load(&self, place: Dispatch) -> Option<usize> {
        match place {
            Dispatch::Direct => None,
            Dispatch::Table(selector) => self.table.get(selector),
            Dispatch::Slot(offset) => {
                Some(self.slot(offset).load(Acquire)).filter(|&code| code != 0)
            }
        }
    }

    fn slot(&self, offset: i32) -> &AtomicUsize {
        assert!((offset as usize - size_of::<VTable>()) / 8 < self.slot_count as usize);
        // SAFETY: the slots were allocated after the structure, and the offset is among them.
        unsafe { &*((self.address() as usize + offset as usize) as *const AtomicUsize) }
    }
}

fn shape_of(ty: Type) -> Shape {
    let (base_size, element_size, references) = match ty.kind() {
        TypeKind::Array { element, .. } => {
            (ty.array_data_offset() + 1, element.size(), element.reference_offsets())
        }
        TypeKind::Class if ty == ty.loader().string() => (abi::STRING_DATA as u32 + 2, 2, &[][..]),
        TypeKind::Struct => {
            let boxed: Vec<u32> =
                ty.reference_offsets().iter().map(|offset| offset + abi::HEADER_SIZE).collect();
            (ty.instance_size(), 0, &*boxed.leak())
        }
        _ => (ty.instance_size(), 0, &layout::of(ty).references[..]),
    };
    Shape { base_size, element_size, references }
}

impl Type {
    #[inline]
    pub(crate) fn runtime_data(self) -> &'static VTable {
        self.0.vtable.get_or(|| VTable::create(self))
    }

    pub(crate) fn shape(self) -> &'static Shape {
        &self.runtime_data().shape
    }

    /// The address of its vtable, which is also its handle in the class library.
    pub fn vtable(self) -> u32 {
        self.runtime_data().address()
    }

    pub fn has_finalizer(self) -> bool {
        self.runtime_data().has_finalizer
    }

    /// The address of a `u32` that is [`abi::INITIALIZED`] once the static constructor has run.
    pub fn initialization_address(self) -> usize {
        self.runtime_data().initialization.as_ptr() as usize
    }

    pub fn is_initialized(self) -> bool {
        self.static_constructor().is_none()
            || self.runtime_data().initialization.load(Acquire) == abi::INITIALIZED
    }
}
