//! Two-pass exception handling (ECMA-335 I.12.4.2).
//!
//! The first pass leaves the stack whole, runs filters and chooses a handler. The second jumps to
//! each `finally` on the way there. The choice travels with the exception as a token, which each
//! `finally` hands back, so an exception that is thrown inside one, or replaces another, needs no
//! bookkeeping.

use std::arch::naked_asm;

use super::code::Clause;
use super::frames::{self, Frame};
use super::trace::Recorder;
use crate::loader::casts;
use crate::{Object, Runtime};

/// The handler that the first pass chose.
#[derive(Clone, Copy, PartialEq)]
struct Token(usize);

impl Token {
    const UNHANDLED: Token = Token(usize::MAX);

    fn new(runtime: &Runtime, frame: Frame, clause: u32) -> Token {
        let depth = runtime.thread.strands.stack().bounds().end - frame.pointer;
        Token((depth / 8) << 32 | clause as usize)
    }
}

#[unsafe(naked)]
pub unsafe extern "C" fn throw_stub() {
    naked_asm!("xor esi, esi; mov rdx, rbp; mov rcx, [rsp]", "jmp {}", sym throw)
}

#[unsafe(naked)]
pub unsafe extern "C" fn rethrow_stub() {
    naked_asm!("mov esi, 1; mov rdx, rbp; mov rcx, [rsp]", "jmp {}", sym throw)
}

#[unsafe(naked)]
pub unsafe extern "C" fn resume_stub() {
    naked_asm!("mov rdx, rbp; mov rcx, [rsp]", "jmp {}", sym resume)
}

extern "C" fn throw(
    exception: Object,
    is_rethrow: bool,
    pointer: usize,
    return_address: usize,
) -> ! {
    let runtime = Runtime::current();
    let origin = Frame { pointer, return_address };
    let token = choose_handler(
        runtime,
        exception,
        origin,
        Recorder::new(runtime, exception, origin, is_rethrow),
    );
    resume(exception, token.0, pointer, return_address)
}

/// The first pass, which also records how far the exception goes.
fn choose_handler(
    runtime: &'static Runtime,
    exception: Object,
    origin: Frame,
    mut recorder: Recorder,
) -> Token {
    let mut outermost = origin;
    for frame in origin.and_callers() {
        outermost = frame;
        let Some((code, site)) = frame.site(runtime) else { continue };
        for handler in &site.handlers {
            let accepts = match code.clauses[handler.clause as usize] {
                Clause::Catch(ty) => casts::test(exception.ty(), ty),
                Clause::Filter { code, environment } => {
                    recorder.reach(runtime, frame, 0);
                    let environment = frame.pointer.wrapping_add_signed(environment as isize);
                    // SAFETY: the JIT gives filters this signature. One that throws has declined.
                    let verdict =
                        unsafe { frames::enter(code, [exception.address(), environment]) };
                    verdict.is_ok_and(|verdict| verdict as u32 != 0)
                }
                Clause::Finally => false,
            };
            if accepts {
                recorder.reach(runtime, frame, handler.inline_depth);
                return Token::new(runtime, frame, handler.clause);
            }
        }
    }
    recorder.reach(runtime, outermost, 0);
    Token::UNHANDLED
}

/// One step of the second pass.
extern "C" fn resume(exception: Object, token: usize, pointer: usize, return_address: usize) -> ! {
    let runtime = Runtime::current();
    let mut frame = Frame { pointer, return_address };
    let (landing, payload) = loop {
        if frame.is_entry() {
            break (frame.entry_landing(), 0);
        }
        if let Some((code, site)) = frame.site(runtime)
            && let Some(&handler) = site.handlers.iter().find(|handler| {
                matches!(code.clauses[handler.clause as usize], Clause::Finally)
                    || Token::new(runtime, frame, handler.clause) == Token(token)
            })
        {
            let is_finally = matches!(code.clauses[handler.clause as usize], Clause::Finally);
            break (
                frame.landing(code, site, handler),
                if is_finally { token } else { handler.clause as usize },
            );
        }
        frame = frame.caller();
    };
    // SAFETY: the frame is a caller of this one, and neither this function nor `throw` owns
    // anything.
    unsafe { landing.jump(exception, payload) }
}
