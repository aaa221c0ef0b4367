//! Each problem from its input to its answers.

use super::args::Options;
use super::output::Output;
use super::{explain, fast};
use crate::error::{Result, bad_input};
use crate::guess::{self, STATED_MAX_S};
use crate::input::{Reader, Tally};
use crate::note::{NO_COUNT_HINT, Topic};
use crate::queens::queen_string;
use crate::solve::guess::Length;

pub fn queens(options: &Options, input: &mut Reader, output: &Output) -> Result<()> {
    let had_count = !options.no_count;
    let answers = if had_count {
        counted_queries(options, input, output)?
    } else {
        queries(u64::MAX, options, input, output)?
    };
    input.look_past_end(answers, Topic::NotTheAnswers { had_count });
    Ok(())
}

fn counted_queries(options: &Options, input: &mut Reader, output: &Output) -> Result<Tally> {
    let first = input.first("count")?;
    let count = first.number("count")?;
    let answers = queries(count, options, input, output)?;
    if answers.count < count {
        let why = format!("the input ends after {} of {count} queries", answers.count);
        return Err(first.refuse("count", format!("{why}; {NO_COUNT_HINT}")));
    }
    input.expect_end(&format!("the count is {count}; {NO_COUNT_HINT}"))?;
    Ok(answers)
}

/// Answers up to `limit` queries.
fn queries(limit: u64, options: &Options, input: &mut Reader, output: &Output) -> Result<Tally> {
    let (mut answers, mut lines) = (Tally::EMPTY, Vec::new());
    while answers.count < limit {
        // The tally needs the first answer, and the fast path only counts.
        if answers.count > 0 && !options.explain {
            let left = limit - answers.count;
            let batch = fast::answer(left, options.format, &mut lines, input, output)?;
            answers.count += batch;
            if batch > 0 {
                continue;
            }
        }
        let Some(query) = input.next()? else {
            break;
        };
        let b = query.number("B")?;
        let string = queen_string(b).ok_or_else(|| query.refuse("B", "must be from 1 to 92"))?;
        let notation = options.format.unwrap_or(query.notation());
        if options.explain {
            if answers.count > 0 {
                writeln!(output)?;
            }
            explain::board(b, string, notation, output)?;
        } else {
            writeln!(output, "{}", notation.answer(string))?;
        }
        answers.add(Some(string.value()));
    }
    if options.strict && answers.count == 0 {
        return Err(bad_input(1, "expected at least one query"));
    }
    Ok(answers)
}

pub fn guess(options: &Options, input: &mut Reader, output: &Output) -> Result<()> {
    let first = input.first("n")?;
    let n = first.number("n")?;
    let length = Length::new(n).ok_or_else(|| first.refuse("n", "must be from 2 to 11"))?;
    let missing = || bad_input(first.line, "no S: the input ends after n");
    let second = input.next()?.ok_or_else(missing)?;
    let (width, s) = (n as usize, second.number("S")?);
    if options.strict && s > STATED_MAX_S {
        return Err(second.refuse("S", "the statement allows at most 10^18"));
    }

    let x = guess::guess(width, s).ok();
    if options.explain {
        explain::working(width, length.k(), s, x, output)?;
    }
    let x = x.ok_or_else(|| second.refuse("S", format!("no x of {n} digits gives it")))?;
    let label = if options.explain { "x = " } else { "" };
    let notation = options.format.unwrap_or(second.notation());
    writeln!(output, "{label}{}", notation.answer(x))?;
    input.expect_end("a guess is just n and S")?;
    let (count, first) = (1, Some(x.value()));
    input.look_past_end(
        Tally { count, first },
        Topic::NotTheAnswers { had_count: false },
    );
    Ok(())
}
