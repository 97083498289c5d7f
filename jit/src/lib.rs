//! The JIT of minics: it takes assembly bytes and runs them as x86-64 code.

#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
mod baseline;
#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
mod codegen;
#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
mod decisions;
#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
mod engine;
#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
mod import;
#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
mod ir;
#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
mod launch;
#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
mod optimise;
mod options;
#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
mod output;
mod remarks;
#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
mod report;
#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
mod shape;

use std::path::PathBuf;

#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
pub use launch::{disassemble, run};
pub use options::{Options, Tiering};
pub use remarks::*;

/// What to run, and where to find what it needs.
pub struct Program {
    /// The class library.
    pub stdlib: &'static [u8],
    pub assembly: Vec<u8>,
    /// Whether minics has just compiled it. Any other method is verified before its first call.
    pub is_trusted: bool,
    /// The assembly's Portable PDB, which gives traces, listings and remarks their lines.
    pub pdb: Option<Vec<u8>>,
    /// The path and text of each source file that is at hand.
    pub sources: Vec<(String, String)>,
    /// The files of referenced libraries.
    pub libraries: Vec<PathBuf>,
    /// Where any other library is sought, as `NAME.dll`.
    pub library_folders: Vec<PathBuf>,
    /// The program's path, then its arguments.
    pub arguments: Vec<String>,
}

/// Why a program could not be started or listed.
#[derive(Debug)]
pub enum Error {
    /// An assembly is damaged, or lacks something that it needs.
    Load(String),
    /// This processor or system is not x86-64 Linux.
    UnsupportedHost,
    /// No method has the name asked for. These are the names that there are.
    NoSuchMethod { known: Vec<String> },
}

/// Called once as the program ends, however it ends, with what the JIT did.
pub type Observer = Box<dyn Fn(&Report) + Send>;

#[cfg(not(all(target_arch = "x86_64", target_os = "linux")))]
pub fn run(_: Program, _: Options, _: Option<Observer>) -> Result<i32, Error> {
    Err(Error::UnsupportedHost)
}

#[cfg(not(all(target_arch = "x86_64", target_os = "linux")))]
pub fn disassemble(_: Program, _: Options, _: Option<&str>) -> Result<Vec<Listing>, Error> {
    Err(Error::UnsupportedHost)
}
