//! Runs each `$` command of the README in a shell, and compares what it prints.

use crate::harness::{BINARY, scratch, spawn};
use std::env;
use std::path::Path;
use std::process::Command;

#[test]
fn every_example_prints_what_the_readme_shows() {
    let readme = include_str!("../../README.md").replace('\r', "");
    let blocks = readme
        .split("```")
        .filter_map(|block| block.strip_prefix("console"));
    let examples: Vec<&str> = blocks
        .flat_map(|block| block.split("\n$ ").skip(1))
        .collect();
    assert_eq!(examples.len(), readme.matches("\n$ ").count());
    assert!(!examples.is_empty());

    let folder = Path::new(BINARY).parent().unwrap().display();
    let path = format!("{folder}:{}", env::var("PATH").unwrap());
    for example in examples {
        // A command runs on over indented lines.
        let mut breaks = example.match_indices('\n').map(|(at, _)| at);
        let end = breaks.find(|&at| !example[at + 1..].starts_with(' '));
        let (line, shown) = example.split_at(end.unwrap_or(example.len()));
        // The binary is built already, and a nested cargo would build it again.
        let line = line.replace("cargo run -q --release", "judge-tables");
        let mut shell = Command::new("sh");
        shell
            .args(["-c", &format!("exec 2>&1; {line}")])
            .env("PATH", &path);
        let printed = spawn(shell.current_dir(scratch("readme")), "").out;
        assert_eq!(printed.trim_end(), shown.trim(), "{line}");
    }
}
