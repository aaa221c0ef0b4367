//! The guess submission, from input to output. It reads nothing past S.

use crate::core::answer::Answer;
use crate::core::guess::Puzzle;
use crate::core::value::Values;
use std::io::{self, Write};

pub fn solve(input: &mut dyn Values, output: &mut dyn Write) -> io::Result<()> {
    let puzzle = Puzzle::read(input)?;
    let answer = Answer(puzzle.answer()?, puzzle.written.notation());
    writeln!(output, "{answer}")
}
