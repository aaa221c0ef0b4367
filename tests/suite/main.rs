//! The integration tests: one binary, with a module per subject.

#![forbid(unsafe_code)]

mod guess;
mod oracle;
mod queens;
mod random;
mod tables;
mod words;
