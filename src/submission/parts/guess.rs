//! Guess the number: reads n and S, and prints the n-digit x whose orderings sum to S + x.

use super::reader::run;
use super::words::read_value;
use crate::solve::guess::{Length, solve};
use crate::solve::spelling::spelled;
use std::io::Write;

fn main() {
    run(|input, output| {
        let (n, _) = read_value(input)?;
        let length = Length::new(n).ok_or_else(|| input.error("n must be from 2 to 11"))?;
        let (s, in_words) = read_value(input)?;
        let x = solve(length, s).ok_or_else(|| input.error("no x gives this S"))?;
        let digits = format!("{x:0width$}", width = n as usize);
        // Words cannot show a leading zero.
        if in_words && !digits.starts_with('0') {
            writeln!(output, "{}", spelled(x))
        } else {
            writeln!(output, "{digits}")
        }
    });
}
