//! Fields, and the storage of static ones.

use std::cell::OnceCell;

use minics_il::{FieldFlags, FieldId};

use super::error::LoadResult;
use super::{layout, leak, loader};
use crate::{Runtime, Type};

handle! { Field(FieldData) }

pub(super) struct FieldData {
    owner: Type,
    id: FieldId,
    row: minics_il::Field<'static>,
    ty: Type,
    pub address: OnceCell<usize>,
}

impl Field {
    pub(super) fn defined(owner: Type, id: FieldId) -> LoadResult<Field> {
        if let Some(&field) = loader().fields.borrow().get(&(owner, id)) {
            return Ok(field);
        }
        let assembly = owner.checked()?.module().assembly();
        let ty = owner.context().variable(&assembly.field_type(id)?)?;
        let field = Field(leak(FieldData {
            owner,
            id,
            row: assembly.field(id),
            ty,
            address: OnceCell::new(),
        }));
        loader().fields.borrow_mut().insert((owner, id), field);
        Ok(field)
    }

    pub fn name(self) -> &'static str {
        self.0.row.name
    }

    pub fn owner(self) -> Type {
        self.0.owner
    }

    pub fn ty(self) -> Type {
        self.0.ty
    }

    pub fn is_static(self) -> bool {
        self.0.row.flags.contains(FieldFlags::STATIC)
    }

    /// A thread-static field is not, since it changes with the thread.
    pub fn is_read_only(self) -> bool {
        self.0.row.flags.contains(FieldFlags::INIT_ONLY) && !self.is_thread_static()
    }

    fn is_thread_static(self) -> bool {
        let module = self.owner().module();
        !module.is_core()
            && module
                .assembly()
                .find_attribute(self.0.id, "System", "ThreadStaticAttribute")
                .is_some()
    }

    /// From the start of the object in a class, and from the start of the value in a struct.
    pub fn offset(self) -> u32 {
        let offsets = &layout::of(self.owner()).offsets;
        offsets.binary_search_by_key(&self.0.id, |&(id, _)| id).map_or(0, |index| offsets[index].1)
    }

    /// The storage of a static field. It never moves, and is a root, so stores need no barrier.
    pub fn address(self) -> usize {
        *self.0.address.get_or_init(|| {
            let (size, references) = (self.ty().size() as usize, self.ty().reference_offsets());
            let address = Runtime::current().allocate_root(size, references);
            if let Some(data) = self.data().filter(|_| references.is_empty()) {
                // SAFETY: the storage is fresh and has `size` bytes.
                unsafe {
                    data.as_ptr().copy_to_nonoverlapping(address as *mut u8, data.len().min(size))
                };
            }
            if self.is_thread_static() {
                // SAFETY: roots are whole words, and are never freed.
                unsafe {
                    Runtime::current().thread.strands.make_thread_static(address..address + size)
                };
            }
            address
        })
    }

    /// The initial bytes that the assembly holds for it.
    pub fn data(self) -> Option<&'static [u8]> {
        let has_data = self.0.row.flags.contains(FieldFlags::HAS_RVA);
        has_data.then(|| self.owner().module().assembly().field_data(self.0.id))?
    }
}
