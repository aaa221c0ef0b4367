//! Hints for a long number that was cut in two: a space ends a numeral, and a line end ends words.
//!
//! A hint is the end of a refusal, and is empty where a cut cannot be the cause.

use super::token::Token;
use super::value::JOIN_LINES;
use crate::notation::Notation;

const NO_SPACES: &str = "; a number takes no spaces";

impl Token {
    /// The hint if this could be the start of a number of up to `most_digits`.
    ///
    /// It does not look at what follows, because a refusal must not wait on an open input.
    pub fn hint_if_cut(&self, most_digits: usize) -> &'static str {
        let Ok(digits) = self.digits("number") else {
            return "";
        };
        let is_short = digits.len() < most_digits;
        // More words can fill in zeros too, as they do after "fifteen million".
        let has_gap = digits.len() == most_digits && digits.contains('0');
        match self.notation() {
            Notation::Digits if is_short && self.is_before_digits => NO_SPACES,
            Notation::Words if is_short || has_gap => JOIN_LINES,
            _ => "",
        }
    }

    /// The same where the `next` token has been read, so the two must make one such number.
    pub fn hint_if_cut_before(&self, next: &Token, most_digits: usize) -> &'static str {
        let gap = if self.is_before_digits { "" } else { " " };
        let joined = Token::new(self.line, format!("{}{gap}{}", self.text, next.text));
        match joined.digits("number") {
            Ok(digits) if digits.len() <= most_digits => self.hint_if_cut(most_digits),
            _ => "",
        }
    }
}
