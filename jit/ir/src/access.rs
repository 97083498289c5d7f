//! What loads, stores and atomic operations touch.

use crate::{FieldId, TypeId, Width};

/// What a field belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Holder {
    /// The class that declares it.
    Class(TypeId),
    Static(FieldId),
    /// Any delegate, whose fields are set only where it is made.
    Delegate,
    /// The contents of any box.
    Box,
}

/// What an access may touch. `Unknown` overlaps all that can change. Other places never overlap
/// each other, unless the program takes an object for one of another type: see
/// [`crate::Function::trusts_types`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    Unknown,
    Frame,
    /// Offsets tell one holder's fields apart, since an explicit layout may overlap them.
    Field(Holder),
    /// An element of an array whose elements have this size, and are or are not floats.
    Element {
        size: u32,
        is_float: bool,
    },
    Immutable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Access {
    pub width: Width,
    pub offset: i32,
    pub place: Place,
}

impl Access {
    pub fn new(width: Width, offset: i32) -> Access {
        Access { width, offset, place: Place::Unknown }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Atomic {
    Add,
    Exchange,
    /// It takes a third argument, and stores only if memory holds that.
    CompareExchange,
}
