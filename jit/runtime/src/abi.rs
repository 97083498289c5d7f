//! The numbers that compiled code and the runtime agree on.
//!
//! An object starts with one header word: its low half is the address of the type's vtable, and its
//! high half holds the identity hash and the collector's flags. Vtables, statics, literals, the
//! card table and the thread's state all lie in the low 2 GB, so code names them with 32-bit
//! constants.

use std::mem::offset_of;

use crate::loader::vtable::VTable;
use crate::machine::thread::Thread;

pub const HEADER_SIZE: u32 = 8;
pub const MINIMUM_OBJECT_SIZE: u32 = 16;
/// The 32-bit length of a string or an array.
pub const LENGTH: i32 = 8;
pub const STRING_DATA: i32 = 12;
/// Beyond this .NET, too, is out of memory.
pub const MAXIMUM_STRING_LENGTH: usize = 0x3FFF_FFDF;
/// The elements of a vector, or the dimensions of a multi-dimensional array.
pub const ARRAY_DATA: i32 = 16;

/// In the thread's state: the next free byte. The memory from here to the limit is zeroed.
pub const ALLOCATION_CURSOR: i32 = offset_of!(Thread, window.cursor) as i32;
pub const ALLOCATION_LIMIT: i32 = offset_of!(Thread, window.limit) as i32;
/// In the thread's state: the answer of the last register-preserving helper.
pub const RESULT: i32 = offset_of!(Thread, result) as i32;

pub const FLOAT_RESULT: i32 = offset_of!(Thread, float_result) as i32;
pub use crate::machine::detour::DETOUR_ARGUMENTS;

/// The write barrier is `card_table[(slot as u32) >> CARD_SHIFT] = 1`, for a slot at any address.
pub const CARD_SHIFT: u32 = 8;

/// In a vtable: the address of the table that selectors index.
pub const TABLE: i32 = offset_of!(VTable, table) as i32;
/// In a vtable: the 32-bit number of entries in that table.
pub const TABLE_LENGTH: i32 = offset_of!(VTable, table_length) as i32;
/// In an array's vtable: the 32-bit vtable of its elements.
pub const ELEMENT: i32 = offset_of!(VTable, element) as i32;

/// The table entries of a cast's selector. Zero means that nobody has asked yet.
pub const CAST_NO: usize = 1;
pub const CAST_YES: usize = 2;

/// The state of a type whose static constructor has finished.
pub const INITIALIZED: u32 = 1;
