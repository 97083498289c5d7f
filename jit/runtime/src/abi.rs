//! The numbers that compiled code and the runtime agree on.
//!
//! An object starts with one header word: its low half is the address of the type's vtable, and its
//! high half holds the identity hash and the collector's flags. Vtables, statics, literals and
//! the card table lie in the low 2 GB, so code names them with 32-bit constants. Code reaches its
//! thread through `r15`, which it never changes.

pub use minics_machine::x86_64::{DETOUR_ARGUMENTS, FLOAT_RESULT, RESULT};

pub const HEADER_SIZE: u32 = 8;
pub const MINIMUM_OBJECT_SIZE: u32 = 16;
/// The 32-bit length of a string or an array.
pub const LENGTH: i32 = 8;
pub const STRING_DATA: i32 = 12;
/// Beyond this .NET, too, is out of memory.
pub const MAXIMUM_STRING_LENGTH: usize = 0x3FFF_FFDF;
/// The elements of a vector, or the dimensions of a multi-dimensional array.
pub const ARRAY_DATA: i32 = 16;

/// In the thread: a word that says how many words of [`TRANSFER`] are in use.
pub const TRANSFER_LENGTH: i32 = 16;
/// In the thread: the next free byte. The memory from here to the limit is zeroed.
pub const ALLOCATION_CURSOR: i32 = 24;
pub const ALLOCATION_LIMIT: i32 = 32;
/// In the thread: where on-stack replacement passes its variables. The collector scans the words
/// that are in use conservatively.
pub const TRANSFER: i32 = 1024;
pub const TRANSFER_WORDS: usize = 8192;
/// In the thread: the `[ThreadStatic]` fields.
pub const THREAD_STATICS: i32 = TRANSFER + 8 * TRANSFER_WORDS as i32;
pub const THREAD_STATICS_SIZE: usize = 1 << 20;

/// The write barrier is `card_table[(slot as u32) >> CARD_SHIFT] = 1`, for a slot at any address.
pub const CARD_SHIFT: u32 = 8;

/// In a vtable: the word that leads to its selector table. A lookup is:
///
/// ```text
/// word  = load64(vtable + TABLE)
/// entry = (word >> 32) + (word & selector * TABLE_ENTRY_SIZE)
/// if load32(entry + ENTRY_SELECTOR) != selector { ask the runtime }
/// value = load64(entry + ENTRY_VALUE)
/// ```
///
/// The word must be loaded once, and the value after the selector. Such a value is never zero.
pub const TABLE: i32 = 24;
pub const TABLE_ENTRY_SIZE: u32 = 16;
pub const ENTRY_SELECTOR: i32 = 0;
pub const ENTRY_VALUE: i32 = 8;
/// In an array's vtable: the 32-bit size of its elements. The library's `Types` has this number and
/// the next.
pub const ELEMENT_SIZE: i32 = 4;
/// In an array's vtable: the 32-bit vtable of its elements.
pub const ELEMENT: i32 = 32;
/// In a vtable: the type's `System.Type`, once the class library has asked for it. The library's
/// `Types` has the same number.
pub const TYPE_OBJECT: i32 = 40;

/// The values of a cast's selector.
pub const CAST_NO: usize = 1;
pub const CAST_YES: usize = 2;

/// The state of a type whose static constructor has finished.
pub const INITIALIZED: u32 = 1;
