//! What cannot be imported, and the code that stands in for it.

use minics_runtime::{LoadError, LoadErrorKind};

use super::builder::Builder;
use crate::engine::Fault;

/// Why an instruction cannot be imported, as the exception that running it raises.
#[derive(Clone, Debug)]
pub struct Stop {
    fault: Fault,
    message: String,
}

pub type Outcome<T = ()> = Result<T, Stop>;

impl Stop {
    pub(super) fn invalid(reason: &str) -> Stop {
        Stop { fault: Fault::InvalidProgram, message: reason.into() }
    }

    pub(super) fn unsupported(what: &str) -> Stop {
        Stop { fault: Fault::NotSupported, message: format!("MC5001: minics does not support {what}.") }
    }

    pub(super) fn raise(&self, builder: &mut Builder) {
        let message = match self.fault {
            Fault::InvalidProgram => format!("Invalid IL in {}: {}.", builder.method.qualified_name(), self.message),
            _ => self.message.clone(),
        };
        builder.fault(self.fault, Some(&message));
    }
}

impl From<LoadError> for Stop {
    fn from(error: LoadError) -> Stop {
        let fault = match error.kind {
            LoadErrorKind::MissingMethod => Fault::MissingMethod,
            LoadErrorKind::MissingField => Fault::MissingField,
            LoadErrorKind::BadImage => Fault::InvalidProgram,
            _ => Fault::TypeLoad,
        };
        Stop { fault, message: error.message }
    }
}
