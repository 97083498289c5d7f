//! The JIT of minics: it takes assembly bytes and runs them as x86-64 code.

mod options;
mod remarks;

use std::path::PathBuf;

pub use options::{Options, Tiering};
pub use remarks::*;

/// What to run, and where to find what it needs.
pub struct Program {
    /// The class library.
    pub stdlib: &'static [u8],
    pub assembly: Vec<u8>,
    /// The assembly's Portable PDB, which gives traces, listings and remarks their lines.
    pub pdb: Option<Vec<u8>>,
    /// The path and text of each source file that is at hand.
    pub sources: Vec<(String, String)>,
    /// Where a referenced library is sought, as `NAME.dll`.
    pub library_folders: Vec<PathBuf>,
    /// The program's path, then its arguments.
    pub arguments: Vec<String>,
}

/// Why a program could not be started or listed.
#[derive(Debug)]
pub enum Error {
    /// An assembly is damaged, or lacks something that it needs.
    Load(String),
    /// No method has the name asked for. These are the names that there are.
    NoSuchMethod { known: Vec<String> },
}

/// Called once as the program ends, however it ends, with what the JIT did.
pub type Observer = Box<dyn Fn(&Report)>;

/// Runs the program and gives its exit status. A program that crashes or calls
/// `Environment.Exit` ends the process instead, after the observer has been called.
pub fn run(_program: Program, _options: Options, _observer: Option<Observer>) -> Result<i32, Error> {
    Err(Error::Load("the JIT is not built".into()))
}

/// Compiles the program's methods with the optimiser, without running them, and lists their code.
/// `method` is `Type.Name`; with none, every method that is not generic is listed.
pub fn disassemble(_program: Program, _options: Options, _method: Option<&str>) -> Result<Vec<Listing>, Error> {
    Err(Error::Load("the JIT is not built".into()))
}
