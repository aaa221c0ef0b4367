//! Input as people save it: the same answers, or a refusal that names the cause.

use crate::harness::{run, run_on, transcript};
use std::io::{self, Read};

pub fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    let units = [0xfeff].into_iter().chain(text.encode_utf16());
    units.flat_map(to_bytes).collect()
}

fn encodings(text: &str) -> [Vec<u8>; 4] {
    [
        text.into(),
        format!("\u{feff}{text}").into(),
        utf16(text, u16::to_le_bytes),
        utf16(text, u16::to_be_bytes),
    ]
}

#[test]
fn every_layout_gives_the_same_answers_in_every_encoding() {
    let quiet = [
        "2\r\n1\r\n92\r\n",
        "2\r1\r92\r",
        "2\n\r1\r\r\n92",
        "\n 2 \n\t\n1\t\n92\n\n",
        "2 1\t92",
        "2\u{2028}1\u{85}92",
        "2\r\n1\r\n92\r\n\x1a",
        "2\n1\n92\x1a\r\n\x1a",
        "２\u{3000}＋１\u{a0}９２．０",
        "ｔｗｏ\n！＂ｉｎｐｕｔ～\n1\n92\n～～～",
        "\u{200b}2\n1\u{feff}\n9\u{200b}2",
        "02\n+1\n092.00\n",
        "输入样例１：\n2\n1\n92\n",
        "```\n2\n1\n92",
        "2\n1\n92\n```\n",
        "2,,\n,,,\n1;\n;\n92 , ;,",
        "Count:,,\n\"2\",\n1 92,\n",
        "2\u{b}1\u{c}9\u{ad}2",
        "2\r\u{200b}\n1\n92",
        "# a 👑 case\n2\n  # output: two lines\n1\n92\n#",
    ];
    let with_one_note = [
        "Input sample 1:\n2\nQueries: \n1\n92\nOutput:\n",
        "###Input:\n```in\n2\n1\n92\n```\n###Output:\n```out\n15863724\n84136275\n```\n",
        "~~~\n2\n1\n92\n~~~\nanything \0 at all",
    ];
    for (texts, notes) in [(&quiet[..], 0), (&with_one_note[..], 1)] {
        for text in texts {
            for bytes in encodings(text) {
                let outcome = run("", bytes);
                assert_eq!(outcome.err.lines().count(), notes, "{text:?}");
                let answers = outcome.answers_despite_notes();
                assert_eq!(answers, "15863724\n84136275\n", "{text:?}");
            }
        }
    }
}

#[test]
fn every_way_to_write_a_number_gives_the_same_answer() {
    for s in [
        "1,209",
        "+1,209.00",
        "1209.0000",
        "1209.0000000000",
        "１，２０９",
        "1209。0",
        "\"1,209\"",
        "ONE Thousand  two\thundred AND nine ",
        "one thousand two hundred nine",
        "one-thousand-two\u{2011}hundred \u{2013} and-nine",
        "one thousand, two hundred and nine",
        "one thousand，and two hundred, nine",
        "“one thousand, two hundred and nine”",
        "A thousand two hundred and nine",
        "twelve hundred and nine",
        "thousand two hundred and nine",
        "Thousand, two hundred and nine;,",
        "one thou\u{ad}sand two hundred and nine",
        "1,209,",
        "ｏｎｅ　ｔｈｏｕｓａｎｄ，ｔｗｏ ｈｕｎｄｒｅｄ ＡＮＤ－ｎｉｎｅ",
    ] {
        assert_eq!(
            run("--format digits", format!("3\n{s}\n")).answers(),
            "123\n",
            "{s}"
        );
    }
}

#[test]
fn line_numbers_are_right_with_every_line_end() {
    for end in ["\n", "\r\n", "\r", "\u{85}", "\u{2028}", "\u{2029}"] {
        let text = ["# case", "```", "3", "", "1", "two", "93"].join(end);
        for bytes in encodings(&text) {
            assert!(
                run("", bytes).err.contains("line 7: bad B \"93\""),
                "{end:?}"
            );
        }
    }
}

#[test]
fn a_doubtful_value_is_refused_and_never_answered() {
    let values = "-1|−1|- 1|-one|one-|+one|++1|1+|1.5|1.|.0|1.000|1.0001|1.0.0|1.000.000|0,001|1, 2|1; 2|1,92|,1|12,09|1234,567|\
        1e0|0x1|1_0|1abc|1é|1 hundred|1 # note|one 1|1:|one:|a|a one|one, two|twenty, one|\
        one hundred,, two|twenty - - one|minus one|\"1|\"\"|①|```1|\
        one thousand hundred|- - -";
    for value in values.split('|') {
        let outcome = run("queens", format!("2\n1\n{value}\n"));
        assert_eq!(
            (outcome.status, &*outcome.out),
            (1, "15863724\n"),
            "{value}"
        );
        assert!(outcome.err.contains("line 3: bad B"), "{outcome:?}");
    }
}

/// Without its commas, each is a good S.
#[test]
fn every_group_after_a_comma_has_three_digits() {
    assert_eq!(run("", "5\n3,987,615\n").answers(), "12345\n");
    for (n, values) in [
        (4, "4,544,0|45,44,0|4,5440|454,40|45,,440|045,440"),
        (5, "3,987,61,5|3,98,7615|39,87,615|3987,615"),
    ] {
        for s in values.split('|') {
            let outcome = run("guess", format!("{n}\n{s}\n"));
            assert_eq!((outcome.status, &*outcome.out), (1, ""), "{s}");
            assert!(outcome.err.contains("may only mark thousands"), "{s}");
        }
    }
}

#[test]
fn each_refusal_names_its_cause() {
    let inputs: [&[u8]; 26] = [
        b"3\n-1209",
        b"3\n1209.5",
        b"3\n1.000",
        b"3\n12,09",
        b"11\n3.99168E+18",
        b"3\n1209abc",
        b"3\n1 thousand two hundred and nine",
        b"3\ntwo hundred and fourty",
        b"3\nTwenty Twenty",
        b"3\n???",
        b"3\none thousand two hundred and nine or maybe some other number",
        b"92:\n1",
        b"3\n12\xff9",
        b"3\n12\xe2\x80",
        b"3\n\x1b[31m1209",
        b"3\0\n\x001\x002\0",
        b"\xff\xfe3\0\n\0\0\xd8\n\0",
        b"\xff\xfe3\0\n\x001",
        b"3\n\x1a1209",
        b"3\nnineteen quintillion",
        b"Eight queens, from the textbook\n",
        b"Input: 3\n1209",
        b"3\n#CALC!",
        b"3\n```\n1209",
        b"3\n1209\n\x04",
        "3\n\u{202e}9021".as_bytes(),
    ];
    insta::assert_snapshot!(
        "text_errors",
        transcript(1, &inputs.map(|input| ("guess", input)))
    );
}

#[test]
fn a_token_may_reach_its_limit_but_not_pass_it() {
    let numeral = |length: usize| format!("{:0>length$}", 1);
    let phrase = |length: usize| format!("twenty{:>1$}", "one", length - 6);
    let comment = |length: usize| format!("# {}\n1", "-".repeat(length - 2));
    let tokens: [(&dyn Fn(usize) -> String, usize); 3] =
        [(&numeral, 100), (&phrase, 4096), (&comment, 4096)];
    for (token, limit) in tokens {
        assert_eq!(
            run("queens --no-count", token(limit))
                .answers()
                .lines()
                .count(),
            1
        );
        let refusal = run("queens --no-count", token(limit + 1)).err;
        assert!(refusal.ends_with(&format!(" is longer than {limit} characters\n")));
    }
}

#[test]
fn an_endless_token_is_refused() {
    for start in ["", "3\n", "3\n1\n", "3\n1 ", "```"] {
        for byte in *b"01a#,;-\0\xff" {
            let outcome = run_on("", start.as_bytes().chain(io::repeat(byte)));
            assert_eq!(outcome.status, 1);
            assert!(outcome.err.len() < 200, "{outcome:?}");
        }
    }
}

#[test]
fn one_line_may_hold_any_number_of_queries() {
    let answers = run("", format!("50000{}", " 92".repeat(50_000))).answers();
    assert_eq!(answers, "84136275\n".repeat(50_000));
}

#[test]
fn empty_cells_do_not_count_towards_a_numbers_limit() {
    let row = |value: &str| format!("{value}{}\n", ",".repeat(500));
    assert_eq!(
        run("", row("3") + &row("") + &row("1209")).answers(),
        "123\n"
    );
}
