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
use crate::input::Reader;
use crate::note::Notes;
use args::{Command, Options, Problem, SEE_HELP, Task, VALUES_HINT, is_bare_word};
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
///
/// # Input
///
/// Input streams in constant memory, and the answers before a bad line are still printed. The one
/// exception is `queens --reverse`, which holds two bytes a string until it can print their count.
/// An answer is in words when its B or S was, unless `--format` says otherwise or it has a leading
/// zero.
///
/// | | Accepted | Refused, with the line and the cause |
/// |---|---|---|
/// | Text | UTF-8; UTF-16 with a byte-order mark; any line ends; a final Ctrl-Z; full-width forms; Unicode spaces and hyphens | other encodings; control characters |
/// | Digits | several on a line; `007`, `+7`, `1,209`, `"1,209"`, `7.0`, `7.0000` | `-7`, `7.5`, `1.000`, `12,09`, `3.99168E+18`, `1 thousand` |
/// | Words | one number a line, in any case; optional hyphens and "and"; `a thousand`, `hundred and six`, `twelve hundred` | `fourty`, `twenty twenty`, `forty and two`, `thousand million` |
/// | Limits | any number of queries; values up to 2^64 − 1 | a numeral over 100 characters; words or other text over 4,096 |
///
/// A space ends a numeral and a line end ends words, so `45 440` is two values. A billion is 10^9.
///
/// With no problem named, a cut-off queens file may pass for a guess, and a guess followed by its
/// answer for queens. Name the problem to catch both.
///
/// Blank lines, `# comments`, `## Markdown headings`, titles such as `Count:`, code fences and
/// headings are skipped. A heading has one of the words input, output, sample, example or copy
/// (输入, 输出, 样例, 示例, 复制), so even `This is a counterexample` is one. Zero-width spaces are skipped
/// too, and `,` or `;` at the end of a line. The input ends at a closing fence, or at an output
/// heading after a value, and nothing after that is read or waited for.
///
/// A comment must be a whole line, and a number on the line of a heading or title is not a value:
///
/// | Line | Outcome |
/// |---|---|
/// | `2 # the count`, `Input: 2`, `2 inputs`, `1st case:` | refused |
/// | `Input = 2`, `### Input: 2`, `Input 5 6 7`, `Case 1:` | skipped, with a note |
/// | `# Input: 2`, `Input 2` | skipped, with no note |
///
/// These are refused too: a line that is neither skipped nor values, a spreadsheet's error
/// (`#REF!`, `#N/A`), too few or too many values, and values in a fence that opens after others.
///
/// # Notes
///
/// A note on `stderr` says what was done. It comes before any error, and changes neither the answers
/// nor the status. The wording of messages and notes is not an interface.
///
/// Where a line ends the input, a note gives that line, and says if a count was read. These lines
/// are skipped without a note:
///
/// - blank lines, rows of empty cells, a lone `#`, and `# comments` with their space;
/// - `## Titles` with their space, unless they have a heading word or are nothing but numbers;
/// - a heading, title or fence with no number in digits or words, but not a row such as `####`,
///   which is how a spreadsheet shows a number in a narrow column;
/// - heading words and punctuation with one label, as in `Sample Input 2` and `输入 #1复制`. A label
///   is a number below 100, straight after a heading word other than copy (复制), with only spaces
///   or `#` between.
///
/// Every other skipped line gets a note: the first five are named, and the rest are counted.
///
/// There is also a note where an input with no values is accepted, where two queries may be a guess
/// and its answer, and where `--reverse` writes an S over the statement's bound.
pub fn run(
    args: impl IntoIterator<Item = impl Into<OsString>>,
    mut stdin: impl Read,
    mut stdout: impl Write,
    mut stderr: impl Write,
) -> u8 {
    let mut notes = Notes::default();
    let args: Vec<OsString> = args.into_iter().map(Into::into).collect();
    let (status, failure) = match args::parse(&args) {
        Err(mistake) => (2, Some(format!("{mistake}; {SEE_HELP}"))),
        Ok(command) => match execute(&command, &mut stdin, &Output::new(&mut stdout), &mut notes) {
            Ok(()) => (0, None),
            Err(error) => (1, Some(error.to_string())),
        },
    };
    let notes = notes.into_lines().into_iter();
    for message in notes.map(|note| format!("note: {note}")).chain(failure) {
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
        Some(path) if cause.kind() == io::ErrorKind::NotFound && is_bare_word(path.as_os_str()) => {
            Error::Unreadable(format!("{path:?}: {cause}; {VALUES_HINT}; {SEE_HELP}"))
        }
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
    match task {
        Task::Detect => detect::answer(options, input, output),
        Task::Answer(Problem::Queens) => answer::queens(options, input, output),
        Task::Answer(Problem::Guess) => answer::guess(options, input, output),
        Task::Reverse(Problem::Queens) => reverse::queens(options, input, output),
        Task::Reverse(Problem::Guess) => reverse::guess(options, input, output),
    }
}
