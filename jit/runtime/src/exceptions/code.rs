//! What the JIT tells the runtime about each function, so that its frames can be unwound and named.

use crate::{Method, Type};

#[derive(Debug)]
pub struct Code {
    pub start: usize,
    pub size: usize,
    pub method: Method,
    pub clauses: Vec<Clause>,
    /// Every call, in address order.
    pub sites: Vec<CallSite>,
    pub locations: Vec<Location>,
}

#[derive(Clone, Copy, Debug)]
pub enum Clause {
    Catch(Type),
    /// `code` is a function `(exception, frame pointer of the guarded frame + environment) -> i32`.
    Filter {
        code: usize,
        environment: i32,
    },
    /// A `finally` or a `fault`. Its landing pad ends by calling [`crate::Helper::Resume`].
    Finally,
}

#[derive(Debug)]
pub struct CallSite {
    pub return_offset: u32,
    /// The frame pointer less the stack pointer. Only sites with handlers need it.
    pub frame_size: u32,
    /// An index into [`Code::locations`]; any other value keeps the frame out of traces.
    pub location: u32,
    /// Innermost first.
    pub handlers: Vec<Handler>,
}

/// A landing pad. It receives the exception in `rax`. In `rdx`, a catch or a filter's handler
/// receives its clause, and a `finally` the token for [`crate::Helper::Resume`], which is above
/// `u32::MAX`.
#[derive(Clone, Copy, Debug)]
pub struct Handler {
    pub clause: u32,
    pub offset: u32,
    /// How many calls deep the clause's method was inlined.
    pub inline_depth: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Location {
    pub method: Method,
    /// Or [`Location::HIDDEN`].
    pub il_offset: u32,
    /// The location of the call that this method was inlined into.
    pub inlined_at: Option<u32>,
}

impl Location {
    /// The offset of code that stands for no IL, such as a thunk. Traces leave it out.
    pub const HIDDEN: u32 = u32::MAX;

    pub fn is_hidden(self) -> bool {
        self.il_offset == Location::HIDDEN
    }
}

impl Code {
    /// The source positions of a call, from the innermost inlined method outwards.
    pub(crate) fn inline_chain(&self, site: &CallSite) -> impl Iterator<Item = Location> + use<'_> {
        let at = |index: u32| self.locations.get(index as usize).copied();
        std::iter::successors(at(site.location), move |location| location.inlined_at.and_then(at))
    }
}

/// All compiled code, in address order.
#[derive(Default)]
pub struct CodeMap {
    functions: Vec<(usize, &'static Code)>,
}

impl CodeMap {
    pub fn insert(&mut self, code: Code) {
        let index = self.functions.partition_point(|&(start, _)| start < code.start);
        self.functions.insert(index, (code.start, Box::leak(Box::new(code))));
    }

    /// The function that a return address leads back into. A call may be a function's last
    /// instruction.
    pub fn find(
        &self,
        return_address: usize,
    ) -> Option<(&'static Code, Option<&'static CallSite>)> {
        let index =
            self.functions.partition_point(|&(start, _)| start < return_address).checked_sub(1)?;
        let (start, code) = self.functions[index];
        let offset = return_address - start;
        let site = code.sites.binary_search_by_key(&offset, |site| site.return_offset as usize);
        (offset <= code.size).then(|| (code, site.ok().map(|index| &code.sites[index])))
    }
}
