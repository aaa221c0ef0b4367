//! The queens submission, from input to output. It reads nothing past the last query.

use crate::core::answer::Answer;
use crate::core::queens::{self, Count, Query};
use crate::core::value::Values;
use std::io::{self, Write};

pub fn solve(input: &mut dyn Values, output: &mut dyn Write) -> io::Result<()> {
    let count = Count::read(input)?;
    for answered in 0..count.queries {
        let query = Query::read(input)?.ok_or_else(|| count.unmet(answered))?;
        let answer = Answer(queens::solve(query.index), query.notation);
        writeln!(output, "{answer}")?;
    }
    Ok(())
}
