//! The core's generated tables. In a submission, those it needs replace the `include!` lines.

use super::grammar::Word::{self, *};
use super::phf;

include!(concat!(env!("OUT_DIR"), "/queens.rs"));
include!(concat!(env!("OUT_DIR"), "/factorials.rs"));
include!(concat!(env!("OUT_DIR"), "/repunits.rs"));
include!(concat!(env!("OUT_DIR"), "/words.rs"));
