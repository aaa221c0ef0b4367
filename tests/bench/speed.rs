//! `cargo bench`: the README's figures.
//!
//! Each run's answers are checked first, on Linux with data memory capped at 4 MiB. Then it takes
//! turns with its baseline, reading a file and discarding its output. A figure is the ratio of
//! their median times, and on a shared machine it can move by a fifth between runs.
//!
//! The baselines are Rust programs that check nothing: an empty one, the `usual` answer, and a
//! speed-minded loop over bytes, `unchecked`. All work on digits, whatever notation ours is given.

#![forbid(unsafe_code)]

mod programs;

// The first two are shared with the tests. The others are compiled on their own, and are
// declared only to put them under rustfmt and clippy.
#[allow(dead_code)]
#[path = "../suite/oracle.rs"]
mod oracle;
#[allow(dead_code)]
#[path = "../suite/random.rs"]
mod random;
#[allow(dead_code)]
mod unchecked;
#[allow(dead_code)]
mod usual;

use judge_tables::{guess, spell};
use random::Random;
use std::fs::{self, File};
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const DATA_LIMIT_KIB: u32 = 4096;

type Notation = fn(u64) -> String;
const DIGITS: Notation = |number| number.to_string();
const WORDS: Notation = spell;

/// An input file, the arguments to go with it, and the right output.
struct Work {
    file: PathBuf,
    args: &'static [&'static str],
    answers: String,
}

impl Work {
    fn new(name: &str, input: &str, answers: String) -> Self {
        let (file, args) = (programs::scratch(name), &[]);
        fs::write(&file, input).unwrap();
        Self {
            file,
            args,
            answers,
        }
    }

    fn queries(name: &str, count: u64, [asked, answered]: [Notation; 2], end: &str) -> Self {
        let solutions = oracle::queen_strings().into_iter().zip(1..);
        let lines: Vec<(String, String)> = solutions
            .map(|(string, b)| (asked(b) + end, answered(string.parse().unwrap()) + "\n"))
            .collect();
        let (mut input, mut answers, mut random) = (asked(count) + end, String::new(), Random(1));
        for _ in 0..count {
            let (query, answer) = &lines[random.below(lines.len())];
            input += query;
            answers += answer;
        }
        Self::new(name, &input, answers)
    }

    fn without_count(&self) -> Self {
        let input = fs::read_to_string(&self.file).unwrap();
        let (_count, queries) = input.split_once('\n').unwrap();
        Self::new("no-count", queries, self.answers.clone())
    }

    fn with(self, args: &'static [&'static str]) -> Self {
        Self { args, ..self }
    }

    /// Returns the run, once it has given the right answers.
    fn checked<'a>(&'a self, program: &'a Path) -> Run<'a> {
        let mut command = Command::new(program);
        // macOS is reported to refuse the cap.
        if cfg!(target_os = "linux") {
            let script = format!("ulimit -d {DATA_LIMIT_KIB} && exec \"$0\" \"$@\"");
            command = Command::new("sh");
            command.args(["-c", &script]).arg(program);
        }
        command
            .args(self.args)
            .stdin(File::open(&self.file).unwrap());
        let output = command.output().unwrap();
        let is_right = output.status.success() && output.stdout == self.answers.as_bytes();
        assert!(is_right, "{program:?} is wrong on {:?}", self.file);
        (program, self)
    }
}

type Run<'a> = (&'a Path, &'a Work);

fn time((program, work): Run) -> Duration {
    let mut command = Command::new(program);
    command.args(work.args).stdout(Stdio::null());
    command.stdin(File::open(&work.file).unwrap());
    // Cargo's library paths would slow the loading of every program that is not static.
    command.env_clear();
    let start = Instant::now();
    assert!(command.status().unwrap().success());
    start.elapsed()
}

fn median(mut times: Vec<Duration>) -> f64 {
    times.sort();
    times[times.len() / 2].as_secs_f64()
}

fn compare(name: &str, rounds: usize, ours: Run, baseline: Run) {
    let (ours, baseline) = (0..rounds).map(|_| (time(ours), time(baseline))).unzip();
    let (ours, baseline) = (median(ours), median(baseline));
    println!("{name:66}{:6.2}{:10.2} ms", ours / baseline, ours * 1e3);
}

fn time_solver() {
    let mut random = Random(2);
    let strings: Vec<String> = (0..100_000).map(|_| random.digits(11)).collect();
    let clues: Vec<u64> = strings
        .iter()
        .map(|x| oracle::clue_by_counting(x))
        .collect();
    for (x, &s) in strings.iter().zip(&clues) {
        assert_eq!(&guess(11, s).unwrap().to_string(), x);
    }
    let round = |_: u32| {
        let start = Instant::now();
        for &s in &clues {
            black_box(guess(black_box(11), s).ok());
        }
        start.elapsed()
    };
    let each = median((0..51).map(round).collect()) / clues.len() as f64;
    println!("the solver, per 11-digit guess: {:.0} ns", each * 1e9);
}

fn time_start_up(ours: &Path) {
    let empty = programs::compile("empty", "fn main() {}");
    let small = Work::queries("small", 92, [DIGITS; 2], "\n");
    let x = "01234567891";
    let clue = oracle::clue_by_counting(x);
    let one_guess = Work::new("guess", &format!("11\n{clue}\n"), format!("{x}\n"));
    let row =
        |name: &str, run: Run| compare(&format!("{name} / empty"), 1001, run, (&empty, &small));
    row("92 queries", small.checked(ours));
    row("one guess", one_guess.checked(ours));
    if cfg!(all(target_os = "linux", target_env = "gnu")) {
        row(
            "92 queries, static build",
            small.checked(&programs::static_build()),
        );
    }
}

fn time_layouts(ours: &Path) {
    let unchecked = programs::compile("unchecked", include_str!("unchecked.rs"));
    for (name, count, end) in [
        ("10^7 queries, LF", 10_000_000, "\n"),
        ("10^7 queries, CRLF", 10_000_000, "\r\n"),
        ("10^6 queries, trailing spaces", 1_000_000, " \n"),
        ("10^6 queries on one line", 1_000_000, " "),
    ] {
        let work = Work::queries("layout", count, [DIGITS; 2], end);
        compare(
            &format!("{name} / unchecked"),
            21,
            work.checked(ours),
            work.checked(&unchecked),
        );
    }
}

fn time_notations_and_submissions(ours: &Path) {
    let usual = programs::compile("usual", include_str!("usual.rs"));
    let digits = Work::queries("digits", 1_000_000, [DIGITS; 2], "\n");
    let baseline = digits.checked(&usual);
    let row =
        |name: &str, run: Run| compare(&format!("10^6 queries, {name} / usual"), 21, run, baseline);
    for (name, notations, args) in [
        ("words", [WORDS, WORDS], &[][..]),
        ("digits to words", [DIGITS, WORDS], &["--format=words"]),
        ("words to digits", [WORDS, DIGITS], &["--format=digits"]),
    ] {
        let work = Work::queries("notation", 1_000_000, notations, "\n").with(args);
        row(name, work.checked(ours));
    }
    let no_count = digits.without_count();
    for (name, work) in [
        ("submission queens", &digits),
        ("submission queens --digits-only", &digits),
        ("submission queens --no-count", &no_count),
        ("submission queens --no-count --digits-only", &no_count),
    ] {
        let source = Command::new(ours)
            .args(name.split(' '))
            .output()
            .unwrap()
            .stdout;
        row(name, work.checked(&programs::compile("submission", source)));
    }
}

fn main() {
    // `cargo test --all-targets` starts this too, unoptimised and without the flag.
    if !std::env::args().any(|arg| arg == "--bench") {
        return;
    }
    let ours = Path::new(env!("CARGO_BIN_EXE_judge-tables"));
    time_start_up(ours);
    time_layouts(ours);
    time_notations_and_submissions(ours);
    time_solver();
}
