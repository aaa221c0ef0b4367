//! The command's reader, for input as people type, paste and save it.
//!
//! Each module reads what the one before it gives: `buffer`, `decode`, `token`, `layout`, `value`.
//! `layout` asks `kind` what a line is, and `quiet` whether it may be skipped without a note.
//! With `--strict`, `strict` takes the place of `token` and `layout`.
//! `value` asks `numeral` for a numeral's digits, and holds the hints for a number cut in two.

mod buffer;
mod decode;
mod kind;
mod layout;
mod numeral;
mod quiet;
mod strict;
mod token;
mod value;

use crate::error::{Result, bad_input};
use crate::note::Notes;
use crate::text::quote;
use buffer::{Buffer, Source};
use decode::Decoder;
use layout::Layout;
use std::collections::VecDeque;
use strict::Strict;
pub use token::Token;

pub struct Reader<'a> {
    decoder: Decoder<'a>,
    layout: Layout,
    strict: Option<Strict>,
    /// What was peeked at. An error waits its turn here, behind the answers that are due.
    ahead: VecDeque<Result<Option<Token>>>,
    notes: &'a mut Notes,
}

impl<'a> Reader<'a> {
    pub fn new(source: Source<'a>, is_strict: bool, notes: &'a mut Notes) -> Self {
        Self {
            decoder: Decoder::new(Buffer::new(source)),
            layout: Layout::START,
            strict: is_strict.then(Strict::default),
            ahead: VecDeque::new(),
            notes,
        }
    }

    /// The next token that is meant as a value, or `None` at the end of the input.
    pub fn next(&mut self) -> Result<Option<Token>> {
        match (self.next_unchecked()?, &mut self.strict) {
            (Some(line), Some(strict)) => strict.check(line).map(Some),
            (token, _) => Ok(token),
        }
    }

    /// The value that no input can do without, which messages call `field`.
    pub fn first(&mut self, field: &str) -> Result<Token> {
        let missing = || bad_input(1, format!("no {field}: the input has no values"));
        self.next()?.ok_or_else(missing)
    }

    /// Looks one value further ahead than before, and leaves it for `next`.
    pub fn peek_further(&mut self) -> Result<Option<Token>> {
        let token = self.layout.next_value(&mut self.decoder, self.notes);
        self.ahead.push_back(token.clone());
        token
    }

    /// Refuses any further value, and says `why` that one should not be there.
    pub fn expect_end(&mut self, why: impl FnOnce(&Token) -> String) -> Result<()> {
        let Some(extra) = self.next_unchecked()? else {
            return Ok(());
        };
        let mut message = format!("expected the end, found {}", quote(&extra.text));
        // With `--strict` this may be a blank line, and `why` is about values.
        if extra.text.contains(char::is_alphanumeric) {
            message += &format!(": {}", why(&extra));
        }
        Err(bad_input(extra.line, message))
    }

    pub fn notes(&mut self) -> &mut Notes {
        self.notes
    }

    /// The bytes at hand, for a caller that can read plain values faster. They start a token, and
    /// are empty unless a number there would be the next value.
    pub fn plain_bytes(&mut self) -> Result<&[u8]> {
        if self.strict.is_some() || !self.ahead.is_empty() || !self.layout.expects_values() {
            return Ok(&[]);
        }
        self.decoder.skip(token::WHITESPACE)?;
        Ok(self.decoder.plain_bytes())
    }

    /// Passes over `length` of the plain bytes, which hold this many `line_ends`.
    pub fn skip_bytes(&mut self, length: usize, line_ends: u64) {
        self.decoder.skip_bytes(length, line_ends);
    }

    fn next_unchecked(&mut self) -> Result<Option<Token>> {
        match self.ahead.pop_front() {
            Some(peeked) => peeked,
            None if self.strict.is_some() => strict::whole_line(&mut self.decoder),
            None => self.layout.next_value(&mut self.decoder, self.notes),
        }
    }
}
