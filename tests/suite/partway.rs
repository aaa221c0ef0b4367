//! Streams that go wrong partway: every answer arrives, or the command fails and says why.

use crate::faulty::{FAILURE, Faulty};
use crate::harness::{Outcome, run, run_on, whole_lines};

/// Arguments and an input for each way of writing. Those that repeat a query fill the output's
/// buffer several times, and the fast path's batches are larger than it.
fn ways_of_writing() -> [(&'static str, String); 15] {
    [
        ("queens --no-count", "92\n".repeat(5000)),
        ("queens --no-count", "92 ".repeat(5000)),
        ("queens --no-count", "ninety-two\n".repeat(500)),
        ("queens --no-count --format words", "92\n".repeat(500)),
        ("queens --no-count --strict", "92\n".repeat(3000)),
        ("queens --no-count --explain", "1\nninety-two\n".repeat(100)),
        ("queens --reverse --format words", "84136275\n".repeat(2000)),
        (
            "queens --reverse --no-count --format words",
            "84136275\n".repeat(2000),
        ),
        ("", "2\n1\n92\n".into()),
        ("guess", "3\n1209\n".into()),
        ("guess --explain", "3\n1209\n".into()),
        ("guess --reverse", "123\n".into()),
        ("submission guess", String::new()),
        ("--help", String::new()),
        ("--version", String::new()),
    ]
}

fn run_into_faulty(args: &str, input: &str, until_failure: Option<usize>) -> Outcome {
    let (mut out, mut err) = (Vec::new(), Vec::new());
    let stdout = Faulty::new(&mut out, until_failure);
    let status = judge_tables::run(args.split_whitespace(), input.as_bytes(), stdout, &mut err);
    Outcome::new(status.into(), out, err)
}

#[test]
fn a_writer_that_takes_a_few_bytes_a_call_gets_them_all() {
    for (args, input) in ways_of_writing() {
        let written = run_into_faulty(args, &input, None).answers();
        assert!(written == run(args, &input).answers(), "{args}");
    }
}

#[test]
fn a_write_that_fails_partway_is_an_error_and_leaves_no_gap() {
    let message = format!("judge-tables: cannot write the output: {FAILURE}\n");
    for (args, input) in ways_of_writing() {
        let whole = run(args, &input).answers();
        let last = whole.len() - 1;
        for at in (0..last).step_by(4000).chain([last]) {
            let Outcome { status, out, err } = run_into_faulty(args, &input, Some(at));
            assert_eq!((status, &err), (1, &message), "{args} at {at}");
            assert!(out.len() >= at && whole.starts_with(&out), "{args} at {at}");
        }
    }
}

#[test]
fn a_read_that_fails_partway_is_an_error_after_the_answers_due() {
    let message = format!("judge-tables: cannot read standard input: {FAILURE}\n");
    for (args, input) in [
        ("queens", "3\n1\n92\nninety-two\n"),
        ("queens --no-count", "ninety-two\n# é\n92\n"),
        ("queens --strict", "2\n1\n92\n"),
        ("queens --reverse --no-count", "15863724\n84136275\n"),
        ("guess", "two\nninety\n"),
        ("guess --reverse", "123\n"),
    ] {
        for at in 0..=input.len() {
            let due = run(args, whole_lines(input, at)).out;
            let Outcome { status, out, err } =
                run_on(args, Faulty::new(input.as_bytes(), Some(at)));
            assert_eq!((status, out, &err), (1, due, &message), "{args} at {at}");
        }
    }
}
