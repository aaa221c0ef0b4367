//! `--strict`: each line must be, byte for byte, what we would write for its value.

use super::decode::Decoder;
use super::token::Token;
use super::value::Value;
use crate::error::{Error, Result};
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
    let line = decoder.line();
    let bytes = decoder.take_raw_line(MAX_LINE)?;
    let text = String::from_utf8_lossy(&bytes).into_owned();
    Ok((!text.is_empty()).then_some(Token { line, text }))
}

impl Strict {
    pub fn check(
        &mut self,
        field: &'static str,
        Token { line, text: found }: Token,
    ) -> Result<Value> {
        let text = found.trim().to_string();
        let value = Value::new(field, Token { line, text });
        let Ok(number) = value.number() else {
            let why = format!("expected {field}, one whole number below 2^64, found {found:?}");
            return Err(Error::bad_input(line, why));
        };
        let expected = self.notation.get_or_insert(value.notation()).number(number) + "\n";
        if found != expected {
            return Err(Error::bad_input(
                line,
                format!("expected {expected:?}, found {found:?}"),
            ));
        }
        Ok(value)
    }
}
