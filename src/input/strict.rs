//! `--strict`: each line must be, byte for byte, what we would write for its value.

use super::decode::{Decoder, has_utf16_mark};
use super::token::Token;
use crate::error::{Result, bad_input};
use crate::notation::Notation;

/// More bytes than any number takes in words, and few enough for a message to show them all.
const MAX_LINE: usize = 300;

#[derive(Default)]
pub struct Strict {
    /// The notation of the first value.
    notation: Option<Notation>,
}

/// The next line with nothing dropped, not even its LF, or `None` at the end of the input.
pub fn whole_line(decoder: &mut Decoder) -> Result<Option<Token>> {
    let (line, bytes) = (decoder.line(), decoder.take_raw_line(MAX_LINE)?);
    if has_utf16_mark(&bytes) {
        let why = "expected ASCII, found UTF-16, which Windows PowerShell 5 writes with >";
        return Err(bad_input(line, why));
    }
    let text = String::from_utf8_lossy(&bytes).into_owned();
    Ok((!text.is_empty()).then_some(Token::new(line, text)))
}

impl Strict {
    /// The value on a whole line, if the line is just as we would write it.
    pub fn check(&mut self, whole_line: Token) -> Result<Token> {
        let (line, found) = (whole_line.line, whole_line.text);
        let value = Token::new(line, found.trim().to_string());
        let notation = *self.notation.get_or_insert(value.notation());
        let proper = value.number("value").map(|n| notation.number(n) + "\n");
        let why = match proper {
            Ok(proper) if proper == found => return Ok(value),
            Ok(proper) => format!("expected {proper:?}, found {found:?}"),
            Err(_) => format!("expected one whole number below 2^64, found {found:?}"),
        };
        Err(bad_input(line, why))
    }
}
