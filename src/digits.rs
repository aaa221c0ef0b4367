//! The type of both problems' answers.

use std::fmt;

/// A string of decimal digits, leading zeros included. Print it to get the string.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Digits {
    pub(crate) value: u64,
    pub(crate) width: usize,
}

impl Digits {
    /// The string as a number: 9 for `09`.
    pub fn value(self) -> u64 {
        self.value
    }
}

impl fmt::Display for Digits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { value, width } = *self;
        f.pad(&format!("{value:0width$}"))
    }
}
