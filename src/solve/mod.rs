//! The tables, the solvers and number words: pure functions, with nothing from outside this folder.
//!
//! Submissions paste `queens`, `guess`, `grammar` and `spelling`, so those four keep to the rules
//! in `src/submission/join.rs`.

pub mod grammar;
#[clippy::msrv = "1.15"]
pub mod guess;
mod phf;
#[clippy::msrv = "1.15"]
pub mod queens;
mod siphash;
pub mod spelling;
pub mod tables;
