//! The `judge-tables` command: [`judge_tables::run`] on the process's own streams.

#![forbid(unsafe_code)]

use std::env;
use std::io::{self, IsTerminal, Read, Write};
use std::process::ExitCode;

fn main() -> ExitCode {
    let (args, stdin) = (env::args_os().skip(1), Hint.chain(io::stdin().lock()));
    judge_tables::run(args, stdin, io::stdout().lock(), io::stderr()).into()
}

/// An empty reader in front of standard input, so the hint shows only if that is read.
struct Hint;

impl Read for Hint {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        if io::stdin().is_terminal() {
            let hint = "type the input, then press Ctrl-D (on Windows, Ctrl-Z and Enter)";
            // The answers matter more than the hint.
            let _ = writeln!(io::stderr(), "judge-tables: {hint}");
        }
        Ok(0)
    }
}
