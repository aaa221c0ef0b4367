//! Tells values from the lines around them: comments, titles and code fences.

use super::token::Token;
use crate::error::{Error, Result};
use crate::text::quote;
use crate::words::parse_words;

#[derive(Default)]
pub struct Layout {
    fences: u8,
    seen_value: bool,
    /// The line, after a value, where a sample's output may have begun.
    output_from: Option<u64>,
}

impl Layout {
    /// The input ends at its closing fence.
    pub fn has_ended(&self) -> bool {
        self.fences == 2
    }

    /// Whether one more value would be taken, and would change nothing here.
    pub fn expects_values(&self) -> bool {
        self.seen_value && self.output_from.is_none()
    }

    /// Whether `token` is meant as a value. If not, it is a whole line to skip.
    pub fn admit(&mut self, token: &Token) -> Result<bool> {
        let text = token.text.as_str();
        let may_begin_output = if is_fence(text) {
            self.fences += 1;
            true
        } else if is_title(text) || text.starts_with("##") {
            text.to_lowercase().contains("output") || text.contains("输出")
        } else if text.starts_with('#') && !is_failed_cell(text) {
            false
        } else {
            return self.admit_value(token).map(|()| true);
        };
        if may_begin_output && self.seen_value {
            self.output_from.get_or_insert(token.line);
        }
        Ok(false)
    }

    /// The guess 2, 90 and its output 09 would otherwise pass for two queens queries.
    fn admit_value(&mut self, token: &Token) -> Result<()> {
        self.seen_value = true;
        self.output_from.map_or(Ok(()), |line| {
            let text = quote(&token.text);
            let message = format!("{text} may be a sample's output: remove it, or line {line}");
            Err(Error::bad_input(token.line, message))
        })
    }
}

/// A fence may carry a label, but a number there would be lost.
fn is_fence(text: &str) -> bool {
    let label = text.trim_start_matches(['`', '~', ' ']);
    (text.starts_with("```") || text.starts_with("~~~")) && !label.starts_with(char::is_numeric)
}

/// A spreadsheet's error, such as #N/A or #REF!, stands where a value should be.
fn is_failed_cell(text: &str) -> bool {
    let names = [
        "#DIV/0", "#ERROR", "#N/A", "#NAME", "#NULL", "#NUM", "#REF", "#SPILL", "#VALUE",
    ];
    names.contains(&text.trim_end_matches(['!', '?']))
}

/// "ninety-two:" is no more a title than "92:" is.
fn is_title(text: &str) -> bool {
    let is_name = |name: &str| name.starts_with(char::is_alphabetic) && parse_words(name).is_err();
    text.strip_suffix(':').is_some_and(is_name)
}
