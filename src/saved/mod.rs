//! Input as people save it, rewritten into the plain form that the core reads.
//!
//! The core knows nothing of this: [`decode`] simplifies characters on their way into its
//! scanner, and [`layout`] and [`tidy`] drop or rewrite tokens on their way out.

pub mod decode;
mod layout;
pub mod tidy;

use crate::core::error::{bad_input, quote};
use crate::core::scanner::{Scanner, Token, starts_numeral};
use crate::core::value::{Value, Values};
use decode::Decoder;
use layout::Layout;
use std::collections::VecDeque;
use std::io::{self, BufRead};

pub struct Reader<R> {
    scanner: Scanner<Decoder<R>>,
    layout: Layout,
    /// What was looked at but not yet read. An error waits its turn, behind the answers due.
    ahead: VecDeque<io::Result<Token>>,
}

impl<R: BufRead> Reader<R> {
    /// `bytes` must stay ended once it ends.
    pub fn new(bytes: R) -> Self {
        Self {
            scanner: Scanner::new(Decoder::new(bytes)),
            layout: Layout::default(),
            ahead: VecDeque::new(),
        }
    }

    /// Looks one value further ahead, and leaves it to be read again.
    pub fn look_ahead(&mut self, field: &'static str) -> io::Result<Option<Value>> {
        let token = self.scan()?;
        self.ahead.extend(token.clone().map(Ok));
        token.map(|token| tidy::value(field, token)).transpose()
    }

    /// Whether anything, good or bad, follows what has been looked at.
    pub fn has_more(&mut self) -> bool {
        let next = self.scan().transpose();
        next.map(|next| self.ahead.push_back(next)).is_some()
    }

    /// Refuses any further value, and says `why` there should be none.
    pub fn expect_end(&mut self, why: &str) -> io::Result<()> {
        self.token()?.map_or(Ok(()), |extra| {
            let message = format!("extra value {}: {why}", quote(&extra.text));
            Err(bad_input(extra.line, message))
        })
    }

    /// The bytes at hand, for a caller that can read plain lines faster. They start a line, and
    /// are empty unless a number there would be the next value.
    pub fn plain_lines(&mut self) -> io::Result<&[u8]> {
        if !self.ahead.is_empty() || !self.layout.expects_values() {
            return Ok(&[]);
        }
        if self.scanner.previous == Some('\r') {
            self.scanner.take_if(|c| c == '\n')?;
        }
        let starts_line = self.scanner.previous == Some('\n') && self.scanner.peeked.is_none();
        match self.scanner.chars.raw() {
            Some(bytes) if starts_line => bytes.fill_buf(),
            _ => Ok(&[]),
        }
    }

    /// Passes over the first `lines` of [`Self::plain_lines`], which take up `length` bytes.
    pub fn skip_lines(&mut self, lines: u64, length: usize) {
        self.scanner.line += lines;
        if let Some(bytes) = self.scanner.chars.raw() {
            bytes.consume(length);
        }
    }

    fn token(&mut self) -> io::Result<Option<Token>> {
        match self.ahead.pop_front() {
            Some(token) => token.map(Some),
            None => self.scan(),
        }
    }

    /// The next token that is meant as a value.
    fn scan(&mut self) -> io::Result<Option<Token>> {
        while !self.layout.has_ended() {
            let Some(mut token) = self.scanner.token()? else {
                break;
            };
            self.finish(&mut token)?;
            if self.layout.is_value(&token)? {
                return Ok(Some(token));
            }
        }
        Ok(None)
    }

    /// Moves on to the next numeral or line. Any other text in between joins `token`, so that
    /// "2 hundred" is refused whole before anything answers the 2.
    fn finish(&mut self, token: &mut Token) -> io::Result<()> {
        let mut gap = "";
        while self.scanner.take_if(|c| c == ' ')?.is_some() {
            gap = " ";
        }
        let line_ended = self.scanner.take_if(|c| c == '\n' || c == '\r')?.is_some();
        if !line_ended && self.scanner.peeked.is_some_and(|c| !starts_numeral(c)) {
            let rest = self.scanner.token()?.map(|rest| rest.text);
            token.text = [&token.text, gap, &rest.unwrap_or_default()].concat();
        }
        Ok(())
    }
}

impl<R: BufRead> Values for Reader<R> {
    fn next(&mut self, field: &'static str) -> io::Result<Option<Value>> {
        let token = self.token()?;
        token.map(|token| tidy::value(field, token)).transpose()
    }
}
