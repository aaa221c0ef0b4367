//! What only a submission has: a `main` for each problem and form, and a small reader.
//!
//! The crate never runs these. Declaring them puts them under rustfmt and clippy. Read the
//! rules in `../join.rs` before editing one.

#![allow(dead_code)]

#[clippy::msrv = "1.15"]
mod end;
mod guess;
#[clippy::msrv = "1.15"]
mod guess_digits;
mod queens;
#[clippy::msrv = "1.15"]
mod queens_digits;
mod queens_no_count;
#[clippy::msrv = "1.15"]
mod queens_no_count_digits;
#[clippy::msrv = "1.15"]
mod reader;
mod words;
