//! Words to numbers.
//!
//! ```text
//! phrase = "zero" | number
//! number = small | tens [digit] | number scale [["and"] number]
//! ```
//!
//! Both numbers beside a scale word are smaller than it, and the first is below 1000.

use super::{error::quote, tables::WORDS};
use std::{error, fmt};

#[derive(Clone, Copy)]
pub enum Word {
    Small(u64),
    Tens(u64),
    Scale(u64),
    And,
}

/// Why a phrase is not a number.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WordsError {
    /// This word is not a number word.
    Unknown(String),
    /// The words do not make one number, as in "twenty twenty".
    Malformed,
    /// The number is past `u64::MAX`.
    TooLarge,
}

impl fmt::Display for WordsError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unknown(word) => write!(f, "{} is not a number word", quote(word)),
            Self::Malformed => write!(f, "these words do not make one number"),
            Self::TooLarge => write!(f, "the largest number is {}", u64::MAX),
        }
    }
}

impl error::Error for WordsError {}

/// Reads lower-case words with blanks or single hyphens between them.
pub fn parse(phrase: &str) -> Result<u64, WordsError> {
    let mut words = Vec::new();
    for text in phrase.split_ascii_whitespace().flat_map(|w| w.split('-')) {
        match WORDS.get(text.as_bytes()) {
            Some(word) => words.push(word),
            None if text.is_empty() => return Err(WordsError::Malformed),
            None => return Err(WordsError::Unknown(text.to_string())),
        }
    }
    if let [Word::Small(0)] = words[..] {
        return Ok(0);
    }
    match number(&words, u128::MAX) {
        Some(value) if value <= u64::MAX.into() => Ok(value as u64),
        Some(_) => Err(WordsError::TooLarge),
        None => Err(WordsError::Malformed),
    }
}

/// The value of `words`, if they make one number above zero and below `limit`.
fn number(words: &[Word], limit: u128) -> Option<u128> {
    let value = match *words {
        [Word::Small(n)] | [Word::Tens(n)] => n.into(),
        [Word::Tens(tens), Word::Small(digit @ 1..=9)] => (tens + digit).into(),
        _ => {
            let scales = words.iter().zip(0..).filter_map(|(word, at)| match *word {
                Word::Scale(scale) => Some((u128::from(scale), at)),
                _ => None,
            });
            // Each level needs a smaller scale, which keeps the recursion shallow.
            let (scale, at) = scales.max().filter(|&(scale, _)| scale < limit)?;
            let rest = match &words[at + 1..] {
                [] => 0,
                [Word::And, rest @ ..] | rest => number(rest, scale)?,
            };
            number(&words[..at], scale.min(1000))? * scale + rest
        }
    };
    (0 < value && value < limit).then_some(value)
}
