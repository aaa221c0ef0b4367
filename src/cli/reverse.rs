//! `--reverse`: from answers to an input that has them.

use super::args::Job;
use super::streams::Output;
use crate::core::answer::Notation;
use crate::core::grammar;
use crate::core::guess::{MAX_DIGITS, MIN_DIGITS};
use crate::core::spelling::Spelled;
use crate::core::value::{Value, Values};
use crate::saved::Reader;
use crate::{clue, queen_index};
use std::io::{self, BufRead, Write};

/// The statement promises that S is at most ten to this power.
const STATED_POWER: u32 = 18;

/// Until their count is known, the indices are held a byte each, with this bit for "in words".
const IN_WORDS: u8 = 0x80;
const GROWTH: usize = 1 << 16;

pub fn queens(job: &Job, input: &mut Reader<impl BufRead>, output: &Output) -> io::Result<()> {
    let mut held: Vec<u8> = Vec::new();
    while let Some(value) = input.next("queen string")? {
        let index = queen_index(&digits(&value)?).map_err(|why| value.refuse(why))?;
        if !job.counted {
            write_number(job, index, value.notation(), output)?;
            continue;
        }
        if held.len() == held.capacity() && held.try_reserve_exact(GROWTH).is_err() {
            return Err(value.refuse("no memory to count more strings; use --no-count"));
        }
        held.push(match value.notation() {
            Notation::Digits => index as u8,
            Notation::Words => index as u8 | IN_WORDS,
        });
    }
    let notation = |byte: Option<&u8>| match byte {
        Some(IN_WORDS..) => Notation::Words,
        _ => Notation::Digits,
    };
    if job.counted {
        write_number(job, held.len() as u64, notation(held.first()), output)?;
    }
    held.iter().try_for_each(|byte| {
        write_number(job, (byte & !IN_WORDS).into(), notation(Some(byte)), output)
    })
}

/// Returns a note for the user, if there is one.
pub fn guess(
    job: &Job,
    input: &mut Reader<impl BufRead>,
    output: &Output,
) -> io::Result<Option<String>> {
    let value = input.first("x")?;
    let x = digits(&value)?;
    let wrong_length = || value.refuse(format!("must have {MIN_DIGITS} to {MAX_DIGITS} digits"));
    let s = clue(&x).ok_or_else(wrong_length)?;
    for number in [x.len() as u64, s] {
        write_number(job, number, value.notation(), output)?;
    }
    input.expect_end("guess --reverse reads just one x")?;
    let note = format!("note: S is over the statement's bound of 10^{STATED_POWER}");
    Ok((s > 10u64.pow(STATED_POWER)).then_some(note))
}

/// The value as a string of digits, in which leading zeros count.
fn digits(value: &Value) -> io::Result<String> {
    match value.notation() {
        Notation::Digits => Ok(value.plain.clone()),
        Notation::Words => match grammar::parse(&value.plain) {
            Ok(number) => Ok(number.to_string()),
            Err(why) => Err(value.refuse(why)),
        },
    }
}

fn write_number(job: &Job, number: u64, asked: Notation, mut output: &Output) -> io::Result<()> {
    match job.format.answering(asked) {
        Notation::Digits => writeln!(output, "{number}"),
        Notation::Words => writeln!(output, "{}", Spelled(number)),
    }
}
