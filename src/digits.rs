//! The type of both problems' answers.

use std::fmt;

/// A string of decimal digits, leading zeros included. Print it to get the string.
///
/// Strings are ordered by value, and then by width.
///
/// ```
/// use judge_tables::guess;
///
/// let x = guess(2, 90)?;
/// assert_eq!((x.to_string().as_str(), x.width(), u64::from(x)), ("09", 2, 9));
/// assert!(x < guess(3, 1209)?);
/// # Ok::<(), judge_tables::GuessError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digits {
    pub(crate) value: u64,
    pub(crate) width: usize,
}

impl Digits {
    /// The string as a number: 9 for `09`.
    pub const fn value(self) -> u64 {
        self.value
    }

    /// The number of digits: 2 for `09`.
    pub const fn width(self) -> usize {
        self.width
    }
}

impl From<Digits> for u64 {
    fn from(digits: Digits) -> Self {
        digits.value
    }
}

impl fmt::Display for Digits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { value, width } = *self;
        f.pad(&format!("{value:0width$}"))
    }
}
