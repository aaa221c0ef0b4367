//! Tells the two problems apart, since a judge passes no arguments.
//!
//! A guess is exactly two numbers, the first from 2 to 11. As queens, that would be too few
//! queries for its count, so no valid input fits both.

use super::args::Problem;
use crate::core::bounded::AnyNumber;
use crate::core::guess::Length;
use crate::core::queens::Index;
use crate::saved::Reader;
use std::io::{self, BufRead};

pub struct Reading {
    pub problem: Problem,
    /// What an error should add, where the user may have meant the other problem.
    pub doubt: Option<String>,
}

/// Looks no further ahead than it must, so that answers are not held back.
pub fn detect(input: &mut Reader<impl BufRead>) -> io::Result<Reading> {
    let Some(first) = look(input, "count or n")?.and_then(Length::new) else {
        return Ok(Problem::Queens.into());
    };
    let doubtful = |problem: Problem, doubt: String| {
        let doubt = Some(doubt);
        Ok(Reading { problem, doubt })
    };
    let Some(second) = look(input, "B or S")? else {
        return doubtful(
            Problem::Queens,
            "read as queens; as a guess, it has no S".into(),
        );
    };
    if Index::new(second).is_some() {
        // As queens its answer is due, so a fault in what follows has to wait.
        if input.has_more() {
            return Ok(Problem::Queens.into());
        }
    } else if let Some(third) = input.look_ahead("third value")? {
        let line = third.token.line;
        let doubt = format!("read as queens; as a guess, it has an extra value on line {line}");
        return doubtful(Problem::Queens, doubt);
    }
    let count = first.get();
    let doubt = format!("read as a guess; as queens, it ends after 1 of {count} queries");
    doubtful(Problem::Guess, doubt)
}

fn look(input: &mut Reader<impl BufRead>, field: &'static str) -> io::Result<Option<u64>> {
    let value = input.look_ahead(field)?;
    value.map(|v| v.number().map(AnyNumber::get)).transpose()
}

impl From<Problem> for Reading {
    fn from(problem: Problem) -> Self {
        Self {
            problem,
            doubt: None,
        }
    }
}

impl Reading {
    pub fn qualify(self, error: io::Error) -> io::Error {
        match (error.kind(), self.doubt) {
            (kind @ io::ErrorKind::InvalidData, Some(doubt)) => {
                io::Error::new(kind, format!("{error} ({doubt})"))
            }
            _ => error,
        }
    }
}
