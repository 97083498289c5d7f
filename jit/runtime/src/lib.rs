//! The runtime of minics: type loader, heap, unwinder and natives.
//!
//! It knows nothing of how code is made. The JIT asks it about [`Type`]s, [`Method`]s and
//! [`Field`]s, compiles against the constants in [`abi`] and the routines in [`Helper`], describes
//! each function as [`Code`], and is called back through [`Backend`].

pub mod abi;
mod allocation;
mod exceptions;
mod heap;
mod lifecycle;
mod loader;
mod machine;
mod natives;
mod runtime;

pub use exceptions::code::{CallSite, Clause, Code, Handler, Location};
pub use exceptions::report::abort;
pub use heap::object::Object;
pub use loader::casts::CastTest;
pub use loader::error::{LoadError, LoadErrorKind, LoadResult};
pub use loader::field::Field;
pub use loader::method::{ArrayMethod, Dispatch, Entry, Implementation, Method, Signature};
pub use loader::module::Module;
pub use loader::primitive::Primitive;
pub use loader::tokens::Member;
pub use loader::ty::{Type, TypeKind};
pub use machine::helpers::{Helper, leave_answer};
pub use machine::memory::address_space_limit;
pub use runtime::{Backend, Runtime, Settings};
