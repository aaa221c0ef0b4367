//! A token to the number that it means. Every refusal names the line, the field and the text.

use super::token::Token;
use crate::error::{Error, Result};
use crate::notation::Notation;
use crate::text::quote;
use crate::words::{WordsError, parse_words};
use std::fmt::Display;

pub struct Value {
    /// What messages call it.
    field: &'static str,
    token: Token,
}

impl Value {
    pub fn new(field: &'static str, token: Token) -> Self {
        Self { field, token }
    }

    pub fn line(&self) -> u64 {
        self.token.line
    }

    pub fn notation(&self) -> Notation {
        let unsigned = self
            .unquoted()
            .trim_start_matches(['+', '-', '.', ',', ' ']);
        if unsigned.starts_with(char::is_numeric) {
            Notation::Digits
        } else {
            Notation::Words
        }
    }

    /// The value as bare digits, with any leading zeros that it was written with.
    pub fn digits(&self) -> Result<String> {
        match self.notation() {
            Notation::Digits => bare_digits(self.unquoted()).map_err(|why| self.refuse(why)),
            Notation::Words => match parse_words(self.unquoted()) {
                Ok(number) => Ok(number.to_string()),
                Err(why @ WordsError::TooLarge) => Err(self.refuse(why)),
                Err(why) => Err(self.refuse(format!("{why}; to skip a line, start it with #"))),
            },
        }
    }

    pub fn number(&self) -> Result<u64> {
        let too_large = |_| self.refuse(WordsError::TooLarge);
        self.digits()?.parse().map_err(too_large)
    }

    pub fn refuse(&self, why: impl Display) -> Error {
        let (field, text) = (self.field, quote(&self.token.text));
        Error::bad_input(self.line(), format!("bad {field} {text}: {why}"))
    }

    /// A spreadsheet puts quotes around any cell that has a comma.
    fn unquoted(&self) -> &str {
        let text = self.token.text.as_str();
        let inside = text
            .strip_prefix('"')
            .and_then(|rest| rest.strip_suffix('"'));
        inside.map_or(text, str::trim)
    }
}

fn bare_digits(numeral: &str) -> std::result::Result<String, &'static str> {
    let text = numeral.strip_prefix('+').unwrap_or(numeral);
    let (whole, decimals) = text.split_once('.').unwrap_or((text, "0"));
    if text.starts_with('-') {
        Err("negative numbers are not allowed")
    } else if text.contains(['e', 'E']) && text.replace(',', ".").parse::<f64>().is_ok() {
        Err("an exponent may have rounded it; in a spreadsheet, format the cell as text")
    } else if text.contains(|c| !matches!(c, '0'..='9' | ',' | '.')) {
        Err("digits are mixed with other text; to skip a line, start it with #")
    } else if decimals.len() == 3 {
        Err("the point could mark thousands or a fraction; write a whole number without it")
    } else if whole.is_empty() || !matches!(decimals, "0" | "00") {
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
