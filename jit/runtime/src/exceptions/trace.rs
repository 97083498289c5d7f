//! Recording where an exception has been.
//!
//! `Exception._trace` is a `long[]` of return addresses, from the throw to the catch. A rethrow
//! makes it an `object[]` of the earlier trace and the new addresses, so rethrowing through a deep
//! recursion copies nothing.

use std::sync::OnceLock;

use minics_machine::x86_64::Frame;

use crate::abi;
use crate::code::Location;
use crate::heap::object::{Object, Slot};
use crate::loader::known::KnownField;
use crate::loader::{Primitive, Type};
use crate::process::Runtime;

/// A frame can stand for several inlined methods, so an address's spare bits say which of them to
/// leave out.
const UNREACHED_SHIFT: u32 = 48;
const SKIPPED_SHIFT: u32 = 56;

/// What every throw needs of the class library.
struct ExceptionFields {
    class: Type,
    addresses: Type,
    pair: Type,
    trace: u32,
    keep_trace: u32,
}

fn fields(runtime: &Runtime) -> &'static ExceptionFields {
    static FIELDS: OnceLock<ExceptionFields> = OnceLock::new();
    FIELDS.get_or_init(|| {
        runtime.on_service_stack(|| {
            let loader = runtime.loader();
            let trace = loader.known_field(KnownField::ExceptionTrace);
            ExceptionFields {
                class: trace.owner(),
                addresses: loader.primitive(Primitive::I64).array_of(),
                pair: loader.object().array_of(),
                trace: trace.offset(),
                keep_trace: loader.known_field(KnownField::ExceptionKeepsTrace).offset(),
            }
        })
    })
}

fn trace_slot(runtime: &Runtime, exception: Object) -> Option<Slot> {
    let fields = fields(runtime);
    // SAFETY: it is an exception, so that field is a reference.
    Runtime::is_instance(exception.ty(), fields.class)
        .then(|| unsafe { Slot::at(exception.address() + fields.trace as usize) })
}

/// Writes the trace of one throw, in parts: a filter must see the trace as far as its own frame.
pub struct Recorder {
    exception: Object,
    /// The innermost frame that is not yet recorded in full.
    next: Frame,
    /// How many of that frame's methods are recorded.
    skipped: usize,
    /// Whether the next part adds to the trace that the exception has.
    extends: bool,
}

impl Recorder {
    pub fn new(runtime: &Runtime, exception: Object, origin: Frame, is_rethrow: bool) -> Recorder {
        let is_exception = trace_slot(runtime, exception).is_some();
        // SAFETY: it is an exception, so that field is a `bool`.
        let keeps = is_exception
            && unsafe { exception.at_offset::<u8>(fields(runtime).keep_trace).replace(0) } != 0;
        // The method that rethrows is already the last of the earlier trace.
        Recorder {
            exception,
            next: origin,
            skipped: is_rethrow.into(),
            extends: is_rethrow || keeps,
        }
    }

    /// Records the frames up to `last`, less the `unreached` outermost of the methods that it
    /// stands for. With no memory to spare, the trace is left as it was.
    pub fn reach(&mut self, runtime: &Runtime, last: Frame, unreached: u8) -> Option<()> {
        let slot = trace_slot(runtime, self.exception)?;
        let (first, skipped) = (self.next, self.skipped);
        let frames = || first.and_callers().take_while(|frame| frame.pointer() <= last.pointer());
        let addresses = frames().map(|frame| {
            let inner = if frame.pointer() == first.pointer() { skipped } else { 0 };
            let outer = if frame.pointer() == last.pointer() { usize::from(unreached) } else { 0 };
            frame.return_address() | inner << SKIPPED_SHIFT | outer << UNREACHED_SHIFT
        });
        let mut trace = new_trace(runtime, frames().count(), addresses)?;
        if let Some(earlier) = slot.get().filter(|_| self.extends) {
            let pair = runtime.new_array(fields(runtime).pair, 2)?;
            // SAFETY: the array is a fresh `object[2]`. Both values were held when it was made, so
            // if it is old by now, so are they.
            unsafe { *pair.at_offset(abi::ARRAY_DATA as u32) = [earlier, trace] };
            trace = pair;
        }
        runtime.store(slot, Some(trace));
        // Only a filter's frame is gone on from, and a method with a filter is never inlined.
        self.next = last;
        self.skipped = u8::MAX.into();
        self.extends = true;
        Some(())
    }
}

pub fn new_trace(
    runtime: &Runtime,
    length: usize,
    addresses: impl Iterator<Item = usize>,
) -> Option<Object> {
    let trace = runtime.new_array(fields(runtime).addresses, length)?;
    // SAFETY: it is a `long[]`, and nothing allocates while it is filled.
    unsafe { trace.elements() }
        .iter_mut()
        .zip(addresses)
        .for_each(|(element, address)| *element = address);
    Some(trace)
}

pub fn of_exception(runtime: &Runtime, exception: Object) -> Vec<usize> {
    trace_slot(runtime, exception)
        .and_then(Slot::get)
        .map_or_else(Vec::new, |trace| addresses(runtime, trace))
}

/// The return addresses in a `_trace`, innermost first.
pub fn addresses(runtime: &Runtime, mut trace: Object) -> Vec<usize> {
    let mut backwards = Vec::new();
    // SAFETY: each part is a `long[]`, which stays in place while it is held.
    let mut add = |part: Object| backwards.extend(unsafe { part.elements::<usize>() }.iter().rev());
    while trace.ty() != fields(runtime).addresses {
        // SAFETY: a trace that is not a `long[]` is a pair of non-null traces.
        let [earlier, later]: [Object; 2] = unsafe { *trace.at_offset(abi::ARRAY_DATA as u32) };
        add(later);
        std::hint::black_box(later);
        trace = earlier;
    }
    add(trace);
    std::hint::black_box(trace);
    backwards.reverse();
    backwards
}

/// The source-level frames behind return addresses, inlined ones included.
pub fn locations(
    runtime: &Runtime,
    addresses: impl IntoIterator<Item = usize>,
) -> impl Iterator<Item = Location> {
    addresses.into_iter().flat_map(move |entry| {
        let (return_address, unreached) =
            (entry % (1 << UNREACHED_SHIFT), (entry >> UNREACHED_SHIFT) as u8);
        let site = runtime.code.site(return_address);
        let chain = move || site.into_iter().flat_map(|(code, site)| code.inline_chain(site));
        let reached = chain().take(chain().count().saturating_sub(unreached.into()));
        reached.skip(entry >> SKIPPED_SHIFT).filter(|location| !location.is_hidden())
    })
}
