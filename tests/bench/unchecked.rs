//! A baseline: one pass over raw reads of queens queries in digits, with no look at validity.

use std::io::{self, Read, Write};

include!(concat!(env!("OUT_DIR"), "/digit_answers.rs"));

fn main() -> io::Result<()> {
    let (mut input, mut output) = (vec![0; 1 << 16], vec![b'\n'; 5 << 16]);
    let (mut value, mut past_count) = (0, false);
    loop {
        let (size, mut written) = (io::stdin().read(&mut input)?, 0);
        if size == 0 {
            return Ok(());
        }
        for &byte in &input[..size] {
            if byte >= b'0' {
                value = value * 10 + usize::from(byte - b'0');
            } else if value > 0 {
                if past_count {
                    output[written..written + 8].copy_from_slice(&DIGIT_ANSWERS[value - 1]);
                    written += 9;
                }
                (value, past_count) = (0, true);
            }
        }
        io::stdout().write_all(&output[..written])?;
    }
}
