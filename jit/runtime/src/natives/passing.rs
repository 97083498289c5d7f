//! How the Rust types of natives' parameters and results are spelt in C#.

use std::sync::atomic::AtomicI32;

use crate::heap::object::Object;

/// Each number is a size in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Void,
    Boolean(usize),
    /// Of either sign, or an enum.
    Integer(usize),
    Float(usize),
    /// A reference of any type.
    Object(usize),
    String(usize),
    /// A `ref` or an `out`, to a value of this size.
    Ref(usize),
    /// A `ref` to an element of this size, and then an `int` length.
    Span(usize),
}

pub trait Passed {
    const KIND: Kind;
}

passed!(Boolean: bool);
passed!(Integer: u8, u16, i32, u32, i64, u64, isize, usize);
passed!(Float: f32, f64);
passed!(Object: Object, Option<Object>);

impl Passed for () {
    const KIND: Kind = Kind::Void;
}

impl<T> Passed for *const T {
    const KIND: Kind = Kind::Ref(size_of::<T>());
}

impl<T> Passed for *mut T {
    const KIND: Kind = Kind::Ref(size_of::<T>());
}

impl Passed for &AtomicI32 {
    const KIND: Kind = Kind::Ref(size_of::<i32>());
}
