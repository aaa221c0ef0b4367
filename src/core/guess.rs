//! Guess the number: S = K * d - x, where d is the digit sum of x and K depends only on n.

use super::answer::Digits;
use super::bounded::{AnyNumber, Bounded};
use super::error::bad_input;
use super::tables::{FACTORIALS, REPUNITS};
use super::value::{Value, Values};
use std::{io, iter};

pub const MIN_DIGITS: u64 = 2;
pub const MAX_DIGITS: u64 = 11;

/// n, the number of digits in x.
pub type Length = Bounded<MIN_DIGITS, MAX_DIGITS>;

/// K. Over all n! orderings, each digit stands in each place (n - 1)! times.
pub fn weight(length: Length) -> u64 {
    let n = length.get() as usize;
    FACTORIALS[n - 1] * REPUNITS[n]
}

/// The largest x: n nines.
pub fn largest(length: Length) -> u64 {
    9 * REPUNITS[length.get() as usize]
}

pub fn digit_sum(mut number: u64) -> u64 {
    let mut sum = 0;
    while number > 0 {
        sum += number % 10;
        number /= 10;
    }
    sum
}

/// A digit sum to try, and the x that it forces.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub d: u64,
    pub x: u64,
}

impl Candidate {
    pub fn fits(self, length: Length) -> bool {
        self.x <= largest(length) && digit_sum(self.x) == self.d
    }
}

/// The least d with K * d >= S, then each next d while x keeps to n digits: ten at most.
pub fn candidates(length: Length, clue: u64) -> impl Iterator<Item = Candidate> {
    let k = weight(length);
    // Worked from the remainder, because K * d can overflow.
    let (d, x) = match clue % k {
        0 => (clue / k, 0),
        remainder => (clue / k + 1, k - remainder),
    };
    iter::successors(Some(Candidate { d, x }), move |last| {
        let (d, x) = (last.d + 1, last.x + k);
        (x <= largest(length)).then_some(Candidate { d, x })
    })
}

/// The only x that gives S = `clue`, if there is one.
pub fn solve(length: Length, clue: u64) -> Option<Digits> {
    let found = candidates(length, clue).find(|c| c.fits(length))?;
    Some(Digits {
        value: found.x,
        width: length.get() as usize,
    })
}

pub struct Puzzle {
    pub length: Length,
    pub clue: u64,
    /// S as the input gave it.
    pub written: Value,
}

impl Puzzle {
    pub fn read(input: &mut dyn Values) -> io::Result<Self> {
        let n = input.first("n")?;
        let length = n.number()?;
        let missing = || bad_input(n.token.line, "no S: the input ends after n");
        let written = input.next("S")?.ok_or_else(missing)?;
        Ok(Self {
            length,
            clue: AnyNumber::get(written.number()?),
            written,
        })
    }

    pub fn answer(&self) -> io::Result<Digits> {
        solve(self.length, self.clue).ok_or_else(|| {
            let why = format!("no x of {} digits gives it", self.length.get());
            self.written.refuse(why)
        })
    }
}
