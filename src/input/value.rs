//! A token to the number that it means. Every refusal names the line, the field and the text.

use super::token::Token;
use crate::error::{Error, Result, bad_input};
use crate::notation::Notation;
use crate::text::quote;
use crate::words::{WordsError, parse_words};
use std::fmt::Display;

pub const JOIN_LINES: &str = "; if a number goes on to the next line, join the lines";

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
}

/// Whether one more word would make a number, as after "forty-" or "two hundred and".
fn is_unfinished(words: &str) -> bool {
    !words.is_empty() && parse_words(&format!("{words} one")).is_ok()
}

fn bare_digits(numeral: &str) -> std::result::Result<String, &'static str> {
    let text = numeral.strip_prefix('+').unwrap_or(numeral);
    let (whole, decimals) = text.split_once('.').unwrap_or((text, "0"));
    if text.starts_with('-') && !text.contains(' ') {
        Err("negative numbers are not allowed")
    } else if text.contains(['e', 'E']) && text.replace(',', ".").parse::<f64>().is_ok() {
        Err("an exponent may have rounded it; in a spreadsheet, format the cell as text")
    } else if text.contains(|c| !matches!(c, '0'..='9' | ',' | '.')) {
        Err("digits are mixed with other text; to skip a line, start it with # and a space")
    } else if numeral.len() > 100 {
        Err("it is longer than 100 characters")
    } else if decimals.len() == 3 {
        Err("the point could mark thousands or a fraction; write a whole number without it")
    } else if whole.is_empty() || decimals.is_empty() || decimals.contains(|c| c != '0') {
        Err("not a whole number")
    } else if !has_proper_groups(whole) {
        Err("a comma may only mark thousands; put a space between two numbers")
    } else {
        Ok(whole.replace(',', ""))
    }
}

fn has_proper_groups(whole: &str) -> bool {
    whole.split_once(',').is_none_or(|(first, rest)| {
        // In 0,123 the comma is a decimal one.
        let starts_well = (1..=3).contains(&first.len()) && !first.starts_with('0');
        starts_well && rest.split(',').all(|group| group.len() == 3)
    })
}
