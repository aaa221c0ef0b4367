//! Guess the number: reads n and S, and prints the n-digit x whose orderings sum to S + x.

use super::reader::run;
use crate::solve::guess::{Length, solve};
use std::io::Write;

fn main() {
    run(|input, output| {
        let n = input.number()?;
        let length = Length::new(n).ok_or_else(|| input.error("n must be from 2 to 11"))?;
        let x = solve(length, input.number()?).ok_or_else(|| input.error("no x gives this S"))?;
        writeln!(output, "{:0width$}", x, width = n as usize)
    });
}
