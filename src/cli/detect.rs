//! Tells the two problems apart, since a judge passes no arguments.
//!
//! A guess is exactly two numbers, the first from 2 to 11. As queens, that would be too few
//! queries for its count, so no valid input fits both.

use super::args::Problem;
use crate::error::{Error, Result};
use crate::input::Reader;
use crate::queens::queen_string;
use crate::solve::guess::Length;

pub struct Detection {
    pub problem: Problem,
    /// What an error should add, where the user may have meant the other problem.
    doubt: Option<String>,
}

/// Looks no further ahead than it must, so that answers are not held back.
pub fn detect(input: &mut Reader) -> Result<Detection> {
    let first = peek_number(input, "count or n")?;
    let Some(count) = first.filter(|&n| Length::new(n).is_some()) else {
        return Ok(Detection::certain(Problem::Queens));
    };
    let Some(second) = peek_number(input, "B or S")? else {
        let doubt = "read as queens; as a guess, it has no S".to_string();
        return Ok(Detection::doubtful(Problem::Queens, doubt));
    };
    match input.peek_further("B") {
        Ok(None) => {
            let doubt = format!("read as a guess; as queens, it ends after 1 of {count} queries");
            Ok(Detection::doubtful(Problem::Guess, doubt))
        }
        Ok(Some(third)) => {
            let line = third.line();
            let doubt = format!("read as queens; as a guess, it has an extra value on line {line}");
            Ok(Detection::doubtful(Problem::Queens, doubt))
        }
        // As queens the second value's answer is due, so a fault after it has to wait.
        Err(_) if queen_string(second).is_some() => Ok(Detection::certain(Problem::Queens)),
        Err(error) => Err(error),
    }
}

fn peek_number(input: &mut Reader, field: &'static str) -> Result<Option<u64>> {
    input
        .peek_further(field)?
        .map(|value| value.number())
        .transpose()
}

impl Detection {
    pub fn certain(problem: Problem) -> Self {
        Self {
            problem,
            doubt: None,
        }
    }

    fn doubtful(problem: Problem, doubt: String) -> Self {
        Self {
            problem,
            doubt: Some(doubt),
        }
    }

    pub fn qualify(&self, error: Error) -> Error {
        match (error, &self.doubt) {
            (Error::BadInput { line, why }, Some(doubt)) => {
                Error::bad_input(line, format!("{why} ({doubt})"))
            }
            (error, _) => error,
        }
    }
}
