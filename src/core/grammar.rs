//! Words to numbers.
//!
//! ```text
//! phrase = "zero" | number
//! number = small | tens [digit] | number scale [["and"] number]
//! ```
//!
//! Both numbers beside a scale word are smaller than it, and the first is below 1000.

use self::Word::*;
use super::{error::quote, tables::WORDS};
use std::fmt;

#[derive(Clone, Copy)]
pub enum Word {
    Small(u64),
    Tens(u64),
    Scale(u64),
    And,
}

pub enum Fault {
    Unknown(String),
    Malformed,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unknown(word) => write!(f, "{} is not a number word", quote(word)),
            Self::Malformed => write!(f, "these words do not make one number"),
        }
    }
}

/// Reads lower-case words with blanks or single hyphens between them.
pub fn parse(phrase: &str) -> Result<u128, Fault> {
    let mut words = Vec::new();
    for text in phrase.split_ascii_whitespace().flat_map(|w| w.split('-')) {
        match WORDS.get(text.as_bytes()) {
            Some(word) => words.push(word),
            None if text.is_empty() => return Err(Fault::Malformed),
            None => return Err(Fault::Unknown(text.to_string())),
        }
    }
    match words[..] {
        [Small(0)] => Ok(0),
        _ => number(&words, u128::MAX).ok_or(Fault::Malformed),
    }
}

/// The value of `words`, if they make one number above zero and below `limit`.
fn number(words: &[Word], limit: u128) -> Option<u128> {
    let value = match *words {
        [Small(n)] | [Tens(n)] => n.into(),
        [Tens(tens), Small(digit @ 1..=9)] => (tens + digit).into(),
        _ => {
            let scales = words.iter().zip(0..).filter_map(|(word, at)| match *word {
                Scale(scale) => Some((u128::from(scale), at)),
                _ => None,
            });
            // Each level needs a smaller scale, which keeps the recursion shallow.
            let (scale, at) = scales.max().filter(|&(scale, _)| scale < limit)?;
            let rest = match &words[at + 1..] {
                [] => 0,
                [And, rest @ ..] | rest => number(rest, scale)?,
            };
            number(&words[..at], scale.min(1000))? * scale + rest
        }
    };
    (0 < value && value < limit).then_some(value)
}
