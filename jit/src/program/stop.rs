//! What cannot be imported.

use minics_runtime::{Fault, LoadError, LoadErrorKind};

/// Why an instruction cannot be imported. Code that fails stands in for it.
#[derive(Clone, Debug)]
pub enum Stop {
    /// .NET would throw too.
    Throws(Fault, String),
    /// These two end the program, since a handler would take it where it does not go on .NET.
    Invalid(String),
    Unsupported(String),
}

pub type Outcome<T = ()> = Result<T, Stop>;

impl Stop {
    pub fn invalid(reason: &str) -> Stop {
        Stop::Invalid(reason.into())
    }

    pub fn unsupported(what: &str) -> Stop {
        Stop::Unsupported(format!("MC5001: minics does not support {what}."))
    }
}

impl From<LoadError> for Stop {
    fn from(LoadError { kind, message }: LoadError) -> Stop {
        match kind {
            LoadErrorKind::TypeLoad => Stop::Throws(Fault::TypeLoad, message),
            LoadErrorKind::MissingMethod => Stop::Throws(Fault::MissingMethod, message),
            LoadErrorKind::MissingField => Stop::Throws(Fault::MissingField, message),
            LoadErrorKind::MissingAssembly => Stop::Throws(Fault::MissingAssembly, message),
            LoadErrorKind::BadImage => Stop::Invalid(message),
            LoadErrorKind::Unsupported => Stop::Unsupported(message),
        }
    }
}
