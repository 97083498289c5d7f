//! Two-pass exception handling (ECMA-335 I.12.4.2).
//!
//! The first pass leaves the stack whole, runs filters and chooses a handler. The second jumps to
//! each `finally` on the way there. The choice travels with the exception as a token, which each
//! `finally` hands back, so an exception that is thrown inside one, or replaces another, needs no
//! bookkeeping.

use minics_machine::passing_frame;
use minics_machine::x86_64::{Frame, Landing};

use super::trace::Recorder;
use crate::code::ClauseKind;
use crate::heap::object::Object;
use crate::loader::known::KnownMethod;
use crate::process::Runtime;
use crate::process::thread::{Escape, Thread};

/// The handler that the first pass chose.
#[derive(Clone, Copy, PartialEq)]
#[repr(transparent)]
struct Token(usize);

impl Token {
    const UNHANDLED: Token = Token(usize::MAX);

    fn new(thread: &Thread, frame: Frame, clause: u32) -> Token {
        let depth = thread.stack().bounds().end - frame.pointer();
        Token((depth / 8) << 32 | clause as usize)
    }
}

passing_frame!(pub throw_routine, throw);
passing_frame!(pub rethrow_routine, rethrow);
passing_frame!(pub resume_routine, resume);

extern "C" fn throw(exception: Object, _: usize, origin: Frame) -> ! {
    resume(exception, choose_handler(exception, origin, false), origin)
}

extern "C" fn rethrow(exception: Object, _: usize, origin: Frame) -> ! {
    resume(exception, choose_handler(exception, origin, true), origin)
}

/// The first pass, which also records how far the exception goes.
fn choose_handler(exception: Object, origin: Frame, is_rethrow: bool) -> Token {
    let thread = Thread::current();
    let runtime = thread.runtime;
    let mut recorder = Recorder::new(runtime, exception, origin, is_rethrow);
    let mut outermost = origin;
    for frame in origin.and_callers() {
        outermost = frame;
        let Some((code, site)) = runtime.code.site(frame.return_address()) else { continue };
        for (index, clause) in code.clauses_around(site) {
            let accepts = match clause.kind {
                ClauseKind::Catch(ty) => Runtime::is_instance(exception.ty(), ty),
                ClauseKind::Filter { code, environment } => {
                    recorder.reach(runtime, frame, 0);
                    let environment = frame.pointer().wrapping_add_signed(environment as isize);
                    // SAFETY: the JIT gives filters this signature. One that throws has declined.
                    let verdict = unsafe {
                        thread.enter(code, [exception.address(), environment], Escape::IsCaught)
                    };
                    verdict.is_ok_and(|verdict| verdict as u32 != 0)
                }
                ClauseKind::Finally => false,
            };
            if accepts {
                recorder.reach(runtime, frame, clause.inline_depth);
                return Token::new(thread, frame, index);
            }
        }
    }
    recorder.reach(runtime, outermost, 0);
    if thread.escape.get() == Escape::IsUnhandled {
        let raise =
            runtime.on_service_stack(|| runtime.loader().known_method(KnownMethod::RaiseUnhandled));
        // SAFETY: it takes an object. What a handler of the event throws is ignored.
        _ = unsafe { thread.call(raise, exception.address(), Escape::IsCaught) };
    }
    Token::UNHANDLED
}

/// One step of the second pass.
extern "C" fn resume(exception: Object, token: Token, origin: Frame) -> ! {
    let thread = Thread::current();
    let next = origin.and_callers().find_map(|frame| landing_in(thread, frame, token));
    let (landing, payload) = next.unwrap_or_else(|| (origin.entry_landing(), 0));
    // SAFETY: the frame is a caller of this one, and neither this function nor `throw` owns
    // anything.
    unsafe { landing.jump(exception.address(), payload, thread.address()) }
}

/// The frame's first `finally`, or the chosen handler if that comes first; and what it receives.
fn landing_in(thread: &Thread, frame: Frame, token: Token) -> Option<(Landing, usize)> {
    let (code, site) = thread.runtime.code.site(frame.return_address())?;
    let pad = code.start + site.landing_pad?.offset as usize;
    code.clauses_around(site).find_map(|(index, clause)| {
        let payload = match clause.kind {
            ClauseKind::Finally => token.0,
            _ if Token::new(thread, frame, index) == token => index as usize,
            _ => return None,
        };

        Some((frame.landing(pad, site.frame_size as usize), payload))
    })
}
