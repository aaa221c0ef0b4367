//! `--reverse`: from answers to an input that has them.

use super::args::Options;
use super::output::Output;
use crate::error::Result;
use crate::guess::{STATED_MAX_S, clue};
use crate::input::{Reader, Tally};
use crate::notation::Notation;
use crate::note::Topic;
use crate::queens::queen_index;

/// Until their count is known, the indices are held a byte each, with this added for "in words".
const IN_WORDS: u8 = 100;
const GROWTH: usize = 65_536;

pub fn queens(options: &Options, input: &mut Reader, output: &Output) -> Result<()> {
    let (field, mut held, mut count_notation) = ("queen string", Vec::new(), options.format);
    while let Some(string) = input.next()? {
        let b = queen_index(&string.digits(field)?).map_err(|why| string.refuse(field, why))?;
        let notation = options.format.unwrap_or(string.notation());
        if options.no_count {
            writeln!(output, "{}", notation.number(b))?;
        } else if held.len() < held.capacity() || held.try_reserve_exact(GROWTH).is_ok() {
            count_notation.get_or_insert(notation);
            held.push(match notation {
                Notation::Digits => b as u8,
                Notation::Words => b as u8 + IN_WORDS,
            });
        } else {
            return Err(string.refuse(field, "no memory to count more strings; use --no-count"));
        }
    }
    if !options.no_count {
        let notation = count_notation.unwrap_or(Notation::Digits);
        writeln!(output, "{}", notation.number(held.len() as u64))?;
    }
    for byte in held {
        match byte.checked_sub(IN_WORDS) {
            Some(b) => writeln!(output, "{}", Notation::Words.number(b.into()))?,
            None => writeln!(output, "{byte}")?,
        }
    }
    input.look_past_end(Tally::EMPTY, Topic::Unread);
    Ok(())
}

pub fn guess(options: &Options, input: &mut Reader, output: &Output) -> Result<()> {
    let first = input.first("x")?;
    let x = first.digits("x")?;
    let s = clue(&x).ok_or_else(|| first.refuse("x", "must have 2 to 11 digits"))?;
    let notation = options.format.unwrap_or(first.notation());
    writeln!(output, "{}", notation.number(x.len() as u64))?;
    writeln!(output, "{}", notation.number(s))?;
    input.expect_end("guess --reverse reads just one x")?;
    if s > STATED_MAX_S {
        input.note(first.line, Topic::OverTheBound);
    }
    input.look_past_end(Tally::EMPTY, Topic::Unread);
    Ok(())
}
