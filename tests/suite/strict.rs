//! `--strict`: exactly the files that `--reverse` would write, within the statement's bounds.

use crate::harness::{run, run_on, transcript};
use crate::input::utf16;
use crate::oracle::{clue_by_counting, queen_strings};
use crate::random::Random;
use judge_tables::spell;
use std::io;

#[test]
fn what_reverse_writes_is_valid_and_gives_the_answers_back() {
    let strings = queen_strings().join("\n") + "\n";
    for format in ["digits", "words"] {
        for (problem, answers) in [
            ("queens", &*strings),
            ("queens --no-count", &strings),
            ("guess", "000\n"),
            ("guess", "99600000000\n"),
        ] {
            let input = run(&format!("{problem} --reverse --format {format}"), answers).answers();
            let validated = run(&format!("{problem} --strict --format digits"), input);
            assert_eq!(validated.answers(), answers);
        }
    }
}

#[test]
fn each_departure_says_its_line_and_what_was_expected() {
    let in_utf16 = utf16("1\n7\n", u16::to_le_bytes);
    let runs: [(&str, &[u8]); 23] = [
        ("guess --strict", b"03\n1209\n"),
        ("guess --strict", b"3\n+1,209.0\n"),
        ("guess --strict", b"3\r\n1209\r\n"),
        ("guess --strict", b"3\n1209"),
        ("guess --strict", b"3\n1209 \n"),
        ("guess --strict", b"3 1209\n"),
        ("guess --strict", b"3\n\n1209\n"),
        ("guess --strict", b"3\n1209\n\n"),
        ("guess --strict", b"3\n1209\n\x1a"),
        ("guess --strict", b"three\n1209\n"),
        ("guess --strict", b"three\nthousand two hundred nine\n"),
        ("guess --strict", b"3\n1\n"),
        ("guess --strict", b"11\n1000000000000000000\n"),
        ("guess --strict", b"11\n1000000000000000001\n"),
        ("queens --strict", b""),
        ("queens --strict", b"0\n"),
        ("queens --strict --no-count", b""),
        ("queens --strict", b"2\n1\n"),
        ("queens --strict", b"2\n1\nninety-two\n"),
        ("queens --strict", b"1\n93\n"),
        ("queens --strict", b"# case\n1\n7\n"),
        ("queens --strict", b"\xef\xbb\xbf1\n7\n"),
        ("queens --strict", &in_utf16),
    ];
    insta::assert_snapshot!("departures", transcript(1, &runs));
}

#[test]
fn an_extra_value_suggests_no_count_and_a_blank_line_does_not() {
    for (extra, is_value) in [
        ("5\n", true),
        ("\n", false),
        (" \r\n", false),
        ("\x1a", false),
    ] {
        let outcome = run("queens --strict", format!("1\n1\n{extra}"));
        assert!(
            outcome.err.contains("line 3: expected the end"),
            "{outcome:?}"
        );
        assert_eq!(outcome.err.contains("--no-count"), is_value, "{extra:?}");
    }
}

#[test]
fn a_departure_is_found_however_deep_it_is() {
    let outcome = run(
        "queens --strict",
        format!("50002\n{}7 \n7\n", "92\n".repeat(50_000)),
    );
    assert_eq!(outcome.out, "84136275\n".repeat(50_000));
    assert!(
        outcome.err.contains("line 50002: expected \"7\\n\""),
        "{}",
        outcome.err
    );
}

#[test]
fn a_valid_file_has_no_room_for_one_more_byte() {
    for valid in ["2\n11\n92\n", "one\nninety-two\n"] {
        for at in 0..=valid.len() {
            for byte in 0..=u8::MAX {
                let mut bytes = valid.as_bytes().to_vec();
                bytes.insert(at, byte);
                assert_eq!(
                    run("queens --strict", &bytes).status,
                    1,
                    "{}",
                    bytes.escape_ascii()
                );
            }
        }
    }
}

#[test]
fn an_11_digit_x_is_legal_exactly_when_its_digit_sum_is_at_most_24() {
    let mut random = Random(9);
    let mut seen = [0; 2];
    for _ in 0..1000 {
        let digits: Vec<usize> = (0..11).map(|_| random.pick(&[0, 0, 1, 2, 9])).collect();
        let x: String = digits.iter().map(usize::to_string).collect();
        let is_legal = digits.iter().sum::<usize>() <= 24;
        let input = format!("eleven\n{}\n", spell(clue_by_counting(&x)));
        assert_eq!(run("guess --strict", input).status == 0, is_legal, "{x}");
        seen[usize::from(is_legal)] += 1;
    }
    assert!(seen.iter().all(|&cases| cases > 300), "{seen:?}");
}

#[test]
fn an_endless_line_is_refused() {
    let outcome = run_on("queens --strict", io::repeat(b'1'));
    assert_eq!(outcome.status, 1);
    assert!(
        outcome
            .err
            .ends_with(&format!(" \"{}\"\n", "1".repeat(300)))
    );
}

#[test]
fn utf16_is_named_in_either_byte_order() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let outcome = run("guess --strict", utf16("4\r\n45440\r\n", order));
        assert_eq!((outcome.status, &*outcome.out), (1, ""));
        assert!(outcome.err.contains("line 1: expected ASCII, found UTF-16"));
    }
}

#[test]
fn words_must_be_spelled_as_the_samples_spell_them() {
    for (input, expected) in [
        ("One\none\n", r#"line 1: expected "one\n""#),
        ("one\nOne\n", r#"line 2: expected "one\n""#),
        ("one\nninety two\n", r#"line 2: expected "ninety-two\n""#),
    ] {
        let outcome = run("queens --strict", input);
        assert_eq!((outcome.status, &*outcome.out), (1, ""), "{input:?}");
        assert!(outcome.err.contains(expected), "{outcome:?}");
    }
}
