//! `--explain`: the reason for an answer, in ASCII and without tabs so that it survives a paste.

use super::output::Output;
use crate::digits::Digits;
use crate::error::Result;
use crate::notation::Notation;
use crate::solve::guess::digit_sum;

pub fn board(b: u64, string: Digits, notation: Notation, output: &Output) -> Result<()> {
    write!(output, "B = {b}: {string}")?;
    if notation == Notation::Words {
        write!(output, " ({})", notation.answer(string))?;
    }
    writeln!(output, "\n  1 2 3 4 5 6 7 8")?;
    for (queen, row) in string.to_string().chars().zip(1..) {
        let squares = ('1'..='8').map(|column| if column == queen { " Q" } else { " ." });
        writeln!(output, "{row}{}", squares.collect::<String>())?;
    }
    Ok(())
}

/// Each d that leaves an x of `n` digits, up to the solver's `answer`.
pub fn working(n: usize, k: u64, s: u64, answer: Option<Digits>, output: &Output) -> Result<()> {
    writeln!(output, "n = {n}, S = {s}")?;
    writeln!(output, "K = {}! * {} = {k}", n - 1, "1".repeat(n))?;
    writeln!(
        output,
        "With digit sum d, the orderings of x add up to K * d, so x = K * d - S."
    )?;
    let least = s.div_ceil(k);
    if least > 0 {
        writeln!(output, "d < {least}: x is negative")?;
    }
    for d in least.. {
        let total = u128::from(k) * u128::from(d);
        let value = (total - u128::from(s)) as u64;
        let x = Digits { value, width: n };
        let step = format!("d = {d}: x = {total} - {s} = {x}");
        if answer == Some(x) {
            writeln!(output, "{step}, with digit sum {d}, fits")?;
            return writeln!(output, "Check: {total} - {x} = {s}");
        } else if x.to_string().len() == n {
            writeln!(output, "{step}, with digit sum {}, fails", digit_sum(value))?;
        } else {
            // With no step at all, the reader would not see what went wrong.
            if d == least {
                writeln!(output, "{step}, more than {n} digits, fails")?;
            }
            break;
        }
    }
    writeln!(output, "Any larger d gives more than {n} digits.")
}
