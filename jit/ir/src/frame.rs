//! A function's frame slots and exception clauses.

use crate::{Clause, Slot, TypeId, Unit};

#[derive(Clone, Copy)]
pub struct SlotData {
    pub size: u32,
    /// Exception filters reach it through the frame, so it must stay there.
    pub is_shared: bool,
    /// The code that replaces the frame may go on using it.
    pub outlasts_replacement: bool,
}

#[derive(Clone, Copy)]
pub enum ClauseKind {
    Catch(TypeId),
    Filter(Unit, Slot),
    Finally,
}

#[derive(Clone, Copy)]
pub struct ClauseData {
    pub kind: ClauseKind,
    pub parent: Option<Clause>,
    /// How many calls deep its method has been inlined.
    pub inline_depth: u8,
}
