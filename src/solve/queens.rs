//! Digit i of a solution is the column of the queen in row i.

use super::tables::QUEENS;

/// The B-th solution, counting from 1.
pub const fn solution(b: u64) -> Option<u32> {
    if 1 <= b && b <= 92 {
        Some(QUEENS[b as usize - 1])
    } else {
        None
    }
}
