//! A look at what follows the end of the input, to tell its own output from values left unread.

use super::decode::Decoder;
use super::token::{self, Token};
use crate::error::Error;

/// How many bytes to look at. What follows may never end.
const LOOK_LIMIT: usize = 1 << 20;

/// Enough of a list of numbers to tell it from another, in constant memory.
#[derive(Clone, Copy, PartialEq)]
pub struct Tally {
    pub count: u64,
    /// `None` if the list is empty, or starts with something that is no whole number.
    pub first: Option<u64>,
}

impl Tally {
    pub const EMPTY: Self = Self {
        count: 0,
        first: None,
    };

    pub fn add(&mut self, number: Option<u64>) {
        if self.count == 0 {
            self.first = number;
        }
        self.count += 1;
    }
}

/// Whether values follow that are not the `answers`. Nothing that it meets is an error.
pub fn has_other_values(decoder: &mut Decoder, answers: Tally) -> bool {
    decoder.go_past_end(LOOK_LIMIT);
    // Prose may start with numerals, as "123 + 132 = 255" does, so it takes back its whole line.
    let (mut seen, mut above_this_line) = (Tally::EMPTY, Tally::EMPTY);
    let saw_all = loop {
        match token::read(decoder) {
            Ok(Some(token)) if may_be_value(&token) => {
                seen.add(token.number("value").ok());
                if decoder.line() > token.line {
                    above_this_line = seen;
                }
            }
            Ok(Some(_prose)) => seen = above_this_line,
            Err(Error::BadInput { .. }) => {
                seen = above_this_line;
                if decoder.drop_line().is_err() {
                    break false;
                }
            }
            Ok(None) => break true,
            Err(_) => break false,
        }
    };
    let is_short = saw_all && seen.count < answers.count;
    seen != Tally::EMPTY && (seen.first != answers.first || seen.count > answers.count || is_short)
}

fn may_be_value(token: &Token) -> bool {
    token::is_numeral(&token.text) || token.digits("value").is_ok()
}
