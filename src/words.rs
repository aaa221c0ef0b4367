//! Number words as a library.

use crate::core::grammar::{self, Fault};
use crate::core::spelling::Spelled;
use crate::saved::{decode::fold, tidy};
use std::{error, fmt};

/// Why [`parse_words`] has no number.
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
            Self::Unknown(word) => Fault::Unknown(word.clone()).fmt(f),
            Self::Malformed => Fault::Malformed.fmt(f),
            Self::TooLarge => write!(f, "the largest number is {}", u64::MAX),
        }
    }
}

impl error::Error for WordsError {}

/// `number` in words, in the style of the statements' samples.
///
/// That is: no commas, a hyphen in 21 to 99, and "and" after "hundred" and before a last
/// group of 1 to 99.
///
/// ```
/// use judge_tables::spell;
///
/// assert_eq!(spell(123), "one hundred and twenty-three");
/// assert_eq!(spell(1_000_001), "one million and one");
/// ```
pub fn spell(number: u64) -> String {
    Spelled(number).to_string()
}

/// The number that an English phrase names, from zero to `u64::MAX`.
///
/// Letter case, spacing and hyphens are free, and a comma or "and" may follow a scale word.
///
/// ```
/// use judge_tables::{WordsError, parse_words};
///
/// assert_eq!(parse_words("ninety-two"), Ok(92));
/// assert_eq!(parse_words("A thousand, two hundred nine"), Ok(1209));
/// assert_eq!(parse_words("twelve hundred"), Ok(1200));
/// assert_eq!(parse_words("twenty twenty"), Err(WordsError::Malformed));
/// ```
pub fn parse_words(phrase: &str) -> Result<u64, WordsError> {
    let folded: String = phrase.chars().filter_map(fold).collect();
    match grammar::parse(&tidy::phrase(&folded)) {
        Ok(number) => number.try_into().map_err(|_| WordsError::TooLarge),
        Err(Fault::Unknown(word)) => Err(WordsError::Unknown(word)),
        Err(Fault::Malformed) => Err(WordsError::Malformed),
    }
}
