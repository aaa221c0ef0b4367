//! Each problem from its input to its answers.

use super::args::Job;
use super::explain;
use super::fast::FastPath;
use super::streams::Output;
use crate::digits::Digits;
use crate::error::{Error, Result};
use crate::guess::STATED_MAX_S;
use crate::input::Reader;
use crate::queens::queen_string;
use crate::solve::guess::{Length, solve};

pub fn queens(job: &Job, input: &mut Reader, output: &Output) -> Result<()> {
    if !job.counted {
        return queries(job, u64::MAX, input, output).map(drop);
    }
    let count = input.first("count")?;
    let promised = count.number()?;
    let answered = queries(job, promised, input, output)?;
    if answered < promised {
        return Err(count.refuse(format!(
            "the input ends after {answered} of {promised} queries"
        )));
    }
    input.expect_end(&format!(
        "the count is {promised}; if the input has no count line, use queens --no-count"
    ))
}

/// Answers up to `limit` queries, and returns how many there were.
fn queries(job: &Job, limit: u64, input: &mut Reader, output: &Output) -> Result<u64> {
    let (mut answered, mut fast_path) = (0, FastPath::new(job.format));
    while answered < limit {
        if !job.explain {
            let batch = fast_path.answer(limit - answered, input, output)?;
            answered += batch;
            if batch > 0 {
                continue;
            }
        }
        let Some(value) = input.next("B")? else {
            break;
        };
        let b = value.number()?;
        let string = queen_string(b).ok_or_else(|| value.refuse("must be from 1 to 92"))?;
        let notation = job.format.answering(value.notation());
        if job.explain {
            if answered > 0 {
                writeln!(output)?;
            }
            explain::board(b, string, notation, output)?;
        } else {
            writeln!(output, "{}", notation.answer(string))?;
        }
        answered += 1;
    }
    if job.strict && answered == 0 {
        return Err(Error::bad_input(1, "expected at least one query"));
    }
    Ok(answered)
}

pub fn guess(job: &Job, input: &mut Reader, output: &Output) -> Result<()> {
    let first = input.first("n")?;
    let n = first.number()?;
    let length = Length::new(n).ok_or_else(|| first.refuse("must be from 2 to 11"))?;
    let missing = || Error::bad_input(first.line(), "no S: the input ends after n");
    let second = input.next("S")?.ok_or_else(missing)?;
    let (width, s) = (n as usize, second.number()?);
    if job.strict && s > STATED_MAX_S {
        return Err(second.refuse("the statement allows at most 10^18"));
    }

    let x = solve(length, s).map(|value| Digits { value, width });
    if job.explain {
        explain::working(width, length.k(), s, x, output)?;
    }
    let x = x.ok_or_else(|| second.refuse(format!("no x of {n} digits gives it")))?;
    let label = if job.explain { "x = " } else { "" };
    let notation = job.format.answering(second.notation());
    writeln!(output, "{label}{}", notation.answer(x))?;
    input.expect_end("a guess is just n and S")
}
