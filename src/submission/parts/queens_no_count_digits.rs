//! Eight queens: reads each B up to the end of the input, and prints the B-th solution.

use super::end::has_more;
use super::reader::run;
use crate::solve::queens::solution;
use std::io::Write;

fn main() {
    run(|input, output| {
        while has_more(input)? {
            match solution(input.number()?) {
                Some(queens) => writeln!(output, "{}", queens)?,
                None => return Err(input.error("B must be from 1 to 92")),
            }
        }
        Ok(())
    });
}
