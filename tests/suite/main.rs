//! The integration tests: one binary, with a module per subject.

#![forbid(unsafe_code)]

mod cli;
mod cut;
mod explain;
mod fast_path;
mod faulty;
mod guess;
mod harness;
mod input;
mod library;
mod long;
mod notes;
mod oracle;
mod partway;
mod pasted;
mod properties;
mod queens;
mod random;
#[cfg(unix)]
mod readme;
mod reverse;
mod streams;
mod strict;
mod submission;
mod tables;
mod words;
