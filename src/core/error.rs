//! The error for bad input, and how it quotes its culprit.

use std::{fmt, io};

pub fn bad_input(line: u64, why: impl fmt::Display) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, format!("line {line}: {why}"))
}

/// `text` in quotes, shortened, with its control characters escaped.
pub fn quote(text: &str) -> String {
    match text.char_indices().nth(50) {
        Some((cut, _)) => format!("{:?}...", &text[..cut]),
        None => format!("{text:?}"),
    }
}
