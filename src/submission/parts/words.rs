//! Values in words. An answer is in words when its value was.

use super::reader::Input;
use crate::solve::grammar::{evaluate, look_up};
use std::io;

/// A number in digits, or in lower-case words to the end of their line, and whether it was words.
pub fn read_value(input: &mut Input) -> io::Result<(u64, bool)> {
    let mut next = input.skip_blanks()?;
    if !matches!(next, Some(b'a'..=b'z')) {
        return Ok((input.number()?, false));
    }
    let mut phrase = String::new();
    while let Some(byte) = next.filter(|&byte| byte == b'\t' || !byte.is_ascii_control()) {
        if phrase.len() >= 4096 {
            return Err(input.error("the line is too long"));
        }
        phrase.push(byte.into());
        next = input.advance()?;
    }
    let number = parse_phrase(&phrase).ok_or_else(|| input.error("expected one number"))?;
    Ok((number, true))
}

fn parse_phrase(phrase: &str) -> Option<u64> {
    let parts = phrase.split_whitespace().flat_map(|part| part.split('-'));
    let words = parts.map(look_up).collect::<Option<Vec<_>>>()?;
    let number = evaluate(&words).filter(|&number| number <= u64::MAX.into())?;
    Some(number as u64)
}
