//! What an object's header points at.
//!
//! Virtual slots follow the structure. Beside them each type has one *table*, indexed by selectors:
//! numbers that the loader hands to interface methods, generic virtual methods and cast targets as
//! code comes to need them. No two share an index, so a lookup takes the same time whatever came
//! before. Slots and entries start as zero.

use std::cell::Cell;
use std::mem::offset_of;

use super::layout;
use crate::heap::object::Shape;
use crate::{Dispatch, Method, Object, Runtime, Type, TypeKind, abi};

const DISPLAY_LENGTH: usize = 8;

#[repr(C)]
pub struct VTable {
    pub shape: Shape,
    pub table: Cell<*mut usize>,
    pub table_length: Cell<u32>,
    pub element: u32,
    /// The vtables of the type's ancestors, from the child of `object` down to the type itself.
    display: [u32; DISPLAY_LENGTH],
    pub ty: Type,
    pub initialization: Cell<u32>,
    slot_count: u32,
    pub has_finalizer: bool,
}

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
        let address =
            Runtime::current().low_space.allocate(size_of::<VTable>() + 8 * slot_count as usize);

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
            table: Cell::new(std::ptr::null_mut()),
            table_length: Cell::new(0),
            element: ty.element().map_or(0, Type::vtable),
            display,
            ty,
            initialization: Cell::new(0),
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
            Dispatch::Table(selector) => self.set_table_entry(selector, code),
            Dispatch::Slot(offset) => self.slot(offset).set(code),
        }
    }

    pub(super) fn load(&self, place: Dispatch) -> usize {
        match place {
            Dispatch::Direct => 0,
            Dispatch::Table(selector) => self.table_entry(selector),
            Dispatch::Slot(offset) => self.slot(offset).get(),
        }
    }

    fn slot(&self, offset: i32) -> &Cell<usize> {
        assert!((offset as usize - size_of::<VTable>()) / 8 < self.slot_count as usize);
        // SAFETY: the slots were allocated after the structure, and the offset is among them.
        unsafe { &*((self.ty.vtable() as usize + offset as usize) as *const Cell<usize>) }
    }

    fn entries(&self) -> &[Cell<usize>] {
        match self.table_length.get() {
            0 => &[],
            // SAFETY: the pointer and the length describe a leaked slice.
            length => unsafe {
                std::slice::from_raw_parts(self.table.get().cast(), length as usize)
            },
        }
    }

    pub(super) fn table_entry(&self, selector: u32) -> usize {
        self.entries().get(selector as usize).map_or(0, Cell::get)
    }

    /// An outgrown table is never freed, since running code may have loaded its address.
    pub(super) fn set_table_entry(&self, selector: u32, value: usize) {
        if selector >= self.table_length.get() {
            let mut grown: Vec<usize> = self.entries().iter().map(Cell::get).collect();
            grown.resize((selector as usize + 1).next_power_of_two().max(16), 0);
            let grown = grown.leak();
            self.table.set(grown.as_mut_ptr());
            self.table_length.set(grown.len() as u32);
        }
        self.entries()[selector as usize].set(value);
    }
}

fn shape_of(ty: Type) -> Shape {
    let (base_size, element_size, references) = match ty.kind() {
        TypeKind::Array { element, .. } => {
            (ty.array_data_offset() + 1, element.size(), element.reference_offsets())
        }
        TypeKind::Class if ty == Runtime::current().string() => {
            (abi::STRING_DATA as u32 + 2, 2, &[][..])
        }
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
    pub(crate) fn runtime_data(self) -> &'static VTable {
        self.0.vtable.get_or_init(|| VTable::create(self))
    }

    pub(crate) fn shape(self) -> &'static Shape {
        &self.runtime_data().shape
    }

    /// The address of its vtable, which is also its handle in the class library.
    pub fn vtable(self) -> u32 {
        std::ptr::from_ref(self.runtime_data()) as usize as u32
    }

    /// The code that a virtual call runs on an object of this type. If there is none, the reason is
    /// left for the class library to throw.
    pub fn code_for(self, method: Method) -> Option<usize> {
        let runtime = Runtime::current();
        match self.runtime_data().load(method.dispatch()) {
            0 => runtime
                .on_service_stack(|| method.link(self))
                .map_err(|error| runtime.load_error.replace(Some(error)))
                .ok(),
            code => Some(code),
        }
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
            || self.runtime_data().initialization.get() == abi::INITIALIZED
    }

    /// The address of its `System.Type`, which never moves.
    pub fn type_object(self) -> usize {
        self.0.type_object.get_or_init(|| Runtime::current().new_type_object(self)).address()
    }
}

impl Object {
    pub fn ty(self) -> Type {
        // SAFETY: an object's header holds its vtable.
        unsafe { Type::from_vtable(self.vtable()) }
    }
}
