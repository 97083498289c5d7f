//! What the optimiser decides. A pass acts on these values and `explain` prints them, so the two
//! agree.
//!
//! What is removed is recorded at once. What stays may yet be copied, or be removed by a later
//! pass, so the pass that failed only leaves its reason with the instruction, and `expand` records
//! the reasons of the instructions that become code. Code that cannot be reached has no record.

mod allocations;
mod bounds_checks;
mod calls;
mod loops;

use rustc_hash::FxHashMap;

pub use self::allocations::Allocation;
pub use self::bounds_checks::{BoundsCheck, NotHoisted, Unproved};
pub use self::calls::{Inlining, Route};
pub use self::loops::{Uncounted, Unrolling, Vectorising};
use crate::{Unit, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    /// The importer made instructions of a call.
    Intrinsic,
    Route(Route),
    Inlining(Unit, Inlining),
    BoundsCheck(BoundsCheck),
    Allocation(Allocation),
    /// At the test of a hot innermost loop, as is `Unrolling`.
    Vectorising(Vectorising),
    Unrolling(Unrolling),
}

/// A decision, and the copy of the code that it was about.
#[derive(Clone, Copy, Debug)]
pub struct Record {
    /// An index into `Function::locations`.
    pub location: u32,
    /// The weight of the block at the time.
    pub weight: f32,
    pub decision: Decision,
}

/// A function's decisions, in the order in which they were taken.
#[derive(Clone, Default)]
pub struct Log {
    /// Unless this is set, nothing is kept.
    pub is_wanted: bool,
    pub records: Vec<Record>,
    /// Why each bounds check and allocation is still there.
    pub(crate) reasons: FxHashMap<Value, Decision>,
}

impl Log {
    pub fn add(&mut self, location: u32, weight: f32, decision: Decision) {
        if self.is_wanted {
            self.records.push(Record { location, weight, decision });
        }
    }

    /// Takes on the decisions of a callee that is inlined into a block of this weight.
    pub(crate) fn absorb(&mut self, callee: &Log, first_location: u32, weight: f32) {
        for record in &callee.records {
            self.add(first_location + record.location, weight * record.weight, record.decision);
        }
    }

    /// Says why an instruction stays, in place of any earlier reason.
    pub(crate) fn leave_reason(&mut self, value: Value, reason: Decision) {
        if self.is_wanted {
            self.reasons.insert(value, reason);
        }
    }

    pub(crate) fn reason(&self, value: Value) -> Option<Decision> {
        if self.is_wanted { self.reasons.get(&value).copied() } else { None }
    }

    /// Adds to the reason for a bounds check why its loop could not check it in advance.
    pub(crate) fn leave_unhoisted(&mut self, check: Value, why: NotHoisted) {
        if let Some(Decision::BoundsCheck(BoundsCheck::Kept(unproved, _))) = self.reason(check) {
            self.leave_reason(check, Decision::BoundsCheck(BoundsCheck::Kept(unproved, Some(why))));
        }
    }
}
