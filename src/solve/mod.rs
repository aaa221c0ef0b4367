//! The tables, the solvers and number words: pure functions, with nothing from outside this folder.
//!
//! Submissions paste `queens` and `guess`, which keep to what Rust 1.15 has, and `grammar` and
//! `spelling`, which keep to 1.63. Anything there that a submission does not call is a warning.

pub mod grammar;
#[clippy::msrv = "1.15"]
pub mod guess;
mod phf;
#[clippy::msrv = "1.15"]
pub mod queens;
mod siphash;
pub mod spelling;
pub mod tables;
