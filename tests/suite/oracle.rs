//! Right answers by routes that share nothing with the crate.

use std::collections::HashSet;

/// Every ordering of `text`; in ascending order if its characters are.
fn permutations(text: &str) -> Vec<String> {
    if text.len() == 1 {
        return vec![text.to_string()];
    }
    let starting_with = |at: usize| {
        let rests = permutations(&[&text[..at], &text[at + 1..]].concat());
        rests
            .into_iter()
            .map(move |rest| [&text[at..=at], &rest].concat())
    };
    (0..text.len()).flat_map(starting_with).collect()
}

pub fn rook_strings() -> Vec<String> {
    permutations("12345678")
}

/// The permutations that use eight rising and eight falling diagonals.
pub fn queen_strings() -> Vec<String> {
    let diagonals = |string: &str, slope: i32| {
        let squares = string.bytes().zip(0..);
        let used = squares.map(|(column, row)| i32::from(column) + slope * row);
        used.collect::<HashSet<_>>().len()
    };
    let mut strings = rook_strings();
    strings.retain(|string| diagonals(string, 1) == 8 && diagonals(string, -1) == 8);
    strings
}

/// S, by really adding up the permutations of `x`.
pub fn clue_by_adding(x: &str) -> u64 {
    let value = |text: &str| text.parse::<u64>().unwrap();
    permutations(x).iter().map(|p| value(p)).sum::<u64>() - value(x)
}

/// S, by counting how often each digit stands in each place.
pub fn clue_by_counting(x: &str) -> u64 {
    let times: u64 = (1..x.len() as u64).product();
    let ones: u64 = "1".repeat(x.len()).parse().unwrap();
    let digit_sum: u64 = x.bytes().map(|digit| u64::from(digit - b'0')).sum();
    times * ones * digit_sum - x.parse::<u64>().unwrap()
}

/// Every string of `n` digits, in ascending order.
pub fn digit_strings(n: usize) -> impl Iterator<Item = String> {
    (0..10u64.pow(n as u32)).map(move |x| format!("{x:0n$}"))
}
