//! Characters to tokens. Numerals may share a line, and anything else runs to the end of its line.

use super::decode::Decoder;
use crate::error::{Error, Result};
use crate::text::quote;

pub const WHITESPACE: &[char] = &[' ', '\n', '\r'];

/// The limits in characters, for a number in digits and for any other token.
const MAX_NUMERAL: usize = 100;
const MAX_LINE: usize = 4096;

#[derive(Clone)]
pub struct Token {
    pub line: u64,
    pub text: String,
}

impl Token {
    /// The next token, or `None` at the end of the input.
    pub fn read(decoder: &mut Decoder) -> Result<Option<Self>> {
        if decoder.skip(WHITESPACE)?.is_none() {
            return Ok(None);
        }
        let (line, mut text, mut length) = (decoder.line(), String::new(), 0);
        loop {
            match decoder.take()? {
                None | Some('\n') => {
                    text.truncate(text.trim_end().len());
                    break;
                }
                // Other text joins the numeral, so that "2 hundred" is refused, and not answered.
                Some(' ')
                    if is_numeral(&text) && decoder.skip(&[' '])?.is_some_and(starts_numeral) =>
                {
                    break;
                }
                Some(c) => text.push(c),
            }
            length += 1;
            if length > MAX_LINE {
                break;
            }
        }
        let (length, limit) = if is_numeral(&text) {
            (text.len(), MAX_NUMERAL)
        } else {
            (length, MAX_LINE)
        };
        if length > limit {
            let why = format!("{} is longer than {limit} characters", quote(&text));
            return Err(Error::bad_input(line, why));
        }
        Ok(Some(Self { line, text }))
    }
}

fn starts_numeral(c: char) -> bool {
    c.is_ascii_digit() || c == '+' || c == '-'
}

fn is_numeral(text: &str) -> bool {
    text.chars()
        .all(|c| starts_numeral(c) || c == ',' || c == '.')
        && text.contains(char::is_numeric)
}
