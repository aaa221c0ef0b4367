//! Two online-judge problems, answered from tables that are made at build time.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod cli;
#[clippy::msrv = "1.63"]
mod core;
mod digits;
mod guess;
mod queens;
mod saved;
#[clippy::msrv = "1.63"]
mod submission;
mod words;

pub use crate::cli::run;
pub use crate::core::answer::Digits;

pub use crate::guess::{GuessError, clue, guess};
pub use crate::queens::{PlacementError, queen_index, queen_string};
pub use crate::words::{WordsError, parse_words, spell};
