//! Tells the two problems apart, since a judge passes no arguments.
//!
//! A guess is exactly two numbers, the first from 2 to 11. As queens, that would be too few
//! queries for its count. Only a two-digit guess followed by its own answer fits both.

use super::answer;
use super::args::Options;
use super::output::Output;
use crate::error::{Error, Result, bad_input};
use crate::guess::{guess, most_digits_of_s};
use crate::input::{Reader, Token};
use crate::notation::Notation;
use crate::note::Remark;
use crate::queens::queen_string;
use crate::solve::guess::Length;

/// Answers whichever problem the input is.
///
/// It looks no further ahead than it must, so that answers are not held back.
pub fn answer(options: &Options, input: &mut Reader, output: &Output) -> Result<()> {
    let queens = |input: &mut Reader| answer::queens(options, input, output);
    let first = input.peek_further()?;
    let count = first.map_or(Ok(0), |first| first.number("count or n"))?;
    if Length::new(count).is_none() {
        return queens(input);
    }
    let Some(second) = input.peek_further()? else {
        return with_doubt(queens(input), "read as queens; as a guess, it has no S");
    };
    let b_or_s = second.number("B or S")?;
    match input.peek_further() {
        Ok(None) => {
            let doubt = format!("read as a guess; as queens, it ends after 1 of {count} queries");
            with_doubt(answer::guess(options, input, output), &doubt)
        }
        Ok(Some(third)) => {
            let line = third.line;
            let fits_both = count == 2
                && is_set_apart(&second, &third)
                && guess(2, b_or_s).is_ok_and(|x| third.number("x").ok() == Some(x.value()));
            if fits_both {
                input.notes().remark(Remark::GuessAndAnswer { line });
            }
            let mut doubt =
                format!("read as queens; as a guess, it has an extra value on line {line}");
            if !look_like_queries(&second, &third) {
                doubt += second.hint_if_cut_before(&third, most_digits_of_s(count as usize));
            }
            with_doubt(queens(input), &doubt)
        }
        // As queens the second value's answer is due, so a fault after it has to wait.
        Err(_) if queen_string(b_or_s).is_some() => queens(input),
        Err(error) => Err(error),
    }
}

/// Whether `last` has a leading zero or a skipped line before it, as no judge's query does.
fn is_set_apart(before: &Token, last: &Token) -> bool {
    last.digits("B").is_ok_and(|b| b.starts_with('0')) || last.line > before.line + 1
}

/// Whether two values look like queries and not a cut S.
///
/// In digits, the length of `last` alone decides, so `4544 0` passes for queries too.
fn look_like_queries(before: &Token, last: &Token) -> bool {
    let is_query = |token: &Token| token.number("B").is_ok_and(|b| queen_string(b).is_some());
    match last.notation() {
        // A group of thousands has three digits, even where its value is a query, as in `1 065`.
        Notation::Digits => last.text.len() < 3,
        Notation::Words => is_query(before) && is_query(last),
    }
}

/// The user may have meant the other problem, so bad input says how it was read.
fn with_doubt(outcome: Result<()>, doubt: &str) -> Result<()> {
    outcome.map_err(|error| match error {
        Error::BadInput { line, why } => bad_input(line, format!("{why} ({doubt})")),
        other => other,
    })
}
