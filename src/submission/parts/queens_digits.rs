//! Eight queens: reads a count, then that many B, and prints each B-th solution.

use super::reader::run;
use crate::solve::queens::solution;
use std::io::Write;

fn main() {
    run(|input, output| {
        for _ in 0..input.number()? {
            match solution(input.number()?) {
                Some(queens) => writeln!(output, "{}", queens)?,
                None => return Err(input.error("B must be from 1 to 92")),
            }
        }
        Ok(())
    });
}
