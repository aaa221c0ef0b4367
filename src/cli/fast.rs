//! The fast path for queens: plain values of B, answered by copying ready-made text.
//!
//! It checks every byte but knows no errors. It stops before anything else, or where the bytes at
//! hand run out, and the general path takes the value there.

use super::output::Output;
use crate::error::Result;
use crate::input::Reader;
use crate::notation::Notation;
use crate::solve::tables::{DIGIT_ANSWERS, WORD_ANSWERS, WORD_QUERIES};

/// The most queries that are answered in one write.
const BATCH: u64 = 8192;
/// How far to look for the end of a line of words.
const MAX_PHRASE: usize = 64;

/// Eight digits and a line end.
type Line = [u8; 9];

/// How far a loop got through its text.
struct Progress<'a> {
    answered: usize,
    line_ends: u64,
    rest: &'a [u8],
}

/// Answers up to `limit` of the queries at hand, all in one notation, and returns how many.
///
/// `lines` is kept between calls with its line ends in place, so that an answer is one store.
pub fn answer(
    limit: u64,
    format: Option<Notation>,
    lines: &mut Vec<Line>,
    input: &mut Reader,
    output: &Output,
) -> Result<u64> {
    let text = input.plain_bytes()?;
    let asked = match text {
        [b'1'..=b'9', ..] => Notation::Digits,
        [b'a'..=b'z', ..] => Notation::Words,
        _ => return Ok(0),
    };
    let limit = text.len().min(limit.min(BATCH) as usize);
    let progress = if format.unwrap_or(asked) == Notation::Words {
        let mut words = String::new();
        let progress = any_spacing(text, asked, limit, |_, row| words += WORD_ANSWERS[row]);
        output.write_all(words.as_bytes())?;
        progress
    } else {
        lines.resize(lines.len().max(limit), [b'\n'; 9]);
        let mut progress = match text {
            [_, b'\r', ..] | [_, _, b'\r', ..] => bare_lines(text, *b"\r\n", &mut lines[..limit]),
            _ => bare_lines(text, *b"\n", &mut lines[..limit]),
        };
        if progress.answered == 0 {
            let store = |at: usize, row: usize| lines[at][..8].copy_from_slice(&DIGIT_ANSWERS[row]);
            progress = any_spacing(text, asked, limit, store);
        }
        output.write_all(lines[..progress.answered].as_flattened())?;
        progress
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

/// Answers a judge's own format: digits, then `end`. `any_spacing` would read it too, but only a
/// loop this small, compiled on its own and for one line end, keeps up with the benchmark's
/// unchecked Rust loop.
#[inline(never)]
fn bare_lines<'a, const N: usize>(
    text: &'a [u8],
    end: [u8; N],
    lines: &mut [Line],
) -> Progress<'a> {
    let (mut answered, mut rest) = (0, text);
    for line in lines {
        let Some((row, next)) = split_digits(rest, &end) else {
            break;
        };
        line[..8].copy_from_slice(&DIGIT_ANSWERS[row]);
        (answered, rest) = (answered + 1, next);
    }
    Progress {
        answered,
        line_ends: answered as u64,
        rest,
    }
}

/// Reads values between any blanks and line ends, and gives `answer` the place and row of each.
#[inline(never)]
fn any_spacing(
    text: &[u8],
    asked: Notation,
    limit: usize,
    mut answer: impl FnMut(usize, usize),
) -> Progress<'_> {
    let (mut answered, mut line_ends, mut rest) = (0, 0, text);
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
