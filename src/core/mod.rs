//! What a judge submission is made of.
//!
//! These files import only each other and std, and compile on rustc 1.63 in every edition.
//! A submission takes them whole and must have no dead code, so anything that only the
//! library or the command line needs belongs outside this folder.

pub mod answer;
pub mod bounded;
pub mod error;
pub mod grammar;
pub mod guess;
pub mod phf;
pub mod queens;
pub mod scanner;
pub mod spelling;
pub mod tables;
pub mod value;
