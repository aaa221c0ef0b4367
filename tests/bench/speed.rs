//! `cargo bench`: the README's figures. Each is a ratio of median times, taken in turns.

#![forbid(unsafe_code)]

mod programs;

// The first two are shared with the tests. The last is compiled on its own, and is declared
// only to put it under rustfmt and clippy.
#[allow(dead_code)]
#[path = "../suite/oracle.rs"]
mod oracle;
#[allow(dead_code)]
#[path = "../suite/random.rs"]
mod random;
#[allow(dead_code)]
mod unchecked;

use judge_tables::{guess, spell};
use random::Random;
use std::fs::{self, File};
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const DATA_LIMIT_KIB: u32 = 4096;

/// An input file and its right output.
struct Work {
    file: PathBuf,
    answers: String,
}

impl Work {
    fn new(name: &str, input: &str, answers: String) -> Self {
        let file = programs::scratch(name);
        fs::write(&file, input).unwrap();
        Self { file, answers }
    }

    fn queries(name: &str, count: u64, write: fn(u64) -> String, end: &str) -> Self {
        let solutions = oracle::queen_strings().into_iter().zip(1..);
        let lines: Vec<(String, String)> = solutions
            .map(|(string, b)| (write(b) + end, write(string.parse().unwrap()) + "\n"))
            .collect();
        let (mut input, mut answers, mut random) = (write(count) + end, String::new(), Random(1));
        for _ in 0..count {
            let (query, answer) = &lines[random.below(lines.len())];
            input += query;
            answers += answer;
        }
        Self::new(name, &input, answers)
    }

    /// Returns the run, once it has given the right answers in capped memory.
    fn checked<'a>(&'a self, program: &'a Path) -> Run<'a> {
        let mut command = Command::new(if cfg!(unix) { "sh".as_ref() } else { program });
        if cfg!(unix) {
            let script = format!("ulimit -d {DATA_LIMIT_KIB} && exec \"$0\"");
            command.args(["-c", &script]).arg(program);
        }
        let output = command
            .stdin(File::open(&self.file).unwrap())
            .output()
            .unwrap();
        let is_right = output.status.success() && output.stdout == self.answers.as_bytes();
        assert!(is_right, "{program:?} is wrong on {:?}", self.file);
        (program, self)
    }
}

type Run<'a> = (&'a Path, &'a Work);

fn time((program, work): Run) -> Duration {
    let mut command = Command::new(program);
    command
        .stdin(File::open(&work.file).unwrap())
        .stdout(Stdio::null());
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
    println!("{name:58}{:6.2}{:10.2} ms", ours / baseline, ours * 1e3);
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

fn main() {
    // `cargo test --all-targets` starts this too, unoptimised and without the flag.
    if !std::env::args().any(|arg| arg == "--bench") {
        return;
    }
    let ours = Path::new(env!("CARGO_BIN_EXE_judge-tables"));
    let empty = &programs::baseline("empty", "fn main() {}");
    let unchecked = &programs::baseline("unchecked", include_str!("unchecked.rs"));
    let digits = |n: u64| n.to_string();

    let small = Work::queries("small", 92, digits, "\n");
    let x = "01234567891";
    let clue = oracle::clue_by_counting(x);
    let one_guess = Work::new("guess", &format!("11\n{clue}\n"), format!("{x}\n"));
    let idle = (empty.as_path(), &small);
    compare(
        "92 queries / empty program",
        1001,
        small.checked(ours),
        idle,
    );
    compare(
        "one guess / empty program",
        1001,
        one_guess.checked(ours),
        idle,
    );
    if cfg!(all(target_os = "linux", target_env = "gnu")) {
        let program = programs::static_build();
        compare(
            "92 queries, static build / empty program",
            1001,
            small.checked(&program),
            idle,
        );
    }

    let lf = Work::queries("lf", 10_000_000, digits, "\n");
    let crlf = Work::queries("crlf", 10_000_000, digits, "\r\n");
    let million = Work::queries("million", 1_000_000, digits, "\n");
    let words = Work::queries("words", 1_000_000, spell, "\n");
    let one_line = Work::queries("one-line", 1_000_000, digits, " ");
    for (name, work, program, its_work) in [
        ("10^7 queries / byte loop", &lf, &**unchecked, &lf),
        ("10^7 queries, CRLF / byte loop", &crlf, unchecked, &crlf),
        ("10^7 queries / our own 10^6", &lf, ours, &million),
        (
            "10^6 queries in words / byte loop on digits",
            &words,
            unchecked,
            &million,
        ),
        (
            "10^6 queries on one line / byte loop",
            &one_line,
            unchecked,
            &one_line,
        ),
    ] {
        compare(name, 21, work.checked(ours), its_work.checked(program));
    }
    time_solver();
}
