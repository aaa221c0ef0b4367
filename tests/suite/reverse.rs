use crate::harness::{binary, run, spawn, transcript};
use crate::oracle::queen_strings;
use crate::random::Random;

#[test]
fn queens_round_trips_through_the_real_binary() {
    let strings = queen_strings().join("\n") + "\n";
    for (there, back) in [
        ("", ""),
        ("--no-count", "--no-count"),
        ("--format words", "--format digits"),
    ] {
        let input = spawn(&mut binary(&format!("queens --reverse {there}")), &strings).answers();
        assert_eq!(
            spawn(&mut binary(&format!("queens {back}")), input).answers(),
            strings
        );
    }
}

#[test]
fn guess_round_trips_through_the_real_binary() {
    let mut random = Random(8);
    let seeded = (2..=11).map(|n| random.digits(n));
    for x in seeded.chain(["00", "007", "one thousand and one"].map(String::from)) {
        let input = spawn(&mut binary("guess --reverse"), &x);
        assert_eq!(input.status, 0);
        assert_eq!(spawn(&mut binary("guess"), input.out).answers(), x + "\n");
    }
}

#[test]
fn each_index_follows_its_string_and_the_count_follows_the_first() {
    let words = judge_tables::spell(84136275);
    let reverse = |input: String| run("queens --reverse", input).answers();
    assert_eq!(
        reverse(format!("{words}\n15,863,724")),
        "two\nninety-two\n1\n"
    );
    assert_eq!(reverse(format!("15863724\n{words}")), "2\n1\nninety-two\n");
    assert_eq!(run("queens --reverse", "").answers_despite_notes(), "0\n");
}

#[test]
fn the_notation_is_the_answers_own_unless_a_format_is_given() {
    let strings = format!("15863724\n{}\n", judge_tables::spell(84136275));
    let (x, in_words) = (
        "one hundred and twenty-three",
        "three\none thousand two hundred and nine\n",
    );
    for (args, input, expected) in [
        ("queens --no-count", &*strings, "1\nninety-two\n"),
        (
            "queens --no-count --format words",
            &strings,
            "one\nninety-two\n",
        ),
        ("queens --no-count --format digits", &strings, "1\n92\n"),
        ("queens --format words", &strings, "two\none\nninety-two\n"),
        ("queens --format digits", &strings, "2\n1\n92\n"),
        ("guess", "123", "3\n1209\n"),
        ("guess", x, in_words),
        ("guess --format words", "123", in_words),
        ("guess --format digits", x, "3\n1209\n"),
    ] {
        assert_eq!(
            run(&format!("{args} --reverse"), input).answers(),
            expected,
            "{args}"
        );
    }
    let empty = run("queens --reverse --format words", "");
    assert_eq!(empty.answers_despite_notes(), "zero\n");
}

#[test]
fn only_a_clue_over_the_statements_bound_gets_a_note() {
    let within = run("guess --reverse", "99600000000").answers();
    assert_eq!(within, "11\n967679900390323200\n");
    let over = run("guess --reverse", "99700000000");
    assert_eq!((over.status, &*over.out), (0, "11\n1007999900289920000\n"));
    assert_eq!(
        over.err,
        "judge-tables: note: line 1: S is over the statement's bound of 10^18\n"
    );
}

#[test]
fn what_is_no_answer_is_refused() {
    let runs = [
        ("queens --reverse", "1586372"),
        ("queens --reverse", "2 4 6 8 3 1 7 5"),
        ("queens --reverse", "2468\t3175"),
        ("queens --reverse", "158637241586372415863724"),
        ("queens --reverse", "15863729"),
        ("queens --reverse", "15863721"),
        ("queens --reverse", "15863724\n12345678"),
        ("queens --reverse --no-count", "15863724\n12345678"),
        ("guess --reverse", ""),
        ("guess --reverse", "nine"),
        ("guess --reverse", "1 2 3"),
        ("guess --reverse", "twenty twenty"),
        ("guess --reverse", "123456789012"),
        ("guess --reverse", "123\n45"),
    ];
    insta::assert_snapshot!("errors", transcript(1, &runs));
}

#[cfg(target_os = "linux")]
#[test]
fn running_out_of_memory_for_the_count_is_an_error_and_no_abort() {
    let script = "yes 15863724 2>&- | (ulimit -d 1024 && exec \"$0\" queens --reverse)";
    let mut shell = std::process::Command::new("sh");
    let outcome = spawn(shell.args(["-c", script, crate::harness::BINARY]), "");
    assert_eq!((outcome.status, &*outcome.out), (1, ""), "{}", outcome.err);
    assert!(outcome.err.ends_with("use --no-count\n"));
}
