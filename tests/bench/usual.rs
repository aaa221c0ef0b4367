//! A baseline: queens queries in digits, read by lines and parsed, as most people would write it.

use std::io::{self, BufRead, BufWriter, Write};

include!(concat!(env!("OUT_DIR"), "/queens.rs"));

fn main() -> io::Result<()> {
    let mut output = BufWriter::new(io::stdout().lock());
    for line in io::stdin().lock().lines().skip(1) {
        let b: usize = line?.trim().parse().unwrap();
        writeln!(output, "{}", QUEENS[b - 1])?;
    }
    output.flush()
}
