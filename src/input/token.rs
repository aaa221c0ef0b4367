//! Characters to tokens. Numerals may share a line, and anything else runs to the end of its line.

use super::decode::Decoder;
use crate::error::{Result, bad_input};
use crate::text::quote;

pub const WHITESPACE: &[char] = &[' ', '\n', '\r'];
const EMPTY_CELLS: [char; 3] = [',', ';', ' '];

/// The most characters in a token.
const MAX_LENGTH: usize = 4096;

#[derive(Clone)]
pub struct Token {
    pub line: u64,
    pub text: String,
    /// Whether this is a numeral followed by spaces and then a digit, as `45` is in `45 440`.
    pub is_before_digits: bool,
}

impl Token {
    pub fn new(line: u64, text: String) -> Self {
        Self {
            line,
            text,
            is_before_digits: false,
        }
    }
}

/// The next token, or `None` at the end of the input. A row of empty cells has an empty text.
pub fn read(decoder: &mut Decoder) -> Result<Option<Token>> {
    if decoder.skip(WHITESPACE)?.is_none() {
        return Ok(None);
    }
    let (line, mut text) = (decoder.line(), String::new());
    for _ in 0..=MAX_LENGTH {
        match decoder.take()? {
            None | Some('\n') => {
                text.truncate(text.trim_end_matches(EMPTY_CELLS).len());
                return Ok(Some(Token::new(line, text)));
            }
            // Only a numeral may follow a numeral, so "2 hundred" is one token, to be refused.
            Some(' ') if is_numeral(&text) => match decoder.skip(&[' '])? {
                Some(next @ ('0'..='9' | '+' | '-')) => {
                    return Ok(Some(Token {
                        line,
                        text,
                        is_before_digits: next.is_ascii_digit(),
                    }));
                }
                _ => text.push(' '),
            },
            Some(c) => text.push(c),
        }
    }
    let why = format!("{} is longer than {MAX_LENGTH} characters", quote(&text));
    Err(bad_input(line, why))
}

fn is_numeral(text: &str) -> bool {
    let belongs = |c: char| matches!(c, '0'..='9' | '+' | '-' | ',' | '.');
    text.chars().all(belongs) && text.contains(char::is_numeric)
}
