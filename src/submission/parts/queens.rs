//! Eight queens: reads a count, then that many B, and prints each B-th solution.

use super::reader::run;
use super::words::read_value;
use crate::solve::queens::solution;
use crate::solve::spelling::Spelled;
use std::io::Write;

fn main() {
    run(|input, output| {
        for _ in 0..read_value(input)?.number {
            let b = read_value(input)?;
            match solution(b.number) {
                Some(queens) if b.in_words => writeln!(output, "{}", Spelled(queens.into()))?,
                Some(queens) => writeln!(output, "{queens}")?,
                None => return Err(input.error("B must be from 1 to 92")),
            }
        }
        Ok(())
    });
}
