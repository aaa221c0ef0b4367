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
//! Data goes one way: bytes, text, numbers, answers, output. For the technique, read `build.rs`,
//! then `src/core/tables.rs`, then `src/core/queens.rs`.
//!
//! - `src/core` is what a judge submission is made of: the tables, the solvers, number words and
//!   the scanner. It imports nothing from the rest.
//! - `src/saved` rewrites input as people save it into the plain form that the core reads.
//! - `src/cli` has the arguments, detection, `--explain`, `--reverse` and the fast path.
//! - `src/submission` joins the core and the tables into one source file.
//! - The files beside `src/lib.rs` are the public functions above.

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
