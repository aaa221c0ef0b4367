//! `--reverse`: from answers to an input that has them.

use super::args::Options;
use super::output::Output;
use crate::error::Result;
use crate::guess::{STATED_MAX_S, clue};
use crate::input::Reader;
use crate::notation::Notation;
use crate::note::Remark;
use crate::queens::{BOARD_SIZE, queen_index};

const MOST_DIGITS_OF_X: usize = 11;

/// A B and how to write it, small because all are held until their count is known.
struct Query {
    b: u8,
    notation: Notation,
}

impl Query {
    fn write(&self, output: &Output) -> Result<()> {
        writeln!(output, "{}", self.notation.number(self.b.into()))
    }
}

pub fn queens(options: &Options, input: &mut Reader, output: &Output) -> Result<()> {
    let (field, mut held, mut has_values) = ("queen string", Vec::new(), false);
    while let Some(string) = input.next()? {
        has_values = true;
        let b = queen_index(&string.digits(field)?).map_err(|why| {
            let hint = string.hint_if_cut(BOARD_SIZE);
            string.refuse(field, format!("{why}{hint}"))
        })?;
        let notation = options.format.unwrap_or(string.notation());
        let query = Query {
            b: b as u8,
            notation,
        };
        if options.no_count {
            query.write(output)?;
        } else if held.try_reserve(1).is_ok() {
            held.push(query);
        } else {
            return Err(string.refuse(field, "no memory to count more strings; use --no-count"));
        }
    }
    if !has_values {
        input.notes().remark(Remark::NoValues);
    }
    if !options.no_count {
        let of_first = held.first().map(|query| query.notation);
        let notation = options.format.or(of_first).unwrap_or(Notation::Digits);
        writeln!(output, "{}", notation.number(held.len() as u64))?;
    }
    for query in held {
        query.write(output)?;
    }
    Ok(())
}

pub fn guess(options: &Options, input: &mut Reader, output: &Output) -> Result<()> {
    let first = input.first("x")?;
    let x = first.digits("x")?;
    let s = clue(&x).ok_or_else(|| {
        let hint = first.hint_if_cut(MOST_DIGITS_OF_X);
        first.refuse("x", format!("must have 2 to 11 digits{hint}"))
    })?;
    let notation = options.format.unwrap_or(first.notation());
    writeln!(output, "{}", notation.number(x.len() as u64))?;
    writeln!(output, "{}", notation.number(s))?;
    if s > STATED_MAX_S {
        let line = first.line;
        input.notes().remark(Remark::OverTheBound { line });
    }
    input.expect_end(|extra| {
        let hint = first.hint_if_cut_before(extra, MOST_DIGITS_OF_X);
        format!("guess --reverse reads just one x{hint}")
    })
}
