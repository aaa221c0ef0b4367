//! `--explain`: the reason for an answer, in ASCII and without tabs so that it survives a paste.

use crate::core::answer::{Answer, Digits, Notation};
use crate::core::guess::{Candidate, Puzzle, candidates, digit_sum, largest, weight};
use crate::core::queens::{BOARD_SIZE, Index};
use crate::core::tables::REPUNITS;
use std::io::{self, Write};

pub fn board(index: Index, answer: &Answer, mut output: impl Write) -> io::Result<()> {
    let Answer(string, notation) = answer;
    write!(output, "B = {}: {string}", index.get())?;
    if *notation == Notation::Words {
        write!(output, " ({answer})")?;
    }
    let columns = || (1..=BOARD_SIZE).map(|column| column.to_string());
    writeln!(output, "\n  {}", columns().collect::<Vec<_>>().join(" "))?;
    for (queen, row) in string.to_string().chars().zip(1..) {
        let squares = columns().map(|column| {
            if column.starts_with(queen) {
                " Q"
            } else {
                " ."
            }
        });
        writeln!(output, "{row}{}", squares.collect::<String>())?;
    }
    Ok(())
}

/// The solver's steps, up to the candidate that fits or the last that does not.
pub fn working(puzzle: &Puzzle, mut output: impl Write) -> io::Result<()> {
    let (length, s) = (puzzle.length, puzzle.clue);
    let (n, k) = (length.get() as usize, weight(length));
    writeln!(output, "n = {n}, S = {s}")?;
    writeln!(output, "K = {}! * {} = {k}", n - 1, REPUNITS[n])?;
    writeln!(
        output,
        "With digit sum d, the orderings of x add up to K * d, so x = K * d - S."
    )?;
    for (candidate, tried) in candidates(length, s).zip(0..) {
        let Candidate { d, x } = candidate;
        if tried == 0 && d > 0 {
            writeln!(output, "d < {d}: x is negative")?;
        }
        let total = u128::from(k) * u128::from(d);
        let shown = Digits { value: x, width: n };
        write!(output, "d = {d}: x = {total} - {s} = {shown}, ")?;
        if candidate.fits(length) {
            writeln!(output, "with digit sum {d}, fits")?;
            return writeln!(output, "Check: {total} - {shown} = {s}");
        } else if x > largest(length) {
            writeln!(output, "more than {n} digits, fails")?;
        } else {
            writeln!(output, "with digit sum {}, fails", digit_sum(x))?;
        }
    }
    writeln!(output, "Any larger d gives more than {n} digits.")
}
