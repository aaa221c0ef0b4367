//! Eight queens: reads a count, then that many B, and prints each B-th solution.

use super::reader::run;
use super::words::read_value;
use crate::solve::queens::solution;
use crate::solve::spelling::spelled;
use std::io::Write;

fn main() {
    run(|input, output| {
        let (count, _) = read_value(input)?;
        for _ in 0..count {
            let (b, in_words) = read_value(input)?;
            match solution(b) {
                Some(queens) if in_words => writeln!(output, "{}", spelled(queens.into()))?,
                Some(queens) => writeln!(output, "{queens}")?,
                None => return Err(input.error("B must be from 1 to 92")),
            }
        }
        Ok(())
    });
}
