//! The tables, the solvers and number words: pure functions, with nothing from outside this folder.
//!
//! Submissions are pasted together from these files, so they keep to the Rust that judges have.
//! They must leave no dead code there: what only the library or the command needs goes elsewhere.

pub mod grammar;
#[clippy::msrv = "1.15"]
pub mod guess;
mod phf;
#[clippy::msrv = "1.15"]
pub mod queens;
mod siphash;
pub mod spelling;
pub mod tables;
