//! Answers, and the two ways to write them.

use super::spelling::Spelled;
use std::fmt;

/// A string of decimal digits, leading zeros included. Print it to get the string.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Digits {
    pub(crate) value: u64,
    pub(crate) width: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Notation {
    Digits,
    Words,
}

/// Displays digits in a notation. Words cannot show a leading zero, so those stay digits.
pub struct Answer(pub Digits, pub Notation);

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Digits { value, width } = self.0;
        if self.1 == Notation::Words && value >= 10u64.pow(width as u32 - 1) {
            write!(f, "{}", Spelled(value))
        } else {
            write!(f, "{value:0width$}")
        }
    }
}
