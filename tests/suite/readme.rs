//! Runs each `$` command of the README in a shell, and compares what it prints.

use crate::harness::{BINARY, scratch, spawn};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

fn readme() -> String {
    include_str!("../../README.md").replace('\r', "")
}

fn empty_folder(name: &str) -> PathBuf {
    fs::remove_dir_all(scratch(name)).unwrap();
    scratch(name)
}

fn shell(folder: &Path, line: &str) -> Command {
    let binaries = Path::new(BINARY).parent().unwrap().display();
    let path = format!("{binaries}:{}", env::var("PATH").unwrap());
    let mut shell = Command::new("sh");
    shell
        .args(["-c", line])
        .env("PATH", path)
        .current_dir(folder);
    shell
}

#[test]
fn every_example_prints_what_the_readme_shows() {
    let (folder, readme) = (empty_folder("readme"), readme());
    let blocks = readme
        .split("```")
        .filter_map(|block| block.strip_prefix("console"));
    let examples: Vec<&str> = blocks
        .flat_map(|block| block.split("\n$ ").skip(1))
        .collect();
    assert_eq!(examples.len(), readme.matches("\n$ ").count());
    assert!(!examples.is_empty());

    for example in examples {
        // A command runs on over indented lines.
        let mut breaks = example.match_indices('\n').map(|(at, _)| at);
        let end = breaks.find(|&at| !example[at + 1..].starts_with(' '));
        let (line, shown) = example.split_at(end.unwrap_or(example.len()));
        // The binary is built already, and a nested cargo would build it again.
        let line = line.replace("cargo run -q --release", "judge-tables");
        let printed = spawn(&mut shell(&folder, &format!("exec 2>&1; {line}")), "").out;
        assert_eq!(printed.trim_end(), shown.trim(), "{line}");
    }
}

#[test]
fn it_names_the_oldest_rust_that_ci_checks() {
    let promise = format!("Rust {} or later", env!("CARGO_PKG_RUST_VERSION"));
    assert!(readme().contains(&promise), "{promise}");
}

#[test]
fn the_validator_accepts_only_an_exact_test_within_its_group() {
    let (folder, readme) = (empty_folder("validator"), readme());
    let mut scripts = readme
        .split("```")
        .filter_map(|block| block.strip_prefix("sh\n"));
    let validator = scripts.find(|script| script.starts_with("#!")).unwrap();
    fs::write(folder.join("run"), validator).unwrap();

    for (largest_n, input, status) in [
        ("3", "3\n1209\n", 42),
        ("3", "three\none thousand two hundred and nine\n", 42),
        ("3", "6\n0\n", 43),
        ("", "11\n0\n", 42),
        ("", "3\n1209\n\n", 43),
        ("", "3\n1\n", 43),
    ] {
        let outcome = spawn(&mut shell(&folder, &format!("sh run {largest_n}")), input);
        assert_eq!(outcome.status, status, "{input:?}");
    }
}
