//! Number words as a library.

use crate::WordsError;
use crate::core::{grammar, spelling::Spelled};
use crate::saved::{decode::fold, tidy};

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
    grammar::parse(&tidy::phrase(&folded))
}
