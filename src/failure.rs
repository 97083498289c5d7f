//! Why a command stopped, and the exit status that says so.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

pub type Result<T> = std::result::Result<T, Failure>;

#[derive(Debug)]
pub enum Failure {
    /// The program does not compile or verify. The faults have been printed.
    Rejected,
    /// An assembly is damaged, or is not what the command needs.
    BadAssembly(String),
    /// The command was called wrongly, or a file cannot be read or written.
    WrongCall(String),
}

impl Failure {
    pub fn bad_assembly(path: &Path, cause: impl Display) -> Self {
        Failure::BadAssembly(format!("{}: {cause}", path.display()))
    }

    pub fn cannot(verb: &str, path: &Path, cause: &io::Error) -> Self {
        Failure::WrongCall(format!("cannot {verb} {}: {cause}", path.display()))
    }

    /// Ends the process, where there is no caller to return to.
    pub fn exit(self) -> ! {
        std::process::exit(self.report().into())
    }

    /// Prints the failure, and gives the exit status.
    pub fn report(self) -> u8 {
        let (message, status) = match self {
            Failure::Rejected => return 1,
            Failure::BadAssembly(message) => (message, 1),
            Failure::WrongCall(message) => (message, 2),
        };
        // There is nowhere left to report a failure to write.
        _ = io::stderr().write_all(format!("minics: error: {message}\n").as_bytes());
        status
    }
}
