//! The public face of [`Digits`].

use crate::core::answer::{Answer, Digits, Notation};
use std::fmt;

impl Digits {
    /// The string as a number: 9 for `09`.
    pub fn value(self) -> u64 {
        self.value
    }
}

impl fmt::Display for Digits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Answer(*self, Notation::Digits).to_string())
    }
}
