//! A token to the number that it means. Every refusal names the line, the field and the text.
//!
//! A space ends a numeral and a line end ends words, so a refusal may end in a hint that a long
//! number was cut in two.

use super::numeral::bare_digits;
use super::token::Token;
use crate::error::{Error, Result, bad_input};
use crate::notation::Notation;
use crate::text::quote;
use crate::words::{WordsError, parse_words};
use std::fmt::Display;

const NO_SPACES: &str = "; a number takes no spaces";
const JOIN_LINES: &str = "; if a number goes on to the next line, join the lines";

impl Token {
    pub fn notation(&self) -> Notation {
        if self.text.contains(|c: char| c.is_ascii_digit()) {
            Notation::Digits
        } else {
            Notation::Words
        }
    }

    /// The value as bare digits, with any leading zeros that it was written with.
    pub fn digits(&self, field: &str) -> Result<String> {
        // A spreadsheet puts quotes around any cell that has a comma.
        let text = self.text.as_str();
        let unquoted = text.strip_prefix('"').and_then(|t| t.strip_suffix('"'));
        let text = unquoted.map_or(text, str::trim);
        if self.notation() == Notation::Digits {
            return bare_digits(text).map_err(|why| self.refuse(field, why));
        }
        match parse_words(text) {
            Ok(number) => Ok(number.to_string()),
            Err(why @ WordsError::TooLarge) => Err(self.refuse(field, why)),
            Err(why) if is_unfinished(text) => {
                Err(self.refuse(field, format!("{why}{JOIN_LINES}")))
            }
            Err(why) => Err(self.refuse(
                field,
                format!("{why}; to skip a line, start it with # and a space"),
            )),
        }
    }

    pub fn number(&self, field: &str) -> Result<u64> {
        let too_large = |_| self.refuse(field, WordsError::TooLarge);
        self.digits(field)?.parse().map_err(too_large)
    }

    pub fn refuse(&self, field: &str, why: impl Display) -> Error {
        let text = quote(&self.text);
        bad_input(self.line, format!("bad {field} {text}: {why}"))
    }

    /// The hint if this is words, or a numeral before digits, with room for more within
    /// `most_digits`; otherwise it is empty. Room does not prove a cut: "zero" gets the hint too.
    ///
    /// It reads no more input, because a refusal must not wait on an open stream.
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

/// Whether one more word would make a number, as after "forty-" or "two hundred and".
fn is_unfinished(words: &str) -> bool {
    !words.is_empty() && parse_words(&format!("{words} one")).is_ok()
}
