//! Submissions on streams that go wrong partway.

use super::{NO_COUNT, Submission, current_rustc, in_digits, submissions};
use crate::faulty::FAILURE;
use crate::harness::{Outcome, run, spawn, whole_lines};
use std::process::Command;

/// Each stream fails after as many bytes as its variable says, if that is a number.
const FAULTY_STREAMS: &str = r#"
    fn faulty<S>(stream: S, variable: &str) -> faulty::Faulty<S> {
        faulty::Faulty::new(stream, std::env::var(variable).unwrap().parse().ok())
    }
"#;

#[test]
fn every_answer_arrives_or_the_failure_is_reported() {
    for submission in submissions() {
        let program = &mut submission.with_faulty_streams();
        for write in submission.notations() {
            submission.check_failed_reads(program, &submission.input(write, 2));
            // These answers fill the output's buffer more than once.
            submission.check_failed_writes(program, &submission.input(write, 2000));
        }
        let marked_and_signed = format!("\u{feff}+{}", submission.input(in_digits, 1));
        submission.check_failed_reads(program, &marked_and_signed);
    }
}

impl Submission {
    fn with_faulty_streams(self) -> Command {
        let source = self
            .source()
            .replace("io::Stdin", "faulty::Faulty<io::Stdin>")
            .replace("io::Stdout", "faulty::Faulty<io::Stdout>")
            .replace("io::stdin()", r#"faulty(io::stdin(), "READ_FAILS_AT")"#)
            .replace("io::stdout()", r#"faulty(io::stdout(), "WRITE_FAILS_AT")"#);
        let module = include_str!("../faulty.rs");
        let source = format!("{source}{FAULTY_STREAMS}mod faulty {{\n{module}}}\n");
        self.compile(&source, &current_rustc(), "faulty", Some("2018"))
    }

    /// What arrived of a value, such as "9" or "ninety", must not be answered.
    fn check_failed_reads(self, program: &mut Command, input: &str) {
        // Only a no-count submission reads on after its last value.
        let padding = if self.problem == NO_COUNT { "\0\0" } else { "" };
        let input = &[input, padding].concat();
        for at in 0..input.len() {
            let due = Outcome {
                status: 1,
                out: run(self.problem, whole_lines(input, at)).out,
                err: format!("{FAILURE}\n"),
            };
            let outcome = spawn(failing_at(program, Some(at), None), input);
            assert_eq!(outcome, due, "{self:?} on {input:?} at {at}");
        }
    }

    fn check_failed_writes(self, program: &mut Command, input: &str) {
        let whole = run(self.problem, input).answers();
        let written = spawn(failing_at(program, None, None), input).answers();
        assert!(written == whole, "{self:?}");
        for at in [0, whole.len() / 3, whole.len() - 1] {
            let Outcome { status, out, err } = spawn(failing_at(program, None, Some(at)), input);
            assert_eq!((status, err.trim_end()), (1, FAILURE), "{self:?} at {at}");
            assert!(whole.starts_with(&out), "{self:?} at {at}");
        }
    }
}

fn failing_at(program: &mut Command, read: Option<usize>, write: Option<usize>) -> &mut Command {
    let [read, write] = [read, write].map(|at| at.map_or("never".into(), |at| at.to_string()));
    program.envs([("READ_FAILS_AT", read), ("WRITE_FAILS_AT", write)])
}
