//! The way back from an instruction to the IL.

use crate::{MethodId, Position};

/// Where in the IL an instruction comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Location {
    pub method: MethodId,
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

    pub fn position(self) -> Position {
        Position { method: self.method, il_offset: self.il_offset }
    }
}
