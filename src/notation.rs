//! The two ways to write a number.

use crate::digits::Digits;
use crate::words::spell;

#[derive(Clone, Copy, PartialEq)]
pub enum Notation {
    Digits,
    Words,
}

impl Notation {
    pub fn number(self, number: u64) -> String {
        match self {
            Self::Digits => number.to_string(),
            Self::Words => spell(number),
        }
    }

    /// Words cannot show a leading zero, so such an answer stays in digits.
    pub fn answer(self, answer: Digits) -> String {
        let digits = answer.to_string();
        match self {
            Self::Words if !digits.starts_with('0') => spell(answer.value()),
            _ => digits,
        }
    }
}
