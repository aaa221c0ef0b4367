//! `--reverse`: from answers to an input that has them.

use super::args::Job;
use super::streams::Output;
use crate::error::Result;
use crate::guess::{STATED_MAX_S, clue};
use crate::input::Reader;
use crate::notation::Notation;
use crate::queens::queen_index;

/// Until their count is known, the indices are held a byte each, with this added for "in words".
const IN_WORDS: u8 = 100;
const GROWTH: usize = 65_536;

pub fn queens(job: &Job, input: &mut Reader, output: &Output) -> Result<()> {
    let mut held: Vec<u8> = Vec::new();
    while let Some(value) = input.next("queen string")? {
        let index = queen_index(&value.digits()?).map_err(|why| value.refuse(why))?;
        if !job.counted {
            write_number(job, index, value.notation(), output)?;
            continue;
        }
        if held.len() == held.capacity() && held.try_reserve_exact(GROWTH).is_err() {
            return Err(value.refuse("no memory to count more strings; use --no-count"));
        }
        held.push(match value.notation() {
            Notation::Digits => index as u8,
            Notation::Words => index as u8 + IN_WORDS,
        });
    }
    let notation = |byte: Option<&u8>| match byte {
        Some(IN_WORDS..) => Notation::Words,
        _ => Notation::Digits,
    };
    if job.counted {
        write_number(job, held.len() as u64, notation(held.first()), output)?;
    }
    for byte in &held {
        write_number(job, (byte % IN_WORDS).into(), notation(Some(byte)), output)?;
    }
    Ok(())
}

/// Returns a note for the user, if there is one.
pub fn guess(job: &Job, input: &mut Reader, output: &Output) -> Result<Option<String>> {
    let value = input.first("x")?;
    let x = value.digits()?;
    let s = clue(&x).ok_or_else(|| value.refuse("must have 2 to 11 digits"))?;
    for number in [x.len() as u64, s] {
        write_number(job, number, value.notation(), output)?;
    }
    input.expect_end("guess --reverse reads just one x")?;
    Ok((s > STATED_MAX_S).then(|| "S is over the statement's bound of 10^18".to_string()))
}

fn write_number(job: &Job, number: u64, asked: Notation, output: &Output) -> Result<()> {
    writeln!(output, "{}", job.format.answering(asked).number(number))
}
