//! The notes: where the input stopped, and each skipped line that is not listed as quiet.

use crate::harness::{Outcome, run, transcript};
use crate::oracle::{clue_by_counting, queen_strings};
use crate::random::Random;
use judge_tables::spell;

const QUEENS: &str = "15863724\n84136275\n";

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

#[test]
fn each_note_says_what_was_done() {
    let runs = [
        ("", "Input\n1\n5\nOutput\n15863724\n24683175\n"),
        ("", "2\n1\n92\nOutput\n15863724\n84136276\n"),
        ("queens", "0\n## Output: 92\n"),
        ("queens --no-count", "1\nThese have long outputs\n92\n"),
        ("", "3\n1209\nOutput\n123\nInput: 4 45440\n"),
        ("guess", "```\n3\n1209\n```\n```\n4\n45440\n```\n"),
        ("queens --reverse", "15863724\nOutput\n1\n1\n"),
        ("guess --reverse", "\n99700000000\nOutput\n11\n"),
        ("", "Copy2\n1\n92\n"),
        ("", "2\n#NV\n5\n"),
        ("", "2\n21\nAnswer:\n12\n"),
        ("queens --no-count", "# 1\n"),
        ("queens --reverse", ""),
        ("queens --reverse --no-count", "```\n```\n15863724\n"),
        ("queens --no-count", "#a\n#b\n#c\n#d\n#e\n#f\n1\nOutput\n"),
    ];
    insta::assert_snapshot!("topics", transcript(0, &runs));
}

#[test]
fn a_failure_comes_after_the_notes_that_may_explain_it() {
    let runs = [
        ("queens", "2\n#NV\n5\n"),
        ("queens", "2\n1\nThese have long outputs\n92\n"),
        ("", "3\n1\nOutput\n"),
        ("", "```\n```\n"),
        ("guess --reverse", "99700000000\n5\n"),
        ("guess --reverse", "99700000000\n#REF!\n"),
        ("", "2\n90\n09\n3\n1209\n123\n"),
    ];
    insta::assert_snapshot!("failures", transcript(1, &runs));
}

#[test]
fn the_note_on_stopping_is_the_same_whatever_follows() {
    let note = "judge-tables: note: line 4: stopped at \"Output\", after a count and 2 queries; \
        anything after it is not read\n";
    for rest in ["", QUEENS, "15863724\n", "5\n6\n7\n", "None.\n", "\0\x07"] {
        let outcome = run("", format!("2\n1\n92\nOutput\n{rest}"));
        assert_eq!(
            (outcome.status, &*outcome.out, &*outcome.err),
            (0, QUEENS, note)
        );
    }
}

#[test]
fn five_skipped_lines_are_named_and_the_rest_are_counted() {
    let notes = |count: usize| run("queens --no-count", "#NV\n1\n".repeat(count));
    let five = notes(5);
    assert_eq!(noted_lines(&five), [1, 3, 5, 7, 9]);
    for more in [1, 1000] {
        let expected = format!("{}judge-tables: note: skipped {more} more\n", five.err);
        assert_eq!(notes(5 + more).err, expected);
    }
}

#[test]
fn a_long_line_is_shortened_in_its_note() {
    let tail = "长".repeat(4000);
    let outcome = run("queens --no-count", format!("#{tail}\n1\nOutput{tail}\n"));
    let expected = format!(
        "judge-tables: note: line 1: skipped \"#{}\"...\n\
        judge-tables: note: line 3: stopped at \"Output{}\"...; anything after it is not read\n",
        "长".repeat(49),
        "长".repeat(44)
    );
    assert_eq!(outcome.err, expected);
}

#[test]
fn the_listed_lines_are_quiet() {
    let kinds = [
        "| \t|,,|; ;",
        "#|# |#,,|# a remark|# Input: 2|# 1209|# ####",
        "## Eight queens|### 2754:八皇后|## 2754八皇后|## Test 07|## P1219|## 1A|## A|## E",
        "Count:|**Input:**|Input: a stream|inputCopy|Some inputs|##Title|```|~~~text|```in",
        "Input 2|Sample Input 2|输入 #1复制|Input 99:|Sample 1 Input|样例1输入|示例１|Example 1: Input|\
            ###Input sample 3:|Output 0|【样例 #2】|```input1|Example twenty-one",
    ];
    for line in kinds.join("|").split('|') {
        let outcome = run("", format!("{line}\n2\n1\n92\n"));
        assert_eq!(outcome.answers(), QUEENS, "{line}");
    }
}

#[test]
fn every_other_skipped_line_is_named() {
    let kinds = [
        "#NV|#Н/Д|#溢出!|#Value!|#REF! #REF!|#N/A,5|#sample|#5",
        "##|########|### ###|####,####|####;####|####,5|##92",
        "#### 92|## 1 92|#### #### 5|#### \"1,209\"|#### +7.0|#### 3.99168E+18|#### 5 six",
        "#### ninety-two|## One two|#### a hundred and six|#### one thousand, two hundred",
        "Case 1:|Thousand:|Two inputs:|## 2 inputs|## 1. Input|```one|```in 2|Input ٢",
        "Copy2|Copy 2|Copytwo|复制2|Input Copy 2|for example 17|Inputs 2|Input 2 lines",
        "Input = 2|Input=two|Input,5|Input -2|### Input: 2|Sample: 2 Input",
        "Input 100|Input 1,209|Input 7.5|Input 5 6 7|Sample 1 Input 2|输入3个,共9行|\
            Input twenty Input one|Input 99999999999999999999999",
    ];
    for line in kinds.join("|").split('|') {
        let outcome = run("", format!("\n{line}\n2\n1\n92\n"));
        let note = format!("judge-tables: note: line 2: skipped {line:?}\n");
        assert_eq!(
            (outcome.status, &*outcome.out, outcome.err),
            (0, QUEENS, note)
        );
    }
}

/// A heading, a fence or an error cell, and whether it stands for a value.
fn stray_line(random: &mut Random) -> (String, bool) {
    let words =
        "Input|Output|Sample Input|sample output|Example|Copy|输入|输出样例|复制|Long outputs";
    let word = random.pick(&words.split('|').collect::<Vec<_>>());
    let takes_label = !matches!(word, "Copy" | "复制" | "Long outputs");
    let [small, other] = [(); 2].map(|()| random.below(100) as u64);
    let large = 100 + random.next() % 100_000_000;
    let number = if random.below(2) == 0 {
        small.to_string()
    } else {
        spell(small)
    };
    let gap = random.pick(&["", " ", " #"]);
    let sign = random.pick(&[":", ": ", "=", " = ", "：", ",", ";"]);
    let (text, holds_value) = match random.below(13) {
        0 | 1 => (word.to_string(), false),
        2 => (format!("{word}{gap}{small}"), !takes_label),
        3 => (format!("{word} {small} {other}"), true),
        4 => (format!("{word}{gap}{large}"), true),
        5 => (format!("{word}{sign}{number}"), true),
        6 => (format!("for {word} {number}"), true),
        7 => (format!("{number} {word}"), true),
        8 => (format!("{word}Copy{gap}{number}"), true),
        9 => return (random.pick(&["```", "~~~", "```text"]).to_string(), false),
        10 => {
            let beside = random.pick(&["", "\t{}", ",{}", "\t{}\t{}"]);
            let narrow_cell = "#".repeat(2 + random.below(11));
            return (narrow_cell + &beside.replace("{}", &number), true);
        }
        _ => {
            let cells = "#REF!|#N/A|#NV|#Н/Д|#¡DIV/0!|#NAME?|#溢出!|#Value!";
            let cell = random.pick(&cells.split('|').collect::<Vec<_>>());
            let beside = random.pick(&["", ",,", "\t5", ";x"]);
            return (format!("{cell}{beside}"), true);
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

#[test]
fn a_stray_line_leaves_every_answer_or_a_failure_or_a_note() {
    let (mut random, strings) = (Random(15), queen_strings());
    let [mut whole, mut noted, mut failed] = [0; 3];
    for _ in 0..10_000 {
        let (args, values, answers) = valid_input(&mut random, &strings);
        let write = random.pick::<fn(u64) -> String>(&[|value| value.to_string(), spell]);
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
