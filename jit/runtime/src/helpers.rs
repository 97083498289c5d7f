//! The routines that compiled code calls for what it does not do in line.

use minics_machine::x86_64;

use crate::exceptions::unwind;
use crate::heap::object::Object;
use crate::loader::vtable::VTable;
use crate::loader::{Method, Type, casts};
use crate::process::thread::Thread;
use crate::process::{MAXIMUM_ARRAY_LENGTH, Runtime};

/// Those before `Detour` are plain C functions that never throw. Any result is a whole word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Helper {
    /// `(vtable, size, length)`: a zeroed object with its header and its length, or zero when
    /// memory has run out.
    Allocate,
    /// `(receiver, method handle)`: the code for a virtual call, or zero when the method is
    /// missing.
    Resolve,
    /// `(object or null, vtable)`: whether the object is an instance of the type.
    Cast,
    /// As `Cast`, but null passes.
    CanCast,
    /// `(destination, source, size)`: copies memory that holds references, with the write barrier.
    CopyReferences,
    /// `(array, value or null)`: whether the array can hold the value.
    CanStore,
    /// `(object, vtable)`: whether the box holds that value type, counting an enum as its
    /// underlying type.
    CanUnbox,
    /// `(code, arguments...)`: calls the code, which may throw, and keeps every register
    /// (`CallConv::PreserveAll`). Up to [`crate::abi::DETOUR_ARGUMENTS`] integer arguments move
    /// down one register, and floats stay in theirs. The results are left at [`crate::abi::RESULT`]
    /// and [`crate::abi::FLOAT_RESULT`].
    Detour,
    /// `()`: jumps to the code whose address is at [`crate::abi::RESULT`], over a cleared stack.
    Continue,
    /// `(exception)`. This and the next two never return.
    Throw,
    /// `(exception)`: as `Throw`, but extends the exception's trace.
    Rethrow,
    /// `(exception, token)`: carries on unwinding after a `finally`.
    Resume,
}

impl Helper {
    pub fn address(self) -> usize {
        let routine = match self {
            Helper::Allocate => allocate as *const (),
            Helper::Resolve => resolve as *const (),
            Helper::Cast => cast as *const (),
            Helper::CanCast => can_cast as *const (),
            Helper::CopyReferences => copy_references as *const (),
            Helper::CanStore => can_store as *const (),
            Helper::CanUnbox => can_unbox as *const (),
            Helper::Detour => x86_64::detour as *const (),
            Helper::Continue => x86_64::continue_at_result as *const (),
            Helper::Throw => unwind::throw_routine as *const (),
            Helper::Rethrow => unwind::rethrow_routine as *const (),
            Helper::Resume => unwind::resume_routine as *const (),
        };
        routine as usize
    }
}

/// What [`Type::vtable`] gave compiled code. Only compiled code makes one.
#[derive(Clone, Copy)]
#[repr(transparent)]
struct VTableAddress(u32);

impl VTableAddress {
    fn get(self) -> &'static VTable {
        // SAFETY: it is the address of a vtable, and those are never freed.
        unsafe { &*(self.0 as usize as *const VTable) }
    }
}

extern "C" fn allocate(vtable: VTableAddress, size: usize, length: usize) -> Option<Object> {
    let thread = Thread::current();
    let vtable = vtable.get();
    if length > MAXIMUM_ARRAY_LENGTH {
        thread.was_too_long.set(true);
        return None;
    }
    thread.runtime.allocate(vtable, size, length)
}

extern "C" fn resolve(receiver: Object, method: Method) -> usize {
    Runtime::current().code_for(receiver.ty(), method).unwrap_or(0)
}

#[inline]
fn is_instance(object: Object, target: Type) -> bool {
    let vtable = VTableAddress(object.vtable()).get();
    casts::recall(vtable, target).unwrap_or_else(|| Runtime::is_instance(vtable.ty, target))
}

extern "C" fn cast(object: Option<Object>, target: VTableAddress) -> usize {
    object.is_some_and(|object| is_instance(object, target.get().ty)).into()
}

extern "C" fn can_cast(object: Option<Object>, target: VTableAddress) -> usize {
    object.is_none_or(|object| is_instance(object, target.get().ty)).into()
}

/// # Safety
/// Both must be variables of one struct type, of this size.
unsafe extern "C" fn copy_references(destination: *mut u8, source: *const u8, size: usize) {
    // SAFETY: the caller vouches for both ranges.
    unsafe { Thread::current().copy_references(destination, source, size) }
}

extern "C" fn can_store(array: Object, value: Option<Object>) -> usize {
    let (Some(value), Some(element)) = (value, array.ty().element()) else { return 1 };
    // Nothing is known of what implements a missing type, so the compiler that wrote the store is
    // believed.
    (element.why_incomplete().is_some() || is_instance(value, element)).into()
}

extern "C" fn can_unbox(object: Object, target: VTableAddress) -> usize {
    casts::can_unbox(object.ty(), target.get().ty).into()
}
