//! The JIT's own routines that compiled code calls. None of them throws or collects.

use std::arch::naked_asm;

use minics_runtime::{Method, Object, Type};

use super::{Compilation, Engine, Fault, Site, Unit, Variant, tiers};

fn serve<R>(work: impl FnOnce(&'static Engine) -> R) -> R {
    let engine = Engine::current();
    engine.runtime.on_service_stack(|| work(engine))
}

pub fn memmove() -> usize {
    libc::memmove as *const () as usize
}

pub fn memset() -> usize {
    libc::memset as *const () as usize
}

/// Where a stub goes until its unit is compiled, with the unit in `rax`. It keeps the registers
/// that carry arguments, and goes on into the new code as if that had been called.
#[unsafe(naked)]
pub unsafe extern "C" fn first_call() {
    naked_asm!(
        "push rbp; mov rbp, rsp",
        "push rdi; push rsi; push rdx; push rcx; push r8; push r9",
        "sub rsp, 64",
        ".irp n, 0,1,2,3,4,5,6,7",
        "movsd qword ptr [rsp + 8 * \\n], xmm\\n",
        ".endr",
        "mov rdi, rax",
        "call {compile}",
        ".irp n, 0,1,2,3,4,5,6,7",
        "movsd xmm\\n, qword ptr [rsp + 8 * \\n]",
        ".endr",
        "add rsp, 64",
        "pop r9; pop r8; pop rcx; pop rdx; pop rsi; pop rdi",
        "pop rbp",
        "jmp rax",
        compile = sym compile_first,
    )
}

extern "C" fn compile_first(unit: Unit) -> usize {
    serve(|engine| tiers::first_code(engine, unit))
}

pub extern "C" fn entry_is_hot(unit: Unit) {
    serve(|engine| tiers::promote(engine, unit, "called often"));
}

pub extern "C" fn loop_is_hot(whole: Unit, offset: usize) -> usize {
    serve(|engine| tiers::on_hot_loop(engine, whole, offset as u32).unwrap_or(0))
}

pub extern "C" fn continue_loop(
    whole: Unit,
    offset: usize,
    outdated: Option<&'static Compilation>,
) -> usize {
    outdated.into_iter().for_each(|compilation| compilation.is_stale.set(true));
    serve(|engine| tiers::loop_variant(engine, whole, offset as u32))
}

/// For a compilation whose patience has run out.
pub extern "C" fn alarm(compilation: &'static Compilation) {
    serve(|engine| tiers::on_alarm(engine, compilation));
}

pub extern "C" fn dispatch(site: &Site, key: usize) -> usize {
    site.dispatch(key)
}

/// The code that a delegate holds for a virtual method of an object.
pub extern "C" fn virtual_entry(target: Object, method: Method) -> usize {
    serve(|engine| {
        let found = engine
            .runtime
            .code_for(target.ty(), method)
            .and_then(|_| Unit::implementing(target.ty(), method));
        found.unwrap_or_else(|| engine.fault(Fault::Unresolved)).stub()
    })
}

/// The code that runs the invocation list of a delegate of this one's type.
pub extern "C" fn invocation_list_entry(delegate: Object) -> usize {
    serve(|engine| match delegate.ty().invoke_method() {
        Ok(invoke) => Unit::of(invoke, Variant::InvocationList).stub(),
        Err(_) => engine.fault(Fault::Unresolved).stub(),
    })
}

/// The code for a virtual call, from the table of the receiver whose vtable is given.
pub extern "C" fn look_up(method: Method, vtable: u32) -> usize {
    // SAFETY: compiled code has read it from the receiver's header.
    let receiver = unsafe { Type::from_vtable(vtable) };
    serve(|engine| {
        engine.table_lookups.update(|lookups| lookups + u64::from(method.owner().is_interface()));
        engine
            .runtime
            .code_for(receiver, method)
            .unwrap_or_else(|| engine.fault(Fault::Unresolved).stub())
    })
}
