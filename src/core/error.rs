//! What ends a run early, and how a message quotes its culprit.

use std::{fmt, io};

pub enum Error {
    Input { line: u64, message: String },
    Io(io::Error),
}

impl Error {
    pub fn at(line: u64, message: impl fmt::Display) -> Self {
        let message = message.to_string();
        Self::Input { line, message }
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Input { line, message } => write!(f, "line {line}: {message}"),
            Self::Io(error) => write!(f, "{error}"),
        }
    }
}

/// `text` in quotes, shortened, with its control characters escaped.
pub fn quote(text: &str) -> String {
    match text.char_indices().nth(50) {
        Some((cut, _)) => format!("{:?}...", &text[..cut]),
        None => format!("{text:?}"),
    }
}
