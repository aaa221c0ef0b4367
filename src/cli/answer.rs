//! Each problem from its input to its answers.

use super::args::Options;
use super::output::Output;
use super::{explain, fast};
use crate::error::{Result, bad_input};
use crate::guess::{self, STATED_MAX_S, most_digits_of_s};
use crate::input::Reader;
use crate::note::Remark;
use crate::queens::queen_string;
use crate::solve::guess::Length;

const NO_COUNT_HINT: &str = "if there is no count line, use queens --no-count";

pub fn queens(options: &Options, input: &mut Reader, output: &Output) -> Result<()> {
    if options.no_count {
        if queries(u64::MAX, options, input, output)? == 0 {
            input.notes().remark(Remark::NoValues);
        }
        return Ok(());
    }
    let first = input.first("count")?;
    let count = first.number("count")?;
    let answered = queries(count, options, input, output)?;
    input.notes().counted(answered);
    if answered < count {
        let why = format!("the input ends after {answered} of {count} queries; {NO_COUNT_HINT}");
        return Err(first.refuse("count", why));
    }
    input.expect_end(|_| format!("the count is {count}; {NO_COUNT_HINT}"))
}

/// Answers up to `limit` queries, and returns how many there were.
fn queries(limit: u64, options: &Options, input: &mut Reader, output: &Output) -> Result<u64> {
    let (mut answered, mut lines) = (0, Vec::new());
    while answered < limit {
        if !options.explain {
            let batch = fast::answer(limit - answered, options.format, &mut lines, input, output)?;
            answered += batch;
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
            if answered > 0 {
                writeln!(output)?;
            }
            explain::board(b, string, notation, output)?;
        } else {
            writeln!(output, "{}", notation.answer(string))?;
        }
        answered += 1;
    }
    if options.strict && answered == 0 {
        return Err(bad_input(1, "expected at least one query"));
    }
    Ok(answered)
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
    let x = x.ok_or_else(|| {
        let hint = second.hint_if_cut(most_digits_of_s(width));
        second.refuse("S", format!("no x of {n} digits gives it{hint}"))
    })?;
    let label = if options.explain { "x = " } else { "" };
    let notation = options.format.unwrap_or(second.notation());
    writeln!(output, "{label}{}", notation.answer(x))?;
    input.expect_end(|extra| {
        let hint = second.hint_if_cut_before(extra, most_digits_of_s(width));
        format!("a guess is just n and S{hint}")
    })
}
