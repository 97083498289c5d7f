//! The switches of a run.

/// When methods move from the quick tier to the optimised one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tiering {
    /// When they turn hot.
    #[default]
    Adaptive,
    /// Never.
    QuickOnly,
    /// At their first call, with no profile.
    OptimisedOnly,
    /// Almost at once, so that short programs exercise promotion and on-stack replacement.
    Stress,
}

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub no_inline: bool,
    /// Sends every interface call through the receiver's table.
    pub no_dispatch_cache: bool,
    /// Counts table lookups, at a small cost to each, for
    /// [`Report::statistics`](crate::Report::statistics).
    pub stats: bool,
    /// Keeps [`Report::remarks`](crate::Report::remarks) and
    /// [`Report::listings`](crate::Report::listings).
    pub explain: bool,
    /// Names compiled code for `perf`, in `/tmp/perf-PID.map`.
    pub perf_map: bool,
    /// Prints the IR of the methods with this name to standard error after every pass.
    pub dump_ir: Option<String>,
    pub tiering: Tiering,
    pub gc_stress: bool,
    /// In bytes.
    pub max_heap: Option<usize>,
    /// In bytes.
    pub stack_size: Option<usize>,
}
