//! The command line: from arguments and streams to an exit status.

mod answer;
mod args;
mod detect;
mod explain;
mod fast;
mod help;
mod reverse;
mod streams;

use crate::error::{Error, Result};
use crate::input::Reader;
use crate::submission;
use args::{Command, Job, Problem, Task};
use detect::{Detection, detect};
use std::ffi::OsString;
use std::io::{Read, Write};
use streams::{Input, Output};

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
    let command = args::parse(args.into_iter().map(Into::into).collect()).map_err(Error::Usage);
    // A validator that was cut short must not report success.
    let validates = matches!(&command, Ok(Command::Job(job)) if job.strict);
    let (status, message) = match command.and_then(|c| execute(c, &mut stdin, &mut stdout)) {
        Ok(None) => return 0,
        Err(Error::ClosedPipe) if !validates => return 0,
        Ok(Some(note)) => (0, format!("note: {note}")),
        Err(error @ Error::Usage(_)) => (2, error.to_string()),
        Err(error) => (1, error.to_string()),
    };
    // There is nowhere left to report a failure of standard error.
    let _ = writeln!(stderr, "judge-tables: {message}");
    status
}

/// Something for the user to know about a run that went well.
type Note = Option<String>;

fn execute(command: Command, stdin: &mut dyn Read, stdout: &mut dyn Write) -> Result<Note> {
    let output = Output::new(stdout);
    let print = |text: &str| write!(output, "{text}").map(|()| None);
    let outcome = match command {
        Command::Help => print(help::HELP),
        Command::Version => print(concat!("judge-tables ", env!("CARGO_PKG_VERSION"), "\n")),
        Command::Submission(Problem::Queens, form) => print(&submission::for_queens(form)),
        Command::Submission(Problem::Guess, form) => print(&submission::for_guess(form)),
        Command::Job(job) => work(&job, stdin, &output),
    };
    // The answers before a bad line are still due, and losing them is the worse news.
    match output.flush() {
        Err(Error::ClosedPipe) if outcome.is_err() => outcome,
        flushed => flushed.and(outcome),
    }
}

fn work(job: &Job, stdin: &mut dyn Read, output: &Output) -> Result<Note> {
    let mut stream = Input::open(job.file.as_deref(), stdin)?;
    let mut source = |into: &mut [u8]| stream.read(into, output);
    let input = &mut Reader::new(&mut source, job.strict);
    let detection = match job.task {
        Task::Reverse(Problem::Queens) => {
            return reverse::queens(job, input, output).map(|()| None);
        }
        Task::Reverse(Problem::Guess) => return reverse::guess(job, input, output),
        Task::Answer(problem) => Detection::certain(problem),
        Task::Detect => detect(input)?,
    };
    let outcome = match detection.problem {
        Problem::Queens => answer::queens(job, input, output),
        Problem::Guess => answer::guess(job, input, output),
    };
    detection.qualify(outcome)
}
