//! Text to tokens.

use super::error::{bad_input, quote};
use std::io;

/// The limits in characters, for a number in digits and for any other token.
const MAX_NUMERAL: usize = 100;
const MAX_LINE: usize = 4096;

#[derive(Clone)]
pub struct Token {
    pub line: u64,
    pub text: String,
}

pub struct Scanner<C> {
    pub chars: C,
    pub line: u64,
    pub previous: Option<char>,
    pub peeked: Option<char>,
}

pub fn starts_numeral(c: char) -> bool {
    c.is_ascii_digit() || c == '+' || c == '-'
}

impl<C: Iterator<Item = io::Result<char>>> Scanner<C> {
    /// `chars` must stay ended once it ends. Its `InvalidData` errors are given a line number.
    pub fn new(chars: C) -> Self {
        Self {
            chars,
            line: 1,
            previous: None,
            peeked: None,
        }
    }

    /// A numeral runs to the next blank, anything else to the end of its line.
    /// A control character ends either, and nothing past that one character is read.
    pub fn token(&mut self) -> io::Result<Option<Token>> {
        while self.take_if(|c| c.is_ascii_whitespace())?.is_some() {}
        let first = match self.take_if(|_| true)? {
            Some(first) => first,
            None => return Ok(None),
        };
        let (limit, belongs): (usize, fn(char) -> bool) = if starts_numeral(first) {
            (MAX_NUMERAL, |c| c.is_ascii_graphic())
        } else {
            (MAX_LINE, |c| c == '\t' || !c.is_ascii_control())
        };
        let (line, mut text) = (self.line, first.to_string());
        for _ in 0..limit {
            match self.take_if(belongs)? {
                Some(c) => text.push(c),
                None => {
                    text.truncate(text.trim_end().len());
                    return Ok(Some(Token { line, text }));
                }
            }
        }
        let message = format!("{} is longer than {limit} characters", quote(&text));
        Err(bad_input(line, message))
    }

    /// Takes the next character if it is `wanted`, and otherwise leaves it in `peeked`.
    pub fn take_if(&mut self, wanted: fn(char) -> bool) -> io::Result<Option<char>> {
        if self.peeked.is_none() {
            self.peeked = self.chars.next().transpose().map_err(|e| match e.kind() {
                io::ErrorKind::InvalidData => bad_input(self.line, e),
                _ => e,
            })?;
        }
        let taken = self.peeked.filter(|&c| wanted(c));
        if let Some(c) = taken {
            if c == '\r' || (c == '\n' && self.previous != Some('\r')) {
                self.line += 1;
            }
            self.previous = self.peeked.take();
        }
        Ok(taken)
    }
}
