//! Why something could not be loaded. The JIT turns this into an exception at the place that needed it.

use std::fmt;

use crate::Module;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LoadErrorKind {
    TypeLoad,
    MissingMethod,
    MissingField,
    MissingAssembly,
    BadImage,
}

#[derive(Clone, Debug, PartialEq, Eq)]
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

    pub(crate) fn missing_type(name: &str, module: Module) -> LoadError {
        let message = format!("Could not load type '{name}' from assembly '{module}'.{}", blame(module));
        LoadError::new(LoadErrorKind::TypeLoad, message)
    }

    pub(crate) fn missing_method(name: &str, module: Module) -> LoadError {
        LoadError::new(LoadErrorKind::MissingMethod, format!("Method not found: '{name}'.{}", blame(module)))
    }

    pub(crate) fn missing_field(name: &str, module: Module) -> LoadError {
        LoadError::new(LoadErrorKind::MissingField, format!("Field not found: '{name}'.{}", blame(module)))
    }
}

fn blame(module: Module) -> &'static str {
    if module.is_core() { " The class library of minics does not have it." } else { "" }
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
