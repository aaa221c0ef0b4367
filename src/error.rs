//! What can stop the command.

use std::fmt;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug)]
pub enum Error {
    Usage(String),
    BadInput { line: u64, why: String },
    Unreadable { name: String, cause: String },
    Unwritable { cause: String },
    ClosedPipe,
}

impl Error {
    pub fn bad_input(line: u64, why: impl fmt::Display) -> Self {
        let why = why.to_string();
        Self::BadInput { line, why }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Usage(mistake) => write!(f, "{mistake}; see judge-tables --help"),
            Self::BadInput { line, why } => write!(f, "line {line}: {why}"),
            Self::Unreadable { name, cause } => write!(f, "cannot read {name}: {cause}"),
            Self::Unwritable { cause } => write!(f, "cannot write the output: {cause}"),
            Self::ClosedPipe => write!(f, "cannot write the output: the pipe is closed"),
        }
    }
}
