//! Number words as a library.

use crate::solve::grammar::{Word, evaluate, look_up};
use crate::solve::spelling::spelled;
use crate::text::{QUOTED_LENGTH, fold, quote};
use std::{error, fmt, iter};

/// More than any number has: 47 words, with a hyphen or a comma between each two.
const MAX_PARTS: usize = 100;

/// Why [`parse_words`] has no number.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WordsError {
    /// This word, cut short if it is very long, is not a number word.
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
    spelled(number).to_string()
}

/// The number that an English phrase names, from zero to `u64::MAX`.
///
/// Letter case, spacing and hyphens are free, and a comma or "and" may follow a scale word.
/// A first "one" before a scale word may be "a", or be left out. Memory use is constant.
///
/// ```
/// use judge_tables::{WordsError, parse_words};
///
/// assert_eq!(parse_words("ninety-two"), Ok(92));
/// assert_eq!(parse_words("A thousand, two hundred nine"), Ok(1209));
/// assert_eq!(parse_words("hundred and thirty"), Ok(130));
/// assert_eq!(parse_words("twelve hundred"), Ok(1200));
/// assert_eq!(parse_words("twenty twenty"), Err(WordsError::Malformed));
/// ```
pub fn parse_words(phrase: &str) -> Result<u64, WordsError> {
    let mut parts = split(phrase);
    match &parts[..] {
        [a, scale, ..] if a == "a" && is_scale(scale) => parts[0] = "one".to_string(),
        [scale, ..] if is_scale(scale) => parts.insert(0, "one".to_string()),
        _ => {}
    }
    let mut words = Vec::new();
    for (at, part) in parts.iter().enumerate() {
        let before = parts[..at].last().map_or("", String::as_str);
        let after = parts.get(at + 1).map_or("", String::as_str);
        match part.as_str() {
            "," if is_scale(before) && is_word(after) => {}
            "-" if is_word(before) && is_word(after) => {}
            "-" => return Err(WordsError::Malformed),
            _ => words.push(look_up(part).ok_or_else(|| WordsError::Unknown(part.clone()))?),
        }
    }
    let number = evaluate(&words).ok_or(WordsError::Malformed)?;
    number.try_into().map_err(|_| WordsError::TooLarge)
}

/// The lower-case words, commas and hyphens of `phrase`, as far as they could be a number.
fn split(phrase: &str) -> Vec<String> {
    let mut chars = phrase.chars().filter_map(fold).peekable();
    let is_in_word = |c: &char| !c.is_whitespace() && !matches!(c, ',' | '-');
    let next_part = || {
        let first = chars.find(|c| !c.is_whitespace())?;
        let rest = iter::from_fn(|| chars.next_if(|c| is_in_word(&first) && is_in_word(c)));
        // One more than a message shows, so that it marks the cut.
        let part: String = iter::once(first).chain(rest.take(QUOTED_LENGTH)).collect();
        Some(part.to_ascii_lowercase())
    };
    iter::from_fn(next_part).take(MAX_PARTS).collect()
}

fn is_word(part: &str) -> bool {
    part.starts_with(char::is_alphabetic)
}

fn is_scale(part: &str) -> bool {
    matches!(look_up(part), Some(Word::Scale(_)))
}
