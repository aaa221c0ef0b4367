//! Runs the command, as a real process or inside this one.

use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::{fs, thread};

pub const BINARY: &str = env!("CARGO_BIN_EXE_judge-tables");

#[derive(Debug, PartialEq)]
pub struct Outcome {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Outcome {
    pub fn new(status: i32, out: Vec<u8>, err: Vec<u8>) -> Self {
        let [out, err] = [out, err].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { status, out, err }
    }

    /// The output of a run that must have gone well.
    #[track_caller]
    pub fn answers(self) -> String {
        assert_eq!((self.status, self.err.as_str()), (0, ""), "{self:?}");
        self.out
    }

    /// The same, where notes are allowed. The tests in `notes` say which are due.
    #[track_caller]
    pub fn answers_despite_notes(self) -> String {
        let is_note = |line: &str| line.starts_with("judge-tables: note: ");
        assert!(
            self.status == 0 && self.err.lines().all(is_note),
            "{self:?}"
        );
        self.out
    }
}

pub fn binary(args: &str) -> Command {
    let mut command = Command::new(BINARY);
    command.args(args.split_whitespace());
    command
}

pub fn start(command: &mut Command) -> Child {
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped());
    piped.stderr(Stdio::piped()).spawn().unwrap()
}

pub fn finish(child: Child) -> Outcome {
    let output = child.wait_with_output().unwrap();
    Outcome::new(output.status.code().unwrap(), output.stdout, output.stderr)
}

pub fn spawn(command: &mut Command, input: impl AsRef<[u8]>) -> Outcome {
    let mut child = start(command);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    thread::scope(|scope| {
        // The program may stop reading early, which fails the write.
        scope.spawn(move || stdin.write_all(input).ok());
        finish(child)
    })
}

pub fn run(args: &str, input: impl AsRef<[u8]>) -> Outcome {
    run_on(args, input.as_ref())
}

pub fn run_on(args: &str, input: impl Read) -> Outcome {
    let (mut out, mut err) = (Vec::new(), Vec::new());
    let status = judge_tables::run(args.split_whitespace(), input, &mut out, &mut err);
    Outcome::new(status.into(), out, err)
}

/// Each run as a terminal would show it, for a snapshot. All must end with `status`.
pub fn transcript(status: i32, runs: &[(&str, impl AsRef<[u8]>)]) -> String {
    let show = |(args, input): &(&str, _)| {
        let outcome = run(args, input);
        let shown = <[u8]>::escape_ascii(AsRef::as_ref(input));
        assert_eq!(outcome.status, status, "{args} < {shown}: {outcome:?}");
        let command = format!("$ printf '{shown}' | judge-tables {args}");
        format!("{}\n{}{}", command.trim_end(), outcome.out, outcome.err)
    };
    runs.iter().map(show).collect::<Vec<_>>().join("\n")
}

/// The counterpart of `spell`, for a test that runs in both notations.
pub fn in_digits(number: u64) -> String {
    number.to_string()
}

/// The lines that end within the first `length` bytes of `text`.
pub fn whole_lines(text: &str, length: usize) -> &str {
    let last_end = text.bytes().take(length).rposition(|byte| byte == b'\n');
    &text[..last_end.map_or(0, |end| end + 1)]
}

/// A folder under the build directory, for one test alone.
pub fn scratch(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::create_dir_all(&folder).unwrap();
    folder
}
