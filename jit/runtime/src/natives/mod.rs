//! The Rust functions behind the class library's `extern` methods.
//!
//! A native has the C calling convention and never throws. It is found by `Type.Method`. Its
//! parameter types are a promise made by its C# declaration, which a test holds it to.

/// Declares natives, and the table `NATIVES` that lists them.
macro_rules! natives {
    ($($name:literal => fn $function:ident($($parameter:ident: $ty:ty),*) $(-> $returns:ty)? $body:block)*) => {
        $(unsafe extern "C" fn $function($($parameter: $ty),*) $(-> $returns)? {
            $(let _pinned = $crate::natives::passing::Pinned::new(&$parameter);)*
            $body
        })*

        pub(super) const NATIVES: &[$crate::natives::Native] = &[
            $(native!($name, || $function as *const () as usize, fn($($ty),*) $(-> $returns)?)),*
        ];
    };
}

/// Declares natives that work on vectors, and the table `VECTOR_NATIVES`. The first parameter of
/// each is a `Simd`, which C# does not pass: it calls the version for this processor.
macro_rules! vector_natives {
    ($($name:literal => fn $function:ident($simd:ident, $($parameter:ident: $ty:ty),*) $(-> $returns:ty)? $body:block)*) => {
        $(#[inline(always)]
        fn $function($simd: impl minics_machine::x86_64::simd::Simd, $($parameter: $ty),*) $(-> $returns)? {
            $(let _pinned = $crate::natives::passing::Pinned::new(&$parameter);)*
            $body
        })*

        pub(super) const VECTOR_NATIVES: &[$crate::natives::Native] = &[$(native!(
            $name,
            || minics_machine::widest_version!($function($($parameter: $ty),*) $(-> $returns)?),
            fn($($ty),*) $(-> $returns)?
        )),*];
    };
}

/// Runs a test with each width of vector that this processor has.
#[cfg(test)]
macro_rules! at_each_width {
    (|$simd:ident| $body:block) => {
        use minics_machine::x86_64::simd::{Avx2, Avx512, Sse};
        let $simd = Sse::detect().unwrap();
        $body
        if let Some($simd) = Avx2::detect() $body
        if let Some($simd) = Avx512::detect() $body
    };
}

/// A row of such a table.
macro_rules! native {
    ($name:expr, $address:expr, fn($($ty:ty),*)) => {
        native!($name, $address, fn($($ty),*) -> ())
    };
    ($name:expr, $address:expr, fn($($ty:ty),*) -> $returns:ty) => {
        $crate::natives::Native {
            name: $name,
            address: $address,
            parameters: &[$(<$ty as $crate::natives::passing::Passed>::KIND),*],
            returns: <$returns as $crate::natives::passing::Passed>::KIND,
        }
    };
}

/// Says how the C# declarations spell some Rust types.
macro_rules! passed {
    ($kind:ident: $($ty:ty),*) => {
        $(impl $crate::natives::passing::Passed for $ty {
            const KIND: $crate::natives::passing::Kind = $crate::natives::passing::Kind::$kind(size_of::<$ty>());
        })*
    };
}

mod execution;
mod heap;
mod library;
mod passing;
#[cfg(test)]
mod tests;
mod threads;
mod types;

use self::passing::Kind;
use crate::loader::{Implementation, Method, Type};
use crate::process::{Runtime, ending};

#[cfg_attr(not(test), expect(dead_code, reason = "only the test reads a signature"))]
struct Native {
    /// `Type.Method`.
    name: &'static str,
    address: fn() -> usize,
    parameters: &'static [Kind],
    returns: Kind,
}

fn all() -> impl Iterator<Item = &'static Native> {
    let own = [heap::NATIVES, heap::ROUTINES, types::NATIVES, execution::NATIVES, threads::NATIVES];
    own.into_iter().chain(library::tables()).flatten()
}

fn find(method: Method) -> Option<&'static Native> {
    let name = method.qualified_name();
    all().find(|native| native.name == name).filter(|_| method.module().is_core())
}

impl Runtime {
    /// The address of the native behind an `extern` method. Any thread may ask.
    pub fn native(&self, method: Method) -> Option<usize> {
        method.native_or(|| {
            let native =
                find(method).filter(|_| method.implementation() == Implementation::Internal)?;
            Some((native.address)()).filter(|&address| address != 0)
        })
    }
}

/// A type as the class library names it: the address of its vtable, or zero for none.
#[derive(Clone, Copy)]
#[repr(transparent)]
struct TypeHandle(usize);

passed!(Integer: TypeHandle);

impl TypeHandle {
    fn get(self) -> Type {
        // SAFETY: the class library passes only handles that the runtime or the JIT gave it.
        let ty = unsafe { Type::from_vtable(self.0 as u32) };
        // Any answer about a type that is only stood in for would be a guess.
        if let Some(error) = ty.why_missing() {
            ending::abort(&format!("{error}\n"));
        }
        ty
    }

    /// Loading a type may recurse deeply, so `find` runs on the service stack.
    fn of(find: impl FnOnce() -> Option<Type>) -> TypeHandle {
        Runtime::current()
            .on_service_stack(|| TypeHandle(find().map_or(0, |ty| ty.vtable() as usize)))
    }
}
