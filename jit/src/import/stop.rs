//! What cannot be imported, and the code that stands in for it.

use minics_runtime::{LoadError, LoadErrorKind};

use super::builder::Builder;
use crate::engine::Fault;

/// Why an instruction cannot be imported.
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
    pub(super) fn invalid(reason: &str) -> Stop {
        Stop::Invalid(reason.into())
    }

    pub(super) fn unsupported(what: &str) -> Stop {
        Stop::Unsupported(format!("MC5001: minics does not support {what}."))
    }

    pub(super) fn raise(&self, builder: &mut Builder) {
        match self {
            Stop::Throws(fault, message) => builder.fault(*fault, Some(message)),
            Stop::Unsupported(message) => builder.fault(Fault::Unsupported, Some(message)),
            Stop::Invalid(reason) => {
                let message = format!(
                    "MC5004: the IL of {} is invalid: {reason}.",
                    builder.method.qualified_name()
                );
                builder.fault(Fault::InvalidProgram, Some(&message));
            }
        }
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
