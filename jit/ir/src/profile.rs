//! What the program has done so far, as far as its code has counted.

use std::rc::Rc;

use crate::{MethodId, Position, TypeId, Unit};

/// A copy of the counts: asking twice gives the same answer, though the program runs on.
pub trait Profile {
    /// Calls made to a unit's baseline code.
    fn calls(&self, unit: Unit) -> u64;

    /// Runs of each of a method's basic blocks; empty if it has never run.
    fn blocks(&self, method: MethodId) -> Rc<[u64]>;

    fn site(&self, position: Position) -> Rc<SiteProfile>;
}

/// What has reached a virtual, interface or delegate call.
#[derive(Clone, Debug, Default)]
pub struct SiteProfile {
    /// Commonest first.
    pub receivers: Vec<Receiver>,
    /// Every call, including those whose receiver the site had no room to record.
    pub total: u64,
}

#[derive(Clone, Copy, Debug)]
pub struct Receiver {
    /// None at a delegate's site.
    pub ty: Option<TypeId>,
    /// What the call runs; none if that is missing.
    pub target: Option<Unit>,
    pub count: u64,
}

/// Which basic blocks of a function count their runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counting {
    Everywhere,
    /// Those that the profile has never seen run.
    WhereCold,
    Nowhere,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tier {
    Baseline,
    Optimised,
}

impl Tier {
    /// What users call it.
    pub fn number(self) -> u8 {
        match self {
            Tier::Baseline => 1,
            Tier::Optimised => 2,
        }
    }
}
