//! Eight queens as a library.

use crate::Digits;
use crate::core::queens::{Index, solve};

/// The `b`-th queen string in ascending order, or `None` unless `b` is from 1 to 92.
///
/// Digit i is the column of the queen in row i. Costs one table look-up.
///
/// ```
/// use judge_tables::queen_string;
///
/// assert_eq!(queen_string(1).unwrap().to_string(), "15863724");
/// assert_eq!(queen_string(93), None);
/// ```
pub fn queen_string(b: u64) -> Option<Digits> {
    Index::new(b).map(solve)
}
