//! The command line: from arguments and streams to an exit status.

mod args;
mod detect;
mod explain;
mod fast;
mod help;
mod reverse;
mod solve;
mod streams;

use crate::saved::Reader;
use crate::submission;
use args::{Command, Job, Problem, Task};
use solve::Solver;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Write};
use streams::{Input, Output};

/// Runs the `judge-tables` command on the given streams, and returns its exit status.
///
/// `args` leaves out the program's name. The status is 0 on success or a closed pipe, 1 for
/// bad input or an I/O failure, and 2 for wrong usage. The streams need no buffering.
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
    let (status, message) = match args::parse(args.into_iter().map(Into::into).collect()) {
        Err(mistake) => (2, format!("{mistake}; see judge-tables --help")),
        Ok(command) => match execute(command, &mut stdin, &mut stdout) {
            Ok(None) => return 0,
            Ok(Some(note)) => (0, note),
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => return 0,
            Err(error) => (1, error.to_string()),
        },
    };
    // There is nowhere left to report a failure of standard error.
    let _ = writeln!(stderr, "judge-tables: {message}");
    status
}

/// Something for the user to know about a run that went well.
type Note = Option<String>;

fn execute(command: Command, stdin: &mut dyn Read, stdout: &mut dyn Write) -> io::Result<Note> {
    let output = Output::new(stdout);
    let print = |text: &str| (&output).write_all(text.as_bytes()).map(|()| None);
    let outcome = match command {
        Command::Help => print(help::HELP),
        Command::Version => print(concat!("judge-tables ", env!("CARGO_PKG_VERSION"), "\n")),
        Command::Submission(Problem::Queens) => print(&submission::QUEENS.assemble()),
        Command::Submission(Problem::Guess) => print(&submission::GUESS.assemble()),
        Command::Job(job) => work(&job, stdin, &output),
    };
    // The answers before a bad line are still due.
    let flushed = (&output).flush();
    outcome.and_then(|note| flushed.map(|()| note))
}

fn work(job: &Job, stdin: &mut dyn Read, output: &Output) -> io::Result<Note> {
    let (source, name): (&mut dyn Read, _) = match &job.file {
        None => (stdin, "standard input".to_string()),
        Some(path) => {
            let name = format!("{path:?}");
            let file = File::open(path).map_err(|error| streams::unreadable(&name, error));
            (&mut file?, name)
        }
    };
    let input = &mut Reader::new(Input::new(source, &name, output));
    match job.task {
        Task::Solve { problem, explain } => Solver {
            job,
            explain,
            input,
            output,
        }
        .solve(problem)?,
        Task::Reverse(Problem::Queens) => reverse::queens(job, input, output)?,
        Task::Reverse(Problem::Guess) => return reverse::guess(job, input, output),
    }
    Ok(None)
}
