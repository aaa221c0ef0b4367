//! What can stop the command, once its arguments are understood.

use std::fmt;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone)]
pub enum Error {
    BadInput { line: u64, why: String },
    Unreadable(String),
    Unwritable(String),
    ClosedPipe,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BadInput { line, why } => write!(f, "line {line}: {why}"),
            Self::Unreadable(name_and_cause) => write!(f, "cannot read {name_and_cause}"),
            Self::Unwritable(cause) => write!(f, "cannot write the output: {cause}"),
            Self::ClosedPipe => write!(f, "cannot write the output: the pipe is closed"),
        }
    }
}

pub fn bad_input(line: u64, why: impl Into<String>) -> Error {
    let why = why.into();
    Error::BadInput { line, why }
}
