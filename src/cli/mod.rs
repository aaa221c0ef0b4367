//! The command line: from arguments and streams to an exit status.

mod answer;
mod args;
mod detect;
mod explain;
mod fast;
mod help;
mod output;
mod reverse;

use crate::error::{Error, Result};
use crate::input::{Reader, Tally};
use crate::note::{Notes, Topic};
use args::{Command, Options, Problem, Task};
use output::Output;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Write};

/// Runs the `judge-tables` command on the given streams, and returns its exit status.
///
/// `args` leaves out the program's name. The status is 0 on success, 1 for bad input or an I/O
/// failure, and 2 for wrong usage. A closed pipe is a failure only with `--strict`. The streams
/// need no buffering.
///
/// ```
/// let (mut answers, mut messages) = (Vec::new(), Vec::new());
/// let status = judge_tables::run(["guess"], "3 1209".as_bytes(), &mut answers, &mut messages);
/// assert_eq!((status, answers), (0, b"123\n".to_vec()));
/// ```
pub fn run(
    args: impl IntoIterator<Item = impl Into<OsString>>,
    mut stdin: impl Read,
    mut stdout: impl Write,
    mut stderr: impl Write,
) -> u8 {
    let mut notes = Notes::default();
    let (status, failure) = match args::parse(args.into_iter().map(Into::into).collect()) {
        Err(mistake) => (2, Some(format!("{mistake}; see judge-tables --help"))),
        Ok(command) => match execute(&command, &mut stdin, &Output::new(&mut stdout), &mut notes) {
            Ok(()) => (0, None),
            Err(error) => (1, Some(error.to_string())),
        },
    };
    for message in notes.iter().map(ToString::to_string).chain(failure) {
        // There is nowhere left to report a failure of standard error.
        let _ = writeln!(stderr, "judge-tables: {message}");
    }
    status
}

fn execute(
    command: &Command,
    stdin: &mut dyn Read,
    output: &Output,
    notes: &mut Notes,
) -> Result<()> {
    let outcome = match command {
        Command::Print(text) => write!(output, "{text}"),
        Command::Read(task, options) => work(task, options, stdin, output, notes),
    };
    let validates = matches!(command, Command::Read(_, options) if options.strict);
    match (output.flush(), outcome) {
        // The answers before a bad line are still due, and losing them is the worse news.
        (Err(failure @ Error::Unwritable(_)), _) => Err(failure),
        // A validator that was cut short must not report success.
        (_, Err(Error::ClosedPipe)) if !validates => Ok(()),
        (_, outcome) => outcome,
    }
}

fn work(
    task: &Task,
    options: &Options,
    stdin: &mut dyn Read,
    output: &Output,
    notes: &mut Notes,
) -> Result<()> {
    let unreadable = |cause: io::Error| match &options.file {
        Some(path) => Error::Unreadable(format!("{path:?}: {cause}")),
        None => Error::Unreadable(format!("standard input: {cause}")),
    };
    let stream: &mut dyn Read = match &options.file {
        Some(path) => &mut File::open(path).map_err(unreadable)?,
        None => stdin,
    };
    let mut read = |into: &mut [u8]| loop {
        // The read may wait, so the answers that are due go out first.
        output.flush()?;
        match stream.read(into) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            length => return length.map_err(unreadable),
        }
    };
    let input = &mut Reader::new(&mut read, options.strict, notes);
    let outcome = match task {
        Task::Detect => detect::answer(options, input, output),
        Task::Answer(Problem::Queens) => answer::queens(options, input, output),
        Task::Answer(Problem::Guess) => answer::guess(options, input, output),
        Task::Reverse(Problem::Queens) => reverse::queens(options, input, output),
        Task::Reverse(Problem::Guess) => reverse::guess(options, input, output),
    };
    if let Err(Error::BadInput { .. }) = outcome {
        // A line that ended the input too early may be the cause.
        input.look_past_end(Tally::EMPTY, Topic::Unread);
    }
    outcome
}
