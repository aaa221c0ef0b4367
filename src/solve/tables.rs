//! Every table that `build.rs` generates.

use super::phf;

include!(concat!(env!("OUT_DIR"), "/all.rs"));
