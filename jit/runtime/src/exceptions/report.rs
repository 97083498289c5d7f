//! What a program that dies prints.

use std::io::Write;

use super::excerpt::{self, Cause};
use super::{frames, listing, trace};
use crate::{Location, Object, Runtime, lifecycle, natives};

/// What a shell reports for `abort()`, which is how .NET dies.
const CRASH_STATUS: i32 = 134;

/// Writes to standard error, after whatever the program has written, and ends the process.
pub fn abort(text: &str) -> ! {
    natives::flush_output();
    // There is nobody to tell if standard error has gone too.
    let _ = std::io::stderr().write_all(text.as_bytes());
    match Runtime::try_current() {
        Some(runtime) => lifecycle::exit(runtime, CRASH_STATUS),
        None => std::process::exit(CRASH_STATUS),
    }
}

pub fn unhandled(runtime: &Runtime, exception: Object) -> ! {
    let addresses = trace::of_exception(runtime, exception);
    let described = lifecycle::try_call_library(runtime, "Describe", exception.address());
    let text = match described {
        // SAFETY: `Describe` returns a string, which is copied at once.
        Ok(string) if string != 0 => {
            String::from_utf16_lossy(unsafe { Object::at(string).units() })
        }
        _ => format!("{}\n{}", exception.ty(), listing::describe(runtime, addresses.clone())),
    };
    abort(&format!(
        "Unhandled exception. {text}\n{}",
        source_of(runtime, exception, &addresses).unwrap_or_default()
    ))
}

/// The innermost place in the trace that has source.
fn source_of(runtime: &Runtime, exception: Object, addresses: &[usize]) -> Option<String> {
    let locations: Vec<Location> = trace::locations(runtime, addresses.iter().copied()).collect();
    let has_source = |location: &Location| {
        location.method.module().pdb().is_some() && !listing::is_hidden(location.method)
    };
    let position = locations.iter().position(has_source)?;
    let cause = match locations[..position] {
        [raiser] if raiser.method.qualified_name() == "Faults.NullReference" => Cause::Null,
        _ => bad_index(exception).unwrap_or(Cause::Other),
    };
    excerpt::describe(runtime, locations[position], cause)
}

fn bad_index(exception: Object) -> Option<Cause> {
    let ty = Some(exception.ty()).filter(|ty| ty.module().is_core())?;
    let (index, length) = (ty.field("_index").ok()?, ty.field("_length").ok()?);
    // SAFETY: the class library's exceptions that have these fields give them these types.
    let (index, length) =
        unsafe { (*exception.at_offset(index.offset()), *exception.at_offset(length.offset())) };
    (length >= 0).then_some(Cause::Index { index, length })
}

pub fn stack_overflow(runtime: &Runtime, frame_pointer: usize, stack_pointer: usize) -> ! {
    natives::flush_output();
    let trace = listing::describe(runtime, frames::recover(runtime, frame_pointer, stack_pointer));
    abort(&format!("Stack overflow.\n{trace}\n"))
}

pub fn fault(
    runtime: &Runtime,
    signal: i32,
    address: usize,
    instruction: usize,
    [frame, stack]: [usize; 2],
) -> ! {
    let mut text = format!(
        "Fatal error. Signal {signal} at address {address:#x}: the program has misused memory, or minics has a bug.\n"
    );
    if let Ok(code) = runtime.code.try_borrow() {
        if let Some((code, _)) = code.find(instruction + 1) {
            text +=
                &format!("   in {} at code offset {:#x}\n", code.method, instruction - code.start);
        }
        natives::flush_output();
        text += &(listing::describe(runtime, frames::recover(runtime, frame, stack)) + "\n");
    }
    abort(&text)
}
