//! Two online-judge problems, answered from tables that `build.rs` makes at build time.
//!
//! | | Forwards | Backwards |
//! |---|---|---|
//! | Eight queens: the B-th of the 92 solutions | [`queen_string`] | [`queen_index`] |
//! | Guess the number: x from the sum of its orderings, minus x | [`guess()`] | [`clue`] |
//! | Numbers in English words | [`spell`] | [`parse_words`] |
//!
//! Failure is always a value, never a panic. [`run`] is the whole command line.
//!
//! ```
//! use judge_tables::{guess, parse_words, spell};
//!
//! let s = parse_words("one thousand two hundred and nine")?;
//! assert_eq!(spell(guess(3, s)?.value()), "one hundred and twenty-three");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Reading the source
//!
//! For the technique, read `build.rs`, then `src/solve/tables.rs`, then `src/solve/queens.rs`.
//! Each part imports only from those above it here:
//!
//! - `src/solve` has the tables, the solvers and number words, as pure functions.
//! - `src/submission` pastes those together with a small reader, to make one file for a judge.
//! - The files beside `src/lib.rs` have the functions above, and what the next two parts share.
//! - `src/input` is the command's reader: from bytes to characters to tokens to values.
//! - `src/cli` has the arguments, detection, the fast path, `--explain` and `--reverse`.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod cli;
mod digits;
mod error;
mod guess;
mod input;
mod notation;
mod note;
mod queens;
mod solve;
mod submission;
mod text;
mod words;

pub use crate::cli::run;
pub use crate::digits::Digits;
pub use crate::guess::{GuessError, clue, guess};
pub use crate::queens::{PlacementError, queen_index, queen_string};
pub use crate::words::{WordsError, parse_words, spell};
