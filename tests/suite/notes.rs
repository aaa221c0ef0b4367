//! Whatever is passed over and may have been a value is named in a note.

use crate::harness::{Outcome, run, run_on, transcript};
use crate::input::utf16;
use crate::oracle::{clue_by_counting, queen_strings};
use crate::random::Random;
use judge_tables::spell;
use std::io::{self, Read};

const QUEENS: &str = "15863724\n84136275\n";
const MIB: usize = 1 << 20;

/// The line of each note, from a run that must have gone well.
#[track_caller]
fn noted_lines(outcome: &Outcome) -> Vec<usize> {
    assert_eq!(outcome.status, 0, "{outcome:?}");
    let line_of = |note: &str| {
        let rest = note.strip_prefix("judge-tables: note: line ").unwrap();
        rest.split_once(':').unwrap().0.parse().unwrap()
    };
    outcome.err.lines().map(line_of).collect()
}

/// Whether `rest` gets a note, after two queries and an output heading on line 4.
#[track_caller]
fn is_noted_after_the_end(rest: impl Read) -> bool {
    let outcome = run_on("", b"2\n1\n92\nOutput\n".chain(rest));
    assert_eq!(outcome.out, QUEENS);
    let lines = noted_lines(&outcome);
    assert!(lines.is_empty() || lines == [4], "{outcome:?}");
    lines == [4]
}

#[test]
fn each_note_says_its_line_and_its_doubt() {
    let runs = [
        ("", "Input\n1\n5\nOutput\n15863724\n24683175\n"),
        ("queens --no-count", "1\nThese have long outputs\n92\n"),
        ("", "3\n1209\nOutput\n132\n"),
        ("guess", "```\n3\n1209\n```\n```\n4\n45440\n```\n"),
        ("queens --reverse", "15863724\nOutput\n1\n1\n"),
        ("guess --reverse", "\n99700000000\nOutput\n11\n"),
        ("queens", "Input = 2\n1\n92\n"),
        ("", "2\n#NV\n5\n"),
        ("", "2\n21\nAnswer:\n12\n"),
    ];
    insta::assert_snapshot!("topics", transcript(0, &runs));
}

#[test]
fn a_failure_comes_after_the_notes_that_may_explain_it() {
    let runs = [
        ("queens", "2\n#NV\n5\n"),
        ("queens", "2\n1\nThese have long outputs\n92\n"),
        ("queens", "2\n1\nOutput\n"),
    ];
    insta::assert_snapshot!("failures", transcript(1, &runs));
}

#[test]
fn there_is_one_note_of_each_kind() {
    let input = "#NV\nInput = 2\n1\n#YOK\nInput 5 6\n92\nOutput\n5\nOutput\n6\n";
    let outcome = run("queens --no-count", input);
    assert_eq!(
        (noted_lines(&outcome), &*outcome.out),
        (vec![1, 2, 7], QUEENS)
    );
}

#[test]
fn a_samples_own_output_and_prose_stay_quiet() {
    let in_words = format!("{}\n{}\n", spell(15863724), spell(84136275));
    for rest in [
        "",
        "None.\n",
        QUEENS,
        &in_words,
        "15,863,724 84,136,275",
        "Copy\n```\n15863724\n84136275\n```\n",
        "15863724\n84136275\nThe 92 strings ascend.\n",
        "15863724\n84136275\n1 + 91 = 92\n1 5 8 are the first columns\n",
        "1 2 \0\n15863724\n#REF!\nInput: 2\n84136275\n",
    ] {
        assert!(!is_noted_after_the_end(rest.as_bytes()), "{rest:?}");
    }
    let named = run("queens", format!("2\n1\n92\nOutput\n{QUEENS}"));
    assert_eq!(named.answers(), QUEENS);
    for args in ["", "guess", "--explain", "--format words"] {
        let outcome = run(args, "2\n90\nOutput\n09\n");
        assert_eq!(noted_lines(&outcome), [], "{args}");
    }
}

#[test]
fn more_fewer_or_different_values_after_the_end_get_a_note() {
    for rest in [
        "15863724\n",
        "15863724\n84136275\n5",
        "15863724 84136275 5\nThe end.",
        "15863724\n84136275\nInput 2\nfive\n",
        "15863724\n84136275\n5,6\n",
        "84136275\n15863724\n",
        "15863724\n84136275\n\x1a5\n",
        "7.5\n",
        "99999999999999999999999\n",
    ] {
        assert!(is_noted_after_the_end(rest.as_bytes()), "{rest:?}");
    }
    assert_eq!(noted_lines(&run("queens", "0\nOutput\n0\n")), [2]);
}

#[test]
fn the_look_goes_on_past_lines_that_are_not_text() {
    let long = "x".repeat(5000);
    for junk in [
        b"\x07 5",
        b"caf\xe9 5".as_slice(),
        b"\r\xff",
        long.as_bytes(),
    ] {
        let between = |last: &str| [QUEENS.as_bytes(), junk, b"\n", last.as_bytes()].concat();
        assert!(!is_noted_after_the_end(&between("")[..]));
        assert!(is_noted_after_the_end(&between("5")[..]));
    }
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let mut bytes = utf16("1\n1\nOutput\n\x07\n5\n", order);
        bytes.push(0);
        assert_eq!(noted_lines(&run("", bytes)), [3]);
    }
}

#[test]
fn the_look_covers_one_mebibyte() {
    let value_ending_at = |end: usize| "\n".repeat(end - 2) + "5\n";
    assert!(is_noted_after_the_end(value_ending_at(MIB).as_bytes()));
    assert!(!is_noted_after_the_end(value_ending_at(MIB + 1).as_bytes()));
}

#[test]
fn a_look_that_is_cut_short_concludes_only_from_what_it_saw() {
    for endless in *b" x\0" {
        assert!(!is_noted_after_the_end(
            b"15863724\n".chain(io::repeat(endless))
        ));
    }
    assert!(is_noted_after_the_end(b"5\n".chain(io::repeat(b'\0'))));
    assert!(is_noted_after_the_end("5 ".repeat(MIB).as_bytes()));
}

#[test]
fn a_heading_may_hold_one_label() {
    let headings = "Sample Input 2|输入 #1|Input 99:|Case 2:|Sample 1 Input|## 1. Input|## Test 07|\
        Example twenty-one|样例1输入|Example 1: Input|```in 2|Input: a stream|########";
    for heading in headings.split('|') {
        let outcome = run("", format!("{heading}\n2\n1\n92\n"));
        assert_eq!(outcome.answers(), QUEENS, "{heading}");
    }
}

#[test]
fn a_heading_that_holds_more_gets_a_note() {
    let headings = "Input = 2|Input=two|Input 5 6 7|### Input: 2|Two inputs:|## 2 inputs|Input 100|\
        Input 1,209|Input 7.5|输入3个，共9行|输入two和six|Thousand:|Case 5 6:|## 92|```one|```in 5 6|\
        Sample: 2 Input|Example 5 6 7|Input 99999999999999999999999";
    for heading in headings.split('|') {
        let outcome = run("", format!("\n{heading}\n2\n1\n92\n"));
        assert_eq!(
            (noted_lines(&outcome), &*outcome.out),
            (vec![2], QUEENS),
            "{heading}"
        );
    }
    assert_eq!(noted_lines(&run("", "1\n1\n## Output: 92\n")), [3]);
}

#[test]
fn a_comment_that_starts_like_an_error_cell_gets_a_note() {
    for comment in [
        "#NV",
        "#Н/Д",
        "#REF!\t#REF!",
        "#N/A,5",
        "#¡VALOR! 5",
        "#¿NOMBRE?,a",
        "#TODO",
    ] {
        let outcome = run("", format!("2\n1\n{comment}\n92\n"));
        assert_eq!(
            (noted_lines(&outcome), &*outcome.out),
            (vec![3], QUEENS),
            "{comment}"
        );
        assert!(outcome.err.contains("spreadsheet"));
    }
}

/// A heading, a fence or an error cell, and whether it stands for a value.
fn stray_line(random: &mut Random) -> (String, bool) {
    let words =
        "Input|Output|Sample Input|sample output|Example|Copy|输入|输出样例|复制|Long outputs";
    let word = random.pick(&words.split('|').collect::<Vec<_>>());
    let [small, other] = [(); 2].map(|()| random.below(100) as u64);
    let (large, spelled) = (100 + random.next() % 100_000_000, spell(small));
    let (text, holds_value) = match random.below(12) {
        0 | 1 => (word.to_string(), false),
        2 => (format!("{word} {small}"), false),
        3 => (format!("{word} {small} {other}"), true),
        4 => (format!("{word} {large}"), true),
        5 => (
            format!(
                "{word}{}{small}",
                random.pick(&[":", ": ", "=", " = ", "："])
            ),
            true,
        ),
        6 => (format!("{word} = {spelled}"), true),
        7 => (format!("{small} {word}"), true),
        8 => (format!("{spelled} {word}"), true),
        9 => return (random.pick(&["```", "~~~", "```text"]).to_string(), false),
        _ => {
            let cell = random.pick(&["#REF!", "#N/A", "#NV", "#Н/Д", "#¡DIV/0!", "#NAME?"]);
            return (
                cell.to_string() + random.pick(&["", ",,", "\t5", ";x"]),
                true,
            );
        }
    };
    let frames = ["{}", "{}", "{}:", "### {}", "**{}**", "【{}】", "```{}"];
    (random.pick(&frames).replace("{}", &text), holds_value)
}

/// The arguments, the lines of a valid input, and its answers in digits.
fn valid_input(random: &mut Random, strings: &[String]) -> (&'static str, Vec<u64>, String) {
    if random.below(3) == 0 {
        let n = 2 + random.below(10);
        let x = random.digits(n);
        return (
            random.pick(&["", "guess"]),
            vec![n as u64, clue_by_counting(&x)],
            x + "\n",
        );
    }
    let rows: Vec<usize> = (0..=random.below(5)).map(|_| random.below(92)).collect();
    let args = random.pick(&["", "queens", "queens --no-count"]);
    let count = (!args.contains("--no-count")).then_some(rows.len() as u64);
    let values = count
        .into_iter()
        .chain(rows.iter().map(|&row| row as u64 + 1));
    let answers = rows.iter().map(|&row| format!("{}\n", strings[row]));
    (args, values.collect(), answers.collect())
}

/// With an output heading before its last value, such a list is a whole sample, and rightly quiet.
fn is_guess_and_answer(values: &[u64]) -> bool {
    matches!(*values, [2, s, x] if clue_by_counting(&format!("{x:02}")) == s)
}

#[test]
fn a_stray_line_leaves_every_answer_or_a_failure_or_a_note() {
    let (mut random, strings) = (Random(15), queen_strings());
    let [mut whole, mut noted, mut failed] = [0; 3];
    for _ in 0..10_000 {
        let (args, values, answers) = valid_input(&mut random, &strings);
        if args.is_empty() && is_guess_and_answer(&values) {
            continue;
        }
        let write = random.pick(&[|value: u64| value.to_string(), spell]);
        let mut lines: Vec<String> = values.into_iter().map(write).collect();
        let (at, (stray, holds_value)) = (random.below(lines.len() + 1), stray_line(&mut random));
        lines.insert(at, stray);
        let outcome = run(&format!("{args} --format digits"), lines.join("\n"));
        if outcome.status == 1 {
            failed += 1;
        } else if outcome.out == answers && !holds_value {
            whole += 1;
        } else {
            assert!(
                noted_lines(&outcome).contains(&(at + 1)),
                "{lines:?}: {outcome:?}"
            );
            noted += 1;
        }
    }
    assert!(
        whole.min(noted).min(failed) > 1000,
        "{whole} {noted} {failed}"
    );
}
