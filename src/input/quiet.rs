//! The skipped lines that get no note. Any line that is not listed here gets one.

use super::kind::{COPY_WORDS, INPUT_WORDS, Kind, OUTPUT_WORDS, SAMPLE_WORDS};
use crate::solve::grammar::look_up;
use crate::words::parse_words;

const LABELLED_WORDS: [&[&str]; 3] = [&INPUT_WORDS, &OUTPUT_WORDS, &SAMPLE_WORDS];
/// No page has this many samples.
const LABEL_LIMIT: u64 = 100;

pub fn is_quiet(kind: Kind, text: &str) -> bool {
    if matches!(text, "" | "#") || text.starts_with("# ") {
        return true;
    }
    // A spreadsheet shows a number as #### where its column is too narrow.
    if text.chars().all(|c| matches!(c, '#' | ' ' | ',' | ';')) {
        return false;
    }
    let lower = text.to_ascii_lowercase();
    let masked = mask_heading_words(&lower);
    let is_title = text.trim_start_matches('#').starts_with(' ') && !is_all_numbers(&lower);
    let is_plain_title = is_title && masked == lower;
    let is_heading_or_fence = matches!(kind, Kind::Heading { .. } | Kind::Fence { .. });
    is_plain_title || (is_heading_or_fence && !has_number(&masked)) || is_labelled(&lower, &masked)
}

/// Turns each heading word into punctuation of the same length, so "copytwo" shows its number.
fn mask_heading_words(lower: &str) -> String {
    let mut masked = lower.to_string();
    for word in LABELLED_WORDS.into_iter().flatten().chain(&COPY_WORDS) {
        masked = masked.replace(word, &"_".repeat(word.len()));
    }
    masked
}

fn has_number(text: &str) -> bool {
    let mut words = text.split(|c: char| !c.is_ascii_alphabetic());
    text.contains(char::is_numeric) || words.any(|word| parse_words(word).is_ok())
}

/// "#### 92" is a narrow cell and the value beside it. The "e" is an exponent's.
fn is_all_numbers(lower: &str) -> bool {
    let is_numeral = |word: &str| word.chars().all(|c| c.is_numeric() || c == 'e');
    let mut words = lower.split(|c: char| !c.is_alphanumeric());
    words.all(|word| is_numeral(word) || word == "a" || look_up(word).is_some())
}

/// Whether all that the mask leaves is one small number, straight after a word that takes a label.
fn is_labelled(lower: &str, masked: &str) -> bool {
    let Some(start) = masked.find(char::is_alphanumeric) else {
        return false;
    };
    let before = lower[..start].trim_end_matches([' ', '#']);
    let label = masked[start..].trim_end_matches(|c: char| !c.is_alphanumeric());
    let number = label.parse().or_else(|_| parse_words(label));
    let mut words = LABELLED_WORDS.into_iter().flatten();
    number.is_ok_and(|number| number < LABEL_LIMIT) && words.any(|word| before.ends_with(word))
}
