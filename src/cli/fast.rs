//! The fast path for queens: plain values of B, answered by copying ready-made text.
//!
//! It checks every byte but knows no errors. It stops before anything else, or where the bytes at
//! hand run out, and the general path takes the value there.

use super::args::Format;
use super::streams::Output;
use crate::error::Result;
use crate::input::Reader;
use crate::notation::Notation;
use crate::queens::BOARD_SIZE;
use crate::solve::tables::{DIGIT_ANSWERS, WORD_ANSWERS, WORD_QUERIES};

/// The most queries that are answered in one write.
const BATCH: u64 = 4096;
/// How far to look for the end of a line of words.
const MAX_PHRASE: usize = 64;

type DigitLine = [u8; BOARD_SIZE + 1];

pub struct FastPath {
    format: Format,
    /// Kept between batches with their line ends in place, so that an answer is one store.
    lines: Vec<DigitLine>,
}

/// How far a batch got.
struct Progress<'a> {
    answered: usize,
    line_ends: u64,
    rest: &'a [u8],
}

impl FastPath {
    pub fn new(format: Format) -> Self {
        let lines = Vec::new();
        Self { format, lines }
    }

    /// Answers up to `limit` of the queries at hand, all in one notation, and returns how many.
    pub fn answer(&mut self, limit: u64, input: &mut Reader, output: &Output) -> Result<u64> {
        let text = input.plain_bytes()?;
        let asked = match text {
            [b'1'..=b'9', ..] => Notation::Digits,
            [b'a'..=b'z', ..] => Notation::Words,
            _ => return Ok(0),
        };
        let limit = text.len().min(limit.min(BATCH) as usize);
        let progress = match self.format.answering(asked) {
            Notation::Digits => {
                self.lines
                    .resize(self.lines.len().max(limit), [b'\n'; BOARD_SIZE + 1]);
                let lines = &mut self.lines[..limit];
                let mut progress = match text {
                    [_, b'\r', ..] | [_, _, b'\r', ..] => bare_lines(text, *b"\r\n", lines),
                    _ => bare_lines(text, *b"\n", lines),
                };
                if progress.answered == 0 {
                    progress = any_spacing(text, asked, limit, |at, row| {
                        lines[at][..BOARD_SIZE].copy_from_slice(&DIGIT_ANSWERS[row]);
                    });
                }
                output.write_all(lines[..progress.answered].as_flattened())?;
                progress
            }
            Notation::Words => {
                let mut lines = String::new();
                let progress = any_spacing(text, asked, limit, |_, row| lines += WORD_ANSWERS[row]);
                output.write_all(lines.as_bytes())?;
                progress
            }
        };
        let Progress {
            answered,
            line_ends,
            rest,
        } = progress;
        let length = text.len() - rest.len();
        input.skip_bytes(length, line_ends);
        Ok(answered as u64)
    }
}

/// Answers a judge's own format: digits and a line end, with no blanks. `any_spacing` would read
/// it too, but only a loop this small, compiled on its own, keeps up with unchecked C.
#[inline(never)]
fn bare_lines<'a, const N: usize>(
    mut rest: &'a [u8],
    end: [u8; N],
    lines: &mut [DigitLine],
) -> Progress<'a> {
    let mut answered = 0;
    for line in lines {
        let Some((row, next)) = split_digits(rest, &end) else {
            break;
        };
        line[..BOARD_SIZE].copy_from_slice(&DIGIT_ANSWERS[row]);
        (answered, rest) = (answered + 1, next);
    }
    let line_ends = answered as u64;
    Progress {
        answered,
        line_ends,
        rest,
    }
}

/// Reads values between any blanks and line ends, and gives `answer` the place and row of each.
#[inline(never)]
fn any_spacing(
    mut rest: &[u8],
    asked: Notation,
    limit: usize,
    mut answer: impl FnMut(usize, usize),
) -> Progress<'_> {
    let (mut answered, mut line_ends) = (0, 0);
    while answered < limit {
        let query = match asked {
            Notation::Digits => split_digits(rest, &[]),
            Notation::Words => split_words(rest),
        };
        if let Some((row, after)) = query {
            let Some((ends, next)) = split_gap(after) else {
                break;
            };
            answer(answered, row);
            (answered, line_ends, rest) = (answered + 1, line_ends + ends, next);
        } else if let Some((ends, next)) = split_gap(rest) {
            (line_ends, rest) = (line_ends + ends, next);
        } else {
            break;
        }
    }
    Progress {
        answered,
        line_ends,
        rest,
    }
}

/// The row for the B that `text` starts with in digits, and what follows that and `end`.
fn split_digits<'a>(text: &'a [u8], end: &[u8]) -> Option<(usize, &'a [u8])> {
    let digit = |byte: &u8| usize::from(*byte) - usize::from(b'0');
    let (b, rest) = match text {
        [tens @ b'1'..=b'9', ones @ b'0'..=b'9', rest @ ..] => {
            (10 * digit(tens) + digit(ones), rest.strip_prefix(end)?)
        }
        [ones @ b'1'..=b'9', rest @ ..] => (digit(ones), rest.strip_prefix(end)?),
        _ => return None,
    };
    (b - 1 < DIGIT_ANSWERS.len()).then_some((b - 1, rest))
}

/// The row for the first line of `text`, if it is a B in words, and what follows it.
fn split_words(text: &[u8]) -> Option<(usize, &[u8])> {
    let mut near = text.iter().take(MAX_PHRASE);
    let (line, rest) = text.split_at(near.position(|byte| matches!(byte, b'\n' | b'\r'))?);
    Some((WORD_QUERIES.get(line.trim_ascii())?, rest))
}

/// Passes over blanks, through one line end or up to a digit: either shows that a value before
/// them is complete. Returns the number of line ends, and what follows.
fn split_gap(mut text: &[u8]) -> Option<(u64, &[u8])> {
    loop {
        match text {
            [b'\r', b'\n', rest @ ..] | [b'\n' | b'\r', rest @ ..] => return Some((1, rest)),
            [b' ' | b'\t' | b'\x0b' | b'\x0c', rest @ ..] => text = rest,
            _ => return None,
        }
        if let [b'0'..=b'9', ..] = text {
            return Some((0, text));
        }
    }
}
