//! What only a submission has: a `main` for each problem and form, and a small reader.
//!
//! The crate never runs these. Declaring them puts them under rustfmt and clippy.

#![allow(dead_code)]

mod guess;
#[clippy::msrv = "1.15"]
mod guess_digits;
mod queens;
#[clippy::msrv = "1.15"]
mod queens_digits;
#[clippy::msrv = "1.15"]
mod reader;
mod words;
