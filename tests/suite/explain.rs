use crate::harness::{run, transcript};
use crate::oracle::{clue_by_adding, digit_strings, queen_strings};

#[test]
fn explanations_are_locked() {
    let answered = [
        ("--explain", "2\n1\nninety-two\n"),
        ("queens --explain --format words", "1\n1\n"),
        ("queens --explain --format digits", "one\none\n"),
        ("--explain", "3\n1209\n"),
        ("--explain --format digits", "two\none\n"),
        ("--explain --format words", "3\n4341\n"),
        (
            "--explain",
            "four\nforty-five thousand four hundred and forty\n",
        ),
        ("--explain", "2\n0\n"),
        ("--explain", "11\n40319999999596799\n"),
    ];
    let unanswered = [
        ("--explain", "3\n5\n"),
        ("guess --explain", "11\n18446744073709551615\n"),
    ];
    insta::assert_snapshot!("answered", transcript(0, &answered));
    insta::assert_snapshot!("unanswered", transcript(1, &unanswered));
}

#[test]
fn every_board_draws_its_string() {
    for (string, b) in queen_strings().into_iter().zip(1..) {
        let text = run("--explain", format!("1 {b}")).answers();
        let column = |row: &str| (row.find('Q').unwrap() / 2).to_string();
        assert_eq!(text.lines().skip(2).map(column).collect::<String>(), string);
    }
}

#[test]
fn the_working_tries_at_most_ten_sums_and_ends_in_the_answer() {
    for x in (2..=3).flat_map(digit_strings) {
        let s = clue_by_adding(&x);
        let text = run("--explain", format!("{} {s}", x.len())).answers();
        let total = s + x.parse::<u64>().unwrap();
        assert!(text.ends_with(&format!("fits\nCheck: {total} - {x} = {s}\nx = {x}\n")));
        assert!(text.matches("\nd = ").count() <= 10 && text.is_ascii());
    }
}
