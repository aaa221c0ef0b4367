//! Tokens to numbers. Every refusal names the line, the field and the text.

use super::answer::Notation;
use super::bounded::Bounded;
use super::error::{bad_input, quote};
use super::grammar;
use super::scanner::Token;
use std::{fmt, io};

/// A source of values: plain text in a submission, saved files on the command line.
pub trait Values {
    /// The next value, which messages will call `field`, or `None` at the end of the input.
    fn next(&mut self, field: &'static str) -> io::Result<Option<Value>>;

    /// The value that no input can do without.
    fn first(&mut self, field: &'static str) -> io::Result<Value> {
        let missing = || bad_input(1, format!("no {field}: the input has no values"));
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
    pub fn number<const MIN: u64, const MAX: u64>(&self) -> io::Result<Bounded<MIN, MAX>> {
        let number = match self.notation() {
            Notation::Digits => self.plain.parse::<u128>().ok(),
            Notation::Words => Some(grammar::parse(&self.plain).map_err(|why| self.refuse(why))?),
        };
        let outside = || self.refuse(format!("must be a whole number from {MIN} to {MAX}"));
        number.and_then(Bounded::new).ok_or_else(outside)
    }

    pub fn refuse(&self, why: impl fmt::Display) -> io::Error {
        let (field, text) = (self.field, quote(&self.token.text));
        bad_input(self.token.line, format!("bad {field} {text}: {why}"))
    }
}
