//! What a native raises, and what the compiler refuses.

use std::ffi::c_int;
use std::fmt;

/// How many results a native leaves, or its error.
pub type Returns = Result<c_int, Error>;

/// An error to raise in Lua: what happened, and perhaps a second line on what to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(pub String);

/// An `Err` with an [`Error`], from the arguments of `format!`.
#[macro_export]
macro_rules! fail {
    ($($words:tt)*) => { Err($crate::Error(format!($($words)*))) };
}

impl From<&str> for Error {
    fn from(text: &str) -> Self {
        Self(text.to_owned())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl std::error::Error for Error {}

/// Why Lua text cannot be compiled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SyntaxError {
    pub line: usize,
    /// As in an [`Error`].
    pub message: String,
}
