//! Arguments, detection, formats and messages.

use crate::harness::{binary, run, scratch, spawn, transcript};
use std::fs;

const FIRST: &str =
    "fifteen million eight hundred and sixty-three thousand seven hundred and twenty-four\n";
const LAST: &str =
    "eighty-four million one hundred and thirty-six thousand two hundred and seventy-five\n";

#[test]
fn the_real_binary_answers_the_four_samples() {
    let in_words = [
        ("queens", "two\none\nninety-two\n", &*[FIRST, LAST].concat()),
        (
            "guess",
            "three\none thousand two hundred and nine\n",
            "one hundred and twenty-three\n",
        ),
        (
            "guess",
            "four\nforty-five thousand four hundred and forty\n",
            "one thousand two hundred and twenty-two\n",
        ),
        ("guess", "two\nninety\n", "09\n"),
    ];
    let in_digits = [
        ("2\n1\n92\n", "15863724\n84136275\n"),
        ("3\n1209\n", "123\n"),
        ("4\n45440\n", "1222\n"),
        ("2\n90\n", "09\n"),
    ];
    for ((problem, words, spelled), (digits, answers)) in in_words.into_iter().zip(in_digits) {
        for (args, input, expected) in [
            ("", words, spelled),
            ("", digits, answers),
            (problem, words, spelled),
            (problem, digits, answers),
            ("--format digits", words, answers),
            ("--format=words", digits, spelled),
            ("--format=words --format auto -", digits, answers),
        ] {
            assert_eq!(spawn(&mut binary(args), input).answers(), expected);
        }
    }
}

#[test]
fn each_answer_follows_the_notation_of_its_own_value() {
    assert_eq!(
        run("", "2\none\n92\n").answers(),
        [FIRST, "84136275\n"].concat()
    );
    assert_eq!(run("", "three\n1209\n").answers(), "123\n");
    assert_eq!(run("", "2\neleven\n").answers(), "eleven\n");
    assert_eq!(run("", "2\none\n").answers(), "ten\n");
    assert_eq!(run("", "eleven\nzero\n").answers(), "00000000000\n");
}

#[test]
fn only_two_numbers_starting_with_2_to_11_are_a_guess() {
    assert_eq!(run("", "0").answers(), "");
    assert_eq!(run("", "1 90").answers(), "82531746\n");
    assert_eq!(run("", "2 90").answers(), "09\n");
    assert_eq!(run("", "2 90 1").answers(), "82531746\n15863724\n");
    assert_eq!(run("", "11 0").answers(), "00000000000\n");
    assert_eq!(run("", "12 1").out, "15863724\n");
}

#[test]
fn naming_the_problem_catches_a_cut_off_queens_file() {
    assert_eq!(run("", "2\n5\n").answers(), "50\n");
    assert_eq!(run("queens", "2\n5\n").status, 1);
}

#[test]
fn no_count_runs_to_the_end_of_the_input() {
    assert_eq!(
        run("queens --no-count", "1\n92").answers(),
        "15863724\n84136275\n"
    );
    assert_eq!(run("queens --no-count", "").answers_despite_notes(), "");
}

#[test]
fn a_file_is_read_in_place_of_standard_input() {
    let folder = scratch("files");
    for (args, name) in [
        ("in.txt", "in.txt"),
        ("guess -- guess", "guess"),
        ("-- -x", "-x"),
    ] {
        fs::write(folder.join(name), "3\n1209\n").unwrap();
        let outcome = spawn(binary(args).current_dir(&folder), "1\n1\n");
        assert_eq!(outcome.answers(), "123\n");
    }
}

#[test]
fn an_unreadable_file_is_named() {
    for name in ["no-such-file.in", "."] {
        let outcome = run(name, "");
        assert_eq!(outcome.status, 1);
        assert!(
            outcome.err.contains(&format!("cannot read \"{name}\"")),
            "{outcome:?}"
        );
    }
}

#[test]
fn a_value_or_a_slip_as_an_argument_is_told_where_values_go() {
    for (args, status, culprit) in [
        ("guess --reverse 123", 1, "123"),
        ("queens --explain 5", 1, "5"),
        ("queens ninety-two", 1, "ninety-two"),
        ("queen", 1, "queen"),
        ("help", 1, "help"),
        ("guess 3 1209", 2, "1209"),
        ("queens in.txt 5", 2, "5"),
    ] {
        let outcome = run(args, "3\n1209\n");
        assert_eq!((outcome.status, &*outcome.out), (status, ""), "{args}");
        let hint = "; values go on standard input; see judge-tables --help\n";
        assert!(outcome.err.contains(&format!("{culprit:?}")), "{outcome:?}");
        assert!(outcome.err.ends_with(hint), "{outcome:?}");
    }
}

#[test]
fn what_is_plainly_meant_as_a_file_gets_no_such_hint() {
    let folder = scratch("plainly-files");
    fs::create_dir_all(folder.join("data")).unwrap();
    for (args, status) in [("1.in", 1), ("data/1", 1), ("data", 1), ("1.in data/2", 2)] {
        let outcome = spawn(binary(args).current_dir(&folder), "");
        assert_eq!(outcome.status, status, "{args}");
        assert!(!outcome.err.contains("standard input"), "{outcome:?}");
        assert_eq!(outcome.err.contains("--help"), status == 2, "{outcome:?}");
    }
}

#[cfg(unix)]
#[test]
fn an_argument_need_not_be_utf8() {
    use std::{ffi::OsStr, os::unix::ffi::OsStrExt};
    for (arg, status) in [(&b"\xff"[..], 1), (b"--\xff", 2), (b"--format=\xff", 2)] {
        assert_eq!(
            spawn(binary("").arg(OsStr::from_bytes(arg)), "").status,
            status
        );
    }
}

/// Apple's file systems refuse such a name.
#[cfg(all(unix, not(target_vendor = "apple")))]
#[test]
fn a_files_name_need_not_be_utf8() {
    use std::{ffi::OsStr, os::unix::ffi::OsStrExt};
    let file = scratch("names").join(OsStr::from_bytes(b"caf\xe9.in"));
    fs::write(&file, "3\n1209\n").unwrap();
    for args in ["", "guess --"] {
        assert_eq!(spawn(binary(args).arg(&file), "").answers(), "123\n");
    }
}

#[test]
fn help_and_version() {
    insta::assert_snapshot!("help", run("--help", "").answers());
    assert_eq!(run("guess -h", ""), run("--help", ""));
    let version = format!("judge-tables {}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(run("--version", "").answers(), version);
    assert_eq!(run("-V", "").answers(), version);
}

#[test]
fn a_submission_takes_its_arguments_in_any_order_but_each_once() {
    let usual = "submission queens --no-count --digits-only";
    let shuffled = run("--no-count queens --digits-only submission", "");
    assert_eq!(shuffled.answers(), run(usual, "").answers());
    for extra in usual.split(' ').chain(["--", "--format=auto"]) {
        assert_eq!(run(&format!("{usual} {extra}"), "").status, 2, "{extra}");
    }
    assert_eq!(run("submission --help", ""), run("--help", ""));
}

#[test]
fn wrong_usage_exits_2() {
    let mistakes = [
        "--frmat digits",
        "--format roman",
        "--format",
        "queens guess",
        "quens in.txt",
        "--no-count",
        "guess --no-count",
        "--reverse",
        "queens --reverse --explain",
        "--strict",
        "guess --strict --reverse",
        "submission",
        "submission queens --format words",
        "submission guess --digits-only in.txt",
        "submission guess --no-count",
        "submission queens --no-count --strict",
        "queens --digits-only",
    ];
    insta::assert_snapshot!(
        "usage_errors",
        transcript(2, &mistakes.map(|args| (args, "")))
    );
}

#[test]
fn wrong_values_exit_1_after_the_answers_due() {
    let runs = [
        ("", ""),
        ("queens", "\n"),
        ("", "1\n0\n"),
        ("", "3\n1\n93\n2\n"),
        ("", "3\n1\nabc\n"),
        ("", "1\nnineteen quintillion\n"),
        ("", "3\n1\n2\n"),
        ("", "1\n1\n2\n"),
        ("queens", "18446744073709551615\n1\n"),
        ("", "18446744073709551616\n"),
        ("", "3\n"),
        ("", "3\n5\n"),
        ("", "3\n1209\n123\n"),
        ("", "3\n-1209\n"),
        ("", "3\n1 209\n"),
        ("", "3\n1209\n#REF!\n"),
        ("guess", "1\n0\n"),
        ("guess", "12\n5\n"),
        ("guess", "3\n"),
        ("guess", "3\n1\n"),
        ("guess", "2\n18446744073709551706\n"),
        ("guess", "3\n1209\n7\n"),
    ];
    insta::assert_snapshot!("value_errors", transcript(1, &runs));
}
