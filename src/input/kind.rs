//! What kind of line a text is, whatever comes before or after it.

use crate::words::parse_words;

pub const INPUT_WORDS: [&str; 2] = ["input", "输入"];
pub const OUTPUT_WORDS: [&str; 2] = ["output", "输出"];
pub const SAMPLE_WORDS: [&str; 4] = ["sample", "example", "样例", "示例"];
/// The button that pages put beside a sample.
pub const COPY_WORDS: [&str; 2] = ["copy", "复制"];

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
                Some((before, rest)) if carries_value(before, rest) => Self::HeadingWithValue,
                Some(_) => Self::Heading { says_output },
                None => Self::Value,
            }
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

/// Spreadsheets translate their errors, but most keep the shape of #REF!, #NAME? or #¡VALOR!.
fn is_error_cell(text: &str) -> bool {
    let Some(name) = text.strip_prefix('#') else {
        return false;
    };
    let name = name.trim_start_matches(['¡', '¿']);
    let mut first_word = name.chars().take_while(|c| c.is_alphabetic());
    let is_shouted = name.starts_with(char::is_uppercase)
        && first_word.all(char::is_uppercase)
        && !name.contains(|c: char| c == ' ' || c.is_lowercase());
    (is_shouted && name.ends_with(['!', '?'])) || text.eq_ignore_ascii_case("#N/A")
}

/// Splits at "input" or "output" before any other word, so that "sample: 2 input" is not refused.
fn split_at_heading_word(lower: &str) -> Option<(&str, &str)> {
    let first_of = |a: &[&str], b: &[&str]| a.iter().chain(b).filter_map(|w| lower.find(w)).min();
    let at = first_of(&INPUT_WORDS, &OUTPUT_WORDS).or_else(|| first_of(&SAMPLE_WORDS, &COPY_WORDS));
    Some(lower.split_at(at?))
}

/// Given the text before a heading word and the rest: "2 inputs" and "input: 2" carry a value.
fn carries_value(before: &str, rest: &str) -> bool {
    let is_break = |c: char| !c.is_alphanumeric();
    let first_word = before.split(is_break).find(|w| !matches!(*w, "" | "a"));
    let (_, after_colon) = rest.split_once(':').unwrap_or_default();
    first_word.is_some_and(is_number)
        || after_colon.contains(|c: char| c.is_ascii_digit())
        || after_colon.split(is_break).any(is_number)
}

fn is_number(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit()) || parse_words(text).is_ok()
}
