//! Characters to tokens. Numerals may share a line, and anything else runs to the end of its line.

use super::decode::Decoder;
use crate::error::{Error, Result};
use crate::text::quote;

pub const WHITESPACE: &[char] = &[' ', '\n', '\r'];
const EMPTY_CELLS: [char; 3] = [',', ';', ' '];

/// The limits in characters, for a number in digits and for any other token.
const MAX_NUMERAL: usize = 100;
const MAX_LINE: usize = 4096;

#[derive(Clone)]
pub struct Token {
    pub line: u64,
    pub text: String,
}

impl Token {
    /// The next token, or `None` at the end of the input. A row of empty cells has an empty text.
    pub fn read(decoder: &mut Decoder) -> Result<Option<Self>> {
        if decoder.skip(WHITESPACE)?.is_none() {
            return Ok(None);
        }
        let (line, mut text) = (decoder.line(), String::new());
        for _ in 0..=MAX_LINE {
            match decoder.take()? {
                None | Some('\n') => {
                    return Self::checked(line, text.trim_end_matches(EMPTY_CELLS));
                }
                // Only a numeral may follow a numeral, so "2 hundred" is one token, to be refused.
                Some(' ') if is_numeral(&text) => match decoder.skip(&[' '])? {
                    Some(next) if starts_numeral(next) => return Self::checked(line, &text),
                    _ => text.push(' '),
                },
                Some(c) => text.push(c),
            }
        }
        Err(too_long(line, &text, MAX_LINE))
    }

    fn checked(line: u64, text: &str) -> Result<Option<Self>> {
        if text.len() > MAX_NUMERAL && is_numeral(text) {
            return Err(too_long(line, text, MAX_NUMERAL));
        }
        let text = text.to_string();
        Ok(Some(Self { line, text }))
    }
}

fn too_long(line: u64, text: &str, limit: usize) -> Error {
    Error::bad_input(
        line,
        format!("{} is longer than {limit} characters", quote(text)),
    )
}

fn starts_numeral(c: char) -> bool {
    c.is_ascii_digit() || c == '+' || c == '-'
}

fn is_numeral(text: &str) -> bool {
    text.chars()
        .all(|c| starts_numeral(c) || c == ',' || c == '.')
        && text.contains(char::is_numeric)
}
