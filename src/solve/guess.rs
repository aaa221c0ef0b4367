//! Over all n! orderings, each digit stands in each place (n - 1)! times. So they add up
//! to K * d, where K = (n - 1)! * 11...1 and d is the digit sum. That makes x = K * d - S.

use super::tables::{FACTORIALS, REPUNITS};

/// The number of digits n, checked to be from 2 to 11, so that it can index the tables.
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

    /// K: what each unit of the digit sum adds to the total of all the orderings.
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

/// Tries each digit sum d that leaves an x of n digits, ten at most, until x has that sum.
pub fn solve(length: Length, s: u64) -> Option<u64> {
    let (n, k) = (length.0, length.k());
    // x is not negative, so the first d to try is S / K, rounded up.
    let first_d = if s == 0 { 0 } else { (s - 1) / k + 1 };
    // No x of n digits is larger than n nines, or has a larger digit sum.
    let (largest_x, largest_d) = (9 * REPUNITS[n], 9 * n as u64);
    for d in first_d..largest_d + 1 {
        let x = k * d - s;
        if x > largest_x {
            break;
        } else if digit_sum(x) == d {
            return Some(x);
        }
    }
    None
}
