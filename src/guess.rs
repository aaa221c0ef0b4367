//! Guess the number as a library.

use crate::digits::Digits;
use crate::solve::guess::{Length, digit_sum, solve};
use std::{error, fmt};

/// The statement promises that S is at most this, though most 11-digit x give more.
pub const STATED_MAX_S: u64 = 10u64.pow(18);

/// How many digits S can have where x has `n`. All nines give the largest S.
pub fn most_digits_of_s(n: usize) -> usize {
    clue(&"9".repeat(n)).map_or(0, |s| s.to_string().len())
}

/// Why [`guess`] has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GuessError {
    /// n is outside 2 to 11.
    Length,
    /// No string of n digits gives this S.
    NoAnswer,
}

impl fmt::Display for GuessError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Length => write!(f, "n must be from 2 to 11"),
            Self::NoAnswer => write!(f, "no x of n digits gives this S"),
        }
    }
}

impl error::Error for GuessError {}

/// The string x of `n` digits whose n! orderings add up to `s` + x.
///
/// `n` is from 2 to 11. With d the digit sum of x and K = (n − 1)! · 11…1, x is K·d − S. That has
/// n digits for at most ten d when n = 2, five when n = 3, two when n = 4 and one beyond, and each
/// costs a digit sum to try.
///
/// There is never a second answer. A number equals its digit sum modulo 9, so two answers whose d
/// differ by j need 9 to divide (K − 1)·j. For n = 2, 3 and 4, K − 1 is 10, 221 and 6665, none a
/// multiple of 3, so 9 divides j. Only 00 and 99 are that far apart, and their d differ by 18.
///
/// ```
/// use judge_tables::{GuessError, guess};
///
/// assert_eq!(guess(3, 1209)?.value(), 123);
/// assert_eq!(guess(2, 90)?.to_string(), "09");
/// assert_eq!(guess(3, 1), Err(GuessError::NoAnswer));
/// # Ok::<(), GuessError>(())
/// ```
pub fn guess(n: usize, s: u64) -> Result<Digits, GuessError> {
    let length = Length::new(n as u64).ok_or(GuessError::Length)?;
    let value = solve(length, s).ok_or(GuessError::NoAnswer)?;
    Ok(Digits { value, width: n })
}

/// The S that `x` gives: the inverse of [`guess`], with `x.len()` for n.
///
/// `None` unless `x` is 2 to 11 ASCII digits. Leading zeros count.
///
/// ```
/// use judge_tables::clue;
///
/// assert_eq!(clue("123"), Some(1209));
/// assert_eq!(clue("09"), Some(90));
/// assert_eq!(clue("9"), None);
/// ```
pub fn clue(x: &str) -> Option<u64> {
    let length = Length::new(x.len() as u64)?;
    let push = |value: u64, digit: char| Some(value * 10 + u64::from(digit.to_digit(10)?));
    let x = x.chars().try_fold(0, push)?;
    Some(length.k() * digit_sum(x) - x)
}
