//! Tells the two problems apart, since a judge passes no arguments.
//!
//! A guess is exactly two numbers, the first from 2 to 11. As queens, that would be too few
//! queries for its count. Only a two-digit guess followed by its own answer fits both.

use super::args::Problem;
use crate::error::{Error, Result};
use crate::guess::guess;
use crate::input::{Reader, Value};
use crate::queens::queen_string;
use crate::solve::guess::Length;

pub struct Detection {
    pub problem: Problem,
    /// What an error should add, where the user may have meant the other problem.
    doubt: Option<String>,
    /// What the user should be told even if all goes well.
    note: Option<String>,
}

/// Looks no further ahead than it must, so that answers are not held back.
pub fn detect(input: &mut Reader) -> Result<Detection> {
    let mut detection = Detection::certain(Problem::Queens);
    let first = input.peek_further("count or n")?;
    let count = first.map_or(Ok(0), |value| value.number())?;
    if Length::new(count).is_none() {
        return Ok(detection);
    }
    let Some(second) = input.peek_further("B or S")? else {
        detection.doubt = Some("read as queens; as a guess, it has no S".to_string());
        return Ok(detection);
    };
    let is_query = queen_string(second.number()?).is_some();
    match input.peek_further("B") {
        Ok(None) => {
            detection.problem = Problem::Guess;
            detection.doubt = Some(format!(
                "read as a guess; as queens, it ends after 1 of {count} queries"
            ));
        }
        Ok(Some(third)) => {
            let line = third.line();
            detection.doubt = Some(format!(
                "read as queens; as a guess, it has an extra value on line {line}"
            ));
            if count == 2 && looks_like_answer(&second, &third) == Some(true) {
                detection.note = Some(format!(
                    "read as queens, but it may be a guess with its answer on line {line}; \
                     name the problem, queens or guess"
                ));
            }
        }
        // As queens the second value's answer is due, so a fault after it has to wait.
        Err(_) if is_query => {}
        Err(error) => return Err(error),
    }
    Ok(detection)
}

/// Whether `x` answers the two-digit guess `s`, and is written as no judge would write a B.
fn looks_like_answer(s: &Value, x: &Value) -> Option<bool> {
    let answer = guess(2, s.number().ok()?).ok()?;
    let stands_out = x.digits().ok()?.starts_with('0') || x.line() > s.line() + 1;
    Some(stands_out && x.number().ok()? == answer.value())
}

impl Detection {
    pub fn certain(problem: Problem) -> Self {
        Self {
            problem,
            doubt: None,
            note: None,
        }
    }

    /// Adds what is known here to how the answering went, and returns the note.
    pub fn qualify(self, outcome: Result<()>) -> Result<Option<String>> {
        match (outcome, self.doubt) {
            (Err(Error::BadInput { line, why }), Some(doubt)) => {
                Err(Error::bad_input(line, format!("{why} ({doubt})")))
            }
            (outcome, _) => outcome.map(|()| self.note),
        }
    }
}
