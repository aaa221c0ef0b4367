//! Each problem from its input to its answers.

use super::args::{Job, Problem};
use super::detect::detect;
use super::fast;
use super::streams::Output;
use crate::core::answer::Answer;
use crate::core::guess::Puzzle;
use crate::core::queens::{self, Count, Query};
use crate::saved::Reader;
use std::io::{self, BufRead, Write};

pub fn answer(job: &Job, input: &mut Reader<impl BufRead>, output: &Output) -> io::Result<()> {
    let reading = match job.problem {
        Some(problem) => problem.into(),
        None => detect(input)?,
    };
    let outcome = match reading.problem {
        Problem::Queens => queens(job, input, output),
        Problem::Guess => guess(job, input, output),
    };
    outcome.map_err(|error| reading.qualify(error))
}

fn queens(job: &Job, input: &mut Reader<impl BufRead>, output: &Output) -> io::Result<()> {
    if !job.counted {
        return queries(job, u64::MAX, input, output).map(drop);
    }
    let count = Count::read(input)?;
    let answered = queries(job, count.queries, input, output)?;
    if answered < count.queries {
        return Err(count.unmet(answered));
    }
    input.expect_end(&format!(
        "the count is {answered}; if the input has no count line, use queens --no-count"
    ))
}

/// Answers up to `limit` queries, and returns how many there were.
fn queries(
    job: &Job,
    limit: u64,
    input: &mut Reader<impl BufRead>,
    mut output: &Output,
) -> io::Result<u64> {
    let mut answered = 0;
    let mut batch = Vec::new();
    while answered < limit {
        let lines = fast::answer_lines(job.format, limit - answered, input, &mut batch, output)?;
        if lines > 0 {
            answered += lines;
            continue;
        }
        let Some(query) = Query::read(input)? else {
            break;
        };
        let answer = Answer(
            queens::solve(query.index),
            job.format.answering(query.notation),
        );
        writeln!(output, "{answer}")?;
        answered += 1;
    }
    Ok(answered)
}

fn guess(job: &Job, input: &mut Reader<impl BufRead>, mut output: &Output) -> io::Result<()> {
    let puzzle = Puzzle::read(input)?;
    let notation = job.format.answering(puzzle.written.notation());
    writeln!(output, "{}", Answer(puzzle.answer()?, notation))?;
    input.expect_end("a guess is just n and S")
}
