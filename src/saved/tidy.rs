//! A value as it was written, to bare digits or lower-case words.

use crate::core::scanner::Token;
use crate::core::spelling::SCALES;
use crate::core::value::Value;
use std::io;

pub fn value(field: &'static str, token: Token) -> io::Result<Value> {
    let tidied = plain(&token.text);
    let mut value = Value {
        field,
        token,
        plain: String::new(),
    };
    value.plain = tidied.map_err(|why| value.refuse(why))?;
    Ok(value)
}

fn plain(text: &str) -> Result<String, &'static str> {
    // A spreadsheet puts quotes around any cell that has a comma.
    let unquoted = text.strip_prefix('"').and_then(|t| t.strip_suffix('"'));
    let text = unquoted.map_or(text, str::trim);
    if text.contains(|c: char| c.is_ascii_digit()) {
        numeral(text)
    } else if text.starts_with(char::is_alphabetic) {
        Ok(phrase(text))
    } else {
        Err("not a number in digits or words")
    }
}

fn numeral(text: &str) -> Result<String, &'static str> {
    let text = text.strip_prefix('+').unwrap_or(text);
    let (whole, decimals) = text.split_once('.').unwrap_or((text, "0"));
    if text.starts_with('-') {
        Err("negative numbers are not allowed")
    } else if text.contains(['e', 'E']) && text.replace(',', ".").parse::<f64>().is_ok() {
        Err("an exponent may have rounded it; in a spreadsheet, format the cell as text")
    } else if text.contains(|c| !matches!(c, '0'..='9' | ',' | '.')) {
        Err("digits are mixed with other text")
    } else if decimals.len() == 3 {
        Err("the point could mark thousands or a fraction; write a whole number without it")
    } else if whole.is_empty() || !matches!(decimals, "0" | "00") {
        Err("not a whole number")
    } else if !has_proper_groups(whole) {
        Err("a comma may only mark thousands; put a space between two numbers")
    } else {
        Ok(whole.replace(',', ""))
    }
}

fn has_proper_groups(whole: &str) -> bool {
    whole.split_once(',').is_none_or(|(first, rest)| {
        // In 0,123 the comma is a decimal one.
        let starts_well = (1..=3).contains(&first.len()) && !first.starts_with('0');
        starts_well && rest.split(',').all(|group| group.len() == 3)
    })
}

/// Punctuation that is out of place stays in, for the grammar to refuse.
pub fn phrase(text: &str) -> String {
    let spaced = text.to_ascii_lowercase();
    let spaced = spaced.replace(',', " , ").replace('-', " - ");
    let mut parts = vec![""];
    parts.extend(spaced.split_whitespace().chain([""]));
    let is_word = |part: &str| part.starts_with(char::is_alphabetic);
    let is_scale = |part: &str| SCALES.iter().any(|(scale, _)| *scale == part);
    let kept = parts.windows(3).filter_map(|around| match *around {
        ["", "a", next] if is_scale(next) => Some("one"),
        [last, ",", next] if is_scale(last) && is_word(next) => None,
        [last, "-", next] if is_word(last) && is_word(next) => None,
        _ => Some(around[1]),
    });
    kept.collect::<Vec<_>>().join(" ")
}
