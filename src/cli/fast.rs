//! The fast path for queens: lines that hold nothing but a valid B, answered by copying.
//!
//! It checks every byte but knows no errors. It stops at the first line that is anything else,
//! and the general path takes that one.

use super::args::Format;
use super::streams::Output;
use crate::core::answer::Notation;
use crate::core::phf;
use crate::core::queens::BOARD_SIZE;
use crate::saved::Reader;
use std::io::{self, BufRead, Write};

include!(concat!(env!("OUT_DIR"), "/digit_queries.rs"));
include!(concat!(env!("OUT_DIR"), "/digit_answers.rs"));
include!(concat!(env!("OUT_DIR"), "/word_queries.rs"));
include!(concat!(env!("OUT_DIR"), "/word_answers.rs"));

/// Lines per write: 64 KiB of answers in digits.
const BATCH: usize = (1 << 16) / DIGIT_LINE;
const DIGIT_LINE: usize = BOARD_SIZE + 1;

/// Answers up to `limit` of the lines at hand, by way of `batch`, and returns how many.
pub fn answer_lines(
    format: Format,
    limit: u64,
    input: &mut Reader<impl BufRead>,
    batch: &mut Vec<u8>,
    mut output: &Output,
) -> io::Result<u64> {
    let text = input.plain_lines()?;
    let limit = limit.min(BATCH.min(text.len() / 2) as u64) as usize;
    let keeps = |notation: Notation| format.answering(notation) == notation;
    let (lines, length) = match text.first() {
        Some(b'0'..=b'9') if keeps(Notation::Digits) => {
            // The line ends are written once, here, and never overwritten.
            batch.resize(batch.len().max(limit * DIGIT_LINE), b'\n');
            let answers = &mut batch[..limit * DIGIT_LINE];
            let (lines, length) = match text {
                [_, b'\r', ..] | [_, _, b'\r', ..] => digit_lines(text, *b"\r\n", answers),
                _ => digit_lines(text, *b"\n", answers),
            };
            output.write_all(&batch[..lines * DIGIT_LINE])?;
            (lines, length)
        }
        Some(b'a'..=b'z') if keeps(Notation::Words) => word_lines(text, limit, output)?,
        _ => return Ok(0),
    };
    input.skip_lines(lines as u64, length);
    Ok(lines as u64)
}

/// Fills `answers` as far as it can, and returns the number of lines read and their length.
fn digit_lines<const N: usize>(text: &[u8], end: [u8; N], answers: &mut [u8]) -> (usize, usize) {
    let (mut lines, mut length) = (0, 0);
    // Each load has to wait for the length of the line before, so one load serves two lines.
    for pair in answers.chunks_exact_mut(2 * DIGIT_LINE) {
        let Some(&bytes) = text[length..].first_chunk() else {
            break;
        };
        let mut window = u64::from_le_bytes(bytes);
        for line in pair.chunks_exact_mut(DIGIT_LINE) {
            let row = DIGIT_QUERIES.get(usize::from(window as u16));
            let Some(answer) = row.and_then(|&row| DIGIT_ANSWERS.get(usize::from(row))) else {
                return (lines, length);
            };
            // Bit 4 of the second byte tells a digit from a line end, with no branch to mispredict.
            let extra_digit = (window >> 12 & 1) as usize;
            window >>= 8 * extra_digit;
            if window.to_le_bytes()[1..=N] != end {
                return (lines, length);
            }
            line[..BOARD_SIZE].copy_from_slice(answer);
            window >>= 8 * (1 + N);
            (lines, length) = (lines + 1, length + extra_digit + 1 + N);
        }
    }
    (lines, length)
}

/// Writes up to `limit` answers, and returns the number of lines read and their length.
fn word_lines(text: &[u8], limit: usize, mut output: &Output) -> io::Result<(usize, usize)> {
    let (mut lines, mut length) = (0, 0);
    for line in text.split_inclusive(|&byte| byte == b'\n').take(limit) {
        let phrase = line.strip_suffix(b"\r\n").or(line.strip_suffix(b"\n"));
        let Some(row) = phrase.and_then(|phrase| WORD_QUERIES.get(phrase)) else {
            break;
        };
        output.write_all(WORD_ANSWERS[row].as_bytes())?;
        (lines, length) = (lines + 1, length + line.len());
    }
    Ok((lines, length))
}

/// The integration tests compare this path with the general one. These show that it is taken.
#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::value::Values;

    fn lines_taken(text: &str) -> u64 {
        let (mut input, mut sink) = (Reader::new(text.as_bytes()), io::sink());
        input.first("count").unwrap();
        let output = Output::new(&mut sink);
        answer_lines(Format::Auto, 99, &mut input, &mut Vec::new(), &output).unwrap()
    }

    #[test]
    fn takes_ordinary_lines_up_to_the_first_other_one() {
        for text in ["9\n1\n92\n7\n93\n1\n1\n", "9\none\nninety-two\nten\nTen\n"] {
            assert_eq!(lines_taken(text), 3);
            assert_eq!(lines_taken(&text.replace('\n', "\r\n")), 3);
        }
    }
}
