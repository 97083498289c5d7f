//! What the optimiser decides about a call. It acts on these values and `explain` prints them, so
//! the two agree.

use std::fmt;

/// How a call came to be bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    /// No other override exists in any assembly.
    Hierarchy,
    Guarded {
        guards: usize,
    },
    TooManyReceivers {
        seen: usize,
    },
    /// Through the site's cache, for lack of a profile.
    Cache,
    Table,
}

/// Whether a direct call is inlined, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    Inlined { cost: u32, budget: u32 },
    TooLarge { cost: u32, budget: u32 },
    TooMuchIl { bytes: usize, limit: usize },
    Cold { cost: u32, budget: u32 },
    CallerFull { limit: u32 },
    Busy { work: u32 },
    NotHot,
    OptimiserOff,
    Recursive,
    TooDeep { depth: usize },
    MarkedNoInlining,
    OnlyThrows,
    HasFilter,
    SwitchedOff,
}

impl fmt::Display for Decision {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Decision::Inlined { cost, budget } | Decision::TooLarge { cost, budget } => {
                write!(out, "cost {cost}, budget {budget}")
            }
            Decision::TooMuchIl { bytes, limit } => {
                write!(out, "{bytes} bytes of IL, limit {limit}")
            }
            Decision::Cold { cost, budget } => {
                write!(
                    out,
                    "the call had not run when its caller was optimised; cost {cost}, budget {budget}"
                )
            }
            Decision::CallerFull { limit } => {
                write!(out, "the caller has grown to its limit of {limit}")
            }
            Decision::Busy { work } => {
                write!(out, "each call runs about {work} instructions, so the call costs little")
            }
            Decision::OptimiserOff => write!(out, "`--tier 1` switches the optimiser off"),
            Decision::NotHot => write!(out, "never got hot"),
            Decision::Recursive => write!(out, "recursive"),
            Decision::TooDeep { depth } => write!(out, "already {depth} calls deep"),
            Decision::MarkedNoInlining => write!(out, "marked NoInlining"),
            Decision::OnlyThrows => write!(out, "it only throws"),
            Decision::HasFilter => write!(out, "it has an exception filter"),
            Decision::SwitchedOff => write!(out, "inlining is switched off"),
        }
    }
}
