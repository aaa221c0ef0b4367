//! The command's reader, for input as people type, paste and save it.
//!
//! Each module reads what the one before it gives: `buffer`, `decode`, `token`, `layout`, `value`.
//! With `--strict`, `strict` takes the place of `token` and `layout`.

mod buffer;
mod decode;
mod layout;
mod strict;
mod token;
mod value;

use crate::error::{Error, Result};
use crate::text::quote;
use buffer::{Buffer, Source};
use decode::Decoder;
use layout::Layout;
use std::collections::VecDeque;
use strict::Strict;
use token::{Token, WHITESPACE};
pub use value::Value;

pub struct Reader<'a> {
    decoder: Decoder<'a>,
    rules: Rules,
    /// What was peeked at. An error waits its turn here, behind the answers that are due.
    ahead: VecDeque<Result<Option<Token>>>,
}

enum Rules {
    Forgiving(Layout),
    Strict(Strict),
}

impl<'a> Reader<'a> {
    pub fn new(source: Source<'a>, is_strict: bool) -> Self {
        Self {
            decoder: Decoder::new(Buffer::new(source)),
            rules: if is_strict {
                Rules::Strict(Strict::default())
            } else {
                Rules::Forgiving(Layout::default())
            },
            ahead: VecDeque::new(),
        }
    }

    /// The next value, which messages will call `field`, or `None` at the end of the input.
    pub fn next(&mut self, field: &'static str) -> Result<Option<Value>> {
        match (self.next_token()?, &mut self.rules) {
            (Some(token), Rules::Strict(strict)) => strict.check(field, token).map(Some),
            (token, _) => Ok(token.map(|token| Value::new(field, token))),
        }
    }

    /// The value that no input can do without.
    pub fn first(&mut self, field: &'static str) -> Result<Value> {
        let missing = || Error::bad_input(1, format!("no {field}: the input has no values"));
        self.next(field)?.ok_or_else(missing)
    }

    /// Looks one value further ahead than before, and leaves it for `next`.
    pub fn peek_further(&mut self, field: &'static str) -> Result<Option<Value>> {
        let token = self.scan();
        self.ahead.push_back(token.clone());
        Ok(token?.map(|token| Value::new(field, token)))
    }

    /// Refuses any further value, and says `why` there should be none.
    pub fn expect_end(&mut self, why: &str) -> Result<()> {
        let Some(Token { line, text }) = self.next_token()? else {
            return Ok(());
        };
        let why = format!(
            "expected the end of the input, found {}: {why}",
            quote(&text)
        );
        Err(Error::bad_input(line, why))
    }

    /// The bytes at hand, for a caller that can read plain values faster. They start a token, and
    /// are empty unless a number there would be the next value.
    pub fn plain_bytes(&mut self) -> Result<&[u8]> {
        let is_open = matches!(&self.rules, Rules::Forgiving(layout) if layout.expects_values());
        if !is_open || !self.ahead.is_empty() {
            return Ok(&[]);
        }
        self.decoder.skip(WHITESPACE)?;
        Ok(self.decoder.plain_bytes())
    }

    /// Passes over `length` of the plain bytes, which hold this many `line_ends`.
    pub fn skip_bytes(&mut self, length: usize, line_ends: u64) {
        self.decoder.skip_bytes(length, line_ends);
    }

    fn next_token(&mut self) -> Result<Option<Token>> {
        self.ahead.pop_front().unwrap_or_else(|| self.scan())
    }

    /// The next token that is meant as a value.
    fn scan(&mut self) -> Result<Option<Token>> {
        let Rules::Forgiving(layout) = &mut self.rules else {
            return strict::whole_line(&mut self.decoder);
        };
        while !layout.has_ended() {
            let Some(token) = Token::read(&mut self.decoder)? else {
                break;
            };
            if let Some(value) = layout.filter(token)? {
                return Ok(Some(value));
            }
        }
        Ok(None)
    }
}
