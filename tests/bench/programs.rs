//! Builds the programs that the benchmark compares.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

pub fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("bench-{name}"))
}

fn succeed(command: &mut Command) {
    assert!(command.status().unwrap().success(), "{command:?}");
}

pub fn compile(name: &str, source: impl AsRef<[u8]>) -> PathBuf {
    let [file, program] = ["rs", "exe"].map(|extension| scratch(name).with_extension(extension));
    fs::write(&file, source).unwrap();
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.args(["-O", "--edition=2024", "-Cstrip=symbols", "-o"]);
    succeed(
        rustc
            .args([&program, &file])
            .env("OUT_DIR", env!("OUT_DIR")),
    );
    program
}

/// Runs the README's own line for a static build.
pub fn static_build() -> PathBuf {
    let mut readme = include_str!("../../README.md").lines();
    let line = readme.find(|line| line.contains("+crt-static")).unwrap();
    let mut cargo = Command::new(env!("CARGO"));
    cargo.arg("--quiet").args(line.split_whitespace().skip(1));
    succeed(cargo.env("CARGO_TARGET_DIR", scratch("static")));
    scratch("static").join("release/judge-tables")
}
