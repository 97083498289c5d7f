//! Why something could not be loaded. The JIT turns this into an exception, or an ending, at the
//! place that needed it.

use std::fmt;

use super::Module;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LoadErrorKind {
    TypeLoad,
    MissingMethod,
    MissingField,
    MissingAssembly,
    BadImage,
    /// The fault is minics's: .NET would have loaded it. No handler may see this one.
    Unsupported,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct LoadError {
    pub kind: LoadErrorKind,
    pub message: String,
}

pub type LoadResult<T> = Result<T, LoadError>;

impl LoadError {
    pub fn new(kind: LoadErrorKind, message: impl Into<String>) -> LoadError {
        LoadError { kind, message: message.into() }
    }

    pub(crate) fn bad_image(message: impl Into<String>) -> LoadError {
        LoadError::new(LoadErrorKind::BadImage, message)
    }

    pub(crate) fn unsupported(what: &str) -> LoadError {
        LoadError::new(
            LoadErrorKind::Unsupported,
            format!("MC5001: minics does not support {what}."),
        )
    }

    pub(crate) fn missing_type(name: &str, module: Module) -> LoadError {
        if module.is_core() {
            return LoadError::lacking(&format!("the type '{name}'"));
        }
        LoadError::new(
            LoadErrorKind::TypeLoad,
            format!("Could not load type '{name}' from assembly '{module}'."),
        )
    }

    pub(crate) fn missing_method(name: &str, module: Module) -> LoadError {
        if module.is_core() {
            return LoadError::lacking(&format!("the method '{name}'"));
        }
        LoadError::new(LoadErrorKind::MissingMethod, format!("Method not found: '{name}'."))
    }

    pub(crate) fn missing_field(name: &str, module: Module) -> LoadError {
        if module.is_core() {
            return LoadError::lacking(&format!("the field '{name}'"));
        }
        LoadError::new(LoadErrorKind::MissingField, format!("Field not found: '{name}'."))
    }

    fn lacking(what: &str) -> LoadError {
        LoadError::new(
            LoadErrorKind::Unsupported,
            format!("MC9001: the class library of minics does not have {what}."),
        )
    }
}

impl From<minics_il::Error> for LoadError {
    fn from(error: minics_il::Error) -> LoadError {
        LoadError::bad_image(error.to_string())
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for LoadError {}
