//! What the JIT reports of its work: figures, decisions and machine code, all as plain values.

/// The `dispatch` of a call that became instructions.
pub const EXPANDED: &str = "expanded in place";

/// Called once as the program ends, however it ends, with what the JIT did.
pub type Observer = Box<dyn Fn(&Report) + Send>;

/// What the JIT did in one run.
#[derive(Debug, Default)]
pub struct Report {
    /// The `name: value` lines of `--stats`.
    pub statistics: Vec<(String, String)>,
    /// One for each site and method outside the class library, in its final state.
    pub remarks: Vec<Remark>,
    /// The lines that the sampler found running, the busiest first.
    pub time: Vec<LineTime>,
    /// The latest code of each method outside the class library.
    pub listings: Vec<Listing>,
}

#[derive(Clone, Debug)]
pub struct LineTime {
    /// As `Remark::caller`.
    pub method: String,
    pub source: Option<SourceRange>,
    pub samples: u32,
}

/// A range of source. Lines and columns count from 1, and the end is exclusive.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourceRange {
    pub file: String,
    pub line: u32,
    pub column: u32,
    pub end_line: u32,
    pub end_column: u32,
}

#[derive(Clone, Debug)]
pub struct Remark {
    /// The method whose source holds the site, as `Type.Name`.
    pub caller: String,
    pub il_offset: u32,
    pub source: Option<SourceRange>,
    /// How often the site ran while it was being counted, which is until its method was optimised.
    pub count: u64,
    pub subject: Subject,
}

#[derive(Clone, Debug)]
pub enum Subject {
    Call {
        callee: String,
        /// `call`, `callvirt`, `constrained. callvirt` or `newobj`.
        instruction: &'static str,
        /// How the call finds its target, in a few words.
        dispatch: String,
        inlined: bool,
        reason: String,
        /// Each receiver's type with its count, commonest first.
        receivers: Vec<(String, u64)>,
        /// Calls that optimised code did not expect.
        misses: u64,
        /// Whether the program itself declares the method.
        is_own: bool,
    },
    /// A bounds check in optimised code.
    Check { removed: bool, in_loop: bool, reason: String },
    Allocation {
        type_name: String,
        /// Whether the program itself declares the type.
        is_own: bool,
        is_box: bool,
        removed: bool,
        reason: String,
    },
    /// A hot innermost loop in optimised code.
    Loop {
        vectorised: bool,
        unrolled: bool,
        /// What was done about vectors, or why nothing was.
        vectorising: String,
        unrolling: String,
    },
    Method {
        tier: u8,
        code_size: usize,
        /// Each compilation: milliseconds since the start, and what prompted it.
        history: Vec<(f64, String)>,
    },
}

/// The machine code of one method.
#[derive(Clone, Debug)]
pub struct Listing {
    /// `Type.Name`.
    pub method: String,
    pub is_optimised: bool,
    /// The tier and the size, and for a continuation where it is entered.
    pub description: String,
    pub lines: Vec<Line>,
}

/// One instruction, in Intel syntax.
#[derive(Clone, Debug)]
pub struct Line {
    /// The label that branches use for this instruction, if any do.
    pub label: Option<String>,
    pub text: String,
    /// What an address in the instruction stands for.
    pub note: Option<String>,
    /// The offset in the listed method's IL.
    pub il_offset: Option<u32>,
    /// The statement that the instruction comes from, which may be in an inlined method.
    pub source: Option<SourceRange>,
}
