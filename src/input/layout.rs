//! Tells values from the lines around them: comments, titles, headings and code fences.

use super::token::Token;
use crate::error::{Error, Result};
use crate::text::quote;
use crate::words::parse_words;

const INPUT_WORDS: [&str; 2] = ["input", "输入"];
const OUTPUT_WORDS: [&str; 2] = ["output", "输出"];

#[derive(Default)]
pub struct Layout {
    last_value_line: Option<u64>,
    /// The character that the open code fence is made of.
    fence: Option<char>,
    /// The line of a fence that opened after a value, and so may hold a sample's output.
    late_fence_line: Option<u64>,
    has_ended: bool,
}

impl Layout {
    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// Whether a plain number would now be taken as a value, with nothing here to update.
    pub fn expects_values(&self) -> bool {
        self.last_value_line.is_some() && self.late_fence_line.is_none() && !self.has_ended
    }

    /// Takes the next token into account, and returns it if it is meant as a value.
    pub fn filter(&mut self, token: Token) -> Result<Option<Token>> {
        let Token { line, ref text } = token;
        let refuse = |why: &str| Err(Error::bad_input(line, format!("{} {why}", quote(text))));
        if text.is_empty() || (text.starts_with('#') && !text.starts_with("##")) {
            if is_error_cell(text) {
                return refuse("is a spreadsheet's error; a comment needs a space after its #");
            }
            return Ok(None);
        }

        let fence = fence_mark(text);
        let is_marked = fence.is_some() || text.starts_with("##") || is_title(text);
        let lower = text.to_ascii_lowercase();
        let heading = split_heading(&lower);
        if let Some(mark) = fence {
            self.pass_fence(mark, line);
        }
        if let Some((before, after)) = heading {
            let shares_line = self.last_value_line == Some(line);
            if !is_marked
                && (shares_line || starts_with_value(before) || has_value_after_colon(after))
            {
                return refuse("is a heading with a value in it; put the value on its own line");
            }
            let says_output = OUTPUT_WORDS.iter().any(|word| lower.contains(word));
            self.has_ended |= says_output && self.last_value_line.is_some();
        }
        if is_marked || heading.is_some() {
            return Ok(None);
        }

        if let Some(fence_line) = self.late_fence_line {
            return refuse(&format!(
                "may be a sample's output; remove it, or line {fence_line}"
            ));
        }
        self.last_value_line = Some(line);
        Ok(Some(token))
    }

    fn pass_fence(&mut self, mark: char, line: u64) {
        if let Some(open) = self.fence {
            self.has_ended = open == mark;
        } else {
            self.fence = Some(mark);
            self.late_fence_line = self.last_value_line.and(Some(line));
        }
    }
}

/// Spreadsheets translate their errors, but all keep the shape of #REF! or #NAME?, except #N/A.
fn is_error_cell(text: &str) -> bool {
    let is_shouted = !text.contains(|c: char| c == ' ' || c.is_lowercase());
    (is_shouted && text.ends_with(['!', '?'])) || text.eq_ignore_ascii_case("#N/A")
}

/// A fence may carry a label, but a value there would be lost.
fn fence_mark(text: &str) -> Option<char> {
    let is_fence = text.starts_with("```") || text.starts_with("~~~");
    let label = text.trim_start_matches(['`', '~', ' ']);
    text.chars().next().filter(|_| is_fence && !is_value(label))
}

/// "ninety-two:" is no more a title than "92:" is. A scale word alone, as in "Thousand:", is one.
fn is_title(text: &str) -> bool {
    text.strip_suffix(':').is_some_and(|name| {
        let starts_with_scale = is_value(&format!("one {name}"));
        name.starts_with(char::is_alphabetic) && (starts_with_scale || parse_words(name).is_err())
    })
}

/// What comes before the first word for input or output, and the rest.
fn split_heading(text: &str) -> Option<(&str, &str)> {
    let words = INPUT_WORDS.iter().chain(&OUTPUT_WORDS);
    Some(text.split_at(words.filter_map(|word| text.find(word)).min()?))
}

/// As in "2 inputs". A number after another word, as in "sample 2 input", is a label.
fn starts_with_value(text: &str) -> bool {
    words(text).find(|&word| word != "a").is_some_and(is_value)
}

fn has_value_after_colon(text: &str) -> bool {
    let (_, after) = text.split_once(':').unwrap_or_default();
    after.contains(|c: char| c.is_ascii_digit()) || words(after).any(is_value)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
}

fn is_value(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit()) || parse_words(text).is_ok()
}
