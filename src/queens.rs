//! Eight queens as a library.

use crate::digits::Digits;
use crate::solve::queens::solution;
use crate::solve::tables::DIGIT_ANSWERS;
use std::{error, fmt};

pub const BOARD_SIZE: usize = 8;

/// The `b`-th queen string in ascending order, or `None` unless `b` is from 1 to 92.
///
/// Digit i is the column of the queen in row i. Costs one table look-up, even at compile time.
///
/// ```
/// use judge_tables::queen_string;
///
/// const FIRST: u64 = queen_string(1).unwrap().value();
/// assert_eq!((FIRST, queen_string(93)), (15863724, None));
/// ```
pub const fn queen_string(b: u64) -> Option<Digits> {
    let Some(queens) = solution(b) else {
        return None;
    };
    let (value, width) = (queens as u64, BOARD_SIZE);
    Some(Digits { value, width })
}

/// The B of a queen string: the inverse of [`queen_string`].
///
/// Costs a check of the 28 pairs of rows, and a binary search.
///
/// ```
/// use judge_tables::{PlacementError, queen_index};
///
/// assert_eq!(queen_index("84136275"), Ok(92));
/// assert_eq!(queen_index("12345678"), Err(PlacementError::Diagonal(1, 2)));
/// ```
pub fn queen_index(string: &str) -> Result<u64, PlacementError> {
    let length = string.chars().count();
    if length != BOARD_SIZE {
        return Err(PlacementError::Length(length));
    }
    if let Some(at) = string.chars().position(|digit| !matches!(digit, '1'..='8')) {
        return Err(PlacementError::OffBoard(at + 1));
    }
    let columns = string.as_bytes();
    let pairs = || (1..=BOARD_SIZE).flat_map(|a| (a + 1..=BOARD_SIZE).map(move |b| (a, b)));
    let apart = |a: usize, b: usize| columns[a - 1].abs_diff(columns[b - 1]) as usize;
    if let Some((a, b)) = pairs().find(|&(a, b)| apart(a, b) == 0) {
        return Err(PlacementError::Column(a, b));
    }
    if let Some((a, b)) = pairs().find(|&(a, b)| apart(a, b) == b - a) {
        return Err(PlacementError::Diagonal(a, b));
    }
    Ok(DIGIT_ANSWERS.partition_point(|row| &row[..] <= columns) as u64)
}

/// Why a string is no solution. Rows count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PlacementError {
    /// The string has this many characters, not 8.
    Length(usize),
    /// This row has something other than a digit from 1 to 8.
    OffBoard(usize),
    /// The queens in these two rows share a column.
    Column(usize, usize),
    /// The queens in these two rows share a diagonal.
    Diagonal(usize, usize),
}

impl fmt::Display for PlacementError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Length(length) => write!(f, "its length is {length}, not {BOARD_SIZE} digits"),
            Self::OffBoard(row) => write!(f, "row {row} needs a digit from 1 to {BOARD_SIZE}"),
            Self::Column(a, b) => write!(f, "rows {a} and {b} share a column"),
            Self::Diagonal(a, b) => write!(f, "rows {a} and {b} share a diagonal"),
        }
    }
}

impl error::Error for PlacementError {}
