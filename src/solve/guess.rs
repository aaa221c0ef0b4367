//! Over all n! orderings, each digit stands in each place (n - 1)! times. So they add up
//! to K * d, where K = (n - 1)! * 11...1 and d is the digit sum. That makes x = K * d - S.

use super::tables::{FACTORIALS, REPUNITS};

#[derive(Clone, Copy)]
pub struct Length(usize);

impl Length {
    pub fn new(n: u64) -> Option<Length> {
        if 2 <= n && n <= 11 {
            Some(Length(n as usize))
        } else {
            None
        }
    }

    pub fn k(self) -> u64 {
        FACTORIALS[self.0 - 1] * REPUNITS[self.0]
    }
}

pub fn digit_sum(x: u64) -> u64 {
    if x < 10 {
        x
    } else {
        x % 10 + digit_sum(x / 10)
    }
}

/// Tries each d that leaves an x of n digits: ten at most.
pub fn solve(length: Length, s: u64) -> Option<u64> {
    let (n, k) = (length.0, length.k());
    let least = if s == 0 { 0 } else { (s - 1) / k + 1 };
    for d in least..9 * n as u64 + 1 {
        let x = k * d - s;
        if x > 9 * REPUNITS[n] {
            break;
        } else if digit_sum(x) == d {
            return Some(x);
        }
    }
    None
}
