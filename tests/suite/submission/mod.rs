//! Compiles each submission as a judge would, and runs it.

mod behaviour;
mod join;
mod partway;
mod refusals;

use crate::harness::{in_digits, run, scratch, spawn};
use judge_tables::spell;
use std::ffi::{OsStr, OsString};
use std::process::Command;
use std::{env, fs, thread};

const QUEENS: &str = "queens";
const NO_COUNT: &str = "queens --no-count";
const GUESS: &str = "guess";

type Notation = fn(u64) -> String;

#[derive(Clone, Copy, Debug)]
struct Submission {
    /// The arguments with which the command reads the same input.
    problem: &'static str,
    reads_words: bool,
}

fn submissions() -> impl Iterator<Item = Submission> {
    let forms = |problem| {
        [true, false].map(|reads_words| Submission {
            problem,
            reads_words,
        })
    };
    [QUEENS, NO_COUNT, GUESS].into_iter().flat_map(forms)
}

#[test]
fn each_file_is_small_and_plain_with_only_what_it_needs() {
    for submission in submissions() {
        let source = submission.source();
        for form in formatted(&source).iter().chain([&source]) {
            // A web form sends each line end as two bytes.
            let size = form.lines().map(|line| line.len() + 2).sum::<usize>();
            assert!(
                size <= 16_000,
                "{submission:?} has {size} bytes, but PTA takes only 16 KB of source, \
                the lowest judge's limit known"
            );
        }
        assert!(source.is_ascii());
        let foreign = if submission.problem == GUESS {
            "QUEENS"
        } else {
            "REPUNITS"
        };
        for unwanted in [
            foreign, "\r", "\t", "\n\n\n", "allow(", "pub ", "mod ", "build.rs",
        ] {
            assert!(
                !source.contains(unwanted),
                "{submission:?} has {unwanted:?}"
            );
        }
        assert_eq!(source.contains("thousand"), submission.reads_words);
        assert_eq!(
            source.contains("x = K * d - S"),
            submission.problem == GUESS
        );
        assert_eq!(source.contains("a count"), submission.problem == QUEENS);
        assert!(source.contains("\n\nfn main() {\n"));
    }
}

#[test]
fn all_work_in_every_edition() {
    // The compiles take most of the suite's time, so the editions run side by side.
    thread::scope(|scope| {
        for edition in ["2015", "2018", "2021", "2024"] {
            scope.spawn(move || {
                for submission in submissions() {
                    submission.check(&current_rustc(), "current", Some(edition));
                }
            });
        }
    });
}

#[test]
#[ignore = "needs the path of rustc 1.63 in RUSTC_1_63"]
fn all_work_on_old_rustc_1_63() {
    let rustc = old_rustc("RUSTC_1_63", "rustc 1.63.");
    for submission in submissions() {
        for edition in ["2015", "2018", "2021"] {
            submission.check(&rustc, "1.63", Some(edition));
        }
    }
}

#[test]
#[ignore = "needs the path of rustc 1.18 in RUSTC_1_18"]
fn the_short_ones_work_on_old_rustc_1_18() {
    let rustc = old_rustc("RUSTC_1_18", "rustc 1.18.");
    for submission in submissions().filter(|submission| !submission.reads_words) {
        submission.check(&rustc, "1.18", None);
    }
}

/// A toolchain may come without rustfmt. CI's has it.
fn formatted(source: &str) -> Option<String> {
    let version = Command::new("rustfmt").arg("--version").output().ok()?;
    // Tests run in the crate's root, where .rustfmt.toml keeps the user's settings out.
    let format = || spawn(&mut Command::new("rustfmt"), source).answers();
    version.status.success().then(format)
}

fn current_rustc() -> OsString {
    env::var_os("RUSTC").unwrap_or("rustc".into())
}

fn old_rustc(variable: &str, expected: &str) -> OsString {
    let rustc = env::var_os(variable).unwrap_or_else(|| panic!("{variable} is not set"));
    let version = spawn(Command::new(&rustc).arg("--version"), "").answers();
    assert!(version.starts_with(expected), "{version}");
    rustc
}

impl Submission {
    fn source(self) -> String {
        let option = if self.reads_words {
            ""
        } else {
            "--digits-only"
        };
        run(&format!("submission {} {option}", self.problem), "").answers()
    }

    /// The ways to write a number that it reads.
    fn notations(self) -> Vec<Notation> {
        if self.reads_words {
            vec![in_digits, spell]
        } else {
            vec![in_digits]
        }
    }

    /// A valid input, with this many queries unless it is a guess.
    fn input(self, write: Notation, queries: usize) -> String {
        let each_b = (write(92) + "\n").repeat(queries);
        match self.problem {
            GUESS => format!("{}\n{}\n", write(3), write(1209)),
            QUEENS => format!("{}\n{each_b}", write(queries as u64)),
            _ => each_b,
        }
    }

    fn check(self, rustc: &OsStr, label: &str, edition: Option<&str>) {
        self.check_behaviour(&mut self.compile(&self.source(), rustc, label, edition));
    }

    fn compile(self, source: &str, rustc: &OsStr, label: &str, edition: Option<&str>) -> Command {
        let Self {
            problem,
            reads_words,
        } = self;
        let folder = scratch(&format!(
            "{problem}-{reads_words}-{label}-{}",
            edition.unwrap_or("")
        ));
        let (file, program) = (folder.join("main.rs"), folder.join("main.exe"));
        fs::write(&file, source).unwrap();
        let mut compile = Command::new(rustc);
        compile.args(edition.map(|edition| format!("--edition={edition}")));
        // Without -O, an overflow would be a panic. The benchmark runs the optimised build.
        if edition != Some("2018") {
            compile.arg("-O");
        }
        compile.arg("-o").args([&program, &file]);
        assert_eq!(spawn(&mut compile, "").answers(), "", "no warnings");
        Command::new(program)
    }
}
