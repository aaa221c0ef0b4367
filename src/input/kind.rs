//! What kind of line a text is, whatever comes before or after it.

use super::label;
use crate::note::Topic;
use crate::words::parse_words;

const INPUT_WORDS: [&str; 2] = ["input", "输入"];
const OUTPUT_WORDS: [&str; 2] = ["output", "输出"];
/// What pages put around a sample: its name, and a button.
const PAGE_WORDS: [&str; 6] = ["sample", "example", "copy", "样例", "示例", "复制"];

#[derive(Clone, Copy)]
pub enum Kind {
    /// `# comment`, or a row of empty cells.
    Comment,
    /// `#REF!`
    ErrorCell,
    /// A code fence made of `mark`, with any label.
    Fence { mark: char, says_output: bool },
    /// `## Markdown`, `Title:`, or any line with a heading word.
    Heading { says_output: bool },
    /// `Input: 2`
    HeadingWithValue,
    /// Anything else, even if it turns out to be no number.
    Value,
}

impl Kind {
    pub fn of(text: &str) -> Self {
        let lower = text.to_ascii_lowercase();
        let says_output = OUTPUT_WORDS.iter().any(|word| lower.contains(word));
        if let Some(mark) = fence_mark(text) {
            Self::Fence { mark, says_output }
        } else if text.starts_with("##") || is_title(text) {
            Self::Heading { says_output }
        } else if is_error_cell(text) {
            Self::ErrorCell
        } else if text.is_empty() || text.starts_with('#') {
            Self::Comment
        } else {
            match split_at_heading_word(&lower) {
                Some((before, rest)) if label::carries_value(before, rest) => {
                    Self::HeadingWithValue
                }
                Some(_) => Self::Heading { says_output },
                None => Self::Value,
            }
        }
    }

    /// Why a skipped `text` of this kind may have been a value.
    pub fn doubt(self, text: &str) -> Option<Topic> {
        match self {
            Self::Comment if starts_like_error_cell(text) => {
                Some(Topic::LikeAnErrorCell(text.to_string()))
            }
            Self::Fence { .. } | Self::Heading { .. } if label::holds_more_than_a_label(text) => {
                Some(Topic::MoreThanALabel(text.to_string()))
            }
            _ => None,
        }
    }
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
        let starts_with_scale = parse_words(&format!("one {name}")).is_ok();
        name.starts_with(char::is_alphabetic) && (starts_with_scale || parse_words(name).is_err())
    })
}

/// Spreadsheets translate their errors, but most keep the shape of #REF! or #NAME?.
fn is_error_cell(text: &str) -> bool {
    let is_shouted = !text.contains(|c: char| c == ' ' || c.is_lowercase());
    let has_the_shape = starts_like_error_cell(text) && is_shouted && text.ends_with(['!', '?']);
    has_the_shape || text.eq_ignore_ascii_case("#N/A")
}

/// Whether a word in capitals comes straight after a `#`, as in #NV, #Н/Д and #¡VALOR!.
fn starts_like_error_cell(text: &str) -> bool {
    text.strip_prefix('#').is_some_and(|rest| {
        let rest = rest.trim_start_matches(['¡', '¿']);
        let mut word = rest.chars().take_while(|c| c.is_alphabetic());
        rest.starts_with(char::is_uppercase) && word.all(char::is_uppercase)
    })
}

/// Splits at "input" or "output" before any page word, so that "sample: 2 input" is not refused.
fn split_at_heading_word(lower: &str) -> Option<(&str, &str)> {
    let first_of = |words: &[&str]| words.iter().filter_map(|word| lower.find(word)).min();
    let at = first_of([INPUT_WORDS, OUTPUT_WORDS].as_flattened());
    Some(lower.split_at(at.or_else(|| first_of(&PAGE_WORDS))?))
}
