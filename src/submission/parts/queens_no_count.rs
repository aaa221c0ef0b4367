//! Eight queens: reads each B up to the end of the input, and prints the B-th solution.

use super::end::has_more;
use super::reader::run;
use super::words::read_value;
use crate::solve::queens::solution;
use crate::solve::spelling::spelled;
use std::io::Write;

fn main() {
    run(|input, output| {
        while has_more(input)? {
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
