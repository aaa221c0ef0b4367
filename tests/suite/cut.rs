//! The hints for a number that a space or a line end cut in two, and where they must not appear.

use crate::harness::run;
use crate::oracle::{clue_by_counting, queen_strings};
use crate::random::Random;
use judge_tables::spell;

const SPACES: &str = "a number takes no spaces";
const LINES: &str = "if a number goes on to the next line, join the lines";

/// The hint in the message of a run that must be refused.
#[track_caller]
fn hint(args: &str, input: &str) -> Option<&'static str> {
    let outcome = run(args, input);
    assert_eq!(outcome.status, 1, "{args} < {input:?}: {outcome:?}");
    [SPACES, LINES]
        .into_iter()
        .find(|hint| outcome.err.contains(hint))
}

#[track_caller]
fn assert_no_hint(runs: &[(&str, &str)]) {
    for (args, input) in runs {
        assert_eq!(hint(args, input), None, "{args} < {input:?}");
    }
}

/// Arguments, the lines before a right value, and that value: boards, and x and S of each length.
fn long_values() -> Vec<(&'static str, String, String)> {
    let mut values = Vec::new();
    for board in queen_strings().into_iter().step_by(9) {
        values.push(("queens --reverse", String::new(), board));
    }
    let mut random = Random(27);
    for n in 2..=11 {
        for x in [random.digits(n), "9".repeat(n)] {
            let s = clue_by_counting(&x).to_string();
            values.push(("guess", format!("{n}\n"), s));
            values.push(("guess --reverse", String::new(), x));
        }
    }
    values
}

#[test]
fn a_space_anywhere_in_a_numeral_is_named() {
    for (args, before, value) in long_values() {
        for at in 1..value.len() {
            for space in [" ", "  ", "\t", "\u{a0}", "\u{202f}"] {
                let input = format!("{before}{}{space}{}\n", &value[..at], &value[at..]);
                assert_eq!(hint(args, &input), Some(SPACES), "{args} < {input:?}");
            }
        }
    }
}

#[test]
fn a_line_end_between_any_two_words_is_named() {
    for (args, before, value) in long_values() {
        let words = spell(value.parse().unwrap());
        for (at, _) in words.match_indices([' ', '-']) {
            let input = format!("{before}{}\n{}\n", &words[..=at], &words[at + 1..]);
            assert_eq!(hint(args, &input), Some(LINES), "{args} < {input:?}");
        }
    }
}

#[test]
fn cuts_as_people_make_them_are_named() {
    for (args, input, expected) in [
        ("guess", "4\n45 440\n", SPACES),
        ("guess --explain", "4 45 440,00\n", SPACES),
        ("guess", "11\n967 679 900 390 323 200\n", SPACES),
        ("guess --reverse", "12 34 56\n", SPACES),
        ("", "4\n45 440\n", SPACES),
        ("", "11\n967 679 900 390 323 200\n", SPACES),
        ("guess", "three\none thousand,\ntwo hundred nine\n", LINES),
        (
            "guess --strict",
            "three\none thousand\ntwo hundred and nine\n",
            LINES,
        ),
        ("", "three\none thousand,\ntwo hundred nine\n", LINES),
        ("", "three\none thousand two hundred and\nnine\n", LINES),
        ("queens", "one\nninety-\ntwo\n", LINES),
        // In these, a part has the value of a query.
        ("", "3\n1 065\n", SPACES),
        ("", "three\none thousand two hundred\nnine\n", LINES),
        (
            "",
            "four\nforty-five\nthousand four hundred and forty\n",
            LINES,
        ),
    ] {
        assert_eq!(hint(args, input), Some(expected), "{args} < {input:?}");
    }
}

#[test]
fn a_numeral_with_no_digits_after_it_on_its_line_gets_no_hint() {
    assert_no_hint(&[
        ("guess", "3\n1208\n"),
        ("guess", "4 45 \n440\n"),
        ("guess", "4\n45 -440\n"),
        ("guess --reverse", "1\n23\n"),
        ("guess --reverse", "123\n45\n"),
        ("queens --reverse", "1586372\n"),
        ("", "4\n45\n440\n"),
    ]);
}

#[test]
fn a_value_with_no_room_to_go_on_gets_no_hint() {
    assert_no_hint(&[
        ("guess", "3\n1208 5\n"),
        ("guess", "three\nten thousand\n"),
        ("guess --reverse", "123456789012\n"),
        ("guess --reverse", "123456789012 3\n"),
        ("guess --reverse", "one trillion\n"),
        ("queens --reverse", "15863725 16837425\n"),
        ("queens --reverse", "15863720 4\n"),
        ("queens --reverse", &spell(15863725)),
    ]);
}

#[test]
fn two_values_that_do_not_join_get_no_hint() {
    assert_no_hint(&[
        ("guess", "4 45440 1222\n"),
        (
            "guess",
            "3\none thousand two hundred and nine\none hundred and twenty-three\n",
        ),
        ("guess --reverse", "123456 123456\n"),
        ("guess --reverse", "one hundred\n23\n"),
        ("", "3 1209 123\n"),
        ("", "three\none\ntwo\n"),
    ]);
}

#[test]
fn queries_on_one_line_get_no_hint() {
    assert_no_hint(&[
        ("", "3 1 92\n"),
        ("", "3 1 93 2\n"),
        ("queens", "2 1 209\n"),
    ]);
}

#[test]
fn two_queries_in_words_get_no_hint_though_they_join() {
    for (input, fault) in [
        (
            "4\nninety\ntwo\none\nninety-three\n",
            "line 5: bad B \"ninety-three\": must be from 1 to 92",
        ),
        ("3\ntwenty\none\n", "the input ends after 2 of 3 queries"),
        ("2\nforty\nseven\nsix\n", "line 4: expected the end"),
    ] {
        assert_eq!(hint("", input), None, "{input:?}");
        assert!(run("", input).err.contains(fault), "{input:?}");
    }
}

#[test]
fn words_that_no_more_words_could_mend_get_no_hint() {
    for words in ["twenty twenty", "forty and", "fourty-", "and", "\"\""] {
        assert_eq!(hint("guess", &format!("3\n{words}\n")), None, "{words}");
    }
}
