//! Tells values from the lines around them: comments, titles, headings and code fences.

use super::decode::Decoder;
use super::token::{self, Token};
use crate::error::{Result, bad_input};
use crate::text::quote;
use crate::words::parse_words;

const HEADING_WORDS: [&str; 4] = ["input", "output", "输入", "输出"];

#[derive(Default)]
pub struct Layout {
    last_value_line: Option<u64>,
    /// The character that the open code fence is made of.
    fence: Option<char>,
    /// Whether it opened after a value, and so may hold a sample's output.
    is_fence_late: bool,
    has_ended: bool,
}

impl Layout {
    /// The next token that is meant as a value, or `None` where the input ends.
    pub fn next_value(&mut self, decoder: &mut Decoder) -> Result<Option<Token>> {
        while !self.has_ended {
            match token::read(decoder)? {
                Some(token) if self.pass_over(&token)? => {}
                value_or_end => return Ok(value_or_end),
            }
        }
        Ok(None)
    }

    /// Whether a plain number would now be taken as a value, with nothing here to update.
    pub fn expects_values(&self) -> bool {
        self.last_value_line.is_some() && !self.is_fence_late && !self.has_ended
    }

    /// Takes the next token into account, and returns whether it is a line to skip.
    fn pass_over(&mut self, &Token { line, ref text }: &Token) -> Result<bool> {
        let refuse = |why: &str| Err(bad_input(line, format!("{} {why}", quote(text))));
        if text.is_empty() || (text.starts_with('#') && !text.starts_with("##")) {
            if is_error_cell(text) {
                return refuse("is a spreadsheet's error; a comment needs a space after its #");
            }
            return Ok(true);
        }

        let (fence, follows_value) = (fence_mark(text), self.last_value_line.is_some());
        match (self.fence, fence) {
            (None, Some(_)) => (self.fence, self.is_fence_late) = (fence, follows_value),
            (Some(open), Some(mark)) => self.has_ended = open == mark,
            (_, None) => {}
        }
        let is_marked = fence.is_some() || text.starts_with("##") || is_title(text);
        let lower = text.to_ascii_lowercase();
        let heading_words = HEADING_WORDS.iter().filter_map(|word| lower.find(word));
        if let Some(at) = heading_words.min() {
            let shares_line = self.last_value_line == Some(line);
            if !is_marked && (shares_line || carries_value(lower.split_at(at))) {
                return refuse("is a heading with a value in it; put the value on its own line");
            }
            self.has_ended |= follows_value && (lower.contains("output") || lower.contains("输出"));
            Ok(true)
        } else if is_marked {
            Ok(true)
        } else if self.is_fence_late {
            refuse("may be a sample's output; remove it, or the code fence above it")
        } else {
            self.last_value_line = Some(line);
            Ok(false)
        }
    }
}

/// Spreadsheets translate their errors, but all keep the shape of #REF! or #NAME?, except #N/A.
fn is_error_cell(text: &str) -> bool {
    let is_shouted = !text.contains(|c: char| c == ' ' || c.is_lowercase());
    (is_shouted && text.ends_with(['!', '?'])) || text.eq_ignore_ascii_case("#N/A")
}

/// A fence may carry a label, but digits there would be a lost value.
fn fence_mark(text: &str) -> Option<char> {
    let is_fence = text.starts_with("```") || text.starts_with("~~~");
    let label = text.trim_start_matches(['`', '~', ' ']);
    (is_fence && !label.starts_with(char::is_numeric)).then_some(text.chars().next()?)
}

/// "ninety-two:" is no more a title than "92:" is. A scale word alone, as in "Thousand:", is one.
fn is_title(text: &str) -> bool {
    text.strip_suffix(':').is_some_and(|name| {
        let starts_with_scale = is_value(&format!("one {name}"));
        name.starts_with(char::is_alphabetic) && (starts_with_scale || parse_words(name).is_err())
    })
}

/// Given the text before a heading word and the rest: "2 inputs" and "input: 2" carry a value,
/// but the numbers in "sample 2 input" and "input 2" are labels.
fn carries_value((before, rest): (&str, &str)) -> bool {
    let is_break = |c: char| !c.is_alphanumeric();
    let first_word = before.split(is_break).find(|w| !matches!(*w, "" | "a"));
    let (_, after_colon) = rest.split_once(':').unwrap_or_default();
    first_word.is_some_and(is_value)
        || after_colon.contains(|c: char| c.is_ascii_digit())
        || after_colon.split(is_break).any(is_value)
}

fn is_value(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit()) || parse_words(text).is_ok()
}
