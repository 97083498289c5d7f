//! What is wrong with a file.

use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    message: Box<str>,
}

pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    #[cold]
    pub(crate) fn new(message: impl Into<Box<str>>) -> Self {
        Error { message: message.into() }
    }

    /// Says where the fault is.
    pub(crate) fn within(self, place: impl fmt::Display) -> Self {
        Error::new(format!("{place}: {}", self.message))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

macro_rules! bail {
    ($($text:tt)*) => { return Err($crate::Error::new(format!($($text)*))) };
}

macro_rules! ensure {
    ($holds:expr, $($text:tt)*) => {
        let holds: bool = $holds;
        if !holds {
            $crate::error::bail!($($text)*);
        }
    };
}

pub(crate) use {bail, ensure};
