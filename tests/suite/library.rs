//! The library's types, as a downstream crate meets them.

use judge_tables::{Digits, GuessError, WordsError, clue, guess, queen_string};

fn digits(x: &str) -> Digits {
    guess(x.len(), clue(x).unwrap()).unwrap()
}

#[test]
fn the_table_can_be_read_at_compile_time() {
    const LAST: Option<Digits> = queen_string(92);
    const PARTS: (u64, usize) = (LAST.unwrap().value(), LAST.unwrap().width());
    assert_eq!(PARTS, (84_136_275, 8));
}

#[test]
fn digits_are_ordered_by_value_and_then_by_width() {
    let ascending = ["00", "000", "09", "009", "10", "0011"].map(digits);
    assert!(ascending.is_sorted_by(|a, b| a < b));
    assert_eq!(ascending.map(u64::from), [0, 0, 9, 9, 10, 11]);
    assert_eq!(ascending.map(Digits::width), [2, 3, 2, 3, 2, 4]);
}

#[test]
fn digits_pad_like_a_string() {
    assert_eq!(format!("{:>4}", digits("09")), "  09");
}

#[test]
fn each_error_says_what_is_wrong() {
    for (message, expected) in [
        (GuessError::Length.to_string(), "n must be from 2 to 11"),
        (
            GuessError::NoAnswer.to_string(),
            "no x of n digits gives this S",
        ),
        (
            WordsError::Malformed.to_string(),
            "these words do not make one number",
        ),
        (
            WordsError::TooLarge.to_string(),
            "the largest number is 18446744073709551615",
        ),
    ] {
        assert_eq!(message, expected);
    }
}
