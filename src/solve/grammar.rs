//! Words to numbers.

use super::spelling::{SCALES, SMALL, TENS};

#[derive(Clone, Copy)]
pub enum Word {
    Small(u64),
    Tens(u64),
    Scale(u64),
    And,
}

pub fn look_up(text: &str) -> Option<Word> {
    if let Some(n) = SMALL.iter().position(|&word| word == text) {
        Some(Word::Small(n as u64))
    } else if let Some(n) = TENS.iter().position(|&word| word == text) {
        Some(Word::Tens(20 + 10 * n as u64))
    } else if let Some(&(_, scale)) = SCALES.iter().find(|&&(word, _)| word == text) {
        Some(Word::Scale(scale))
    } else {
        (text == "and").then_some(Word::And)
    }
}

/// The value of `words`, if they make one number.
pub fn evaluate(words: &[Word]) -> Option<u128> {
    match words {
        [Word::Small(0)] => Some(0),
        _ => positive_below(u128::MAX, words),
    }
}

/// Splits at the largest scale word, which must be larger than the numbers on both sides of it.
fn positive_below(limit: u128, words: &[Word]) -> Option<u128> {
    let value = match *words {
        [Word::Small(n)] | [Word::Tens(n)] => n.into(),
        [Word::Tens(tens), Word::Small(ones @ 1..=9)] => (tens + ones).into(),
        _ => {
            let scales = words.iter().zip(0..).filter_map(|(word, at)| match *word {
                Word::Scale(scale) => Some((u128::from(scale), at)),
                _ => None,
            });
            let (scale, at) = scales.max()?;
            let rest = match &words[at + 1..] {
                [] => 0,
                [Word::And, rest @ ..] | rest => positive_below(scale, rest)?,
            };
            positive_below(scale.min(1000), &words[..at])? * scale + rest
        }
    };
    (1..limit).contains(&value).then_some(value)
}
