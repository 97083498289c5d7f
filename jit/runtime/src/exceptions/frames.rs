//! The chain of managed frames, and the trampoline at its root.

use std::arch::{global_asm, naked_asm};

use super::code::{CallSite, Code, Handler};
use crate::machine::detour::is_detour;
use crate::{Object, Runtime};

/// A managed frame that is in the middle of a call.
#[derive(Clone, Copy)]
pub struct Frame {
    pub pointer: usize,
    pub return_address: usize,
}

impl Frame {
    /// Whether this is the trampoline through which Rust entered managed code.
    pub fn is_entry(self) -> bool {
        self.return_address == &raw const minics_enter_returned as usize
    }

    pub fn caller(self) -> Frame {
        // SAFETY: every managed function starts by pushing the frame pointer below its return
        // address.
        let [pointer, return_address] = unsafe { *(self.pointer as *const [usize; 2]) };
        let caller = Frame { pointer, return_address };
        if is_detour(return_address) { caller.caller() } else { caller }
    }

    /// This frame and its callers, as far as the nearest entry.
    pub fn and_callers(self) -> impl Iterator<Item = Frame> {
        std::iter::successors(Some(self), |frame| (!frame.is_entry()).then(|| frame.caller()))
            .take_while(|frame| !frame.is_entry())
    }

    pub fn site(self, runtime: &Runtime) -> Option<(&'static Code, &'static CallSite)> {
        let (code, site) = runtime.code.borrow().find(self.return_address)?;
        Some((code, site?))
    }

    pub fn landing(self, code: &Code, site: &CallSite, handler: Handler) -> Landing {
        Landing {
            address: code.start + handler.offset as usize,
            frame_pointer: self.pointer,
            stack_pointer: self.pointer - site.frame_size as usize,
        }
    }

    /// Where an exception that nothing catches leaves the entry frame.
    pub fn entry_landing(self) -> Landing {
        let address = &raw const minics_enter_threw as usize;
        Landing { address, frame_pointer: self.pointer, stack_pointer: self.pointer - 48 }
    }
}

pub struct Landing {
    address: usize,
    frame_pointer: usize,
    stack_pointer: usize,
}

impl Landing {
    /// # Safety
    /// The landing's frame must be live, and no Rust frame below it may own anything.
    pub unsafe fn jump(self, exception: Object, token: usize) -> ! {
        #[unsafe(naked)]
        unsafe extern "C" fn land(
            exception: Object,
            address: usize,
            token: usize,
            frame: usize,
            stack: usize,
        ) -> ! {
            naked_asm!("mov rax, rdi; mov rbp, rcx; mov rsp, r8", "jmp rsi")
        }
        // SAFETY: a landing pad expects nothing of the other registers.
        unsafe { land(exception, self.address, token, self.frame_pointer, self.stack_pointer) }
    }
}

#[repr(C)]
struct Outcome {
    value: usize,
    exception: Option<Object>,
}

global_asm!(
    ".globl minics_enter, minics_enter_returned, minics_enter_threw",
    "minics_enter:",
    "push rbp; mov rbp, rsp",
    "push rbx; push r12; push r13; push r14; push r15; push rax",
    "call rdx",
    "minics_enter_returned:",
    "xor edx, edx",
    "jmp 2f",
    "minics_enter_threw:",
    "mov rdx, rax",
    "2: lea rsp, [rbp - 40]",
    "pop r15; pop r14; pop r13; pop r12; pop rbx; pop rbp",
    "ret",
);

unsafe extern "C" {
    fn minics_enter(first: usize, second: usize, code: usize) -> Outcome;
    static minics_enter_returned: u8;
    static minics_enter_threw: u8;
}

/// Calls managed code, and catches whatever it throws.
///
/// # Safety
/// `code` must be a managed function that takes at most these two integer arguments.
pub unsafe fn enter(code: usize, [first, second]: [usize; 2]) -> Result<usize, Object> {
    // SAFETY: the trampoline restores the callee-saved registers on both of its ways out.
    let outcome = unsafe { minics_enter(first, second, code) };
    outcome.exception.map_or(Ok(outcome.value), Err)
}

/// The return addresses of the managed frames above code that may keep no frame pointer: a native,
/// or a prologue that has faulted. It looks for the nearest saved frame pointer whose chain leads
/// to an entry.
pub fn recover(
    runtime: &Runtime,
    frame_pointer: usize,
    stack_pointer: usize,
) -> impl Iterator<Item = usize> + Clone {
    let stack = runtime.thread.strands.stack();
    let link_at = move |place: usize| match *stack.words_from(place) {
        [pointer, return_address, ..] if pointer > place => Some(Frame { pointer, return_address }),
        _ => None,
    };
    let chain =
        move |first| std::iter::successors(first, move |frame: &Frame| link_at(frame.pointer));
    let places = (stack_pointer.max(stack.bounds().start)..stack.bounds().end).step_by(8);
    let links = std::iter::once(frame_pointer).chain(places).filter_map(link_at);
    let mut starts = links.filter(|frame| frame.site(runtime).is_some()).take(64);
    let start = starts.find(|&start| chain(Some(start)).any(Frame::is_entry));
    chain(start)
        .take_while(|frame| !frame.is_entry())
        .map(|frame| frame.return_address)
        .filter(|&at| !is_detour(at))
}
