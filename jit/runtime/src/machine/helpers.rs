//! The routines that compiled code calls on its slow paths.

use std::arch::naked_asm;

use super::{detour, stack};
use crate::allocation::MAXIMUM_ARRAY_LENGTH;
use crate::exceptions::unwind;
use crate::loader::casts;
use crate::{Method, Object, Runtime, Type};

/// The first six preserve every register (`CallConv::PreserveAll`), and leave their answer at
/// [`crate::abi::RESULT`]. Of those only `Detour` throws. The last three never return.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Helper {
    /// `(vtable, size)`: a zeroed object with its header, or zero when memory has run out.
    Allocate,
    /// `(receiver, method handle)`: the code for a virtual call, or zero when the method is
    /// missing.
    Resolve,
    /// `(object, vtable)`: whether the object is an instance of the type.
    Cast,
    /// `(array, value)`: whether the array can hold the value.
    CanStore,
    /// `(object, vtable)`: whether the box holds that value type, counting an enum as its
    /// underlying type.
    CanUnbox,
    /// `(address of the result, arguments...)`: calls the code whose address has been put where the
    /// result will be.
    Detour,
    /// `()`: jumps to the code whose address is at [`crate::abi::RESULT`], over a cleared stack.
    Continue,
    /// `(exception)`.
    Throw,
    /// `(exception)`: as `Throw`, but extends the exception's trace.
    Rethrow,
    /// `(exception, token)`: carries on unwinding after a `finally`.
    Resume,
}

impl Helper {
    pub(crate) const ALL: [Helper; 10] = [
        Helper::Allocate,
        Helper::Resolve,
        Helper::Cast,
        Helper::CanStore,
        Helper::CanUnbox,
        Helper::Detour,
        Helper::Continue,
        Helper::Throw,
        Helper::Rethrow,
        Helper::Resume,
    ];

    pub fn address(self) -> usize {
        let stub: unsafe extern "C" fn() = match self {
            Helper::Allocate => allocate_stub,
            Helper::Resolve => resolve_stub,
            Helper::Cast => cast_stub,
            Helper::CanStore => can_store_stub,
            Helper::CanUnbox => can_unbox_stub,
            Helper::Detour => detour::minics_detour,
            Helper::Continue => continue_stub,
            Helper::Throw => unwind::throw_stub,
            Helper::Rethrow => unwind::rethrow_stub,
            Helper::Resume => unwind::resume_stub,
        };
        stub as usize
    }
}

/// Defines `$name`, which calls the `extern "C" fn(..) -> usize` `$target` with the same integer
/// arguments, keeps every register, and leaves the answer at [`crate::abi::RESULT`]. The collector
/// sees the saved registers.
#[macro_export]
macro_rules! preserving_stub {
    ($name:ident, $target:path) => {
        #[unsafe(naked)]
        unsafe extern "C" fn $name() {
            ::std::arch::naked_asm!(
                "push rbp; mov rbp, rsp",
                "push rax; push rcx; push rdx; push rsi; push rdi; push r8; push r9; push r10; push r11",
                "and rsp, -16; sub rsp, 256",
                ".irp n, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15",
                "movaps [rsp + 16 * \\n], xmm\\n",
                ".endr",
                "call {target}",
                "mov rdi, rax",
                "call {answer}",
                ".irp n, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15",
                "movaps xmm\\n, [rsp + 16 * \\n]",
                ".endr",
                "lea rsp, [rbp - 72]",
                "pop r11; pop r10; pop r9; pop r8; pop rdi; pop rsi; pop rdx; pop rcx; pop rax",
                "pop rbp",
                "ret",
                target = sym $target,
                answer = sym $crate::leave_answer,
            )
        }
    };
}

#[doc(hidden)]
pub extern "C" fn leave_answer(answer: usize) {
    Runtime::current().thread.result.set(answer);
}

preserving_stub!(allocate_stub, allocate);
preserving_stub!(resolve_stub, resolve);
preserving_stub!(cast_stub, cast);
preserving_stub!(can_store_stub, can_store);
preserving_stub!(can_unbox_stub, can_unbox);

#[unsafe(naked)]
unsafe extern "C" fn continue_stub() {
    extern "C" fn destination() -> usize {
        Runtime::current().thread.result.get()
    }
    naked_asm!("push rax; call {}; pop rcx", "call {}", "jmp rax", sym destination, sym stack::clear_below)
}

extern "C" fn allocate(vtable: u32, size: usize) -> usize {
    // SAFETY: compiled code passes what `Type::vtable` gave it.
    let ty = unsafe { Type::from_vtable(vtable) };
    // Compiled code passes no length, so an array that is too long is known by its size.
    if size > ty.shape().size_with(MAXIMUM_ARRAY_LENGTH) {
        Runtime::current().was_too_long.set(true);
        return 0;
    }
    Runtime::current().allocate(ty, size, 0).map_or(0, Object::address)
}

extern "C" fn resolve(receiver: Object, method: Method) -> usize {
    receiver.ty().code_for(method).unwrap_or(0)
}

extern "C" fn cast(object: Option<Object>, target: u32) -> usize {
    // SAFETY: compiled code passes what `Type::vtable` gave it.
    let target = unsafe { Type::from_vtable(target) };
    object.is_some_and(|object| casts::test(object.ty(), target)).into()
}

extern "C" fn can_store(array: Object, value: Option<Object>) -> usize {
    // Nothing is known of what implements a missing type, so the compiler that wrote the store is
    // believed.
    let element = array.ty().element().filter(|element| element.why_incomplete().is_none());
    value.zip(element).is_none_or(|(value, element)| casts::test(value.ty(), element)).into()
}

extern "C" fn can_unbox(object: Object, target: u32) -> usize {
    // SAFETY: compiled code passes what `Type::vtable` gave it.
    let target = unsafe { Type::from_vtable(target) };
    casts::can_unbox(object.ty(), target).into()
}
