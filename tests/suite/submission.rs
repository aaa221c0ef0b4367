//! Compiles each submission as a judge would, and runs it.

use crate::harness::{finish, run, scratch, spawn, start};
use crate::oracle::{clue_by_counting, queen_strings};
use crate::random::Random;
use judge_tables::spell;
use std::ffi::{OsStr, OsString};
use std::io::Write;
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

#[derive(Clone, Copy, Debug)]
struct Submission {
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
    ["queens", "guess"].into_iter().flat_map(forms)
}

#[test]
fn each_file_is_small_and_plain_with_only_what_it_needs() {
    for submission in submissions() {
        let source = submission.source();
        let limit = if submission.reads_words { 10_000 } else { 4000 };
        let mut forms = vec![source.clone()];
        // A toolchain may come without rustfmt. CI's has it.
        if Command::new("rustfmt")
            .arg("--version")
            .output()
            .is_ok_and(|run| run.status.success())
        {
            forms.push(spawn(&mut Command::new("rustfmt"), &source).answers());
        }
        for form in forms {
            // A web form sends each line end as two bytes.
            let size = form.lines().map(|line| line.len() + 2).sum::<usize>();
            assert!(size <= limit, "{submission:?} has {size} bytes");
        }
        assert!(source.is_ascii());
        let foreign = if submission.problem == "queens" {
            "REPUNITS"
        } else {
            "QUEENS"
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
            submission.problem == "guess"
        );
        assert!(source.contains("\n\nfn main() {\n"));
    }
}

#[test]
fn all_work_in_every_edition() {
    let rustc = env::var_os("RUSTC").unwrap_or("rustc".into());
    for submission in submissions() {
        for edition in ["2015", "2018", "2021", "2024"] {
            submission.check(&rustc, "current", Some(edition));
        }
    }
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

    fn check(self, rustc: &OsStr, label: &str, edition: Option<&str>) {
        let program = &mut Command::new(self.compile(rustc, label, edition));
        for (input, answers) in self.cases() {
            assert_eq!(run(self.problem, &input).answers(), answers);
            check_layouts(program, &input, &answers);
        }
        self.check_stops_reading(program);
        self.check_refusals(program);
        self.check_limits(program);
        #[cfg(target_os = "linux")]
        check_full_disk(program);
    }

    fn compile(self, rustc: &OsStr, label: &str, edition: Option<&str>) -> PathBuf {
        let Self {
            problem,
            reads_words,
        } = self;
        let folder = scratch(&format!(
            "{problem}-{reads_words}-{label}-{}",
            edition.unwrap_or("")
        ));
        let (file, program) = (folder.join("main.rs"), folder.join("main.exe"));
        fs::write(&file, self.source()).unwrap();
        let mut compile = Command::new(rustc);
        compile.args(edition.map(|edition| format!("--edition={edition}")));
        // Without -O, an overflow would be a panic. The benchmark runs the optimised build.
        if edition != Some("2018") {
            compile.arg("-O");
        }
        compile.arg("-o").args([&program, &file]);
        assert_eq!(spawn(&mut compile, "").answers(), "", "no warnings");
        program
    }

    /// Inputs and their answers, in each notation that it reads.
    fn cases(self) -> Vec<(String, String)> {
        let notations = [|n: u64| n.to_string(), spell];
        let mut cases = Vec::new();
        for write in &notations[..1 + usize::from(self.reads_words)] {
            let lines = |numbers: &[u64]| numbers.iter().map(|&n| write(n) + "\n").collect();
            if self.problem == "queens" {
                let queries: Vec<u64> = [92].into_iter().chain(1..=92).collect();
                let strings: Vec<u64> =
                    queen_strings().iter().map(|s| s.parse().unwrap()).collect();
                cases.extend([
                    (lines(&queries), lines(&strings)),
                    (lines(&[0]), lines(&[])),
                ]);
                continue;
            }
            let mut random = Random(7);
            let samples = ["123", "1222", "09", "00", "99999999999"].map(String::from);
            for x in (2..=11).map(|n| random.digits(n)).chain(samples) {
                let input = lines(&[x.len() as u64, clue_by_counting(&x)]);
                let answer = if x.starts_with('0') {
                    x + "\n"
                } else {
                    lines(&[x.parse().unwrap()])
                };
                cases.push((input, answer));
            }
        }
        cases
    }

    /// The input stays open, so a program that read on would never end.
    fn check_stops_reading(self, program: &mut Command) {
        let input = if self.problem == "queens" {
            "1 1 "
        } else {
            "2 1 "
        };
        let mut child = start(program);
        let mut stdin = child.stdin.take().unwrap();
        stdin.write_all(input.as_bytes()).unwrap();
        assert_eq!(finish(child), run(self.problem, input));
    }

    fn check_refusals(self, program: &mut Command) {
        let values = "|\x1a|+|-1|1.5|1:|1x|1~|100|18446744073709551615|18446744073709551617|\
            184467440737095516161|twenty twenty|ninety\u{2013}six hundred|one-|nineteen quintillion";
        for value in values.split('|') {
            // As queens, one answer is due first.
            let start = if self.problem == "queens" {
                "2\r\n1\r\r"
            } else {
                "\n3\r\n\r"
            };
            let input = [start, value].concat();
            let outcome = spawn(program, &input);
            assert_eq!(
                (outcome.status, outcome.out),
                (1, run(self.problem, &input).out),
                "{input:?}"
            );
            assert!(
                outcome.err.starts_with("line 4: "),
                "{input:?}: {}",
                outcome.err
            );
        }
        for input in ["", "12\n0\n", "1\n0\n", "2\n\u{feff}21\n12\n"] {
            assert_eq!(spawn(program, input).status, 1, "{input:?}");
        }
        let in_words = spawn(program, "2\nten\nten\n");
        assert_eq!(in_words.status == 0, self.reads_words);
    }

    fn check_limits(self, program: &mut Command) {
        let mut status = |value: String| spawn(program, format!("2\n{value}\n1\n")).status;
        assert_eq!([100, 101].map(|n| status(format!("+{:0n$}", 21))), [0, 1]);
        if self.reads_words {
            let phrase = |length: usize| format!("twenty\t{:>1$}", "one", length - 7);
            assert_eq!([4096, 4097].map(|length| status(phrase(length))), [0, 1]);
        }
    }
}

fn check_layouts(program: &mut Command, input: &str, answers: &str) {
    let layouts = ["\n", "\r\n", "\r", " \t\n\x0c\n"].map(|end| input.replace('\n', end));
    let endings =
        ["", "\x1a", "\0", "\x7f", "\n7 more é"].map(|end| [input.trim_end(), end].concat());
    for input in layouts
        .into_iter()
        .chain(endings)
        .chain([format!("\u{feff}{input}")])
    {
        assert_eq!(spawn(program, &input).answers(), answers, "{input:?}");
    }
}

/// The answers are still in the buffer at the end, so only the last flush can fail.
#[cfg(target_os = "linux")]
fn check_full_disk(program: &Command) {
    let mut shell = Command::new("sh");
    shell
        .args(["-c", "exec \"$0\" > /dev/full"])
        .arg(program.get_program());
    let outcome = spawn(&mut shell, "2\n21\n12\n");
    assert_eq!(outcome.status, 1);
    assert!(outcome.err.contains("os error 28"), "{outcome:?}");
}
