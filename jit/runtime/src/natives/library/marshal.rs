//! Safe views of what managed code passes to a native. They are valid until the native allocates or
//! returns.

use std::hint::cold_path;

use crate::abi;
use crate::heap::object::Object;
use crate::natives::passing::{Kind, Passed};
use crate::process::Runtime;

/// Whether a native may take this many bytes of its own for a moment. Rust aborts when it cannot
/// allocate, so a native whose needs the program decides asks first. The heap's cap holds for it
/// too.
#[inline]
pub fn has_room(bytes: usize) -> bool {
    const ALWAYS: usize = 1 << 20;
    bytes <= ALWAYS
        || bytes <= Runtime::current().heap().limit()
            && Vec::<u8>::new().try_reserve_exact(bytes).is_ok()
}

/// A `string`, which may be null.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Text(Option<Object>);

passed!(String: Text);

impl Text {
    pub const NULL: Text = Text(None);

    /// Null when memory has run out.
    pub fn new(text: &str) -> Text {
        Text::from_utf8(text.as_bytes())
    }

    /// Null when memory has run out. Bytes that are not UTF-8 are replaced.
    pub fn from_utf8(bytes: &[u8]) -> Text {
        if !bytes.is_ascii() {
            return Text(Runtime::current().new_string(&String::from_utf8_lossy(bytes)));
        }
        Text(Runtime::current().new_blank_string(bytes.len()).inspect(|string| {
            // SAFETY: the string is fresh, and has a unit for each byte.
            let units = unsafe {
                std::slice::from_raw_parts_mut(
                    string.at_offset(abi::STRING_DATA as u32),
                    bytes.len(),
                )
            };
            units.iter_mut().zip(bytes).for_each(|(unit, &byte)| *unit = u16::from(byte));
        }))
    }

    /// Null when memory has run out. The units must not be those of an object, which allocating
    /// could move.
    pub fn from_units(units: &[u16]) -> Text {
        Text(Runtime::current().new_blank_string(units.len()).inspect(|string| {
            // SAFETY: the string is fresh, and as long as the units.
            unsafe {
                units
                    .as_ptr()
                    .copy_to_nonoverlapping(string.at_offset(abi::STRING_DATA as u32), units.len())
            };
        }))
    }

    pub fn is_null(self) -> bool {
        self.0.is_none()
    }

    /// Null gives no units.
    pub fn units(&self) -> &[u16] {
        // SAFETY: the C# declaration makes this a string, and the caller's frame keeps it in place.
        self.0.map_or(&[], |string| unsafe { string.units() })
    }

    pub fn decode(self) -> String {
        if self.0.is_none() { String::new() } else { String::from_utf16_lossy(self.units()) }
    }
}

impl From<Option<String>> for Text {
    fn from(text: Option<String>) -> Text {
        text.map_or(Text::NULL, |text| Text::new(&text))
    }
}

/// A `ref T` or an `out T`, where `T` holds no references.
#[repr(transparent)]
pub struct Ref<T>(*mut T);

impl<T: Copy> Ref<T> {
    pub fn get(&self) -> T {
        // SAFETY: the C# declaration makes this the address of a `T`.
        unsafe { self.0.read_unaligned() }
    }

    pub fn set(&self, value: T) {
        // SAFETY: as in `get`.
        unsafe { self.0.write_unaligned(value) }
    }
}

impl<T> Passed for Ref<T> {
    const KIND: Kind = Kind::Ref(size_of::<T>());
}

/// Two parameters: a `ref T` and then the `int` length of the span that starts there. Only managed
/// code makes one, so the two always belong together.
#[repr(C)]
pub struct Span<T> {
    start: *mut T,
    length: i32,
}

impl<T: Copy> Span<T> {
    /// As it was passed. A native may give a negative one a meaning; such a span has no items.
    pub fn length(&self) -> i32 {
        self.length
    }

    #[inline(always)]
    pub fn items(&self) -> &[T] {
        if self.length <= 0 {
            cold_path();
            return &[];
        }
        // SAFETY: the library passes a span's own start and length.
        unsafe { std::slice::from_raw_parts(self.start, self.length as usize) }
    }

    #[inline(always)]
    pub fn items_mut(&mut self) -> &mut [T] {
        if self.length <= 0 {
            cold_path();
            return &mut [];
        }
        // SAFETY: as in `items`; no native is passed two spans that overlap.
        unsafe { std::slice::from_raw_parts_mut(self.start, self.length as usize) }
    }

    /// # Safety
    /// The elements must in truth be of type `U`.
    #[inline(always)]
    pub unsafe fn cast<U>(self) -> Span<U> {
        Span { start: self.start.cast(), length: self.length }
    }
}

impl<T> Passed for Span<T> {
    const KIND: Kind = Kind::Span(size_of::<T>());
}
