//! Tokens to numbers. Every refusal names the line, the field and the text.

use super::answer::Notation;
use super::bounded::Bounded;
use super::error::{Error, quote};
use super::grammar::{self, WordsError};
use super::scanner::Token;
use std::fmt;

/// A source of values: plain text in a submission, saved files on the command line.
pub trait Values {
    /// The next value, which messages will call `field`, or `None` at the end of the input.
    fn next(&mut self, field: &'static str) -> Result<Option<Value>, Error>;

    /// The value that no input can do without.
    fn first(&mut self, field: &'static str) -> Result<Value, Error> {
        let missing = || Error::at(1, format!("no {field}: the input has no values"));
        self.next(field)?.ok_or_else(missing)
    }
}

pub struct Value {
    pub field: &'static str,
    /// As it was written, for messages.
    pub token: Token,
    /// As it is read: bare digits or lower-case words.
    pub plain: String,
}

impl Value {
    pub fn notation(&self) -> Notation {
        if self.plain.starts_with(char::is_alphabetic) {
            Notation::Words
        } else {
            Notation::Digits
        }
    }

    /// The number, which must be in the range of the type that the caller wants.
    pub fn number<const MIN: u64, const MAX: u64>(&self) -> Result<Bounded<MIN, MAX>, Error> {
        let number = match self.notation() {
            Notation::Digits => self.plain.parse().ok(),
            Notation::Words => match grammar::parse(&self.plain) {
                Ok(number) => Some(number),
                Err(WordsError::TooLarge) => None,
                Err(why) => return Err(self.refuse(why)),
            },
        };
        let outside = || self.refuse(format!("must be a whole number from {MIN} to {MAX}"));
        number.and_then(Bounded::new).ok_or_else(outside)
    }

    pub fn refuse(&self, why: impl fmt::Display) -> Error {
        let (field, text) = (self.field, quote(&self.token.text));
        Error::at(self.token.line, format!("bad {field} {text}: {why}"))
    }
}
