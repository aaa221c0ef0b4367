//! Compiles each submission as a judge would, and runs it.

use crate::harness::{finish, run, scratch, spawn, start};
use crate::oracle::clue_by_counting;
use crate::random::Random;
use judge_tables::spell;
use std::ffi::OsStr;
use std::io::Write;
use std::process::Command;
use std::{env, fs};

const SIZE_LIMIT: usize = 16_000;

fn source(problem: &str) -> String {
    run(&format!("submission {problem}"), "").answers()
}

#[test]
fn each_file_is_small_ascii_with_only_its_own_tables() {
    for (problem, foreign) in [("queens", "REPUNITS"), ("guess", "QUEENS")] {
        let source = source(problem);
        // A web form sends each line end as two bytes.
        let size = source.len() + source.lines().count();
        assert!(size <= SIZE_LIMIT, "{size} bytes");
        assert!(source.is_ascii() && !source.contains('\r'));
        assert!(!source.contains(foreign) && !source.contains("allow("));
    }
}

#[test]
fn both_work_in_every_edition() {
    let rustc = env::var_os("RUSTC").unwrap_or("rustc".into());
    check_both("current", &rustc, &["2015", "2018", "2021", "2024"]);
}

#[test]
#[ignore = "needs the path of rustc 1.63 in OLD_RUSTC"]
fn both_work_on_rustc_1_63() {
    let rustc = env::var_os("OLD_RUSTC").expect("OLD_RUSTC is not set");
    let version = spawn(Command::new(&rustc).arg("--version"), "").answers();
    assert!(version.starts_with("rustc 1.63."), "{version}");
    check_both("old", &rustc, &["2015", "2018", "2021"]);
}

fn check_both(label: &str, rustc: &OsStr, editions: &[&str]) {
    for edition in editions {
        for (problem, inputs) in [("queens", queens_inputs()), ("guess", guess_inputs())] {
            let folder = scratch(&format!("submission-{label}-{edition}-{problem}"));
            let (file, program) = (folder.join("main.rs"), folder.join("main.exe"));
            fs::write(&file, source(problem)).unwrap();
            let mut compile = Command::new(rustc);
            compile
                .args(["-O", "--edition", edition, "-o"])
                .args([&program, &file]);
            assert_eq!(spawn(&mut compile, "").answers(), "", "no warnings");

            let program = &mut Command::new(program);
            inputs
                .iter()
                .for_each(|input| check_valid(problem, program, input));
            check_stops_reading(problem, program);
            check_refusals(problem, program);
        }
    }
}

fn in_both_notations(numbers: &[u64]) -> [String; 2] {
    [|n: u64| n.to_string(), spell].map(|write| numbers.iter().map(|&n| write(n) + "\n").collect())
}

fn queens_inputs() -> Vec<String> {
    let all: Vec<u64> = [92].into_iter().chain(1..=92).collect();
    [in_both_notations(&all), in_both_notations(&[0])].concat()
}

fn guess_inputs() -> Vec<String> {
    let mut random = Random(7);
    let seeded = (2..=11).map(|n| random.digits(n));
    let edges = ["00", "09", "99999999999"].map(String::from);
    let input = |x: String| in_both_notations(&[x.len() as u64, clue_by_counting(&x)]);
    seeded.chain(edges).flat_map(input).collect()
}

fn check_valid(problem: &str, program: &mut Command, input: &str) {
    let expected = run(problem, input).answers();
    let layouts = ["\n", "\r\n", "\r", " \t\n\n"].map(|end| input.replace('\n', end));
    let endings = ["", "\x1a", "\0", "\n7 more é"].map(|end| [input.trim_end(), end].concat());
    for input in layouts.iter().chain(&endings) {
        assert_eq!(spawn(program, input).answers(), expected, "{input:?}");
    }
}

/// The input stays open, so a program that read on would never end.
fn check_stops_reading(problem: &str, program: &mut Command) {
    let input = if problem == "queens" { "1 1 " } else { "2 1 " };
    let mut child = start(program);
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(input.as_bytes()).unwrap();
    assert_eq!(finish(child), run(problem, input));
}

fn check_refusals(problem: &str, program: &mut Command) {
    let too_long = format!("3 {}", "1".repeat(5000));
    let inputs =
        "|3|3\n1|3\n\x1a|3\n-1|3\n1.5|3\n1x|3\n100|3\ntwenty twenty|3\nninety\u{2013}six hundred";
    for input in inputs.split('|').chain([&*too_long]) {
        let (outcome, binary) = (spawn(program, input), run(problem, input));
        assert_eq!((outcome.status, outcome.out), (1, binary.out), "{input:?}");
        assert!(outcome.err.starts_with("line "), "{}", outcome.err);
    }
}
