//! What a compilation is asked to make.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutputKind {
    Program,
    Library,
    /// The library that declares `System.Object`. It has no references and no implicit usings.
    CoreLibrary,
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    pub assembly_name: String,
    pub kind: OutputKind,
    /// Symbols that `#if` and `[Conditional]` see as defined.
    pub defines: Vec<String>,
    /// Codes of warnings to drop.
    pub silenced: Vec<String>,
    pub warnings_are_errors: bool,
    /// Whether to leave the tree and the symbols unfreed, which saves time in a process that compiles only once.
    pub leaks: bool,
}

impl Options {
    pub fn new(assembly_name: impl Into<String>, kind: OutputKind) -> Self {
        Options {
            assembly_name: assembly_name.into(),
            kind,
            defines: Vec::new(),
            silenced: Vec::new(),
            warnings_are_errors: false,
            leaks: false,
        }
    }
}
