//! The Rust functions behind the class library's `extern` methods.
//!
//! A native has the C calling convention and never throws. It is found by `Type.Method`. Its
//! parameter types are a promise made by its C# declaration, which is why natives that take raw
//! pointers are `unsafe`.

use crate::{Runtime, Type};

/// Declares natives, and a `find` that gives their addresses by name.
macro_rules! natives {
    ($($name:literal => $(#[$attribute:meta])* fn $function:ident($($parameter:ident: $ty:ty),*) $(-> $returns:ty)? $body:block)*) => {
        $($(#[$attribute])* unsafe extern "C" fn $function($($parameter: $ty),*) $(-> $returns)? $body)*

        pub(super) fn find(name: &str) -> Option<usize> {
            match name {
                $($name => Some($function as *const () as usize),)*
                _ => None,
            }
        }
    };
}

mod execution;
mod heap;
mod library;
mod strands;
mod types;

pub use library::{finish_output, flush_output, restore_terminal, resume_terminal, write_error};

pub fn find(name: &str) -> Option<usize> {
    [heap::find, types::find, execution::find, library::find, strands::find]
        .iter()
        .find_map(|find| find(name))
}

/// A type as the class library names it: the address of its vtable, or zero for none.
#[derive(Clone, Copy)]
#[repr(transparent)]
struct TypeHandle(usize);

impl TypeHandle {
    fn get(self) -> Type {
        // SAFETY: the class library passes only handles that the runtime or the JIT gave it.
        let ty = unsafe { Type::from_vtable(self.0 as u32) };
        // Any answer about a type that is only stood in for would be a guess.
        if let Some(error) = ty.why_missing() {
            crate::abort(&format!("{error}\n"));
        }
        ty
    }

    /// Loading a type may recurse deeply, so `find` runs on the service stack.
    fn of(find: impl FnOnce() -> Option<Type>) -> TypeHandle {
        Runtime::current()
            .on_service_stack(|| TypeHandle(find().map_or(0, |ty| ty.vtable() as usize)))
    }
}
