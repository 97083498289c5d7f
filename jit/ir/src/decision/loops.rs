//! Whether a hot innermost loop gets a vectorised or an unrolled copy, and why not.

use std::fmt;

use crate::Program;

/// Why a loop is not taken for a counted one that is worth a copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Uncounted {
    FunctionTooLarge {
        limit: u32,
    },
    BodyTooLarge {
        cost: u32,
        limit: u32,
    },
    SeveralBackEdges,
    NoTestAtEnd,
    BoundVaries,
    NoCounter,
    WideCounter,
    Step {
        step: i64,
        limit: i64,
    },
    /// The test is none of `<`, `<=` and `!=`.
    NoUpperBound,
    FewIterations {
        average: u32,
        least: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vectorising {
    Vectorised {
        lanes: u32,
    },
    Uncounted(Uncounted),
    Branches,
    Step {
        step: i64,
    },
    NoElements,
    CarriedVariable,
    FloatReduction,
    /// A call or an allocation.
    Calls,
    /// A check that the guard cannot stand for.
    MayThrow,
    /// An atomic operation, a barrier or a fence.
    Synchronizes,
    /// A load or a store that does not move with the counter.
    Scattered,
    References,
    MixedSizes,
    NoVectorForm,
    TooManyAddresses {
        limit: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unrolling {
    Unrolled {
        iterations: u32,
    },
    /// The loop has a copy without bounds checks, which takes one iteration at a time.
    ChecksHoisted,
    Uncounted(Uncounted),
    Vectorised,
    Calls,
    NoElements,
    TooLong {
        cost: u32,
        limit: u32,
    },
}

impl Vectorising {
    pub fn succeeded(&self) -> bool {
        matches!(self, Vectorising::Vectorised { .. })
    }

    pub fn describe(&self, _program: &dyn Program) -> String {
        self.to_string()
    }
}

impl Unrolling {
    /// Whether the loop takes several iterations between tests.
    pub fn succeeded(&self) -> bool {
        matches!(self, Unrolling::Unrolled { .. })
    }

    pub fn describe(&self, _program: &dyn Program) -> String {
        self.to_string()
    }
}

impl fmt::Display for Uncounted {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match *self {
            Uncounted::FunctionTooLarge { limit } => {
                return write!(
                    out,
                    "the method has reached a cost of {limit}, so no loop is copied"
                );
            }
            Uncounted::BodyTooLarge { cost, limit } => {
                return write!(out, "the loop is too long to copy: cost {cost}, limit {limit}");
            }
            Uncounted::SeveralBackEdges => "the loop starts its next iteration from several places",
            Uncounted::NoTestAtEnd => "the loop's iterations do not end with a comparison",
            Uncounted::BoundVaries => "both sides of the loop's test may change as it runs",
            Uncounted::NoCounter => "the loop's test is not of a counter with a constant step",
            Uncounted::WideCounter => "the loop's counter is not a 32-bit integer",
            Uncounted::Step { step, limit } => {
                return write!(out, "the counter's step is {step}, and not from 1 to {limit}");
            }
            Uncounted::NoUpperBound => "the loop's test is not `<`, `<=` or `!=` on an `int`",
            Uncounted::FewIterations { average, least } => {
                return write!(out, "the loop runs about {average} times, and {least} are needed");
            }
        })
    }
}

impl fmt::Display for Vectorising {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match *self {
            Vectorising::Vectorised { lanes } => return write!(out, "{lanes} elements at a time"),
            Vectorising::Uncounted(uncounted) => return write!(out, "{uncounted}"),
            Vectorising::Branches => "the loop's body branches, or is inside a `try`",
            Vectorising::Step { step } => {
                return write!(out, "the counter's step is {step}, and not 1");
            }
            Vectorising::NoElements => "the loop reads and writes no array or span",
            Vectorising::CarriedVariable => {
                "a variable passes from one iteration to the next, and is not just an integer total"
            }
            Vectorising::FloatReduction => {
                "a floating-point total would round differently in another order"
            }
            Vectorising::Calls => "the loop makes a call or allocates",
            Vectorising::MayThrow => "the loop has a check that cannot be made in front of it",
            Vectorising::Synchronizes => "the loop has a volatile or interlocked operation",
            Vectorising::Scattered => {
                "the loop uses memory that is not an element at the counter plus a fixed amount"
            }
            Vectorising::References => "the elements are object references",
            Vectorising::MixedSizes => "the loop works on values of different sizes",
            Vectorising::NoVectorForm => "one of the loop's operations has no vector form here",
            Vectorising::TooManyAddresses { limit } => {
                return write!(out, "each iteration uses more than {limit} elements");
            }
        })
    }
}

impl fmt::Display for Unrolling {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match *self {
            Unrolling::Unrolled { iterations } => {
                return write!(out, "{iterations} iterations between tests");
            }
            Unrolling::ChecksHoisted => {
                "the loop is too long to repeat, but its bounds checks are made in front of it"
            }
            Unrolling::Uncounted(uncounted) => return write!(out, "{uncounted}"),
            Unrolling::Vectorised => "the loop is left to the vectoriser",
            Unrolling::Calls => "the loop makes a call or allocates, which costs far more",
            Unrolling::NoElements => "the loop uses no element that moves with its counter",
            Unrolling::TooLong { cost, limit } => {
                return write!(out, "the body is too long to gain: cost {cost}, limit {limit}");
            }
        })
    }
}
