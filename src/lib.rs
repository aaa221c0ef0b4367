//! Two online-judge problems, answered from tables that are made at build time.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod cli;
#[clippy::msrv = "1.63"]
mod core;
mod guess;
mod queens;
mod saved;
mod words;

pub use crate::cli::run;
pub use crate::core::answer::Digits;
pub use crate::core::grammar::WordsError;
pub use crate::guess::{GuessError, guess};
pub use crate::queens::queen_string;
pub use crate::words::{parse_words, spell};

impl Digits {
    /// The string as a number: 9 for `09`.
    pub fn value(self) -> u64 {
        self.value
    }
}
