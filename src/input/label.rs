//! The numbers in a heading: a label, a value, or a doubt between the two.

use crate::words::parse_words;

/// No page has this many samples.
const LABEL_LIMIT: u64 = 100;

/// Given the text before a heading word and the rest: "2 inputs" and "input: 2" carry a value.
pub fn carries_value(before: &str, rest: &str) -> bool {
    let is_break = |c: char| !c.is_alphanumeric();
    let first_word = before.split(is_break).find(|w| !matches!(*w, "" | "a"));
    let (_, after_colon) = rest.split_once(':').unwrap_or_default();
    first_word.is_some_and(is_number)
        || after_colon.contains(|c: char| c.is_ascii_digit())
        || after_colon.split(is_break).any(is_number)
}

/// A label is one small number with no `:` or `=` before it. It follows a word, as in "Input 2",
/// or numbers a section, as in "## 2. Input". So "Two inputs:" holds more than a label.
pub fn holds_more_than_a_label(heading: &str) -> bool {
    let Some([before, numbers, after]) = split_around_numbers(heading) else {
        return false;
    };
    let number = numbers.parse().or_else(|_| parse_words(&numbers));
    let is_label = number.is_ok_and(|number| number < LABEL_LIMIT)
        && !before.contains([':', '='])
        && (before.contains(char::is_alphabetic) || after.starts_with(". "));
    !is_label
}

/// The text before the first number, from there through the last number, and after it.
fn split_around_numbers(text: &str) -> Option<[String; 3]> {
    let class = |c: &char| (c.is_ascii_digit(), c.is_ascii_alphabetic());
    let chars: Vec<char> = text.chars().collect();
    let runs = chars.chunk_by(|a, b| class(a) == class(b));
    let runs: Vec<String> = runs.map(String::from_iter).collect();
    let first = runs.iter().position(|run| is_number(run))?;
    let last = runs.iter().rposition(|run| is_number(run))?;
    Some([&runs[..first], &runs[first..=last], &runs[last + 1..]].map(<[String]>::concat))
}

fn is_number(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit()) || parse_words(text).is_ok()
}
