//! The tables that build.rs generates. A submission has their text in place of each `include!`.

use super::grammar::Word::{self, *};
use super::phf;

include!(concat!(env!("OUT_DIR"), "/queens.rs"));
include!(concat!(env!("OUT_DIR"), "/factorials.rs"));
include!(concat!(env!("OUT_DIR"), "/repunits.rs"));
include!(concat!(env!("OUT_DIR"), "/words.rs"));
