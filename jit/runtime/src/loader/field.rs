//! Fields.

use minics_il::{FieldFlags, FieldId};

use super::memo::Memo;
use super::{LoadResult, Type, layout, leak};

handle! { Field(FieldData) }

pub(super) struct FieldData {
    owner: Type,
    id: u32,
    row_id: FieldId,
    row: minics_il::Field<'static>,
    ty: Type,
    thread_offset: Option<i32>,
    address: Memo<usize>,
    settled: Memo<Settled>,
}

/// What a `static readonly` field holds once its type's static constructor has finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Settled {
    /// The little-endian bytes of a scalar, padded with zeroes; or zero, for null.
    Bits(i64),
    /// An object of exactly this type, with its length if it is a string or an array. It may move.
    Object { ty: Type, length: Option<u32> },
}

impl Field {
    pub(super) fn defined(owner: Type, row_id: FieldId) -> LoadResult<Field> {
        let loader = owner.loader();
        if let Some(field) = loader.fields.get(&(owner, row_id)) {
            return Ok(field);
        }
        let assembly = owner.checked()?.module().assembly();
        let row = assembly.field(row_id);
        let ty = owner.context().variable(&assembly.field_type(row_id)?)?;
        let is_thread_static = row.flags.contains(FieldFlags::STATIC)
            && assembly.find_attribute(row_id, "System", "ThreadStaticAttribute").is_some();
        let thread_offset =
            if is_thread_static { Some(loader.thread_statics.place(ty)?) } else { None };
        Ok(loader.fields.intern((owner, row_id), |_, id| {
            Field(leak(FieldData {
                owner,
                id,
                row_id,
                row,
                ty,
                thread_offset,
                address: Memo::default(),
                settled: Memo::default(),
            }))
        }))
    }

    /// Fields are numbered densely from zero.
    pub fn id(self) -> u32 {
        self.0.id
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
        self.0.row.flags.contains(FieldFlags::INIT_ONLY) && self.thread_offset().is_none()
    }

    /// Where a thread-static field lies, from the address of each thread. It is a root, so stores
    /// need no barrier.
    pub fn thread_offset(self) -> Option<i32> {
        self.0.thread_offset
    }

    /// From the start of the object in a class, and from the start of the value in a struct.
    pub fn offset(self) -> u32 {
        let offsets = &layout::of(self.owner()).offsets;
        let found = offsets.binary_search_by_key(&self.0.row_id, |&(id, _)| id);
        found.map_or(0, |index| offsets[index].1)
    }

    /// The address of a static field's storage, which the first caller's `make` gives.
    pub(crate) fn address_or(self, make: impl FnOnce() -> usize) -> usize {
        *self.0.address.get_or(make)
    }

    /// The value of a `static readonly` scalar or reference, once it can no longer change.
    pub fn settled(self) -> Option<Settled> {
        self.0.settled.get().copied()
    }

    pub(crate) fn settle(self, value: Settled) {
        self.0.settled.offer(value);
    }

    /// The initial bytes that the assembly holds for it.
    pub fn data(self) -> Option<&'static [u8]> {
        let has_data = self.0.row.flags.contains(FieldFlags::HAS_RVA);
        has_data.then(|| self.owner().module().assembly().field_data(self.0.row_id))?
    }
}
