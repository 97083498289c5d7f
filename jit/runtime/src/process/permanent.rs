//! What never moves or dies, so that code can embed its address: static fields, literals and type
//! objects. Any thread may ask for these, whether or not it runs managed code.

use rustc_hash::FxHashMap;

use super::{LOW_SPACE, Runtime, lock};
use crate::heap::object::{Object, Slot};
use crate::loader::known::KnownField;
use crate::loader::{Field, Settled, Type, TypeKind};

#[derive(Default)]
pub(super) struct Permanent {
    /// The references in statics and in objects that never move.
    pub slots: Vec<Slot>,
    /// Strings that the program has interned. Code may embed them as literals, so they stay where
    /// they are.
    pub pinned: Vec<Object>,
    interned: FxHashMap<&'static [u16], Object>,
}

impl Runtime {
    /// Zeroed memory whose references, at the given offsets, are roots.
    fn allocate_root(&self, size: usize, references: &[u32]) -> usize {
        let address = LOW_SPACE.allocate(size);
        // SAFETY: the memory is zeroed and never freed, and the offsets are those of references.
        let slot = |&offset: &u32| unsafe { Slot::at(address + offset as usize) };
        lock(&self.permanent).slots.extend(references.iter().map(slot));
        address
    }

    fn new_permanent(&self, ty: Type, length: usize) -> Object {
        let address = self.allocate_root(ty.shape().size_with(length), ty.shape().references);
        // SAFETY: the memory is fresh, zeroed and of the right size.
        unsafe { Object::create(address, ty.vtable(), length) }
    }

    /// The address of the interned string with these units.
    pub fn literal(&self, units: &[u16]) -> usize {
        if let Some(known) = lock(&self.permanent).interned.get(units) {
            return known.address();
        }
        let string = self.new_permanent(self.loader.string(), units.len());
        // SAFETY: the string is fresh and as long as the units; and it never moves or dies.
        let text = unsafe {
            units.as_ptr().copy_to_nonoverlapping(string.characters(), units.len());
            string.units()
        };
        lock(&self.permanent).interned.entry(text).or_insert(string).address()
    }

    /// The interned string with the same text. If there is none, `add` makes it this one.
    ///
    /// # Safety
    /// `string` must be a string.
    pub(crate) unsafe fn intern(&self, string: Object, add: bool) -> Option<Object> {
        // SAFETY: the slice is kept only if the string is pinned for good.
        let units = unsafe { string.units() };
        let mut permanent = lock(&self.permanent);
        let known = permanent.interned.get(units).copied();
        if known.is_some() || !add {
            return known;
        }
        permanent.pinned.push(string);
        permanent.interned.insert(units, string);
        Some(string)
    }

    /// The address of a type's `System.Type`.
    pub fn type_object(&self, ty: Type) -> usize {
        ty.type_object_or(|| {
            self.on_service_stack(|| {
                let handle = self.loader.known_field(KnownField::TypeHandle);
                let object = self.new_permanent(handle.owner(), 0);
                // SAFETY: the field is a native integer in that object.
                unsafe { *object.at_offset::<usize>(handle.offset()) = ty.vtable() as usize };
                object.address()
            })
        })
    }

    /// The storage of a static field that has no [`Field::thread_offset`]. It is a root, so stores
    /// need no barrier.
    pub fn static_address(&self, field: Field) -> usize {
        debug_assert!(field.thread_offset().is_none());
        field.address_or(|| {
            let size = field.ty().size() as usize;
            let references = field.ty().reference_offsets();
            let address = self.allocate_root(size, references);
            if let Some(data) = field.data().filter(|_| references.is_empty()) {
                let count = data.len().min(size);
                // SAFETY: the storage is fresh and has `size` bytes.
                unsafe { data.as_ptr().copy_to_nonoverlapping(address as *mut u8, count) };
            }
            address
        })
    }

    /// Records what a type's `static readonly` fields hold, as its static constructor finishes.
    pub(crate) fn settle_statics(&self, ty: Type) {
        for field in ty.loaded_read_only_statics() {
            if field.ty().kind() != TypeKind::Struct && field.data().is_none() {
                field.settle(self.read_static(field));
            }
        }
    }

    /// The field must hold a scalar or a reference.
    fn read_static(&self, field: Field) -> Settled {
        // SAFETY: a static field's storage is whole aligned words, and those past its size are
        // zero.
        let bits = unsafe { *(self.static_address(field) as *const usize) };
        if bits == 0 || !field.ty().is_reference() {
            return Settled::Bits(bits as i64);
        }
        // SAFETY: the field holds a reference, which is not null.
        let object = unsafe { Object::at(bits) };
        let has_length = object.shape().element_size != 0;
        Settled::Object { ty: object.ty(), length: has_length.then(|| object.length() as u32) }
    }
}
